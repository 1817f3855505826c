// The test fails in the first trip only, and does not keep the loop from starting.
func.func @f(%a: memref<8xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  scf.for %i = %c0 to %c10 step %c1 {
    %t = arith.cmpi sgt, %i, %c0 : index
    scf.if %t {
      memref.store %v, %a[%c10] : memref<8xf32>
    }
  }
  return
}

// -----

// It holds in one trip.
func.func @f(%a: memref<8xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %c10 = arith.constant 10 : index
  scf.for %i = %c0 to %c10 step %c1 {
    %t = arith.cmpi eq, %i, %c5 : index
    scf.if %t {
      memref.store %v, %a[%c10] : memref<8xf32>
    }
  }
  return
}
