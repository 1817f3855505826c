// Offsets that are worked out from constants. The first two functions are right, and the others are not.
func.func @apart(%in: memref<16xf32>, %out: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c32 = arith.constant 32 : index
  %more = arith.constant 32 : index
  %offset = arith.addi %c32, %more : index
  %arena = memref.alloca() : memref<128xi8>
  %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  %b = memref.view %arena[%offset][] : memref<128xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  linalg.fill ins(%x : f32) outs(%b : memref<16xf32>)
  linalg.add ins(%a, %b : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  return
}
func.func @written_rows(%x: f32) -> f32 {
  %c2 = arith.constant 2 : index
  %times = arith.constant 1 : index
  %row = arith.muli %c2, %times : index
  %a = memref.alloca() : memref<4x4xf32>
  %rows = memref.subview %a[%row, 0] [2, 4] [1, 1] : memref<4x4xf32> to memref<2x4xf32, strided<[4, 1], offset: ?>>
  linalg.fill ins(%x : f32) outs(%rows : memref<2x4xf32, strided<[4, 1], offset: ?>>)
  %y = memref.load %a[%c2, %c2] : memref<4x4xf32>
  return %y : f32
}
func.func @overlapping(%in: memref<16xf32>, %out: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c32 = arith.constant 32 : index
  %more = arith.constant 28 : index
  %offset = arith.addi %c32, %more : index
  %arena = memref.alloca() : memref<128xi8>
  %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  %b = memref.view %arena[%offset][] : memref<128xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  linalg.fill ins(%x : f32) outs(%b : memref<16xf32>)
  linalg.add ins(%a, %b : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  return
}
func.func @past_the_arena(%in: memref<16xf32>, %out: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c32 = arith.constant 32 : index
  %more = arith.constant 36 : index
  %offset = arith.addi %c32, %more : index
  %arena = memref.alloca() : memref<128xi8>
  %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  %b = memref.view %arena[%offset][] : memref<128xi8> to memref<16xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  linalg.fill ins(%x : f32) outs(%b : memref<16xf32>)
  linalg.add ins(%a, %b : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  return
}
func.func @other_rows(%x: f32) -> f32 {
  %c2 = arith.constant 2 : index
  %times = arith.constant 0 : index
  %row = arith.muli %c2, %times : index
  %a = memref.alloca() : memref<4x4xf32>
  %rows = memref.subview %a[%row, 0] [2, 4] [1, 1] : memref<4x4xf32> to memref<2x4xf32, strided<[4, 1], offset: ?>>
  linalg.fill ins(%x : f32) outs(%rows : memref<2x4xf32, strided<[4, 1], offset: ?>>)
  %y = memref.load %a[%c2, %c2] : memref<4x4xf32>
  return %y : f32
}
func.func @past_the_last_row(%x: f32) -> f32 {
  %c2 = arith.constant 2 : index
  %times = arith.constant 2 : index
  %row = arith.muli %c2, %times : index
  %a = memref.alloca() : memref<4x4xf32>
  %rows = memref.subview %a[%row, 0] [2, 4] [1, 1] : memref<4x4xf32> to memref<2x4xf32, strided<[4, 1], offset: ?>>
  linalg.fill ins(%x : f32) outs(%rows : memref<2x4xf32, strided<[4, 1], offset: ?>>)
  %y = memref.load %a[%c2, %c2] : memref<4x4xf32>
  return %y : f32
}
