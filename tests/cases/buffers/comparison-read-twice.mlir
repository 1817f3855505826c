// One comparison goes into two flags, of which exactly one holds. Another comparison of its integer does not hide that.
func.func @either(%n: index) {
  %c1 = arith.constant 1 : index
  %true = arith.constant true
  %a = memref.alloc() : memref<4xf32>
  %one = arith.cmpi eq, %n, %c1 : index
  %early = arith.andi %one, %true : i1
  scf.if %early {
    memref.dealloc %a : memref<4xf32>
  }
  %late = arith.xori %one, %true : i1
  scf.if %late {
    memref.dealloc %a : memref<4xf32>
  }
  %many = arith.cmpi ugt, %n, %c1 : index
  scf.if %many {
    // This use after free is the only fault.
    %x = memref.load %a[%c1] : memref<4xf32>
  }
  return
}
