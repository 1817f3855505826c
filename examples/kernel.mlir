func.func @kernel(%i: index, %done: i1) -> f32 {
  %buf = memref.alloc() : memref<64xf32>
  %tmp = memref.alloc() : memref<64xf32>
  %tile = memref.cast %buf : memref<64xf32> to memref<?xf32>
  memref.dealloc %buf : memref<64xf32>
  %x = memref.load %tile[%i] : memref<?xf32>
  scf.if %done {
    memref.dealloc %tmp : memref<64xf32>
  }
  memref.dealloc %tmp : memref<64xf32>
  return %x : f32
}
