// Right programs that cannot be told from faulty ones.
func.func @many_runs(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %k_f32 = arith.constant 2.0 : f32
  %j_f32 = arith.constant 3.0 : f32
  %arena = memref.alloca() : memref<512xi8>
  %a = memref.view %arena[%c0][] : memref<512xi8> to memref<128xf32>
  %b = memref.view %arena[%c0][] : memref<512xi8> to memref<128xf32>
  %ae = memref.subview %a[0] [64] [2] : memref<128xf32> to memref<64xf32, strided<[2], offset: 0>>
  %bo = memref.subview %b[1] [63] [2] : memref<128xf32> to memref<63xf32, strided<[2], offset: 1>>
  linalg.fill ins(%k_f32 : f32) outs(%ae : memref<64xf32, strided<[2], offset: 0>>)
  linalg.fill ins(%j_f32 : f32) outs(%bo : memref<63xf32, strided<[2], offset: 1>>)
  %r = memref.alloca() : memref<f32>
  linalg.fill ins(%k_f32 : f32) outs(%r : memref<f32>)
  linalg.dot ins(%bo, %bo : memref<63xf32, strided<[2], offset: 1>>, memref<63xf32, strided<[2], offset: 1>>) outs(%r : memref<f32>)
  linalg.dot ins(%ae, %ae : memref<64xf32, strided<[2], offset: 0>>, memref<64xf32, strided<[2], offset: 0>>) outs(%r : memref<f32>)
  %x12 = memref.load %r[] : memref<f32>
  memref.store %x12, %out[%c0] : memref<16xf32>
  return
}
func.func @refilled_in_part(%in: memref<16xf32>, %out: memref<16xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %k_f32 = arith.constant 2.0 : f32
  %j_f32 = arith.constant 3.0 : f32
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  linalg.add ins(%a, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  linalg.fill ins(%k_f32 : f32) outs(%b : memref<16xf32>)
  linalg.add ins(%b, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  scf.for %i = %c0 to %c8 step %c1 {
    memref.store %j_f32, %a[%i] : memref<16xf32>
  }
  scf.for %j = %c0 to %n step %c1 {
    %x12 = memref.load %a[%j] : memref<16xf32>
    memref.store %x12, %out[%j] : memref<16xf32>
  }
  return
}
#unrolled_tiles = affine_map<(d0) -> (d0 + 1)>
#unrolled_tiles1 = affine_map<(d0) -> (d0 + 2)>
func.func @unrolled_tiles(%arg0: memref<16xf32>, %arg1: memref<16xf32>) {
  %c15 = arith.constant 15 : index
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c0_0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c16 = arith.constant 16 : index
  %alloc = memref.alloca() : memref<128xi8>
  %view = memref.view %alloc[%c0_0][] : memref<128xi8> to memref<16xf32>
  %view_1 = memref.view %alloc[%c0_0][] : memref<128xi8> to memref<16xf32>
  memref.copy %arg0, %view : memref<16xf32> to memref<16xf32>
  scf.for %arg4 = %c0_0 to %c16 step %c4 {
    %subview = memref.subview %view[%arg4] [4] [1] : memref<16xf32> to memref<4xf32, strided<[1], offset: ?>>
    %subview_2 = memref.subview %view_1[%arg4] [4] [1] : memref<16xf32> to memref<4xf32, strided<[1], offset: ?>>
    %3 = affine.load %subview[%c0] : memref<4xf32, strided<[1], offset: ?>>
    %4 = arith.negf %3 : f32
    affine.store %4, %subview_2[%c0] : memref<4xf32, strided<[1], offset: ?>>
    %5 = affine.apply #unrolled_tiles(%c0)
    %6 = affine.load %subview[%5] : memref<4xf32, strided<[1], offset: ?>>
    %7 = arith.negf %6 : f32
    affine.store %7, %subview_2[%5] : memref<4xf32, strided<[1], offset: ?>>
    %8 = affine.apply #unrolled_tiles1(%c0)
    %9 = affine.load %subview[%8] : memref<4xf32, strided<[1], offset: ?>>
    %10 = arith.negf %9 : f32
    affine.store %10, %subview_2[%8] : memref<4xf32, strided<[1], offset: ?>>
    %11 = affine.load %subview[%c3] : memref<4xf32, strided<[1], offset: ?>>
    %12 = arith.negf %11 : f32
    affine.store %12, %subview_2[%c3] : memref<4xf32, strided<[1], offset: ?>>
  }
  affine.for %arg4 = 0 to 15 step 3 {
    %3 = affine.load %view_1[%arg4] : memref<16xf32>
    %4 = affine.load %arg1[%arg4] : memref<16xf32>
    %5 = arith.addf %3, %4 : f32
    affine.store %5, %arg1[%arg4] : memref<16xf32>
    %6 = affine.apply #unrolled_tiles(%arg4)
    %7 = affine.load %view_1[%6] : memref<16xf32>
    %8 = affine.load %arg1[%6] : memref<16xf32>
    %9 = arith.addf %7, %8 : f32
    affine.store %9, %arg1[%6] : memref<16xf32>
    %10 = affine.apply #unrolled_tiles1(%arg4)
    %11 = affine.load %view_1[%10] : memref<16xf32>
    %12 = affine.load %arg1[%10] : memref<16xf32>
    %13 = arith.addf %11, %12 : f32
    affine.store %13, %arg1[%10] : memref<16xf32>
  }
  %0 = affine.load %view_1[%c15] : memref<16xf32>
  %1 = affine.load %arg1[%c15] : memref<16xf32>
  %2 = arith.addf %0, %1 : f32
  affine.store %2, %arg1[%c15] : memref<16xf32>
  return
}
