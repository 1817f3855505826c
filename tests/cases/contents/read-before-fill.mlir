// Only its dialect says that the op reads.
func.func @f(%v: f32, %m: vector<4xi1>, %p: vector<4xf32>) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %a = memref.alloc() : memref<8xf32>
  %x = vector.maskedload %a[%c0], %m, %p : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<8xf32>)
  memref.dealloc %a : memref<8xf32>
  return %x : vector<4xf32>
}

// -----

// The same for an op that also writes.
func.func @f(%v: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %a = memref.alloc() : memref<8xf32>
  %x = memref.atomic_rmw addf %v, %a[%c0] : (f32, memref<8xf32>) -> f32
  linalg.fill ins(%v : f32) outs(%a : memref<8xf32>)
  memref.dealloc %a : memref<8xf32>
  return %x : f32
}
