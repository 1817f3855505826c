// ARGS: --library support/located.mlir
// The library has a `#loc2` of its own, so its fault does not come from schedule.py.
module attributes {transform.with_named_sequence} {
  transform.named_sequence private @twice(!transform.any_op {transform.consumed})
  transform.named_sequence @__transform_main(%h: !transform.any_op {transform.consumed}) {
    transform.include @twice failures(propagate) (%h) : (!transform.any_op) -> () loc(#loc2)
    transform.yield
  }
}
#loc2 = loc("schedule.py":77:1)
