my.circuit "top" {
  my.module @ports(in %clock "clk" : i1, in %a port : i8 domains [%b], in %b : i8) {
    %none = my.concat :
    my.assign %a = %b : i8
    my.fuse(%a) <- (%b)
    %fill = my.fill %a : i8 -> %tied as !my.resource<*>{%b}
    my.execute with(%a as %captured: !my.resource{%b}) {
      my.dispatch @kernels::@k {
        ro %captured[%b for %b] : !my.resource{%b}
      }
    } => !my.timepoint
    %sum = my.reduce(%a) across (%x, %y) {
      %z = add %x, %y : i8
      sink %x
        into %y : i8
      yield %z : i8
    }
    my.sort(%a) ({
    ^bb0(%l: i8):
      my.yield %l : i8
    }) : i8
    my.select [case (0) { my.print "zero" }]
    %p = my.constant #my.polynomial<1 + x^2>
  }
  my.declare private @extern(%buffer[%offset]: !my.resource)
  my.call @extern() : () -> ()
}
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %parent = get_parent_op %root : (!transform.any_op) -> !transform.any_op
  transform.apply_patterns to %parent {} {apply_cse} : !transform.any_op
  print %parent : !transform.any_op
  yield
}
