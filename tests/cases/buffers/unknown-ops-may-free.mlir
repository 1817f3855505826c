// ARGS: --unknown-ops may-free
func.func @f(%i: index) {
  %a = memref.alloc() : memref<4xf32>
  "pool.adopt"(%a) : (memref<4xf32>) -> ()
  %x = memref.load %a[%i] : memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}
