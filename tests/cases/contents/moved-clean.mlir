// Unwritten elements that are moved, and overwritten before anything looks at them.

func.func @unrolled(%x: f32) -> f32 {
  %empty = memref.alloca() : memref<2xf32>
  %packed = memref.alloca() : memref<2xf32>
  %0 = affine.load %empty[0] : memref<2xf32>
  affine.store %0, %packed[1] : memref<2xf32>
  %1 = affine.load %empty[1] : memref<2xf32>
  affine.store %1, %packed[0] : memref<2xf32>
  affine.store %x, %packed[0] : memref<2xf32>
  affine.store %x, %packed[1] : memref<2xf32>
  %y = affine.load %packed[0] : memref<2xf32>
  return %y : f32
}

func.func @whole(%in: memref<2x4xf32>, %out: memref<2x4xf32>) {
  %empty = memref.alloca() : memref<4x2xf32>
  %packed = memref.alloca() : memref<2x4xf32>
  linalg.transpose ins(%empty : memref<4x2xf32>) outs(%packed : memref<2x4xf32>) permutation = [1, 0]
  linalg.add ins(%in, %in : memref<2x4xf32>, memref<2x4xf32>) outs(%packed : memref<2x4xf32>)
  memref.copy %packed, %out : memref<2x4xf32> to memref<2x4xf32>
  return
}
