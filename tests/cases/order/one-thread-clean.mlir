// Parallel loops and launches with one thread, or none.

func.func @step_reaches_bound(%in: memref<8xf32>, %out: memref<1xf32>) {
  affine.parallel (%i, %j) = (0, 2) to (8, 3) step (8, 1) {
    %x = affine.load %in[%i] : memref<8xf32>
    affine.store %x, %out[0] : memref<1xf32>
  }
  scf.forall (%i) = (0) to (4) step (8) {
    %x = memref.load %in[%i] : memref<8xf32>
    affine.store %x, %out[0] : memref<1xf32>
  }
  return
}

func.func @one_step_in_each_tile(%in: memref<100xf32>, %out: memref<1xf32>) {
  affine.for %tile = 0 to 100 step 8 {
    affine.parallel (%i) = (%tile) to (min(%tile + 8, 100)) step (8) {
      %x = affine.load %in[%i] : memref<100xf32>
      affine.store %x, %out[0] : memref<1xf32>
    }
  }
  return
}

func.func @worked_out_step(%in: memref<8xf32>, %out: memref<1xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %step = arith.muli %c1, %c8 : index
  scf.parallel (%i) = (%c0) to (%c8) step (%step) {
    %x = memref.load %in[%i] : memref<8xf32>
    memref.store %x, %out[%c0] : memref<1xf32>
  }
  return
}

func.func @freed_in_the_only_trip() {
  %a = memref.alloc() : memref<8xf32>
  affine.parallel (%i, %j) = (0, 0) to (4, 1) step (4, 1) {
    memref.dealloc %a : memref<8xf32>
  }
  %b = memref.alloc() : memref<8xf32>
  scf.forall (%i) = (2) to (3) step (1) {
    memref.dealloc %b : memref<8xf32>
  }
  return
}

func.func @no_trip(%in: memref<8xf32>, %out: memref<1xf32>) {
  affine.parallel (%i, %j) = (0, 0) to (8, 0) {
    %x = affine.load %in[%i] : memref<8xf32>
    affine.store %x, %out[0] : memref<1xf32>
  }
  return
}

func.func @generic(%in: memref<8xf32>, %out: memref<1xf32>) {
  "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<2xi32>, lowerBoundsMap = affine_map<() -> (0, 0)>,
      reductions = [], steps = [8, 1], upperBoundsGroups = dense<1> : tensor<2xi32>,
      upperBoundsMap = affine_map<() -> (8, 1)>}> ({
  ^bb0(%i: index, %j: index):
    %x = affine.load %in[%i] : memref<8xf32>
    affine.store %x, %out[0] : memref<1xf32>
    affine.yield
  }) : () -> ()
  return
}
