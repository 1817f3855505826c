// `%cells` is still needed after the branch. The pass frees it before the branch.
func.func @work(%is_large: i1, %is_written: i1) {
  %first = arith.constant 0 : index
  %one = arith.constant 1.0 : f32
  %cells = scf.if %is_large -> memref<8xf32> {
    %aligned = memref.alloc() {alignment = 64} : memref<8xf32>
    scf.yield %aligned : memref<8xf32>
  } else {
    %plain = memref.alloc() : memref<8xf32>
    scf.yield %plain : memref<8xf32>
  }
  cf.cond_br %is_written, ^write, ^done
^write:
  memref.store %one, %cells[%first] : memref<8xf32>
  cf.br ^done
^done:
  return
}

func.func @main() {
  %true = arith.constant true
  call @work(%true, %true) : (i1, i1) -> ()
  return
}
