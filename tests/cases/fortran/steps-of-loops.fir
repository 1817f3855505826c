// A `fir.do_loop` includes its last index, and counts down by a negative step.

func.func @never_down() {
  %first = arith.constant 1 : index
  %last = arith.constant 10 : index
  %step = arith.constant -1 : index
  %p = fir.allocmem i32
  fir.freemem %p : !fir.heap<i32>
  fir.do_loop %i = %first to %last step %step {
    %x = fir.load %p : !fir.heap<i32>
  }
  return
}

func.func @never_up() {
  %first = arith.constant 10 : index
  %last = arith.constant 1 : index
  %step = arith.constant 1 : index
  %p = fir.allocmem i32
  fir.freemem %p : !fir.heap<i32>
  fir.do_loop %i = %first to %last step %step {
    %x = fir.load %p : !fir.heap<i32>
  }
  return
}

// It frees twice, and cannot leak.
func.func @surely_down() {
  %first = arith.constant 10 : index
  %last = arith.constant 1 : index
  %step = arith.constant -1 : index
  %p = fir.allocmem i32
  fir.do_loop %i = %first to %last step %step {
    fir.freemem %p : !fir.heap<i32>
  }
  return
}

// It may also leak.
func.func @perhaps(%step: index) {
  %first = arith.constant 1 : index
  %last = arith.constant 10 : index
  %p = fir.allocmem i32
  fir.do_loop %i = %first to %last step %step {
    fir.freemem %p : !fir.heap<i32>
  }
  return
}

// It runs once, so this is right.
func.func @once() {
  %c3 = arith.constant 3 : index
  %step = arith.constant -1 : index
  %p = fir.allocmem i32
  fir.do_loop %i = %c3 to %c3 step %step {
    fir.freemem %p : !fir.heap<i32>
  }
  return
}

// So does this, since 257 is 1 in eight bits.
func.func @narrowed() {
  %c = arith.constant 257 : i32
  %b = fir.convert %c : (i32) -> i8
  %n = fir.convert %b : (i8) -> index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = memref.alloc() : memref<4xf32>
  scf.for %i = %c0 to %n step %c1 {
    memref.dealloc %m : memref<4xf32>
  }
  return
}
