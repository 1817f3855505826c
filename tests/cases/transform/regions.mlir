// The note shows both the loop, which consumes on entry, and the op that makes it do so.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    transform.foreach %matmul : !op {
    ^bb0(%one: !op):
      transform.sequence %one : !op failures(propagate) {
      ^bb0(%inner: !op):
        %generic = transform.structured.generalize %inner : (!op) -> !op
      }
    }
    transform.annotate %matmul "seen" : !op
    transform.yield
  }
}

// -----

// A failure that is suppressed further out can skip the consuming op.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    transform.sequence %root : !op failures(suppress) {
    ^bb0(%outer: !op):
      transform.sequence %outer : !op failures(propagate) {
      ^bb0(%inner: !op):
        transform.match.operation_name %matmul ["linalg.matmul"] : !op
        %generic = transform.structured.generalize %matmul : (!op) -> !op
      }
    }
    transform.annotate %matmul "seen" : !op
    transform.yield
  }
}

// -----

// Nothing before the consuming op can fail.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    transform.sequence %root : !op failures(suppress) {
    ^bb0(%outer: !op):
      transform.sequence %outer : !op failures(propagate) {
      ^bb0(%inner: !op):
        transform.annotate %matmul "seen" : !op
        %generic = transform.structured.generalize %matmul : (!op) -> !op
      }
    }
    transform.annotate %matmul "seen" : !op
    transform.yield
  }
}

// -----

// Options are written before the target of a pass, and are only read.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %limit = transform.param.constant 2 : i64 -> !transform.any_param
    %new = transform.apply_registered_pass "canonicalize" with options = {"max-iterations" = %limit} to %func : (!op, !transform.any_param) -> !op
    transform.annotate %new "limit" = %limit : !op, !transform.any_param
    transform.annotate %func "seen" : !op
    transform.yield
  }
}

// -----

// An op that is at fault itself invalidates nothing more.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tiled, %outer, %inner = transform.structured.tile_using_for %matmul tile_sizes [8, 8] : (!op) -> (!op, !op, !op)
    %cast = transform.cast %outer : !op to !op
    transform.loop.unroll %outer {factor = 2} : !op
    transform.loop.unroll %cast {factor = 2} : !op
    transform.yield
  }
}
