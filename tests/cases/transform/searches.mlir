// A match for more names finds the ops of an earlier one.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %both = transform.structured.match ops{["linalg.matmul", "linalg.add"]} in %root : (!op) -> !op
    %generic = transform.structured.generalize %both : (!op) -> !op
    transform.annotate %matmul "seen" : !op
    transform.yield
  }
}

// -----

// A narrower match finds ops of an earlier one.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %first = transform.structured.match ops{["linalg.matmul"]} attributes {first} in %root : (!op) -> !op
    %generic = transform.structured.generalize %first : (!op) -> !op
    transform.annotate %matmul "seen" : !op
    transform.yield
  }
}

// -----

// A match for all loops finds those that tiling made.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tiled, %outer, %inner = transform.structured.tile_using_for %matmul tile_sizes [8, 8] : (!op) -> (!op, !op, !op)
    %loops = transform.structured.match ops{["scf.for"]} in %root : (!op) -> !op
    transform.loop.unroll %loops {factor = 2} : !op
    transform.annotate %outer "seen" : !op
    transform.yield
  }
}

// -----

// A matcher that checks a name collects such ops.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @is_matmul(%op: !op {transform.readonly}) -> !op {
    transform.match.operation_name %op ["linalg.matmul"] : !op
    transform.yield %op : !op
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %collected = transform.collect_matching @is_matmul in %root : (!op) -> !op
    %generic = transform.structured.generalize %collected : (!op) -> !op
    transform.annotate %matmul "seen" : !op
    transform.yield
  }
}

// -----

// Clean: the second match finds the tiled op, which is not around its own loops.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tiled, %outer, %inner = transform.structured.tile_using_for %matmul tile_sizes [8, 8] : (!op) -> (!op, !op, !op)
    %again = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %generic = transform.structured.generalize %again : (!op) -> !op
    transform.annotate %outer "seen" : !op
    transform.yield
  }
}

// -----

// Clean: after the fusion, the producer is another op.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %add = transform.structured.match ops{["linalg.add"]} in %root : (!op) -> !op
    %tiled, %forall = transform.structured.tile_using_forall %add tile_sizes [8] : (!op) -> (!op, !op)
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %fused, %same = transform.structured.fuse_into_containing_op %matmul into %forall : (!op, !op) -> (!op, !op)
    %fill = transform.get_producer_of_operand %forall[0] : (!op) -> !op
    %producer = transform.get_producer_of_operand %tiled[0] : (!op) -> !op
    %generic = transform.structured.generalize %producer : (!op) -> !op
    transform.annotate %fill "seen" : !op
    transform.annotate %tiled "seen" : !op
    transform.yield
  }
}

// -----

// Going by its name, a loop is in one of the functions.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tiled, %outer, %inner = transform.structured.tile_using_for %matmul tile_sizes [8, 8] : (!op) -> (!op, !op, !op)
    %func = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %new = transform.apply_registered_pass "cse" to %func : (!op) -> !op
    transform.annotate %outer "seen" : !op
    transform.yield
  }
}
