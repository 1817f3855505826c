// A store stays in its loop.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %inner = transform.structured.match ops{["scf.for"]} in %forall : (!op) -> !op
    %store = transform.structured.match ops{["memref.store"]} in %inner : (!op) -> !op
    transform.apply_licm to %inner : !op
    transform.loop.unroll %inner {factor = 2} : !op
    transform.annotate %store "seen" : !op
    transform.yield
  }
}

// -----

// Only allocations are hoisted.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %inner = transform.structured.match ops{["scf.for"]} in %forall : (!op) -> !op
    %mul = transform.structured.match ops{["arith.mulf"]} in %inner : (!op) -> !op
    transform.bufferization.buffer_loop_hoisting %root : !op
    transform.loop.unroll %inner {factor = 2} : !op
    transform.annotate %mul "seen" : !op
    transform.yield
  }
}

// -----

// The match comes after the hoisting.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %inner = transform.structured.match ops{["scf.for"]} in %forall : (!op) -> !op
    transform.apply_licm to %inner : !op
    %rest = transform.structured.match ops{["arith.index_cast"]} in %inner : (!op) -> !op
    transform.loop.unroll %inner {factor = 2} : !op
    transform.annotate %rest "seen" : !op
    transform.yield
  }
}

// -----

// A loop is not hoisted out of itself.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %forall = transform.structured.match ops{["scf.forall"]} in %root : (!op) -> !op
    %inner = transform.structured.match ops{["scf.for"]} in %forall : (!op) -> !op
    transform.apply_licm to %inner : !op
    %loops = transform.loop.forall_to_for %forall : (!op) -> !op
    transform.annotate %inner "seen" : !op
    transform.yield
  }
}

// -----

// Nothing leaves its function.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %loops = transform.structured.match ops{["scf.for"]} in %f : (!op) -> !op
    %mul = transform.structured.match ops{["arith.mulf"]} in %f : (!op) -> !op
    transform.apply_licm to %loops : !op
    %new = transform.apply_registered_pass "cse" to %f : (!op) -> !op
    transform.annotate %mul "seen" : !op
    transform.yield
  }
}
