// The bounds of the loop are not known, so neither are the bytes that its tiles take. That is a gap, and no overlap.
func.func @run(%in: memref<16xf32>, %out: memref<16xf32>, %flag: i1, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  %k_f32 = arith.constant 2.0 : f32
  %arena = memref.alloc() : memref<128xi8>
  %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  %big = memref.view %arena[%c0][] : memref<128xi8> to memref<32xf32>
  memref.copy %in, %a : memref<16xf32> to memref<16xf32>
  scf.for %i = %c0 to %n step %c1 {
    %x = arith.addi %i, %c16 : index
    %t = memref.subview %big[%x] [4] [1] : memref<32xf32> to memref<4xf32, strided<[1], offset: ?>>
    linalg.fill ins(%k_f32 : f32) outs(%t : memref<4xf32, strided<[1], offset: ?>>)
    %x9 = memref.load %t[%c0] : memref<4xf32, strided<[1], offset: ?>>
    memref.store %x9, %out[%c0] : memref<16xf32>
  }
  linalg.add ins(%a, %out : memref<16xf32>, memref<16xf32>) outs(%out : memref<16xf32>)
  memref.dealloc %arena : memref<128xi8>
  return
}
