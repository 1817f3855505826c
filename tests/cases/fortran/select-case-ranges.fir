// The ranges take all up to 4, and the test takes the rest.
func.func @below(%k: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c4 = arith.constant 4 : i32
  %a = fir.allocmem i32
  fir.select_case %k : i32 [#fir.interval, %c1, %c4, ^early, #fir.upper, %c0, ^early, unit, ^join]
^early:
  fir.freemem %a : !fir.heap<i32>
  cf.br ^join
^join:
  %late = arith.cmpi sgt, %k, %c4 : i32
  fir.if %late {
    fir.freemem %a : !fir.heap<i32>
  }
  return
}

func.func @above(%k: i32) {
  %c1 = arith.constant 1 : i32
  %c4 = arith.constant 4 : i32
  %a = fir.allocmem i32
  fir.select_case %k : i32 [#fir.lower, %c4, ^early, unit, ^join]
^early:
  fir.freemem %a : !fir.heap<i32>
  cf.br ^join
^join:
  %late = arith.cmpi slt, %k, %c4 : i32
  fir.if %late {
    fir.freemem %a : !fir.heap<i32>
  }
  return
}

// Both take 4, and neither takes 0.
func.func @overlap(%k: i32) {
  %c1 = arith.constant 1 : i32
  %c4 = arith.constant 4 : i32
  %a = fir.allocmem i32
  fir.select_case %k : i32 [#fir.interval, %c1, %c4, ^early, unit, ^join]
^early:
  fir.freemem %a : !fir.heap<i32>
  cf.br ^join
^join:
  %late = arith.cmpi sge, %k, %c4 : i32
  fir.if %late {
    fir.freemem %a : !fir.heap<i32>
  }
  return
}

// The selector is loaded for each test.
func.func @loaded(%k: !fir.ref<i32>) {
  %c4 = arith.constant 4 : i32
  %a = fir.allocmem i32
  %first = fir.load %k : !fir.ref<i32>
  fir.select_case %first : i32 [#fir.lower, %c4, ^early, unit, ^join]
^early:
  fir.freemem %a : !fir.heap<i32>
  cf.br ^join
^join:
  %second = fir.load %k : !fir.ref<i32>
  %late = arith.cmpi slt, %second, %c4 : i32
  fir.if %late {
    fir.freemem %a : !fir.heap<i32>
  }
  return
}
