// The buffer is freed in the case that allocates it.
func.func @point(%k: i32) {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c4 = arith.constant 4 : i32
  %null = fir.zero_bits !fir.heap<i32>
  fir.select_case %k : i32 [#fir.interval, %c2, %c4, ^skip, #fir.point, %c1, ^make, unit, ^skip]
^make:
  %new = fir.allocmem i32
  cf.br ^join(%new : !fir.heap<i32>)
^skip:
  cf.br ^join(%null : !fir.heap<i32>)
^join(%p: !fir.heap<i32>):
  %is_one = arith.cmpi eq, %k, %c1 : i32
  fir.if %is_one {
    fir.freemem %p : !fir.heap<i32>
  }
  return
}

// So it is in generic form.
func.func @generic(%k: i32) {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c4 = arith.constant 4 : i32
  %null = fir.zero_bits !fir.heap<i32>
  "fir.select_case"(%k, %c2, %c4, %c1)[^skip, ^make, ^skip] {case_tags = [#fir.interval, #fir.point, unit], compare_operand_offsets = array<i32: 2, 1, 0>, operandSegmentSizes = array<i32: 1, 3, 0>, target_operand_offsets = array<i32: 0, 0, 0>} : (i32, i32, i32, i32) -> ()
^make:
  %new = fir.allocmem i32
  cf.br ^join(%new : !fir.heap<i32>)
^skip:
  cf.br ^join(%null : !fir.heap<i32>)
^join(%p: !fir.heap<i32>):
  %is_one = arith.cmpi eq, %k, %c1 : i32
  fir.if %is_one {
    fir.freemem %p : !fir.heap<i32>
  }
  return
}

// And with a computed GOTO.
func.func @goto(%k: i32) {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c4 = arith.constant 4 : i32
  %null = fir.zero_bits !fir.heap<i32>
  fir.select %k : i32 [1, ^make, 2, ^skip, unit, ^skip]
^make:
  %new = fir.allocmem i32
  cf.br ^join(%new : !fir.heap<i32>)
^skip:
  cf.br ^join(%null : !fir.heap<i32>)
^join(%p: !fir.heap<i32>):
  %is_one = arith.cmpi eq, %k, %c1 : i32
  fir.if %is_one {
    fir.freemem %p : !fir.heap<i32>
  }
  return
}

// This case takes 1 and all above it.
func.func @from_one(%k: i32) {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c4 = arith.constant 4 : i32
  %null = fir.zero_bits !fir.heap<i32>
  fir.select_case %k : i32 [#fir.lower, %c1, ^make, unit, ^skip]
^make:
  %new = fir.allocmem i32
  cf.br ^join(%new : !fir.heap<i32>)
^skip:
  cf.br ^join(%null : !fir.heap<i32>)
^join(%p: !fir.heap<i32>):
  %is_one = arith.cmpi eq, %k, %c1 : i32
  fir.if %is_one {
    fir.freemem %p : !fir.heap<i32>
  }
  return
}
