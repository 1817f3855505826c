// The flag is the same on every trip, so no trip that reads `%a` follows one that writes `%b`.
func.func @one_arm_for_ever(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>, %p: i1, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c8][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  scf.for %i = %c0 to %n step %c1 {
    scf.if %p {
      linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
      linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
      linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
    } else {
      linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
    }
  }
  return
}
