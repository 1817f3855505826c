// The functions whose names end in `_clean` have no fault, and each of the others has one overlap.
func.func @global_named_twice(%in: memref<16xf32>, %out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %k_f32 = arith.constant 2.0 : f32
  %arena = memref.get_global @global_named_twice_pool : memref<128xi8>
  %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  %ar2 = memref.get_global @global_named_twice_pool : memref<128xi8>
  %b = memref.view %ar2[%c0][] : memref<128xi8> to memref<16xf32>
  linalg.fill ins(%k_f32 : f32) outs(%b : memref<16xf32>)
  linalg.add ins(%b, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  linalg.add ins(%a, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  return
}
memref.global "private" @global_named_twice_pool : memref<128xi8> = uninitialized
func.func @global_in_callee(%in: memref<16xf32>, %out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %arena = memref.get_global @global_in_callee_pool : memref<128xi8>
  %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  func.call @global_in_callee_step(%out) : (memref<16xf32>) -> ()
  linalg.add ins(%a, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  return
}
memref.global "private" @global_in_callee_pool : memref<128xi8> = uninitialized
func.func private @global_in_callee_step(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %k_f32 = arith.constant 2.0 : f32
  %ar2 = memref.get_global @global_in_callee_pool : memref<128xi8>
  %b = memref.view %ar2[%c0][] : memref<128xi8> to memref<16xf32>
  linalg.fill ins(%k_f32 : f32) outs(%b : memref<16xf32>)
  linalg.add ins(%b, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  return
}
func.func @global_updated_clean(%in: memref<16xf32>, %out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %arena = memref.get_global @global_updated_clean_pool : memref<128xi8>
  %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  func.call @global_updated_clean_step(%out) : (memref<16xf32>) -> ()
  linalg.add ins(%a, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  return
}
memref.global "private" @global_updated_clean_pool : memref<128xi8> = uninitialized
func.func private @global_updated_clean_step(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %ar2 = memref.get_global @global_updated_clean_pool : memref<128xi8>
  %b = memref.view %ar2[%c0][] : memref<128xi8> to memref<16xf32>
  linalg.negf ins(%b : memref<16xf32>) outs(%b : memref<16xf32>)
  return
}
func.func @read_through_enclosing_view(%in: memref<16xf32>, %out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c32 = arith.constant 32 : index
  %k_f32 = arith.constant 2.0 : f32
  %arena = memref.alloca() : memref<256xi8>
  %r = memref.view %arena[%c0][] : memref<256xi8> to memref<64xi8>
  %a = memref.view %r[%c0][] : memref<64xi8> to memref<16xf32>
  %b = memref.view %arena[%c32][] : memref<256xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  linalg.fill ins(%k_f32 : f32) outs(%b : memref<16xf32>)
  linalg.add ins(%b, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  %sv = memref.alloca() : memref<64xi8>
  memref.copy %r, %sv : memref<64xi8> to memref<64xi8>
  %z = memref.view %sv[%c0][] : memref<64xi8> to memref<16xf32>
  linalg.add ins(%z, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  return
}
func.func @copied_out_clean(%in: memref<16xf32>, %out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %arena = memref.alloca() : memref<128xi8>
  %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  linalg.negf ins(%a : memref<16xf32>) outs(%b : memref<16xf32>)
  %sv = memref.alloca() : memref<128xi8>
  memref.copy %arena, %sv : memref<128xi8> to memref<128xi8>
  %r = memref.view %sv[%c0][] : memref<128xi8> to memref<16xf32>
  linalg.add ins(%r, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  return
}
func.func @zeroed_in_loop_clean(%in: memref<16xf32>, %out: memref<16xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %k_f32 = arith.constant 2.0 : f32
  %z_i8 = arith.constant 0 : i8
  %arena = memref.alloca() : memref<128xi8>
  %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  linalg.add ins(%a, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  linalg.fill ins(%k_f32 : f32) outs(%b : memref<16xf32>)
  linalg.add ins(%b, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  scf.for %i = %c0 to %n step %c1 {
    memref.store %z_i8, %arena[%i] : memref<128xi8>
  }
  %x11 = memref.load %a[%c0] : memref<16xf32>
  memref.store %x11, %out[%c0] : memref<16xf32>
  return
}
func.func @in_place_twice(%in: memref<16xf32>, %out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  %arena = memref.alloca() : memref<128xi8>
  %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  scf.for %i = %c0 to %c16 step %c1 {
    %x = memref.load %a[%i] : memref<16xf32>
    %y = arith.negf %x : f32
    memref.store %y, %b[%i] : memref<16xf32>
    %x2 = memref.load %a[%i] : memref<16xf32>
    memref.store %x2, %b[%i] : memref<16xf32>
  }
  linalg.add ins(%b, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  return
}
func.func @exclusive_tests_clean(%in: memref<16xf32>, %out: memref<16xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %k_f32 = arith.constant 2.0 : f32
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  %z = arith.cmpi eq, %n, %c0 : index
  %p = arith.cmpi eq, %n, %c1 : index
  scf.if %z {
    linalg.fill ins(%k_f32 : f32) outs(%b : memref<16xf32>)
    linalg.add ins(%b, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  }
  scf.if %p {
    linalg.add ins(%a, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  }
  return
}
func.func @idle_loop_clean(%in: memref<16xf32>, %out: memref<16xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %k_f32 = arith.constant 2.0 : f32
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  scf.for %i = %c0 to %n step %c1 {
    linalg.fill ins(%k_f32 : f32) outs(%b : memref<16xf32>)
    linalg.add ins(%b, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  }
  %z = arith.cmpi eq, %n, %c0 : index
  scf.if %z {
    linalg.add ins(%a, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  }
  return
}
func.func @compatible_tests(%in: memref<16xf32>, %out: memref<16xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %k_f32 = arith.constant 2.0 : f32
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  %z = arith.cmpi eq, %n, %c0 : index
  %p = arith.cmpi ne, %n, %c1 : index
  scf.if %z {
    linalg.fill ins(%k_f32 : f32) outs(%b : memref<16xf32>)
    linalg.add ins(%b, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  }
  scf.if %p {
    linalg.add ins(%a, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  }
  return
}
