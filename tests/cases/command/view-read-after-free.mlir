func.func @kernel(%i: index, %early: i1) -> f32 {
  %buf = memref.alloc() : memref<64xf32>

  %tile = memref.subview %buf[0] [8] [1] : memref<64xf32> to memref<8xf32, strided<[1]>>
  %unused = arith.constant 0 : index
  %other = arith.constant 1 : index
  scf.if %early {
    memref.dealloc %buf : memref<64xf32>
  }
  %x = memref.load %tile[%i] : memref<8xf32, strided<[1]>>
  memref.dealloc %buf : memref<64xf32>
  return %x : f32
}
