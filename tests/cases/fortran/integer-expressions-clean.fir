// Each buffer is freed once, as IAND and a bound in parentheses show.
func.func @bit_is_set() {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %buffer = fir.allocmem i32
  %six = arith.constant 6 : i32
  %slot = fir.alloca i32
  fir.store %six to %slot : !fir.ref<i32>
  %options = fir.load %slot : !fir.ref<i32>
  %bit = arith.andi %options, %two : i32
  %is_set = arith.cmpi ne, %bit, %zero : i32
  fir.if %is_set {
    fir.freemem %buffer : !fir.heap<i32>
  }
  return
}

func.func @parentheses(%count: i32) {
  %two = arith.constant 2 : i32
  %buffer = fir.allocmem i32
  %bound = hlfir.no_reassoc %two : i32
  %is_below = arith.cmpi slt, %count, %bound : i32
  fir.if %is_below {
    fir.freemem %buffer : !fir.heap<i32>
  }
  %one = arith.constant 1 : i32
  %is_above = arith.cmpi sgt, %count, %one : i32
  fir.if %is_above {
    fir.freemem %buffer : !fir.heap<i32>
  }
  return
}
