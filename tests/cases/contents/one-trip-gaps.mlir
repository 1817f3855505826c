// Loops of one trip in forms that are not counted. Each is a gap.
func.func @two_ways_round(%arg0: memref<16xf32>, %arg1: memref<16xf32>, %arg2: f32, %arg3: i1, %arg4: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %alloca = memref.alloca() : memref<64xi8>
  %view = memref.view %alloca[%c0][] : memref<64xi8> to memref<16xf32>
  %view_0 = memref.view %alloca[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %arg0, %view : memref<16xf32> to memref<16xf32>
  cf.br ^bb1(%c0 : index)
^bb1(%0: index):
  %1 = arith.cmpi slt, %0, %c1 : index
  cf.cond_br %1, ^bb2(%0 : index), ^bb4
^bb2(%2: index):
  %3 = arith.addi %2, %c1 : index
  cf.cond_br %arg3, ^bb3, ^bb1(%3 : index)
^bb3:
  memref.copy %view, %arg1 : memref<16xf32> to memref<16xf32>
  linalg.fill ins(%arg2 : f32) outs(%view_0 : memref<16xf32>)
  linalg.add ins(%view_0, %arg1 : memref<16xf32>, memref<16xf32>) outs(%arg1 : memref<16xf32>)
  cf.br ^bb1(%3 : index)
^bb4:
  return
}
func.func @lifted(%arg0: memref<16xf32>, %arg1: memref<16xf32>, %arg2: f32, %arg3: i1, %arg4: index) {
  %0 = ub.poison : index
  %c1_i32 = arith.constant 1 : i32
  %c0_i32 = arith.constant 0 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %alloca = memref.alloca() : memref<64xi8>
  %view = memref.view %alloca[%c0][] : memref<64xi8> to memref<16xf32>
  %view_2 = memref.view %alloca[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %arg0, %view : memref<16xf32> to memref<16xf32>
  %1 = scf.while (%arg5 = %c0) : (index) -> index {
    %2 = arith.cmpi slt, %arg5, %c1 : index
    %3:3 = scf.if %2 -> (index, i32, i32) {
      memref.copy %view, %arg1 : memref<16xf32> to memref<16xf32>
      linalg.fill ins(%arg2 : f32) outs(%view_2 : memref<16xf32>)
      linalg.add ins(%view_2, %arg1 : memref<16xf32>, memref<16xf32>) outs(%arg1 : memref<16xf32>)
      %5 = arith.addi %arg5, %c1 : index
      scf.yield %5, %c0_i32, %c1_i32 : index, i32, i32
    } else {
      scf.yield %0, %c1_i32, %c0_i32 : index, i32, i32
    }
    %4 = arith.trunci %3#2 : i32 to i1
    scf.condition(%4) %3#0 : index
  } do {
  ^bb0(%arg5: index):
    scf.yield %arg5 : index
  }
  return
}
func.func @two_conditions(%arg0: memref<16xf32>, %arg1: memref<16xf32>, %arg2: f32, %arg3: i1, %arg4: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %alloca = memref.alloca() : memref<64xi8>
  %view = memref.view %alloca[%c0][] : memref<64xi8> to memref<16xf32>
  %view_0 = memref.view %alloca[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %arg0, %view : memref<16xf32> to memref<16xf32>
  %0 = scf.while (%arg5 = %c0) : (index) -> index {
    %1 = arith.cmpi slt, %arg5, %c1 : index
    %2 = arith.andi %1, %arg3 : i1
    scf.condition(%2) %arg5 : index
  } do {
  ^bb0(%arg5: index):
    memref.copy %view, %arg1 : memref<16xf32> to memref<16xf32>
    linalg.fill ins(%arg2 : f32) outs(%view_0 : memref<16xf32>)
    linalg.add ins(%view_0, %arg1 : memref<16xf32>, memref<16xf32>) outs(%arg1 : memref<16xf32>)
    %1 = arith.addi %arg5, %c1 : index
    scf.yield %1 : index
  }
  return
}
func.func @divided_bound(%arg0: memref<16xf32>, %arg1: memref<16xf32>, %arg2: f32, %arg3: i1, %arg4: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %alloca = memref.alloca() : memref<64xi8>
  %view = memref.view %alloca[%c0][] : memref<64xi8> to memref<16xf32>
  %view_0 = memref.view %alloca[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %arg0, %view : memref<16xf32> to memref<16xf32>
  %0 = arith.ceildivsi %c4, %c4 : index
  scf.for %arg5 = %c0 to %0 step %c1 {
    memref.copy %view, %arg1 : memref<16xf32> to memref<16xf32>
    linalg.fill ins(%arg2 : f32) outs(%view_0 : memref<16xf32>)
    linalg.add ins(%view_0, %arg1 : memref<16xf32>, memref<16xf32>) outs(%arg1 : memref<16xf32>)
  }
  return
}
func.func @parallel(%arg0: memref<16xf32>, %arg1: memref<16xf32>, %arg2: f32, %arg3: i1, %arg4: index) {
  %c0 = arith.constant 0 : index
  %alloca = memref.alloca() : memref<64xi8>
  %view = memref.view %alloca[%c0][] : memref<64xi8> to memref<16xf32>
  %view_0 = memref.view %alloca[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %arg0, %view : memref<16xf32> to memref<16xf32>
  affine.parallel (%arg5) = (symbol(%arg4)) to (symbol(%arg4) + 1) {
    memref.copy %view, %arg1 : memref<16xf32> to memref<16xf32>
    linalg.fill ins(%arg2 : f32) outs(%view_0 : memref<16xf32>)
    linalg.add ins(%view_0, %arg1 : memref<16xf32>, memref<16xf32>) outs(%arg1 : memref<16xf32>)
  }
  return
}
func.func @affine_bounds(%arg0: memref<16xf32>, %arg1: memref<16xf32>, %arg2: f32, %arg3: i1, %arg4: index) {
  %c0 = arith.constant 0 : index
  %alloca = memref.alloca() : memref<64xi8>
  %view = memref.view %alloca[%c0][] : memref<64xi8> to memref<16xf32>
  %view_0 = memref.view %alloca[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %arg0, %view : memref<16xf32> to memref<16xf32>
  affine.for %arg5 = %arg4 to affine_map<()[s0] -> (s0 + 1)>()[%arg4] {
    memref.copy %view, %arg1 : memref<16xf32> to memref<16xf32>
    linalg.fill ins(%arg2 : f32) outs(%view_0 : memref<16xf32>)
    linalg.add ins(%view_0, %arg1 : memref<16xf32>, memref<16xf32>) outs(%arg1 : memref<16xf32>)
  }
  return
}
