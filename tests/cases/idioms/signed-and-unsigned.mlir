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

// Zeros in front of the sign make a third number: 65535 and not 255.
func.func @faulty_twice_widened_equal(%k: i8, %n: i32) {
  %a = memref.alloc() : memref<f32>
  %u = arith.extui %k : i8 to i32
  %half = arith.extsi %k : i8 to i16
  %w = arith.extui %half : i16 to i32
  %p = arith.cmpi eq, %u, %n : i32
  %q = arith.cmpi eq, %w, %n : i32
  scf.if %p { memref.dealloc %a : memref<f32> }
  scf.if %q {} else { memref.dealloc %a : memref<f32> }
  return
}

func.func @faulty_twice_widened_constant(%k: i8, %a: memref<f32>) {
  %u = arith.extui %k : i8 to i32
  %half = arith.extsi %k : i8 to i16
  %w = arith.extui %half : i16 to i32
  %limit = arith.constant 1000 : i32
  %p = arith.cmpi slt, %u, %limit : i32
  %q = arith.cmpi slt, %w, %limit : i32
  scf.if %p { memref.dealloc %a : memref<f32> }
  scf.if %q {} else { memref.dealloc %a : memref<f32> }
  return
}

func.func @faulty_twice_widened_each_other(%k: i8, %a: memref<f32>) {
  %u = arith.extui %k : i8 to i32
  %half = arith.extsi %k : i8 to i16
  %w = arith.extui %half : i16 to i32
  %p = arith.cmpi ne, %u, %w : i32
  scf.if %p { memref.dealloc %a : memref<f32> }
  memref.dealloc %a : memref<f32>
  return
}

func.func @faulty_twice_widened_in_memory(%k: i8, %n: i32, %a: memref<f32>) {
  %slot = memref.alloca() : memref<i16>
  %u = arith.extui %k : i8 to i32
  %p = arith.cmpi ult, %u, %n : i32
  %half = arith.extsi %k : i8 to i16
  memref.store %half, %slot[] : memref<i16>
  scf.if %p { memref.dealloc %a : memref<f32> }
  %loaded = memref.load %slot[] : memref<i16>
  %w = arith.extui %loaded : i16 to i32
  %q = arith.cmpi ult, %w, %n : i32
  scf.if %q {} else { memref.dealloc %a : memref<f32> }
  return
}

func.func @faulty_twice_widened_in_a_variable(%k: i8, %n: i32, %a: memref<f32>) {
  %slot = memref.alloca() : memref<i16>
  %zero = arith.constant 0 : i16
  memref.store %zero, %slot[] : memref<i16>
  %u = arith.extui %k : i8 to i32
  %p = arith.cmpi ult, %u, %n : i32
  scf.if %p { memref.dealloc %a : memref<f32> }
  %half = arith.extsi %k : i8 to i16
  memref.store %half, %slot[] : memref<i16>
  %loaded = memref.load %slot[] : memref<i16>
  %w = arith.extui %loaded : i16 to i32
  %q = arith.cmpi ult, %w, %n : i32
  scf.if %q {} else { memref.dealloc %a : memref<f32> }
  return
}

func.func @twice_widened_alike(%k: i8, %n: i32) {
  %a = memref.alloc() : memref<f32>
  %half = arith.extsi %k : i8 to i16
  %w = arith.extui %half : i16 to i32
  %other = arith.extsi %k : i8 to i16
  %again = arith.extui %other : i16 to i32
  %p = arith.cmpi ult, %w, %n : i32
  %q = arith.cmpi ult, %again, %n : i32
  scf.if %p { memref.dealloc %a : memref<f32> }
  scf.if %q {} else { memref.dealloc %a : memref<f32> }
  return
}

func.func @faulty_unsigned_in_memory(%k: i8, %n: i32, %a: memref<f32>) {
  %slot = memref.alloca() : memref<i32>
  %u = arith.extui %k : i8 to i32
  memref.store %u, %slot[] : memref<i32>
  %s = arith.extsi %k : i8 to i32
  %p = arith.cmpi ult, %s, %n : i32
  scf.if %p {} else { memref.dealloc %a : memref<f32> }
  %loaded = memref.load %slot[] : memref<i32>
  %q = arith.cmpi ult, %loaded, %n : i32
  scf.if %q { memref.dealloc %a : memref<f32> }
  return
}
