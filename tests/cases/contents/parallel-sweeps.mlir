// Parallel loops write the elements that their bounds give. In each function only the second load is at fault.

func.func @parallel(%x: f32) -> (f32, f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloca() : memref<8xf32>
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    memref.store %x, %a[%i] : memref<8xf32>
  }
  %0 = affine.load %a[3] : memref<8xf32>
  %1 = affine.load %a[4] : memref<8xf32>
  return %0, %1 : f32, f32
}

func.func @forall(%x: f32) -> (f32, f32) {
  %a = memref.alloca() : memref<8xf32>
  scf.forall (%i) = (1) to (8) step (2) {
    memref.store %x, %a[%i] : memref<8xf32>
  }
  %0 = affine.load %a[7] : memref<8xf32>
  %1 = affine.load %a[4] : memref<8xf32>
  return %0, %1 : f32, f32
}

func.func @affine(%x: f32) -> (f32, f32) {
  %a = memref.alloca() : memref<4x8xf32>
  affine.parallel (%i, %j) = (0, 0) to (4, 6) {
    affine.store %x, %a[%i, %j + 1] : memref<4x8xf32>
  }
  %0 = affine.load %a[3, 6] : memref<4x8xf32>
  %1 = affine.load %a[2, 0] : memref<4x8xf32>
  return %0, %1 : f32, f32
}
