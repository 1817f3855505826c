// An inner loop takes the tiled op with it, and spares the outer loop.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tiled, %outer, %inner = transform.structured.tile_using_for %matmul tile_sizes [8, 8] : (!op) -> (!op, !op, !op)
    transform.loop.unroll %inner {factor = 2} : !op
    transform.annotate %outer "seen" : !op
    transform.annotate %tiled "seen" : !op
    transform.yield
  }
}

// -----

// The nearest loop around a tiled op is its innermost loop.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tiled, %outer, %inner = transform.structured.tile_using_for %matmul tile_sizes [8, 8] : (!op) -> (!op, !op, !op)
    %loop = transform.get_parent_op %tiled {op_name = "scf.for"} : (!op) -> !op
    transform.loop.unroll %loop {factor = 2} : !op
    transform.annotate %outer "seen" : !op
    transform.annotate %inner "seen" : !op
    transform.yield
  }
}

// -----

// A producer is in the same function.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %fill = transform.get_producer_of_operand %matmul[2] : (!op) -> !op
    %tiled, %outer, %inner = transform.structured.tile_using_for %matmul tile_sizes [8, 8] : (!op) -> (!op, !op, !op)
    %func = transform.get_parent_op %tiled {isolated_from_above} : (!op) -> !op
    %new = transform.apply_registered_pass "cse" to %func : (!op) -> !op
    transform.annotate %fill "seen" : !op
    transform.yield
  }
}

// -----

// Two ops of one nest have the same function.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tiled, %outer, %inner = transform.structured.tile_using_for %matmul tile_sizes [8, 8] : (!op) -> (!op, !op, !op)
    %one = transform.get_parent_op %tiled {isolated_from_above} : (!op) -> !op
    %other = transform.get_parent_op %outer {op_name = "func.func"} : (!op) -> !op
    %new = transform.apply_registered_pass "cse" to %one : (!op) -> !op
    transform.annotate %other "seen" : !op
    transform.yield
  }
}

// -----

// The loop that a producer was fused into is the loop that the fusion returns.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %add = transform.structured.match ops{["linalg.add"]} in %root : (!op) -> !op
    %tiled, %forall = transform.structured.tile_using_forall %add tile_sizes [8] : (!op) -> (!op, !op)
    %fused, %same = transform.structured.fuse_into_containing_op %matmul into %forall : (!op, !op) -> (!op, !op)
    %kernel, %call = transform.loop.outline %forall {func_name = "kernel"} : (!op) -> (!op, !op)
    transform.annotate %call "seen" : !op
    transform.annotate %same "seen" : !op
    transform.yield
  }
}

// -----

// Of the results of tiling a reduction, only the partial one is in the loop.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %init, %partial, %combine, %loop = transform.structured.tile_reduction_using_for %matmul by tile_sizes = [0, 0, 8] : (!op) -> (!op, !op, !op, !op)
    transform.loop.unroll %loop {factor = 2} : !op
    transform.annotate %init "seen" : !op
    transform.annotate %combine "seen" : !op
    transform.annotate %partial "seen" : !op
    transform.yield
  }
}

// -----

// An outlined function leaves its parent, and the call stays.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %func : (!op) -> !op
    %tiled, %outer, %inner = transform.structured.tile_using_for %matmul tile_sizes [8, 8] : (!op) -> (!op, !op, !op)
    %kernel, %call = transform.loop.outline %outer {func_name = "kernel"} : (!op) -> (!op, !op)
    %new = transform.apply_registered_pass "cse" to %func : (!op) -> !op
    transform.annotate %kernel "seen" : !op
    transform.annotate %call "seen" : !op
    transform.yield
  }
}
