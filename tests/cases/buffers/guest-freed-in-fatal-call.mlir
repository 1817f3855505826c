// An argument stands in for four buffers. A callee that never returns is given it by two names, and frees both.
// ARGS: --setting slice-all
func.func private @abort()
func.func private @fail(%x: memref<8xf32>, %y: memref<8xf32>) {
  memref.dealloc %x : memref<8xf32>
  memref.dealloc %y : memref<8xf32>
  func.call @abort() : () -> ()
  return
}
func.func @f(%d: memref<8xf32>, %p: i1, %q: i1) {
  %w = memref.alloc() : memref<8xf32>
  %x = memref.alloc() : memref<8xf32>
  %y = memref.alloc() : memref<8xf32>
  %z = memref.alloc() : memref<8xf32>
  %a = arith.select %p, %w, %d : memref<8xf32>
  %b = arith.select %q, %x, %d : memref<8xf32>
  %c = arith.select %p, %y, %d : memref<8xf32>
  %e = arith.select %q, %z, %d : memref<8xf32>
  memref.copy %c, %e : memref<8xf32> to memref<8xf32>
  func.call @fail(%a, %b) : (memref<8xf32>, memref<8xf32>) -> ()
  return
}
