// A constant with its top bit set is positive once zeros are put in front.
func.func @zext() {
  %m = memref.alloc() : memref<f32>
  %c = arith.constant 255 : i8
  %e = arith.extui %c : i8 to i32
  %k = arith.constant 255 : i32
  %t = arith.cmpi eq, %e, %k : i32
  scf.if %t { memref.dealloc %m : memref<f32> }
  return
}

func.func @zext_switch() {
  %m = memref.alloc() : memref<f32>
  %c = arith.constant 200 : i8
  %e = arith.extui %c : i8 to i32
  cf.switch %e : i32, [default: ^a, 200: ^b]
^b:
  memref.dealloc %m : memref<f32>
  return
^a: return
}
