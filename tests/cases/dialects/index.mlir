// No number is both above and below 2, however it is worked out.
func.func @comparisons_agree(%a: index, %b: index) {
  %m = memref.alloc() : memref<f32>
  %two = index.constant 2
  %once = index.divs %a, %b
  %again = index.divs %a, %b
  %above = index.cmp sgt(%once, %two)
  %below = index.cmp slt(%again, %two)
  scf.if %above { scf.if %below { memref.dealloc %m : memref<f32> } }
  memref.dealloc %m : memref<f32>
  return
}

func.func @both_may_hold(%n: index) {
  %m = memref.alloc() : memref<f32>
  %two = index.constant 2
  %four = index.constant 4
  %above = index.cmp sgt(%n, %two)
  %below = index.cmp slt(%n, %four)
  scf.if %above { scf.if %below { memref.dealloc %m : memref<f32> } }
  memref.dealloc %m : memref<f32>
  return
}

func.func @product_out_of_bounds(%m: memref<4xf32>) -> f32 {
  %two = index.constant 2
  %i = index.mul %two, %two
  %x = memref.load %m[%i] : memref<4xf32>
  return %x : f32
}
