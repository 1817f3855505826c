// Constant bounds say that each loop runs. Otherwise stack memory would be freed, and heap buffers would leak.
func.func @lowered() {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %stack = memref.alloca() : memref<4xf32>
  %false = arith.constant false
  %true = arith.constant true
  cf.br ^head(%c1, %stack, %false : index, memref<4xf32>, i1)
^head(%i: index, %last: memref<4xf32>, %owned: i1):
  %more = arith.cmpi slt, %i, %c4 : index
  cf.cond_br %more, ^test, ^done
^test:
  cf.cond_br %owned, ^free, ^body
^free:
  memref.dealloc %last : memref<4xf32>
  cf.br ^body
^body:
  %new = memref.alloc() : memref<4xf32>
  %next = arith.addi %i, %c1 : index
  cf.br ^head(%next, %new, %true : index, memref<4xf32>, i1)
^done:
  memref.dealloc %last : memref<4xf32>
  return
}

func.func @structured() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc() : memref<4xf32>
  scf.for %i = %c0 to %c1 step %c1 {
    memref.dealloc %a : memref<4xf32>
  }
  return
}

func.func @parallel() -> memref<4xf32> {
  %a = memref.alloc() : memref<4xf32>
  %b = affine.parallel (%i) = (0) to (8) reduce ("assign") -> memref<4xf32> {
    affine.yield %a : memref<4xf32>
  }
  return %b : memref<4xf32>
}

// So the only fault here is the free on the second iteration, and not a leak as well.
func.func @forall() {
  %a = memref.alloc() : memref<4xf32>
  scf.forall (%i, %j) in (4, 2) {
    memref.dealloc %a : memref<4xf32>
  }
  return
}
