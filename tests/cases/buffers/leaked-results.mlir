// Each result that leaks has a finding of its own.

func.func private @three() -> (memref<f32>, memref<f32>, memref<f32>) {
  %a = memref.alloc() : memref<f32>
  %b = memref.alloc() : memref<f32>
  %c = memref.alloc() : memref<f32>
  return %a, %b, %c : memref<f32>, memref<f32>, memref<f32>
}

func.func @frees_one() {
  %x, %y, %z = call @three() : () -> (memref<f32>, memref<f32>, memref<f32>)
  memref.dealloc %y : memref<f32>
  return
}
