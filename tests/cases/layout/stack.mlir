func.func @just_at_the_limit() {
  affine.for %i = 0 to 8192 {
    %a = memref.alloca() : memref<256xf32>
  }
  return
}

func.func @just_past_it() {
  affine.for %i = 0 to 16385 step 2 {
    %a = memref.alloca() : memref<256xf32> // stack-growth
    %small = memref.alloca() : memref<f32>
  }
  return
}

func.func @nested(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c100 = arith.constant 100 : index
  scf.for %any = %c0 to %n step %c1 {
    scf.for %i = %c0 to %c100 step %c1 {
      scf.for %j = %c0 to %c100 step %c1 {
        %a = memref.alloca() : memref<256xf32> // stack-growth
      }
    }
  }
  return
}

func.func @only_together() {
  affine.for %i = 0 to 5000 {
    %a = memref.alloca() : memref<256xf32> // stack-growth
    %b = memref.alloca() : memref<256xf32> // stack-growth
  }
  return
}

func.func @counted_down() {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %many = arith.constant 8193 : i32
  %0 = scf.while (%i = %many) : (i32) -> i32 {
    %more = arith.cmpi sgt, %i, %c0 : i32
    scf.condition(%more) %i : i32
  } do {
  ^bb0(%i: i32):
    %a = memref.alloca() : memref<256xf32> // stack-growth
    %next = arith.subi %i, %c1 : i32
    scf.yield %next : i32
  }
  return
}

func.func @scopes() {
  affine.for %i = 0 to 100 {
    memref.alloca_scope {
      affine.for %j = 0 to 100 {
        %a = memref.alloca() : memref<256xf32>
      }
    }
  }
  memref.alloca_scope {
    affine.for %j = 0 to 10000 {
      %a = memref.alloca() : memref<256xf32> // stack-growth
    }
  }
  return
}

func.func @not_proved(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %many = arith.constant 100000 : index
  scf.for %i = %c0 to %many step %c1 {
    %first = arith.cmpi eq, %i, %c0 : index
    scf.if %first {
      %a = memref.alloca() : memref<256xf32>
    }
    scf.for %j = %c0 to %n step %c1 {
      %b = memref.alloca() : memref<256xf32>
    }
    %c = memref.alloca(%n) : memref<?xf32>
  }
  scf.for %i = %c0 to %c0 step %c1 {
    scf.for %j = %c0 to %many step %c1 {
      %d = memref.alloca() : memref<256xf32>
    }
  }
  return
}

func.func @beyond_64_bits() {
  %c1 = arith.constant 1 : index
  %most = arith.constant 9223372036854775807 : index
  scf.for %i = %c1 to %most step %c1 {
    scf.for %j = %c1 to %most step %c1 {
      %a = memref.alloca() : memref<256xf32> // stack-growth
    }
  }
  return
}

func.func @on_another_stack() {
  affine.for %i = 0 to 10000 {
    omp.parallel {
      %a = memref.alloca() : memref<256xf32>
      omp.terminator
    }
  }
  return
}
