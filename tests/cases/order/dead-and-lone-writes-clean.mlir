// Each thread writes a place of its own, or only one enters the loop.
func.func @scatter(%a: memref<64xf32>, %v: vector<4xf32>, %m: vector<4xi1>, %ix: memref<16x4xindex>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  scf.parallel (%i) = (%c0) to (%c16) step (%c1) {
    %idx = vector.load %ix[%i, %c0] : memref<16x4xindex>, vector<4xindex>
    vector.scatter %a[%c0] [%idx], %m, %v : memref<64xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
  }
  return
}
func.func @masked(%a: memref<4xf32>, %v: vector<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    %s = vector.step : vector<4xindex>
    %b = vector.broadcast %i : index to vector<4xindex>
    %m = arith.cmpi eq, %s, %b : vector<4xindex>
    vector.maskedstore %a[%c0], %m, %v : memref<4xf32>, vector<4xi1>, vector<4xf32>
  }
  return
}
func.func @inner(%a: memref<64xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    scf.while : () -> () {
      %x = memref.load %a[%i] : memref<64xf32>
      %first = arith.cmpi eq, %i, %c0 : index
      %low = arith.cmpf olt, %x, %v : f32
      %go = arith.andi %first, %low : i1
      scf.condition(%go)
    } do {
      %y = memref.load %a[%c0] : memref<64xf32>
      %z = arith.addf %y, %v : f32
      memref.store %z, %a[%c0] : memref<64xf32>
      scf.yield
    }
  }
  return
}

// -----

// No thread gets to the write.
func.func @empty(%a: memref<f32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
    scf.for %j = %c0 to %c0 step %c1 {
      %x = arith.addf %v, %v : f32
      memref.store %x, %a[] : memref<f32>
    }
  }
  return
}
func.func @dead(%a: memref<f32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %false = arith.constant false
  scf.if %false {
  scf.parallel (%i) = (%c0) to (%c4) step (%c1) {
      %x = arith.addf %v, %v : f32
      memref.store %x, %a[] : memref<f32>
  } }
  return
}
