// Faulty: with %c true, the result is the blank %t.
func.func @other_arm(%c: i1) -> i32 {
  %one = arith.constant 1 : i32
  %t = memref.alloca() : memref<i32>
  %u = memref.alloca() : memref<i32>
  scf.if %c {
    %x = memref.load %t[] : memref<i32>
    memref.store %x, %u[] : memref<i32>
  } else {
    memref.store %one, %u[] : memref<i32>
  }
  %v = memref.load %u[] : memref<i32>
  return %v : i32
}

// Faulty: %u gets the blank %t, and the fill is skipped if %c is false.
func.func @filled_sometimes(%c: i1, %x: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %t = memref.alloca() : memref<4x4xf32>
  %u = memref.alloca() : memref<4x4xf32>
  linalg.transpose ins(%t : memref<4x4xf32>) outs(%u : memref<4x4xf32>) permutation = [1, 0]
  scf.if %c {
    linalg.fill ins(%x : f32) outs(%u : memref<4x4xf32>)
  }
  %v = memref.load %u[%c0, %c0] : memref<4x4xf32>
  return %v : f32
}

// Faulty: the second store may go to another element, and the result is then the blank %t.
func.func @unknown_index(%i: index) -> i32 {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %t = memref.alloca() : memref<i32>
  %u = memref.alloca() : memref<4xi32>
  %x = memref.load %t[] : memref<i32>
  memref.store %x, %u[%c0] : memref<4xi32>
  memref.store %one, %u[%i] : memref<4xi32>
  %v = memref.load %u[%c0] : memref<4xi32>
  return %v : i32
}
