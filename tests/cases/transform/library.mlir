// ARGS: --library support/sequences.mlir
// The library defines a sequence that is only declared here, one that this calls in turn, and one that is not declared.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence private @checked(!op {transform.readonly}) -> !op
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %checked = transform.include @checked failures(propagate) (%matmul) : (!op) -> !op
    transform.include @vectorize failures(propagate) (%checked) : (!op) -> ()
    transform.annotate %matmul "seen" : !op
    transform.include @nowhere failures(propagate) (%root) : (!op) -> ()
    transform.yield
  }
}
