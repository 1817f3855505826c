// Unwritten elements that are moved to where something sees them.

func.func @other_element_overwritten(%x: f32) -> f32 {
  %empty = memref.alloca() : memref<2xf32>
  %packed = memref.alloca() : memref<2xf32>
  %0 = affine.load %empty[0] : memref<2xf32>
  affine.store %0, %packed[0] : memref<2xf32>
  affine.store %x, %packed[1] : memref<2xf32>
  %y = affine.load %packed[0] : memref<2xf32>
  return %y : f32
}

func.func @added_to(%in: memref<2x2xf32>, %out: memref<2x2xf32>) {
  %empty = memref.alloca() : memref<2x2xf32>
  %packed = memref.alloca() : memref<2x2xf32>
  linalg.transpose ins(%empty : memref<2x2xf32>) outs(%packed : memref<2x2xf32>) permutation = [1, 0]
  linalg.matmul ins(%in, %in : memref<2x2xf32>, memref<2x2xf32>) outs(%packed : memref<2x2xf32>)
  memref.copy %packed, %out : memref<2x2xf32> to memref<2x2xf32>
  return
}
