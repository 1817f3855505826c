// `do i = 1, n` as Flang writes it, with a free where `i == n`. Only the second lacks the test that `n` is positive.
func.func @runs(%n: i32) {
  %one = arith.constant 1 : i32
  %least = arith.constant 1 : i32
  %i = fir.alloca i32
  %runs = arith.cmpi sge, %n, %least : i32
  fir.if %runs {
    %a = fir.allocmem f32
    %lower = fir.convert %one : (i32) -> index
    %upper = fir.convert %n : (i32) -> index
    %by = arith.constant 1 : index
    %first = fir.convert %lower : (index) -> i32
    %end = fir.do_loop %k = %lower to %upper step %by iter_args(%own = %first) -> (i32) {
      fir.store %own to %i : !fir.ref<i32>
      %now = fir.load %i : !fir.ref<i32>
      %last = arith.cmpi eq, %now, %n : i32
      fir.if %last {
        fir.freemem %a : !fir.heap<f32>
      }
      %stride = fir.convert %by : (index) -> i32
      %old = fir.load %i : !fir.ref<i32>
      %next = arith.addi %old, %stride overflow<nsw> : i32
      fir.result %next : i32
    }
  }
  return
}
func.func @may_not_run(%n: i32) {
  %one = arith.constant 1 : i32
  %least = arith.constant 0 : i32
  %i = fir.alloca i32
  %runs = arith.cmpi sge, %n, %least : i32
  fir.if %runs {
    %a = fir.allocmem f32
    %lower = fir.convert %one : (i32) -> index
    %upper = fir.convert %n : (i32) -> index
    %by = arith.constant 1 : index
    %first = fir.convert %lower : (index) -> i32
    %end = fir.do_loop %k = %lower to %upper step %by iter_args(%own = %first) -> (i32) {
      fir.store %own to %i : !fir.ref<i32>
      %now = fir.load %i : !fir.ref<i32>
      %last = arith.cmpi eq, %now, %n : i32
      fir.if %last {
        fir.freemem %a : !fir.heap<f32>
      }
      %stride = fir.convert %by : (index) -> i32
      %old = fir.load %i : !fir.ref<i32>
      %next = arith.addi %old, %stride overflow<nsw> : i32
      fir.result %next : i32
    }
  }
  return
}
