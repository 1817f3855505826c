module attributes {transform.with_named_sequence} {
  transform.named_sequence @twice(%h: !transform.any_op {transform.consumed}) {
    transform.loop.unroll %h {factor = 2} : !transform.any_op loc(#loc1)
    transform.loop.unroll %h {factor = 2} : !transform.any_op loc(#loc2)
    transform.yield
  }
}
#loc1 = loc("library.py":10:1)
#loc2 = loc("library.py":11:1)
