// The first sum wraps around, so its read runs. The second does not.
func.func @wraps() {
  %c0 = arith.constant 0 : index
  %blank = memref.alloca() : memref<4xf32>
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %large = arith.constant 127 : i8
  %sum = arith.addi %large, %one : i8
  %negative = arith.cmpi slt, %sum, %zero : i8
  scf.if %negative {
    %x = memref.load %blank[%c0] : memref<4xf32>
    vector.print %x : f32
  }
  return
}
func.func @fits() {
  %c0 = arith.constant 0 : index
  %blank = memref.alloca() : memref<4xf32>
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %large = arith.constant 126 : i8
  %sum = arith.addi %large, %one : i8
  %negative = arith.cmpi slt, %sum, %zero : i8
  scf.if %negative {
    %x = memref.load %blank[%c0] : memref<4xf32>
    vector.print %x : f32
  }
  return
}
