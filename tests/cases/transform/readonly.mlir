// The op in the body is at fault, not the loop around it.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    transform.foreach %root : !op {
    ^bb0(%one: !op):
      %cast = transform.cast %one : !op to !op
      %new = transform.apply_registered_pass "cse" to %cast : (!op) -> !op
    }
    transform.yield
  }
}

// -----

// A sequence returns the argument.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @same(%op: !op {transform.readonly}) -> !op {
    transform.yield %op : !op
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %same = transform.include @same failures(propagate) (%root) : (!op) -> !op
    %new = transform.apply_registered_pass "cse" to %same : (!op) -> !op
    transform.yield
  }
}

// -----

// Clean: what is matched under the argument may be consumed.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %new = transform.apply_registered_pass "cse" to %func : (!op) -> !op
    transform.yield
  }
}
