// Unrolled work on a padded tile. What is made of the padding is never looked at.
func.func @dropped(%x: f32, %out: memref<2xf32>) {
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
  return
}
func.func @dropped_later(%x: f32, %out: memref<2xf32>) {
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
  %kept = memref.load %twice[%c0] : memref<2xf32>
  memref.store %kept, %out[%c0] : memref<2xf32>
  return
}
func.func @sliced_off(%x: f32, %out: memref<2xf32>) {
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
  %from = memref.subview %result[0] [1] [1] : memref<2xf32> to memref<1xf32, strided<[1]>>
  %to = memref.subview %out[0] [1] [1] : memref<2xf32> to memref<1xf32, strided<[1]>>
  memref.copy %from, %to : memref<1xf32, strided<[1]>> to memref<1xf32, strided<[1]>>
  return
}
func.func @real_part_passed_on(%x: f32, %out: memref<2xf32>) {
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
  %from = memref.subview %result[0] [1] [1] : memref<2xf32> to memref<1xf32, strided<[1]>>
  func.call @show(%from) : (memref<1xf32, strided<[1]>>) -> ()
  return
}
func.func private @show(%part: memref<1xf32, strided<[1]>>) {
  return
}
