fir.global linkonce @v constant : !fir.char<1> {
  %text = fir.string_lit "V"(1) : !fir.char<1>
  fir.has_value %text : !fir.char<1>
}

// Exactly one test holds, unless the string changes out of sight.
func.func @same(%job: !fir.ref<!fir.char<1>>) {
  %v = fir.address_of(@v) : !fir.ref<!fir.char<1>>
  %a = fir.allocmem f32
  %is_v = hlfir.cmpchar eq %job %v : (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>) -> i1
  fir.if %is_v {
    fir.freemem %a : !fir.heap<f32>
  }
  %again = fir.address_of(@v) : !fir.ref<!fir.char<1>>
  %is_other = hlfir.cmpchar ne %job %again : (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>) -> i1
  fir.if %is_other {
    fir.freemem %a : !fir.heap<f32>
  }
  return
}

// Here it changes, and the buffer may be freed twice.
func.func @changed(%job: !fir.ref<!fir.char<1>>, %other: !fir.ref<!fir.char<1>>) {
  %v = fir.address_of(@v) : !fir.ref<!fir.char<1>>
  %a = fir.allocmem f32
  %is_v = hlfir.cmpchar eq %job %v : (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>) -> i1
  fir.if %is_v {
    fir.freemem %a : !fir.heap<f32>
  }
  hlfir.assign %other to %job : !fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>
  %again = fir.address_of(@v) : !fir.ref<!fir.char<1>>
  %is_other = hlfir.cmpchar ne %job %again : (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>) -> i1
  fir.if %is_other {
    fir.freemem %a : !fir.heap<f32>
  }
  return
}
