// The name of an alias may hold a hyphen.
!my-buf = memref<4xf32>
func.func @f(%i: index) -> f32 {
  %buf = memref.alloc() : !my-buf
  %c = arith.constant 9 : index
  %x = memref.load %buf[%c] : !my-buf
  return %x : f32
}
