// Clean: the loop around a scope is not under it.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %outer = transform.get_parent_op %forall {op_name = "scf.for"} : (!op) -> !op
    %inner = transform.structured.match ops{["scf.for"]} in %forall : (!op) -> !op
    transform.loop.unroll %inner {factor = 2} : !op
    transform.annotate %outer "seen" : !op
    transform.yield
  }
}

// -----

// Clean: nor is it where a sequence finds it.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @around(%child: !op {transform.readonly}) -> !op {
    %loop = transform.get_parent_op %child {op_name = "scf.for"} : (!op) -> !op
    transform.yield %loop : !op
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %outer = transform.include @around failures(propagate) (%forall) : (!op) -> !op
    %inner = transform.structured.match ops{["scf.for"]} in %forall : (!op) -> !op
    transform.loop.unroll %inner {factor = 2} : !op
    transform.annotate %outer "seen" : !op
    transform.yield
  }
}

// -----

// The loop is under the root.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @around(%child: !op {transform.readonly}) -> !op {
    %loop = transform.get_parent_op %child {op_name = "scf.for"} : (!op) -> !op
    transform.yield %loop : !op
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %outer = transform.include @around failures(propagate) (%forall) : (!op) -> !op
    %all = transform.structured.match ops{["scf.for"]} in %root : (!op) -> !op
    transform.loop.unroll %all {factor = 2} : !op
    transform.annotate %outer "seen" : !op
    transform.yield
  }
}

// -----

// The loop is under its function.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %mul = transform.structured.match ops{["arith.mulf"]} in %f : (!op) -> !op
    %loop = transform.get_parent_op %mul {op_name = "scf.for"} : (!op) -> !op
    %all = transform.structured.match ops{["scf.for"]} in %f : (!op) -> !op
    transform.loop.unroll %all {factor = 2} : !op
    transform.annotate %loop "seen" : !op
    transform.yield
  }
}

// -----

// The loop around an op in a loop is under that one.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %outer = transform.get_parent_op %forall {op_name = "scf.for"} : (!op) -> !op
    %mul = transform.structured.match ops{["arith.mulf"]} in %outer : (!op) -> !op
    %loop = transform.get_parent_op %mul {op_name = "scf.for"} : (!op) -> !op
    %all = transform.structured.match ops{["scf.for"]} in %outer : (!op) -> !op
    transform.loop.unroll %all {factor = 2} : !op
    transform.annotate %loop "seen" : !op
    transform.yield
  }
}
