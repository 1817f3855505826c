// Results and parameters that are written, or may be.

func.func private @make() -> memref<8xf32> {
  %a = memref.alloc() : memref<8xf32>
  return %a : memref<8xf32>
}

func.func private @filled(%x: f32) -> memref<8xf32> {
  %a = call @make() : () -> memref<8xf32>
  %view = memref.subview %a[0] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1]>>
  linalg.fill ins(%x : f32) outs(%view : memref<4xf32, strided<[1]>>)
  return %a : memref<8xf32>
}

func.func private @twice() -> (memref<8xf32>, memref<8xf32>) {
  %a = memref.alloc() : memref<8xf32>
  return %a, %a : memref<8xf32>, memref<8xf32>
}

func.func @results(%x: f32) -> (f32, f32, f32) {
  %a = call @make() : () -> memref<8xf32>
  affine.store %x, %a[0] : memref<8xf32>
  %0 = affine.load %a[0] : memref<8xf32>
  memref.dealloc %a : memref<8xf32>
  %b = call @filled(%x) : (f32) -> memref<8xf32>
  %1 = affine.load %b[0] : memref<8xf32>
  memref.dealloc %b : memref<8xf32>
  %c, %d = call @twice() : () -> (memref<8xf32>, memref<8xf32>)
  affine.store %x, %c[0] : memref<8xf32>
  %2 = affine.load %d[0] : memref<8xf32>
  memref.dealloc %c : memref<8xf32>
  return %0, %1, %2 : f32, f32, f32
}

func.func @other_half(%out: memref<8xf32>) -> f32 {
  %a = memref.alloca() : memref<4xf32>
  %half = memref.subview %out[0] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1]>>
  memref.copy %a, %half : memref<4xf32> to memref<4xf32, strided<[1]>>
  %x = affine.load %out[4] : memref<8xf32>
  return %x : f32
}

func.func @not_always(%out: memref<8xf32>, %flag: i1) -> f32 {
  %a = memref.alloca() : memref<8xf32>
  scf.if %flag {
    memref.copy %a, %out : memref<8xf32> to memref<8xf32>
  }
  %x = affine.load %out[0] : memref<8xf32>
  return %x : f32
}

func.func @may_be_the_same(%out: memref<8xf32>, %other: memref<8xf32>, %x: f32) -> f32 {
  %a = memref.alloca() : memref<8xf32>
  memref.copy %a, %out : memref<8xf32> to memref<8xf32>
  affine.store %x, %other[0] : memref<8xf32>
  %y = affine.load %out[0] : memref<8xf32>
  return %y : f32
}
