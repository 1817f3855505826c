// The pass gives the accesses a fast buffer, and copies that back to `%cells` at the end of the block, below the free.
func.func @main() {
  %one = arith.constant 1.0 : f32
  %cells = memref.alloc() : memref<8xf32>
  affine.store %one, %cells[0] : memref<8xf32>
  memref.dealloc %cells : memref<8xf32>
  return
}
