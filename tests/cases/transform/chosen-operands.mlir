// One choice makes the operands the same loop.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %inner = transform.structured.match ops{["scf.for"]} in %forall : (!op) -> !op
    %outer = transform.get_parent_op %forall {op_name = "scf.for"} : (!op) -> !op
    %either = transform.tune.alternatives<"k"> selected_region = 0 -> !op {
      transform.yield %inner : !op
    }, {
      transform.yield %outer : !op
    }
    %fused = transform.loop.fuse_sibling %inner into %either : (!op, !op) -> !op
    transform.yield
  }
}

// -----

// Clean: each choice gives two loops.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %loops = transform.structured.match ops{["scf.for"]} in %root : (!op) -> !op
    %a, %b = transform.split_handle %loops : (!op) -> (!op, !op)
    %x, %y = transform.tune.alternatives<"k"> selected_region = 0 -> !op, !op {
      transform.yield %a, %b : !op, !op
    }, {
      transform.yield %b, %a : !op, !op
    }
    %fused = transform.loop.fuse_sibling %x into %y : (!op, !op) -> !op
    transform.yield
  }
}
