// Threads that differ only in a counter which the written place does not depend on.

func.func @reduction(%in: memref<4x4xf32>, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i, %k) = (%c0, %c0) to (%c4, %c4) step (%c1, %c1) {
    %x = memref.load %in[%i, %k] : memref<4x4xf32>
    %old = memref.load %out[%i] : memref<4xf32>
    %sum = arith.addf %x, %old : f32
    memref.store %sum, %out[%i] : memref<4xf32>
  }
  return
}

func.func @inner_loop(%in: memref<?x4xf32>, %out: memref<4xf32>, %n: index) {
  affine.parallel (%k) = (0) to (symbol(%n)) {
    affine.for %j = 0 to 4 {
      %x = affine.load %in[%k, %j] : memref<?x4xf32>
      affine.store %x, %out[%j] : memref<4xf32>
    }
  }
  return
}

func.func @tiles(%in: memref<8x8xf32>, %out: memref<8xf32>) {
  scf.forall (%i, %k) = (0, 0) to (8, 8) step (4, 1) {
    %from = memref.subview %in[%k, %i] [1, 4] [1, 1] : memref<8x8xf32> to memref<4xf32, strided<[1], offset: ?>>
    %to = memref.subview %out[%i] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: ?>>
    memref.copy %from, %to : memref<4xf32, strided<[1], offset: ?>> to memref<4xf32, strided<[1], offset: ?>>
  }
  return
}

// One dimension with one trip leaves the threads of the other.
func.func @generic(%in: memref<8xf32>, %out: memref<1xf32>) {
  "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<2xi32>, lowerBoundsMap = affine_map<() -> (0, 0)>,
      reductions = [], steps = [1, 1], upperBoundsGroups = dense<1> : tensor<2xi32>,
      upperBoundsMap = affine_map<() -> (8, 1)>}> ({
  ^bb0(%i: index, %j: index):
    %x = affine.load %in[%i] : memref<8xf32>
    affine.store %x, %out[0] : memref<1xf32>
    affine.yield
  }) : () -> ()
  return
}
