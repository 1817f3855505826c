// ARGS: --dialect own-flow.toml
// An op whose regions do not fit its `flow` is unknown, and a gap.

func.func @three_arms(%c: i1) {
  %m = memref.alloc() : memref<f32>
  memref.dealloc %m : memref<f32>
  "my.if"(%c) ({ "my.end"() : () -> () }, { "my.end"() : () -> () }, {
    memref.dealloc %m : memref<f32>
    "my.end"() : () -> ()
  }) : (i1) -> ()
  return
}

func.func @no_body() {
  %m = memref.alloc() : memref<f32>
  "my.while"() ({
    memref.dealloc %m : memref<f32>
    "my.end"() : () -> ()
  }) : () -> ()
  return
}
