// Padding that gets into the region of an op. Only in the first function does nothing look at it.
func.func @dropped(%x: f32, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = memref.alloca() : memref<2xf32>
  %result = memref.alloca() : memref<2xf32>
  memref.store %x, %tile[%c0] : memref<2xf32>
  memref.store %x, %result[%c0] : memref<2xf32>
  %from = memref.subview %tile[1] [1] [1] : memref<2xf32> to memref<1xf32, strided<[1], offset: 1>>
  %to = memref.subview %result[1] [1] [1] : memref<2xf32> to memref<1xf32, strided<[1], offset: 1>>
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%from : memref<1xf32, strided<[1], offset: 1>>) outs(%to : memref<1xf32, strided<[1], offset: 1>>) {
  ^bb0(%padding: f32, %old: f32):
    %negated = arith.negf %padding : f32
    linalg.yield %negated : f32
  }
  %kept = memref.load %result[%c0] : memref<2xf32>
  memref.store %kept, %out[%c0] : memref<2xf32>
  return
}
func.func @yielded(%x: f32, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = memref.alloca() : memref<2xf32>
  %result = memref.alloca() : memref<2xf32>
  memref.store %x, %tile[%c0] : memref<2xf32>
  memref.store %x, %result[%c0] : memref<2xf32>
  %from = memref.subview %tile[1] [1] [1] : memref<2xf32> to memref<1xf32, strided<[1], offset: 1>>
  %to = memref.subview %result[1] [1] [1] : memref<2xf32> to memref<1xf32, strided<[1], offset: 1>>
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%from : memref<1xf32, strided<[1], offset: 1>>) outs(%to : memref<1xf32, strided<[1], offset: 1>>) {
  ^bb0(%padding: f32, %old: f32):
    %negated = arith.negf %padding : f32
    linalg.yield %negated : f32
  }
  %kept = memref.load %result[%c1] : memref<2xf32>
  memref.store %kept, %out[%c0] : memref<2xf32>
  return
}
func.func @stored_by_the_body(%x: f32, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = memref.alloca() : memref<2xf32>
  %result = memref.alloca() : memref<2xf32>
  memref.store %x, %tile[%c0] : memref<2xf32>
  memref.store %x, %result[%c0] : memref<2xf32>
  %from = memref.subview %tile[1] [1] [1] : memref<2xf32> to memref<1xf32, strided<[1], offset: 1>>
  %to = memref.subview %result[1] [1] [1] : memref<2xf32> to memref<1xf32, strided<[1], offset: 1>>
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%from : memref<1xf32, strided<[1], offset: 1>>) outs(%to : memref<1xf32, strided<[1], offset: 1>>) {
  ^bb0(%padding: f32, %old: f32):
    %negated = arith.negf %padding : f32
    memref.store %negated, %out[%c1] : memref<2xf32>
    linalg.yield %negated : f32
  }
  %kept = memref.load %result[%c0] : memref<2xf32>
  memref.store %kept, %out[%c0] : memref<2xf32>
  return
}
func.func @atomic_update(%x: f32, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %tile = memref.alloca() : memref<2xf32>
  memref.store %x, %tile[%c0] : memref<2xf32>
  %padding = memref.load %tile[%c1] : memref<2xf32>
  %new = memref.generic_atomic_rmw %out[%c0] : memref<2xf32> {
  ^bb0(%old: f32):
    memref.atomic_yield %padding : f32
  }
  return
}
