// Indexes and bounds that are worked out from constants. Only the last two functions have no fault.
func.func @sum(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %k_f32 = arith.constant 2.0 : f32
  %a = memref.alloca() : memref<16xf32>
  linalg.fill ins(%k_f32 : f32) outs(%a : memref<16xf32>)
  %i = arith.addi %c8, %c8 : index
  %x4 = memref.load %a[%i] : memref<16xf32>
  memref.store %x4, %out[%c0] : memref<16xf32>
  return
}
func.func @extent(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %k_f32 = arith.constant 2.0 : f32
  %a = memref.alloca() : memref<16xf32>
  linalg.fill ins(%k_f32 : f32) outs(%a : memref<16xf32>)
  %d = memref.dim %a, %c0 : memref<16xf32>
  %i = arith.subi %d, %c0 : index
  %x5 = memref.load %a[%i] : memref<16xf32>
  memref.store %x5, %out[%c0] : memref<16xf32>
  return
}
func.func @affine_map(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c7 = arith.constant 7 : index
  %k_f32 = arith.constant 2.0 : f32
  %a = memref.alloca() : memref<16xf32>
  linalg.fill ins(%k_f32 : f32) outs(%a : memref<16xf32>)
  %i = affine.apply affine_map<(d) -> (d * 2 + 2)>(%c7)
  %x4 = memref.load %a[%i] : memref<16xf32>
  memref.store %x4, %out[%c0] : memref<16xf32>
  return
}
func.func @cast(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %k_f32 = arith.constant 2.0 : f32
  %a = memref.alloca() : memref<16xf32>
  linalg.fill ins(%k_f32 : f32) outs(%a : memref<16xf32>)
  %w = arith.constant 16 : i32
  %i = arith.index_cast %w : i32 to index
  %x5 = memref.load %a[%i] : memref<16xf32>
  memref.store %x5, %out[%c0] : memref<16xf32>
  return
}
func.func @product_of_trips(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c100 = arith.constant 100 : index
  %c1000 = arith.constant 1000 : index
  %k_f32 = arith.constant 2.0 : f32
  %m = arith.muli %c1000, %c100 : index
  scf.for %i = %c0 to %m step %c1 {
    %a = memref.alloca() : memref<64xf32>
    linalg.fill ins(%k_f32 : f32) outs(%a : memref<64xf32>)
    %x5 = memref.load %a[%c0] : memref<64xf32>
    memref.store %x5, %out[%c0] : memref<16xf32>
  }
  return
}
func.func @last_element(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %k_f32 = arith.constant 2.0 : f32
  %a = memref.alloca() : memref<16xf32>
  linalg.fill ins(%k_f32 : f32) outs(%a : memref<16xf32>)
  %d = memref.dim %a, %c0 : memref<16xf32>
  %i = arith.subi %d, %c1 : index
  %x5 = memref.load %a[%i] : memref<16xf32>
  memref.store %x5, %out[%c0] : memref<16xf32>
  return
}
func.func @guarded_sum(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %c16 = arith.constant 16 : index
  %k_f32 = arith.constant 2.0 : f32
  %a = memref.alloca() : memref<16xf32>
  linalg.fill ins(%k_f32 : f32) outs(%a : memref<16xf32>)
  %i = arith.addi %c8, %c8 : index
  %g = arith.cmpi slt, %i, %c16 : index
  scf.if %g {
    %x6 = memref.load %a[%i] : memref<16xf32>
    memref.store %x6, %out[%c0] : memref<16xf32>
  }
  return
}
