// Flang converts the bounds of a loop. This one runs, so the fault is a second free, and there is no leak.
func.func @f() {
  %one = arith.constant 1 : i32
  %four = arith.constant 4 : i32
  %lower = fir.convert %one : (i32) -> index
  %upper = fir.convert %four : (i32) -> index
  %a = fir.allocmem f32
  fir.do_loop %i = %lower to %upper step %lower {
    fir.freemem %a : !fir.heap<f32>
  }
  return
}
