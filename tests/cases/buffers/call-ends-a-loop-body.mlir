// The text leaves out the loop's `yield`, so the call is the last op of its body. It still runs on every trip.
func.func private @consume(%buffer: memref<4xf32>) {
  memref.dealloc %buffer : memref<4xf32>
  return
}

func.func @clean(%count: index, %flag: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %count step %c1 {
    %new = memref.alloc() : memref<4xf32>
    %same = arith.select %flag, %new, %new : memref<4xf32>
    func.call @consume(%same) : (memref<4xf32>) -> ()
  }
  affine.for %i = 0 to %count {
    %new = memref.alloc() : memref<4xf32>
    %same = arith.select %flag, %new, %new : memref<4xf32>
    func.call @consume(%same) : (memref<4xf32>) -> ()
  }
  return
}
