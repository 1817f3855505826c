// Correct: %q may point to %a, which the memset writes after the copy.
func.func @through_a_pointer(%a: memref<4xi32>, %q: !llvm.ptr) -> i32 {
  %c0 = arith.constant 0 : index
  %z = arith.constant 0 : i8
  %n = arith.constant 16 : i64
  %t = memref.alloca() : memref<4xi32>
  memref.copy %t, %a : memref<4xi32> to memref<4xi32>
  "llvm.intr.memset"(%q, %z, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %v = memref.load %a[%c0] : memref<4xi32>
  return %v : i32
}

// Correct: %a and %b may be one buffer, and the store runs between the copy and the load.
func.func @written_above(%a: memref<f32>, %b: memref<f32>, %x: f32) -> f32 {
  %t = memref.alloca() : memref<f32>
  cf.br ^copy
^write:
  memref.store %x, %b[] : memref<f32>
  cf.br ^read
^copy:
  memref.copy %t, %a : memref<f32> to memref<f32>
  cf.br ^write
^read:
  %v = memref.load %a[] : memref<f32>
  return %v : f32
}
