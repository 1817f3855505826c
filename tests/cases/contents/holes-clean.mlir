// Right programs whose accesses leave holes.
func.func @interleaved_columns(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %k_f32 = arith.constant 2.0 : f32
  %j_f32 = arith.constant 3.0 : f32
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4x4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4x4xf32>
  %o = memref.expand_shape %out [[0, 1]] output_shape [4, 4] : memref<16xf32> into memref<4x4xf32>
  %al = memref.subview %a[0, 0] [4, 2] [1, 1] : memref<4x4xf32> to memref<4x2xf32, strided<[4, 1], offset: 0>>
  %br = memref.subview %b[0, 2] [4, 2] [1, 1] : memref<4x4xf32> to memref<4x2xf32, strided<[4, 1], offset: 2>>
  %ol = memref.subview %o[0, 0] [4, 2] [1, 1] : memref<4x4xf32> to memref<4x2xf32, strided<[4, 1], offset: 0>>
  linalg.fill ins(%k_f32 : f32) outs(%al : memref<4x2xf32, strided<[4, 1], offset: 0>>)
  linalg.fill ins(%j_f32 : f32) outs(%br : memref<4x2xf32, strided<[4, 1], offset: 2>>)
  linalg.add ins(%br, %ol : memref<4x2xf32, strided<[4, 1], offset: 2>>, memref<4x2xf32, strided<[4, 1], offset: 0>>) outs(%ol : memref<4x2xf32, strided<[4, 1], offset: 0>>)
  linalg.add ins(%al, %ol : memref<4x2xf32, strided<[4, 1], offset: 0>>, memref<4x2xf32, strided<[4, 1], offset: 0>>) outs(%ol : memref<4x2xf32, strided<[4, 1], offset: 0>>)
  return
}
func.func @interleaved_loops(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c16 = arith.constant 16 : index
  %k_f32 = arith.constant 2.0 : f32
  %j_f32 = arith.constant 3.0 : f32
  %arena = memref.alloca() : memref<64xi8>
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<16xf32>
  scf.for %i = %c0 to %c16 step %c2 {
    memref.store %k_f32, %a[%i] : memref<16xf32>
  }
  scf.for %i = %c1 to %c16 step %c2 {
    memref.store %j_f32, %b[%i] : memref<16xf32>
    %x9 = memref.load %b[%i] : memref<16xf32>
    memref.store %x9, %out[%i] : memref<16xf32>
  }
  scf.for %i = %c0 to %c16 step %c2 {
    %x12 = memref.load %a[%i] : memref<16xf32>
    memref.store %x12, %out[%i] : memref<16xf32>
  }
  return
}
func.func @in_place_by_strides(%in: memref<16xf32>, %out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %arena = memref.alloca() : memref<128xi8>
  %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  %b = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  %s = memref.subview %a[0] [8] [2] : memref<16xf32> to memref<8xf32, strided<[2], offset: 0>>
  %t = memref.subview %b[0] [8] [2] : memref<16xf32> to memref<8xf32, strided<[2], offset: 0>>
  linalg.negf ins(%s : memref<8xf32, strided<[2], offset: 0>>) outs(%t : memref<8xf32, strided<[2], offset: 0>>)
  %x8 = memref.load %b[%c4] : memref<16xf32>
  memref.store %x8, %out[%c0] : memref<16xf32>
  return
}
func.func @padded_tile(%out: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %k_f32 = arith.constant 2.0 : f32
  %a = memref.alloca() : memref<4x4xf32>
  %e = memref.subview %a[0, 0] [2, 2] [1, 1] : memref<4x4xf32> to memref<2x2xf32, strided<[4, 1], offset: 0>>
  linalg.fill ins(%k_f32 : f32) outs(%e : memref<2x2xf32, strided<[4, 1], offset: 0>>)
  %f = memref.subview %a[0, 0] [4, 2] [1, 1] : memref<4x4xf32> to memref<4x2xf32, strided<[4, 1], offset: 0>>
  %b = memref.alloca() : memref<4x2xf32>
  linalg.negf ins(%f : memref<4x2xf32, strided<[4, 1], offset: 0>>) outs(%b : memref<4x2xf32>)
  %x7 = memref.load %b[%c0, %c0] : memref<4x2xf32>
  memref.store %x7, %out[%c0] : memref<16xf32>
  return
}
#unrolled_in_place = affine_map<(d0) -> (d0 + 1)>
#unrolled_in_place1 = affine_map<(d0) -> (d0 + 2)>
func.func @unrolled_in_place(%arg0: memref<16xf32>, %arg1: memref<16xf32>) {
  %c15 = arith.constant 15 : index
  %c15_0 = arith.constant 15 : index
  %c0 = arith.constant 0 : index
  %alloc = memref.alloca() : memref<128xi8>
  %view = memref.view %alloc[%c0][] : memref<128xi8> to memref<16xf32>
  %view_1 = memref.view %alloc[%c0][] : memref<128xi8> to memref<16xf32>
  memref.copy %arg0, %view : memref<16xf32> to memref<16xf32>
  affine.for %arg4 = 0 to 15 step 3 {
    %5 = affine.load %view[%arg4] : memref<16xf32>
    %6 = arith.negf %5 : f32
    affine.store %6, %view_1[%arg4] : memref<16xf32>
    %7 = affine.apply #unrolled_in_place(%arg4)
    %8 = affine.load %view[%7] : memref<16xf32>
    %9 = arith.negf %8 : f32
    affine.store %9, %view_1[%7] : memref<16xf32>
    %10 = affine.apply #unrolled_in_place1(%arg4)
    %11 = affine.load %view[%10] : memref<16xf32>
    %12 = arith.negf %11 : f32
    affine.store %12, %view_1[%10] : memref<16xf32>
  }
  %0 = affine.load %view[%c15_0] : memref<16xf32>
  %1 = arith.negf %0 : f32
  affine.store %1, %view_1[%c15_0] : memref<16xf32>
  affine.for %arg4 = 0 to 15 step 3 {
    %5 = affine.load %view_1[%arg4] : memref<16xf32>
    %6 = affine.load %arg1[%arg4] : memref<16xf32>
    %7 = arith.addf %5, %6 : f32
    affine.store %7, %arg1[%arg4] : memref<16xf32>
    %8 = affine.apply #unrolled_in_place(%arg4)
    %9 = affine.load %view_1[%8] : memref<16xf32>
    %10 = affine.load %arg1[%8] : memref<16xf32>
    %11 = arith.addf %9, %10 : f32
    affine.store %11, %arg1[%8] : memref<16xf32>
    %12 = affine.apply #unrolled_in_place1(%arg4)
    %13 = affine.load %view_1[%12] : memref<16xf32>
    %14 = affine.load %arg1[%12] : memref<16xf32>
    %15 = arith.addf %13, %14 : f32
    affine.store %15, %arg1[%12] : memref<16xf32>
  }
  %2 = affine.load %view_1[%c15] : memref<16xf32>
  %3 = affine.load %arg1[%c15] : memref<16xf32>
  %4 = arith.addf %2, %3 : f32
  affine.store %4, %arg1[%c15] : memref<16xf32>
  return
}
#tiled_in_place = affine_map<(d0) -> (d0)>
#tiled_in_place1 = affine_map<(d0) -> (d0 + 3, 16)>
func.func @tiled_in_place(%arg0: memref<16xf32>, %arg1: memref<16xf32>) {
  %c0 = arith.constant 0 : index
  %alloc = memref.alloca() : memref<128xi8>
  %view = memref.view %alloc[%c0][] : memref<128xi8> to memref<16xf32>
  %view_0 = memref.view %alloc[%c0][] : memref<128xi8> to memref<16xf32>
  memref.copy %arg0, %view : memref<16xf32> to memref<16xf32>
  affine.for %arg4 = 0 to 16 step 3 {
    affine.for %arg5 = #tiled_in_place(%arg4) to min #tiled_in_place1(%arg4) {
      %0 = affine.load %view[%arg5] : memref<16xf32>
      %1 = arith.negf %0 : f32
      affine.store %1, %view_0[%arg5] : memref<16xf32>
    }
  }
  affine.for %arg4 = 0 to 16 step 3 {
    affine.for %arg5 = #tiled_in_place(%arg4) to min #tiled_in_place1(%arg4) {
      %0 = affine.load %view_0[%arg5] : memref<16xf32>
      %1 = affine.load %arg1[%arg5] : memref<16xf32>
      %2 = arith.addf %0, %1 : f32
      affine.store %2, %arg1[%arg5] : memref<16xf32>
    }
  }
  return
}
