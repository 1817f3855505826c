!op = !transform.any_op

module attributes {transform.with_named_sequence} {
  transform.named_sequence @pipeline(%function: !op {transform.readonly}, %loop: !op {transform.consumed}) {
    transform.iree.pack_shared_memory_alloc %function : (!op) -> ()
    %new = transform.iree.pipeline_shared_memory_copies %loop {depth = 2} : (!op) -> !op
    transform.annotate %new "done" : !op
    transform.annotate %loop "stale" : !op
    transform.yield
  }
}
