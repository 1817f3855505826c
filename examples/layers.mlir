// Three layers of a network, with every free at the end, where MLIR's deallocation passes put them.
func.func @predict(%input: memref<64x256xf32>, %w1: memref<256x512xf32>, %w2: memref<512x512xf32>,
                   %w3: memref<512x128xf32>) -> memref<64x128xf32> {
  %zero = arith.constant 0.0 : f32
  %hidden = memref.alloc() : memref<64x512xf32>
  linalg.fill ins(%zero : f32) outs(%hidden : memref<64x512xf32>)
  linalg.matmul ins(%input, %w1 : memref<64x256xf32>, memref<256x512xf32>) outs(%hidden : memref<64x512xf32>)
  %active = memref.alloc() : memref<64x512xf32>
  linalg.tanh ins(%hidden : memref<64x512xf32>) outs(%active : memref<64x512xf32>)
  %deep = memref.alloc() : memref<64x512xf32>
  linalg.fill ins(%zero : f32) outs(%deep : memref<64x512xf32>)
  linalg.matmul ins(%active, %w2 : memref<64x512xf32>, memref<512x512xf32>) outs(%deep : memref<64x512xf32>)
  %scores = memref.alloc() : memref<64x128xf32>
  linalg.fill ins(%zero : f32) outs(%scores : memref<64x128xf32>)
  linalg.matmul ins(%deep, %w3 : memref<64x512xf32>, memref<512x128xf32>) outs(%scores : memref<64x128xf32>)
  %result = memref.alloc() : memref<64x128xf32>
  linalg.exp ins(%scores : memref<64x128xf32>) outs(%result : memref<64x128xf32>)
  memref.dealloc %hidden : memref<64x512xf32>
  memref.dealloc %active : memref<64x512xf32>
  memref.dealloc %deep : memref<64x512xf32>
  memref.dealloc %scores : memref<64x128xf32>
  return %result : memref<64x128xf32>
}
