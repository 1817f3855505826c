// The sum wraps around, so the store runs.
func.func @f(%a: memref<8xf32>, %v: f32) {
  %c10 = arith.constant 10 : index
  %x = arith.constant 100 : i8
  %z = arith.constant 0 : i8
  %s = arith.addi %x, %x : i8
  %t = arith.cmpi slt, %s, %z : i8
  scf.if %t {
    memref.store %v, %a[%c10] : memref<8xf32>
  }
  return
}

// -----

// The sum wraps around, so the store does not run.
func.func @f(%a: memref<8xf32>, %v: f32) {
  %c10 = arith.constant 10 : index
  %x = arith.constant 2147483647 : i32
  %one = arith.constant 1 : i32
  %s = arith.addi %x, %one : i32
  %t = arith.cmpi sgt, %s, %one : i32
  scf.if %t {
    memref.store %v, %a[%c10] : memref<8xf32>
  }
  return
}

// -----

// The extension is 255, so the store is dead.
func.func @f(%a: memref<8xf32>, %v: f32) {
  %c10 = arith.constant 10 : index
  %m = arith.constant -1 : i8
  %z = arith.constant 0 : i32
  %w = arith.extui %m : i8 to i32
  %t = arith.cmpi slt, %w, %z : i32
  scf.if %t { memref.store %v, %a[%c10] : memref<8xf32> }
  return
}

// -----

// A cast of a sum.
func.func @f(%a: memref<8xf32>, %v: f32) {
  %c = arith.constant 5 : i32
  %s = arith.addi %c, %c : i32
  %i = arith.index_cast %s : i32 to index
  memref.store %v, %a[%i] : memref<8xf32>
  return
}

// -----

// A cast of a negative number.
func.func @f(%a: memref<8xf32>, %v: f32) {
  %c = arith.constant -1 : i32
  %i = arith.index_cast %c : i32 to index
  memref.store %v, %a[%i] : memref<8xf32>
  return
}
