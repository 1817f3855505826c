// A library for ../library.mlir. It has no fault of its own.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @same(%op: !op {transform.readonly}) -> !op {
    transform.yield %op : !op
  }
  transform.named_sequence @checked(%op: !op {transform.readonly}) -> !op {
    %same = transform.include @same failures(propagate) (%op) : (!op) -> !op
    transform.yield %same : !op
  }
  transform.named_sequence @vectorize(%op: !op {transform.consumed}) {
    transform.structured.vectorize %op : !op
    transform.yield
  }
}
