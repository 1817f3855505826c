// Ops that give a view and also read or write a buffer. Only the last function is at fault.

func.func @pushed(%x: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %a = memref.alloc(%c8) : memref<?xf32>
  %b, %size = sparse_tensor.push_back %c0, %a, %x : index, memref<?xf32>, f32
  %y = memref.load %b[%c0] : memref<?xf32>
  memref.dealloc %b : memref<?xf32>
  return %y : f32
}

func.func @whole_shape(%in: memref<8xf32>, %n: index) -> memref<?x?xf32> {
  %shape = memref.alloca() : memref<2xindex>
  affine.store %n, %shape[0] : memref<2xindex>
  affine.store %n, %shape[1] : memref<2xindex>
  %r = memref.reshape %in(%shape) : (memref<8xf32>, memref<2xindex>) -> memref<?x?xf32>
  return %r : memref<?x?xf32>
}

func.func @half_a_shape(%in: memref<8xf32>, %n: index) -> memref<?x?xf32> {
  %shape = memref.alloca() : memref<2xindex>
  affine.store %n, %shape[0] : memref<2xindex>
  %r = memref.reshape %in(%shape) : (memref<8xf32>, memref<2xindex>) -> memref<?x?xf32>
  return %r : memref<?x?xf32>
}
