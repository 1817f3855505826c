// What a sequence returns stays nested as it was inside.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @tile(%op: !op {transform.consumed}) -> (!op, !op) {
    %tiled, %loop = transform.structured.tile_using_for %op tile_sizes [8] : (!op) -> (!op, !op)
    transform.yield %tiled, %loop : !op, !op
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tiled, %loop = transform.include @tile failures(propagate) (%matmul) : (!op) -> (!op, !op)
    transform.loop.unroll %loop {factor = 2} : !op
    transform.annotate %tiled "seen" : !op
    transform.yield
  }
}

// -----

// What a sequence makes stands where its argument stood.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @tile(%op: !op {transform.consumed}) -> (!op, !op) {
    %tiled, %loop = transform.structured.tile_using_for %op tile_sizes [8] : (!op) -> (!op, !op)
    transform.yield %tiled, %loop : !op, !op
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %func : (!op) -> !op
    %tiled, %loop = transform.include @tile failures(propagate) (%matmul) : (!op) -> (!op, !op)
    %new = transform.apply_registered_pass "cse" to %func : (!op) -> !op
    transform.annotate %loop "seen" : !op
    transform.yield
  }
}

// -----

// Clean: each call has aliases of its own.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @same(%op: !op {transform.readonly}) -> !op {
    transform.yield %op : !op
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %add = transform.structured.match ops{["linalg.add"]} in %root : (!op) -> !op
    %one = transform.include @same failures(propagate) (%matmul) : (!op) -> !op
    %other = transform.include @same failures(propagate) (%add) : (!op) -> !op
    %generic = transform.structured.generalize %one : (!op) -> !op
    transform.annotate %other "seen" : !op
    transform.yield
  }
}

// -----

// A consumed parent kills the child that follows it.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @pair(%first: !op {transform.consumed}, %second: !op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %func : (!op) -> !op
    transform.include @pair failures(propagate) (%func, %matmul) : (!op, !op) -> ()
    transform.yield
  }
}

// -----

// Clean: the child is taken before its parent is consumed.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @pair(%first: !op {transform.readonly}, %second: !op {transform.consumed}) {
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %func : (!op) -> !op
    transform.include @pair failures(propagate) (%matmul, %func) : (!op, !op) -> ()
    transform.yield
  }
}

// -----

// One handle twice is a fault in either order.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @pair(%first: !op {transform.readonly}, %second: !op {transform.consumed}) {
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    transform.include @pair failures(propagate) (%matmul, %matmul) : (!op, !op) -> ()
    transform.yield
  }
}

// -----

// Both are consumed.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @pair(%first: !op {transform.consumed}, %second: !op {transform.consumed}) {
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    transform.include @pair failures(propagate) (%matmul, %matmul) : (!op, !op) -> ()
    transform.yield
  }
}
