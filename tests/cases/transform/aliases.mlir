// Consuming a handle kills its cast.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %cast = transform.cast %matmul : !op to !op
    %generic = transform.structured.generalize %matmul : (!op) -> !op
    transform.annotate %cast "seen" : !op
    transform.yield
  }
}

// -----

// Consuming a part kills the merge, and spares the other part.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %add = transform.structured.match ops{["linalg.add"]} in %root : (!op) -> !op
    %both = transform.merge_handles %matmul, %add : !op
    %generic = transform.structured.generalize %matmul : (!op) -> !op
    transform.annotate %add "seen" : !op
    transform.annotate %both "seen" : !op
    transform.yield
  }
}

// -----

// Consuming the whole kills a selection.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %all = transform.structured.match interface{LinalgOp} in %root : (!op) -> !op
    %adds = transform.select "linalg.add" in %all : (!op) -> !op
    %generic = transform.structured.generalize %all : (!op) -> !op
    transform.annotate %adds "seen" : !op
    transform.yield
  }
}

// -----

// A replica holds the same ops.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %add = transform.structured.match ops{["linalg.add"]} in %root : (!op) -> !op
    %copies = transform.replicate num(%add) %matmul : !op, !op
    %generic = transform.structured.generalize %copies : (!op) -> !op
    transform.annotate %add "seen" : !op
    transform.annotate %matmul "seen" : !op
    transform.yield
  }
}

// -----

// A handle merged with its own cast lists an op twice.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %cast = transform.cast %matmul : !op to !op
    %twice = transform.merge_handles %matmul, %cast : !op
    %generic = transform.structured.generalize %twice : (!op) -> !op
    transform.yield
  }
}

// -----

// A loop that yields its argument gives an alias.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %same = transform.foreach %matmul : !op -> !op {
    ^bb0(%one: !op):
      transform.yield %one : !op
    }
    %generic = transform.structured.generalize %same : (!op) -> !op
    transform.annotate %matmul "seen" : !op
    transform.yield
  }
}

// -----

// The op that defines a value takes the value with it.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %value = transform.get_operand %matmul[2] : (!op) -> !transform.any_value
    %fill = transform.get_defining_op %value : (!transform.any_value) -> !op
    %generic = transform.structured.generalize %fill : (!op) -> !op
    transform.annotate %matmul "seen" : !op
    %type = transform.get_type %value : (!transform.any_value) -> !transform.type
    transform.yield
  }
}

// -----

// Which handle the result is depends on the region that ran.
!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %add = transform.structured.match ops{["linalg.add"]} in %root : (!op) -> !op
    %either = transform.tune.alternatives<"pick"> selected_region = 0 -> !op {
      transform.yield %matmul : !op
    }, {
      transform.yield %add : !op
    }
    %generic = transform.structured.generalize %either : (!op) -> !op
    transform.annotate %matmul "seen" : !op
    transform.yield
  }
}
