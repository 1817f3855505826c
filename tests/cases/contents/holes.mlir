// Each function has a fault that shows only where the holes of a view or a loop are kept apart from its elements.
func.func @unwritten_column(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %k_f32 = arith.constant 2.0 : f32
  %a = memref.alloca() : memref<4x4xf32>
  %e = memref.subview %a[0, 0] [4, 2] [1, 1] : memref<4x4xf32> to memref<4x2xf32, strided<[4, 1], offset: 0>>
  linalg.fill ins(%k_f32 : f32) outs(%e : memref<4x2xf32, strided<[4, 1], offset: 0>>)
  %x4 = memref.load %a[%c1, %c2] : memref<4x4xf32>
  memref.store %x4, %out[%c0] : memref<16xf32>
  return
}
func.func @unwritten_tile(%out: memref<16xf32>) {
  %k_f32 = arith.constant 2.0 : f32
  %a = memref.alloca() : memref<4x4xf32>
  %e = memref.subview %a[0, 0] [2, 2] [1, 1] : memref<4x4xf32> to memref<2x2xf32, strided<[4, 1], offset: 0>>
  linalg.fill ins(%k_f32 : f32) outs(%e : memref<2x2xf32, strided<[4, 1], offset: 0>>)
  %f = memref.subview %a[0, 2] [2, 2] [1, 1] : memref<4x4xf32> to memref<2x2xf32, strided<[4, 1], offset: 2>>
  %o = memref.expand_shape %out [[0, 1]] output_shape [4, 4] : memref<16xf32> into memref<4x4xf32>
  %o2 = memref.subview %o[0, 0] [2, 2] [1, 1] : memref<4x4xf32> to memref<2x2xf32, strided<[4, 1], offset: 0>>
  linalg.add ins(%f, %o2 : memref<2x2xf32, strided<[4, 1], offset: 2>>, memref<2x2xf32, strided<[4, 1], offset: 0>>) outs(%o2 : memref<2x2xf32, strided<[4, 1], offset: 0>>)
  return
}
func.func @unwritten_odd_index(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c7 = arith.constant 7 : index
  %c16 = arith.constant 16 : index
  %k_f32 = arith.constant 2.0 : f32
  %a = memref.alloca() : memref<16xf32>
  scf.for %i = %c0 to %c16 step %c2 {
    memref.store %k_f32, %a[%i] : memref<16xf32>
  }
  %x5 = memref.load %a[%c7] : memref<16xf32>
  memref.store %x5, %out[%c0] : memref<16xf32>
  return
}
func.func @unwritten_half(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %k_f32 = arith.constant 2.0 : f32
  %a = memref.alloca() : memref<16xf32>
  affine.for %i = 0 to 8 {
    affine.store %k_f32, %a[%i + 8] : memref<16xf32>
  }
  %x = affine.load %a[7] : memref<16xf32>
  memref.store %x, %out[%c0] : memref<16xf32>
  return
}
func.func @unwritten_half_of_branches(%arg1: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %cst = arith.constant 2.000000e+00 : f32
  %alloc = memref.alloca() : memref<16xf32>
  cf.br ^bb1(%c0 : index)
^bb1(%0: index):  // 2 preds: ^bb0, ^bb2
  %1 = arith.cmpi slt, %0, %c8 : index
  cf.cond_br %1, ^bb2, ^bb3
^bb2:  // pred: ^bb1
  memref.store %cst, %alloc[%0] : memref<16xf32>
  %2 = arith.addi %0, %c1 : index
  cf.br ^bb1(%2 : index)
^bb3:  // pred: ^bb1
  %3 = memref.load %alloc[%c8] : memref<16xf32>
  memref.store %3, %arg1[%c0] : memref<16xf32>
  return
}
func.func @copied_columns(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %k_f32 = arith.constant 2.0 : f32
  %a = memref.alloca() : memref<4x4xf32>
  %b = memref.alloca() : memref<4x2xf32>
  %e = memref.subview %a[0, 0] [4, 2] [1, 1] : memref<4x4xf32> to memref<4x2xf32, strided<[4, 1], offset: 0>>
  linalg.fill ins(%k_f32 : f32) outs(%e : memref<4x2xf32, strided<[4, 1], offset: 0>>)
  %f = memref.subview %a[0, 2] [4, 2] [1, 1] : memref<4x4xf32> to memref<4x2xf32, strided<[4, 1], offset: 2>>
  memref.copy %f, %b : memref<4x2xf32, strided<[4, 1], offset: 2>> to memref<4x2xf32>
  %x7 = memref.load %b[%c1, %c1] : memref<4x2xf32>
  memref.store %x7, %out[%c0] : memref<16xf32>
  return
}
#unwritten_row_of_generic = affine_map<(d0, d1) -> ()>
#unwritten_row_of_generic1 = affine_map<(d0, d1) -> (d0, d1)>
#unwritten_row_of_generic2 = affine_map<(d0, d1, d2) -> (d0, d2)>
#unwritten_row_of_generic3 = affine_map<(d0, d1, d2) -> (d2, d1)>
#unwritten_row_of_generic4 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @unwritten_row_of_generic(%arg0: memref<16xf32>, %arg1: memref<16xf32>) {
  %cst = arith.constant 2.000000e+00 : f32
  %alloc = memref.alloca() : memref<4x4xf32>
  %expand_shape = memref.expand_shape %arg0 [[0, 1]] output_shape [4, 4] : memref<16xf32> into memref<4x4xf32>
  %expand_shape_0 = memref.expand_shape %arg1 [[0, 1]] output_shape [4, 4] : memref<16xf32> into memref<4x4xf32>
  %subview = memref.subview %alloc[0, 0] [3, 4] [1, 1] : memref<4x4xf32> to memref<3x4xf32, strided<[4, 1]>>
  linalg.generic {indexing_maps = [#unwritten_row_of_generic, #unwritten_row_of_generic1], iterator_types = ["parallel", "parallel"]} ins(%cst : f32) outs(%subview : memref<3x4xf32, strided<[4, 1]>>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  linalg.generic {indexing_maps = [#unwritten_row_of_generic2, #unwritten_row_of_generic3, #unwritten_row_of_generic4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%expand_shape, %alloc : memref<4x4xf32>, memref<4x4xf32>) outs(%expand_shape_0 : memref<4x4xf32>) {
  ^bb0(%in: f32, %in_1: f32, %out: f32):
    %0 = arith.mulf %in, %in_1 : f32
    %1 = arith.addf %out, %0 : f32
    linalg.yield %1 : f32
  }
  return
}
func.func @refilled_columns(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %k_f32 = arith.constant 2.0 : f32
  %j_f32 = arith.constant 3.0 : f32
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4x4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  linalg.fill ins(%j_f32 : f32) outs(%a : memref<4x4xf32>)
  linalg.fill ins(%k_f32 : f32) outs(%b : memref<16xf32>)
  linalg.add ins(%b, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  %al = memref.subview %a[0, 0] [4, 2] [1, 1] : memref<4x4xf32> to memref<4x2xf32, strided<[4, 1], offset: 0>>
  linalg.fill ins(%j_f32 : f32) outs(%al : memref<4x2xf32, strided<[4, 1], offset: 0>>)
  %x9 = memref.load %a[%c1, %c2] : memref<4x4xf32>
  memref.store %x9, %out[%c0] : memref<16xf32>
  return
}
func.func @shifted_by_a_stride(%in: memref<16xf32>, %out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %arena = memref.alloca() : memref<128xi8>
  %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  %b = memref.view %arena[%c8][] : memref<128xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  %s = memref.subview %a[0] [8] [2] : memref<16xf32> to memref<8xf32, strided<[2], offset: 0>>
  %t = memref.subview %b[0] [8] [2] : memref<16xf32> to memref<8xf32, strided<[2], offset: 0>>
  linalg.negf ins(%s : memref<8xf32, strided<[2], offset: 0>>) outs(%t : memref<8xf32, strided<[2], offset: 0>>)
  %x8 = memref.load %b[%c4] : memref<16xf32>
  memref.store %x8, %out[%c0] : memref<16xf32>
  return
}
func.func @many_runs(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %k_f32 = arith.constant 2.0 : f32
  %j_f32 = arith.constant 3.0 : f32
  %arena = memref.alloca() : memref<512xi8>
  %a = memref.view %arena[%c0][] : memref<512xi8> to memref<128xf32>
  %b = memref.view %arena[%c0][] : memref<512xi8> to memref<128xf32>
  %ae = memref.subview %a[0] [64] [2] : memref<128xf32> to memref<64xf32, strided<[2], offset: 0>>
  %bo = memref.subview %b[2] [63] [2] : memref<128xf32> to memref<63xf32, strided<[2], offset: 2>>
  linalg.fill ins(%k_f32 : f32) outs(%ae : memref<64xf32, strided<[2], offset: 0>>)
  linalg.fill ins(%j_f32 : f32) outs(%bo : memref<63xf32, strided<[2], offset: 2>>)
  %r = memref.alloca() : memref<f32>
  linalg.fill ins(%k_f32 : f32) outs(%r : memref<f32>)
  linalg.dot ins(%bo, %bo : memref<63xf32, strided<[2], offset: 2>>, memref<63xf32, strided<[2], offset: 2>>) outs(%r : memref<f32>)
  linalg.dot ins(%ae, %ae : memref<64xf32, strided<[2], offset: 0>>, memref<64xf32, strided<[2], offset: 0>>) outs(%r : memref<f32>)
  %x12 = memref.load %r[] : memref<f32>
  memref.store %x12, %out[%c0] : memref<16xf32>
  return
}
