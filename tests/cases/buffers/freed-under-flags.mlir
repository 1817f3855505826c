func.func @f(%c: i1) {
  // Each buffer is freed once, whichever way the flag goes.
  %true = arith.constant true
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  %either = arith.select %c, %a, %b : memref<4xf32>
  %not = arith.xori %c, %true : i1
  scf.if %c {
    memref.dealloc %a : memref<4xf32>
  }
  func.call @release(%a, %not) : (memref<4xf32>, i1) -> ()
  memref.dealloc %b : memref<4xf32>
  return
}

func.func private @release(%m: memref<4xf32>, %owned: i1) {
  scf.if %owned {
    memref.dealloc %m : memref<4xf32>
  }
  return
}
