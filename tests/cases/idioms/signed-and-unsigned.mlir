// A negative byte is one number with its sign in front, and another with zeros.
// The functions named `faulty_` have a fault if `%k` is -1.
func.func @faulty_equal(%k: i8, %n: i32) {
  %a = memref.alloc() : memref<f32>
  %u = arith.extui %k : i8 to i32
  %s = arith.extsi %k : i8 to i32
  %p = arith.cmpi eq, %u, %n : i32
  %q = arith.cmpi eq, %s, %n : i32
  scf.if %p { memref.dealloc %a : memref<f32> }
  scf.if %q {} else { memref.dealloc %a : memref<f32> }
  return
}

func.func @faulty_below(%k: i8, %n: i32, %a: memref<f32>) {
  %u = arith.extui %k : i8 to i32
  %s = arith.extsi %k : i8 to i32
  %p = arith.cmpi ult, %u, %n : i32
  %q = arith.cmpi ult, %s, %n : i32
  scf.if %p { memref.dealloc %a : memref<f32> }
  scf.if %q {} else { memref.dealloc %a : memref<f32> }
  return
}

func.func @faulty_each_other(%k: i8, %n: i32) {
  %a = memref.alloc() : memref<f32>
  %u = arith.extui %k : i8 to i32
  %s = arith.extsi %k : i8 to i32
  %p = arith.cmpi ne, %u, %s : i32
  %q = arith.constant false
  scf.if %p { memref.dealloc %a : memref<f32> }
  scf.if %q {} else { memref.dealloc %a : memref<f32> }
  return
}

func.func @faulty_narrow(%k: i8, %n: i32) {
  %a = memref.alloc() : memref<f32>
  %u = arith.extui %k : i8 to i32
  %wide = arith.constant 100 : i32
  %narrow = arith.constant 100 : i8
  %p = arith.cmpi sgt, %u, %wide : i32
  %q = arith.cmpi sgt, %k, %narrow : i8
  scf.if %p { memref.dealloc %a : memref<f32> }
  scf.if %q {} else { memref.dealloc %a : memref<f32> }
  return
}

func.func @unsigned_twice(%k: i8, %n: i32) {
  %a = memref.alloc() : memref<f32>
  %u = arith.extui %k : i8 to i32
  %s = arith.extsi %k : i8 to i32
  %again = arith.extui %k : i8 to i32
  %other = arith.cmpi slt, %s, %n : i32
  %p = arith.cmpi eq, %u, %n : i32
  %q = arith.cmpi eq, %again, %n : i32
  scf.if %p { memref.dealloc %a : memref<f32> }
  scf.if %q {} else { memref.dealloc %a : memref<f32> }
  return
}

func.func @zero_either_way(%k: i8, %n: i32) {
  %a = memref.alloc() : memref<f32>
  %u = arith.extui %k : i8 to i32
  %s = arith.extsi %k : i8 to i32
  %zero = arith.constant 0 : i32
  %p = arith.cmpi eq, %u, %zero : i32
  %q = arith.cmpi eq, %s, %zero : i32
  scf.if %p { memref.dealloc %a : memref<f32> }
  scf.if %q {} else { memref.dealloc %a : memref<f32> }
  return
}
