// What is made of the padding is looked at. In the last two functions that is not sure, which is a gap.
func.func @kept(%x: f32, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = memref.alloca() : memref<2xf32>
  %result = memref.alloca() : memref<2xf32>
  memref.store %x, %tile[%c0] : memref<2xf32>
  %real = memref.load %tile[%c0] : memref<2xf32>
  memref.store %real, %result[%c0] : memref<2xf32>
  %padding = memref.load %tile[%c1] : memref<2xf32>
  %negated = arith.negf %padding : f32
  memref.store %negated, %result[%c1] : memref<2xf32>
  %kept = memref.load %result[%c1] : memref<2xf32>
  memref.store %kept, %out[%c0] : memref<2xf32>
  return
}
func.func @kept_later(%x: f32, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = memref.alloca() : memref<2xf32>
  %result = memref.alloca() : memref<2xf32>
  memref.store %x, %tile[%c0] : memref<2xf32>
  %real = memref.load %tile[%c0] : memref<2xf32>
  memref.store %real, %result[%c0] : memref<2xf32>
  %padding = memref.load %tile[%c1] : memref<2xf32>
  %negated = arith.negf %padding : f32
  memref.store %negated, %result[%c1] : memref<2xf32>
  %twice = memref.alloca() : memref<2xf32>
  linalg.fill ins(%x : f32) outs(%twice : memref<2xf32>)
  %again = memref.load %result[%c1] : memref<2xf32>
  %old = memref.load %twice[%c1] : memref<2xf32>
  %sum = arith.addf %again, %old : f32
  memref.store %sum, %twice[%c1] : memref<2xf32>
  %kept = memref.load %twice[%c1] : memref<2xf32>
  memref.store %kept, %out[%c0] : memref<2xf32>
  return
}
func.func @copied_out(%x: f32, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = memref.alloca() : memref<2xf32>
  %result = memref.alloca() : memref<2xf32>
  memref.store %x, %tile[%c0] : memref<2xf32>
  %real = memref.load %tile[%c0] : memref<2xf32>
  memref.store %real, %result[%c0] : memref<2xf32>
  %padding = memref.load %tile[%c1] : memref<2xf32>
  %negated = arith.negf %padding : f32
  memref.store %negated, %result[%c1] : memref<2xf32>
  memref.copy %result, %out : memref<2xf32> to memref<2xf32>
  return
}
func.func @printed(%x: f32, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = memref.alloca() : memref<2xf32>
  %result = memref.alloca() : memref<2xf32>
  memref.store %x, %tile[%c0] : memref<2xf32>
  %real = memref.load %tile[%c0] : memref<2xf32>
  memref.store %real, %result[%c0] : memref<2xf32>
  %padding = memref.load %tile[%c1] : memref<2xf32>
  %negated = arith.negf %padding : f32
  memref.store %negated, %result[%c1] : memref<2xf32>
  %kept = memref.load %result[%c0] : memref<2xf32>
  memref.store %kept, %out[%c0] : memref<2xf32>
  vector.print %negated : f32
  return
}
func.func @passed_on(%x: f32, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = memref.alloca() : memref<2xf32>
  %result = memref.alloca() : memref<2xf32>
  memref.store %x, %tile[%c0] : memref<2xf32>
  %real = memref.load %tile[%c0] : memref<2xf32>
  memref.store %real, %result[%c0] : memref<2xf32>
  %padding = memref.load %tile[%c1] : memref<2xf32>
  %negated = arith.negf %padding : f32
  memref.store %negated, %result[%c1] : memref<2xf32>
  func.call @show(%result) : (memref<2xf32>) -> ()
  return
}
func.func @branched_on(%x: f32, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = memref.alloca() : memref<2xf32>
  %result = memref.alloca() : memref<2xf32>
  memref.store %x, %tile[%c0] : memref<2xf32>
  %real = memref.load %tile[%c0] : memref<2xf32>
  memref.store %real, %result[%c0] : memref<2xf32>
  %padding = memref.load %tile[%c1] : memref<2xf32>
  %negated = arith.negf %padding : f32
  memref.store %negated, %result[%c1] : memref<2xf32>
  %kept = memref.load %result[%c0] : memref<2xf32>
  memref.store %kept, %out[%c0] : memref<2xf32>
  %less = arith.cmpf olt, %negated, %x : f32
  scf.if %less {
    memref.store %x, %out[%c0] : memref<2xf32>
  }
  return
}
func.func @unknown_index(%x: f32, %out: memref<2xf32>, %i: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = memref.alloca() : memref<2xf32>
  %result = memref.alloca() : memref<2xf32>
  memref.store %x, %tile[%c0] : memref<2xf32>
  %real = memref.load %tile[%c0] : memref<2xf32>
  memref.store %real, %result[%c0] : memref<2xf32>
  %padding = memref.load %tile[%c1] : memref<2xf32>
  %negated = arith.negf %padding : f32
  memref.store %negated, %result[%c1] : memref<2xf32>
  %kept = memref.load %result[%i] : memref<2xf32>
  memref.store %kept, %out[%c0] : memref<2xf32>
  return
}
func.func @masked_out(%x: f32, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = memref.alloca() : memref<2xf32>
  %result = memref.alloca() : memref<2xf32>
  memref.store %x, %tile[%c0] : memref<2xf32>
  %real = memref.load %tile[%c0] : memref<2xf32>
  memref.store %real, %result[%c0] : memref<2xf32>
  %padding = memref.load %tile[%c1] : memref<2xf32>
  %negated = arith.negf %padding : f32
  memref.store %negated, %result[%c1] : memref<2xf32>
  memref.store %x, %result[%c1] : memref<2xf32>
  memref.copy %result, %out : memref<2xf32> to memref<2xf32>
  return
}
func.func private @show(memref<2xf32>)
