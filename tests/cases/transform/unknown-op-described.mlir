// ARGS: --dialect support/mine.toml
// The table describes one op, and asks of the other an operand that it lacks.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %add = transform.structured.match ops{["linalg.add"]} in %func : (!op) -> !op
    %new = transform.mine.rewrite %func : (!op) -> !op
    transform.annotate %add "seen" : !op
    transform.annotate %func "seen" : !op
    transform.mine.swap %new : !op
    transform.yield
  }
}
