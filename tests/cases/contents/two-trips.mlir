// The loops of `one-trip-clean.mlir` with a second trip, which reads what `%b` wrote.
func.func @branches(%in: memref<16xf32>, %out: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  cf.br ^test(%c0 : index)
^test(%i: index):
  %more = arith.cmpi slt, %i, %c2 : index
  cf.cond_br %more, ^body, ^done
^body:
  memref.copy %a, %out : memref<16xf32> to memref<16xf32>
  linalg.fill ins(%x : f32) outs(%b : memref<16xf32>)
  memref.copy %b, %out : memref<16xf32> to memref<16xf32>
  %next = arith.addi %i, %c1 : index
  cf.br ^test(%next : index)
^done:
  return
}
func.func @tested_at_the_end(%in: memref<16xf32>, %out: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  cf.br ^body(%c0 : index)
^body(%i: index):
  memref.copy %a, %out : memref<16xf32> to memref<16xf32>
  linalg.fill ins(%x : f32) outs(%b : memref<16xf32>)
  memref.copy %b, %out : memref<16xf32> to memref<16xf32>
  %next = arith.addi %i, %c1 : index
  %last = arith.cmpi eq, %next, %c2 : index
  cf.cond_br %last, ^done, ^body(%next : index)
^done:
  return
}
func.func @while(%in: memref<16xf32>, %out: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  %end = scf.while (%i = %c0) : (index) -> index {
    %more = arith.cmpi ult, %i, %c2 : index
    scf.condition(%more) %i : index
  } do {
  ^bb0(%i: index):
    memref.copy %a, %out : memref<16xf32> to memref<16xf32>
    linalg.fill ins(%x : f32) outs(%b : memref<16xf32>)
    memref.copy %b, %out : memref<16xf32> to memref<16xf32>
    %next = arith.addi %i, %c1 : index
    scf.yield %next : index
  }
  return
}
func.func @tile(%in: memref<16xf32>, %out: memref<16xf32>, %x: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %bound = arith.addi %n, %c2 : index
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  scf.for %i = %n to %bound step %c1 {
    memref.copy %a, %out : memref<16xf32> to memref<16xf32>
    linalg.fill ins(%x : f32) outs(%b : memref<16xf32>)
    memref.copy %b, %out : memref<16xf32> to memref<16xf32>
  }
  return
}
func.func @tile_of_branches(%in: memref<16xf32>, %out: memref<16xf32>, %x: f32, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %bound = arith.addi %n, %c2 : index
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  cf.br ^test(%n : index)
^test(%i: index):
  %more = arith.cmpi slt, %i, %bound : index
  cf.cond_br %more, ^body, ^done
^body:
  memref.copy %a, %out : memref<16xf32> to memref<16xf32>
  linalg.fill ins(%x : f32) outs(%b : memref<16xf32>)
  memref.copy %b, %out : memref<16xf32> to memref<16xf32>
  %next = arith.addi %i, %c1 : index
  cf.br ^test(%next : index)
^done:
  return
}
func.func @around_work_in_place(%in: memref<16xf32>, %out: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  cf.br ^test(%c0 : index)
^test(%i: index):
  %more = arith.cmpi slt, %i, %c2 : index
  cf.cond_br %more, ^body, ^done
^body:
  affine.for %k = 0 to 16 {
    %old = affine.load %a[%k] : memref<16xf32>
    affine.store %old, %b[%k] : memref<16xf32>
  }
  memref.copy %b, %out : memref<16xf32> to memref<16xf32>
  %next = arith.addi %i, %c1 : index
  cf.br ^test(%next : index)
^done:
  return
}
func.func @read_after_one_trip(%in: memref<16xf32>, %out: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  cf.br ^test(%c0 : index)
^test(%i: index):
  %more = arith.cmpi slt, %i, %c1 : index
  cf.cond_br %more, ^body, ^done
^body:
  memref.copy %a, %out : memref<16xf32> to memref<16xf32>
  linalg.fill ins(%x : f32) outs(%b : memref<16xf32>)
  memref.copy %b, %out : memref<16xf32> to memref<16xf32>
  %next = arith.addi %i, %c1 : index
  cf.br ^test(%next : index)
^done:
  memref.copy %a, %out : memref<16xf32> to memref<16xf32>
  return
}
