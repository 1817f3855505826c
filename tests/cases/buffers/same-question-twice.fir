// Two loads of a dummy argument give the same number, unless something may write it in between.
func.func @unchanged(%n: !fir.ref<i32>) {
  %c5 = arith.constant 5 : i32
  %a = fir.allocmem f32
  %first = fir.load %n : !fir.ref<i32>
  %big = arith.cmpi sgt, %first, %c5 : i32
  fir.if %big {
    fir.freemem %a : !fir.heap<f32>
  }
  %second = fir.load %n : !fir.ref<i32>
  %small = arith.cmpi sle, %second, %c5 : i32
  fir.if %small {
    fir.freemem %a : !fir.heap<f32>
  }
  return
}

func.func @changed(%n: !fir.ref<i32>) {
  %c5 = arith.constant 5 : i32
  %a = fir.allocmem f32
  %first = fir.load %n : !fir.ref<i32>
  %big = arith.cmpi sgt, %first, %c5 : i32
  fir.if %big {
    fir.freemem %a : !fir.heap<f32>
  }
  fir.call @update(%n) : (!fir.ref<i32>) -> ()
  %second = fir.load %n : !fir.ref<i32>
  %small = arith.cmpi sle, %second, %c5 : i32
  fir.if %small {
    fir.freemem %a : !fir.heap<f32>
  }
  return
}

func.func private @update(!fir.ref<i32>)
