func.func @falls_through(%x: i32) {
  %y = arith.addi %x, %x : i32
^next:
  return
}

func.func @empty() {
  cf.br ^next
^next:
}

// The return is out of place: its operand and the open end are not faults of their own.
func.func @swapped(%x: i32) -> i32 {
  return %y : i32
  %y = arith.addi %x, %x : i32
}

func.func @targets(%c: i1, %x: i32) {
  cf.cond_br %c, ^nowhere, ^pair(%x : i32)
^pair(%a: i32, %b: i32):
  return
}

func.func @back_to_entry() {
^entry:
  cf.br ^entry
}

func.func @regions(%c: i1, %x: i32) {
  scf.if %c {
    func.return
  }
  scf.if %c {
    llvm.unreachable
  }
  "scf.if"(%c) ({
    "cf.br"()[^second] : () -> ()
  ^second:
    "scf.yield"() : () -> ()
  }, {}) : (i1) -> ()
  %r = scf.if %c -> i32 {
    scf.yield %x, %x : i32, i32
  } else {
    scf.yield %x : i32
  }
  return
}

func.func @generic_needs_its_yield(%m: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%m : memref<4xf32>) {
  ^bb0(%x: f32):
    %y = arith.negf %x : f32
  }
  return
}
