// Correct: %j takes the one value n - 1.
func.func @last_column(%A: memref<8xf32>, %B: memref<8x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %n = memref.dim %B, %c1 : memref<8x?xf32>
  %last = arith.subi %n, %c1 : index
  scf.parallel (%i, %j) = (%c0, %last) to (%c8, %n) step (%c1, %c1) {
    %v = memref.load %B[%i, %j] : memref<8x?xf32>
    memref.store %v, %A[%i] : memref<8xf32>
  }
  return
}

// Each thread of a row writes the same value, read from an element that nobody writes.
func.func @same_value(%A: memref<8x2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.forall (%i, %j) in (8, 8) {
    %v = memref.load %A[%i, %c0] : memref<8x2xf32>
    memref.store %v, %A[%i, %c1] : memref<8x2xf32>
  }
  return
}
