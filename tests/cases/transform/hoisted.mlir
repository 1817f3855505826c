// A gap: the op may have left the loop.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %inner = transform.structured.match ops{["scf.for"]} in %forall : (!op) -> !op
    %mul = transform.structured.match ops{["arith.mulf"]} in %inner : (!op) -> !op
    transform.apply_licm to %inner : !op
    transform.loop.unroll %inner {factor = 2} : !op
    transform.annotate %mul "seen" : !op
    transform.yield
  }
}

// -----

// A gap: a sequence hoists it, and a copy of the handle is used.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @hoist(%loop: !op {transform.readonly}) {
    transform.apply_licm to %loop : !op
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %inner = transform.structured.match ops{["scf.for"]} in %forall : (!op) -> !op
    %mul = transform.structured.match ops{["arith.mulf"]} in %inner : (!op) -> !op
    %copy = transform.cast %mul : !op to !op
    transform.include @hoist failures(propagate) (%inner) : (!op) -> ()
    transform.loop.unroll %inner {factor = 2} : !op
    transform.annotate %copy "seen" : !op
    transform.yield
  }
}

// -----

// A gap: a sequence finds it.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @find(%loop: !op {transform.readonly}) -> !op {
    %found = transform.structured.match ops{["arith.mulf"]} in %loop : (!op) -> !op
    transform.yield %found : !op
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %inner = transform.structured.match ops{["scf.for"]} in %forall : (!op) -> !op
    %mul = transform.include @find failures(propagate) (%inner) : (!op) -> !op
    transform.apply_licm to %inner : !op
    transform.loop.unroll %inner {factor = 2} : !op
    transform.annotate %mul "seen" : !op
    transform.yield
  }
}

// -----

// Clean: the same match need not find it again.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %inner = transform.structured.match ops{["scf.for"]} in %forall : (!op) -> !op
    %mul = transform.structured.match ops{["arith.mulf"]} in %inner : (!op) -> !op
    transform.apply_licm to %inner : !op
    %rest = transform.structured.match ops{["arith.mulf"]} in %inner : (!op) -> !op
    transform.loop.unroll %rest {factor = 2} : !op
    transform.annotate %mul "seen" : !op
    transform.yield
  }
}

// -----

// Clean: the handle is not used again.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %inner = transform.structured.match ops{["scf.for"]} in %forall : (!op) -> !op
    %mul = transform.structured.match ops{["arith.mulf"]} in %inner : (!op) -> !op
    transform.apply_licm to %inner : !op
    transform.loop.unroll %inner {factor = 2} : !op
    transform.yield
  }
}
