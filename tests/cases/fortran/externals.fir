func.func private @_QPfill(!fir.ref<!fir.box<!fir.heap<i32>>>)
func.func private @_QPrelink(!fir.ref<!fir.box<!fir.ptr<i32>>>)

// All that this call can do to the variable is followed.
func.func @_QPplain(%x: !fir.ref<!fir.box<!fir.heap<i32>>>) {
  %a = fir.declare %x {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFplainEa"} : (!fir.ref<!fir.box<!fir.heap<i32>>>) -> !fir.ref<!fir.box<!fir.heap<i32>>>
  fir.call @_QPfill(%a) : (!fir.ref<!fir.box<!fir.heap<i32>>>) -> ()
  return
}

// A pointer may lead to what this one frees.
func.func @_QPtarget(%x: !fir.ref<!fir.box<!fir.heap<i32>>>) {
  %a = fir.declare %x {fortran_attrs = #fir.var_attrs<allocatable, target>, uniq_name = "_QFtargetEa"} : (!fir.ref<!fir.box<!fir.heap<i32>>>) -> !fir.ref<!fir.box<!fir.heap<i32>>>
  fir.call @_QPfill(%a) : (!fir.ref<!fir.box<!fir.heap<i32>>>) -> ()
  return
}

// This one is given a pointer.
func.func @_QPpointer(%p: !fir.ref<!fir.box<!fir.ptr<i32>>>) {
  fir.call @_QPrelink(%p) : (!fir.ref<!fir.box<!fir.ptr<i32>>>) -> ()
  return
}
