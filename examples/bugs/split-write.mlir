// The write sticks out of `%a`, so it goes through a temporary. The copy back has its two offsets swapped.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c16 = arith.constant 16 : index
  %zero = arith.constant 0.0 : f32
  %v = arith.constant dense<1.0> : vector<4x4xf32>
  %a = memref.alloc() : memref<18x18xf32>
  linalg.fill ins(%zero : f32) outs(%a : memref<18x18xf32>)
  vector.transfer_write %v, %a[%c16, %c0] : vector<4x4xf32>, memref<18x18xf32>
  %x = memref.load %a[%c16, %c0] : memref<18x18xf32>
  vector.print %x : f32
  memref.dealloc %a : memref<18x18xf32>
  return
}
