// Neither branch that allocates can be taken.
func.func @xor_with_itself(%c: i1, %other: memref<4xf32>) {
  %never = arith.xori %c, %c : i1
  %r = scf.if %never -> memref<4xf32> {
    %a = memref.alloc() : memref<4xf32>
    scf.yield %a : memref<4xf32>
  } else {
    scf.yield %other : memref<4xf32>
  }
  return
}

func.func @retains_what_it_owns(%m: memref<4xf32>) {
  %true = arith.constant true
  %owned = bufferization.dealloc (%m : memref<4xf32>) if (%true) retain (%m : memref<4xf32>)
  %r = scf.if %owned -> memref<4xf32> {
    scf.yield %m : memref<4xf32>
  } else {
    %copy = bufferization.clone %m : memref<4xf32> to memref<4xf32>
    scf.yield %copy : memref<4xf32>
  }
  return
}
