// A label and a constant with the same bits are one number, whichever is written with a sign.
// Only the last two functions have faults.

func.func @as_printed(%k: i32) {
  %m = memref.alloc() : memref<f32>
  %c = arith.constant -1 : i32
  cf.switch %k : i32, [default: ^join, 4294967295: ^free]
^free:
  memref.dealloc %m : memref<f32>
  cf.br ^join
^join:
  %kept = arith.cmpi ne, %k, %c : i32
  scf.if %kept {
    memref.dealloc %m : memref<f32>
  }
  return
}

func.func @of_64_bits(%k: i64) {
  %m = memref.alloc() : memref<f32>
  %c = arith.constant -1 : i64
  cf.switch %k : i64, [default: ^join, 18446744073709551615: ^free]
^free:
  memref.dealloc %m : memref<f32>
  cf.br ^join
^join:
  %kept = arith.cmpi ne, %k, %c : i64
  scf.if %kept {
    memref.dealloc %m : memref<f32>
  }
  return
}

func.func @constant_without_sign(%k: i32) {
  %m = memref.alloc() : memref<f32>
  %c = arith.constant 4294967295 : i32
  cf.switch %k : i32, [default: ^join, -1: ^free]
^free:
  memref.dealloc %m : memref<f32>
  cf.br ^join
^join:
  %kept = arith.cmpi ne, %k, %c : i32
  scf.if %kept {
    memref.dealloc %m : memref<f32>
  }
  return
}

func.func @lowered(%k: i8) {
  %m = memref.alloc() : memref<f32>
  %c = llvm.mlir.constant(0xFE : i8) : i8
  llvm.switch %k : i8, ^join [-2: ^free]
^free:
  memref.dealloc %m : memref<f32>
  cf.br ^join
^join:
  %kept = arith.cmpi ne, %k, %c : i8
  scf.if %kept {
    memref.dealloc %m : memref<f32>
  }
  return
}

func.func @flag(%k: i1) {
  %m = memref.alloc() : memref<f32>
  %c = arith.constant true
  llvm.switch %k : i1, ^join [-1: ^free]
^free:
  memref.dealloc %m : memref<f32>
  cf.br ^join
^join:
  %kept = arith.cmpi ne, %k, %c : i1
  scf.if %kept {
    memref.dealloc %m : memref<f32>
  }
  return
}

func.func @generic(%k: i8) {
  %m = memref.alloc() : memref<f32>
  %c = arith.constant -1 : i8
  "cf.switch"(%k)[^join, ^free] <{case_operand_segments = array<i32: 0>, case_values = dense<255> : vector<1xi8>,
    operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^free:
  memref.dealloc %m : memref<f32>
  cf.br ^join
^join:
  %kept = arith.cmpi ne, %k, %c : i8
  scf.if %kept {
    memref.dealloc %m : memref<f32>
  }
  return
}

func.func @other_bits(%k: i32) {
  %m = memref.alloc() : memref<f32>
  %c = arith.constant -1 : i32
  cf.switch %k : i32, [default: ^join, 255: ^free]
^free:
  memref.dealloc %m : memref<f32>
  cf.br ^join
^join:
  %kept = arith.cmpi ne, %k, %c : i32
  scf.if %kept {
    memref.dealloc %m : memref<f32>
  }
  return
}

func.func @taken_by_a_constant() {
  %m = memref.alloc() : memref<f32>
  %c = arith.constant -1 : i32
  cf.switch %c : i32, [default: ^join, 4294967295: ^free]
^free:
  memref.dealloc %m : memref<f32>
  cf.br ^join
^join:
  memref.dealloc %m : memref<f32>
  return
}
