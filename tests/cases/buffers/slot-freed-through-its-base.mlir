func.func @f(%i: index) {
  %true = arith.constant true
  %slot = memref.alloc() : memref<memref<4xf32>>
  %a = memref.alloc() : memref<4xf32>
  memref.store %a, %slot[] : memref<memref<4xf32>>
  memref.dealloc %a : memref<4xf32>
  %b = memref.load %slot[] : memref<memref<4xf32>>
  %x = memref.load %b[%i] : memref<4xf32>
  %base, %offset = memref.extract_strided_metadata %slot : memref<memref<4xf32>> -> memref<memref<4xf32>>, index
  bufferization.dealloc (%base : memref<memref<4xf32>>) if (%true)
  return
}
