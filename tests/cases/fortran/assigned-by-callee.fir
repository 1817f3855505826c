!bag = !fir.type<_QMmTbag{items:!fir.box<!fir.heap<i32>>}>

func.func private @_FortranAInitialize(!fir.box<none>)
func.func private @_FortranADestroy(!fir.box<none>)

// The assignment may allocate the component, which then belongs to the caller's variable.
func.func @copy(%from: !fir.ref<!bag>, %target: !fir.ref<!bag>) {
  %scope = fir.dummy_scope : !fir.dscope
  %to:2 = hlfir.declare %target dummy_scope %scope {uniq_name = "to"} : (!fir.ref<!bag>, !fir.dscope) -> (!fir.ref<!bag>, !fir.ref<!bag>)
  hlfir.assign %from to %to#0 : !fir.ref<!bag>, !fir.ref<!bag>
  return
}

func.func @hand_on(%from: !fir.ref<!bag>, %target: !fir.ref<!bag>) {
  fir.call @copy(%from, %target) : (!fir.ref<!bag>, !fir.ref<!bag>) -> ()
  return
}

func.func @clean(%from: !fir.ref<!bag>) {
  %memory = fir.alloca !bag
  %local:2 = hlfir.declare %memory {uniq_name = "local"} : (!fir.ref<!bag>) -> (!fir.ref<!bag>, !fir.ref<!bag>)
  %box = fir.embox %local#0 : (!fir.ref<!bag>) -> !fir.box<!bag>
  %any = fir.convert %box : (!fir.box<!bag>) -> !fir.box<none>
  fir.call @_FortranAInitialize(%any) : (!fir.box<none>) -> ()
  fir.call @copy(%from, %local#0) : (!fir.ref<!bag>, !fir.ref<!bag>) -> ()
  fir.call @_FortranADestroy(%any) : (!fir.box<none>) -> ()
  return
}

func.func @never_destroyed(%from: !fir.ref<!bag>) {
  %memory = fir.alloca !bag
  %local:2 = hlfir.declare %memory {uniq_name = "local"} : (!fir.ref<!bag>) -> (!fir.ref<!bag>, !fir.ref<!bag>)
  %box = fir.embox %local#0 : (!fir.ref<!bag>) -> !fir.box<!bag>
  %any = fir.convert %box : (!fir.box<!bag>) -> !fir.box<none>
  fir.call @_FortranAInitialize(%any) : (!fir.box<none>) -> ()
  fir.call @copy(%from, %local#0) : (!fir.ref<!bag>, !fir.ref<!bag>) -> ()
  return
}

func.func @two_calls_down(%from: !fir.ref<!bag>) {
  %memory = fir.alloca !bag
  %local:2 = hlfir.declare %memory {uniq_name = "local"} : (!fir.ref<!bag>) -> (!fir.ref<!bag>, !fir.ref<!bag>)
  %box = fir.embox %local#0 : (!fir.ref<!bag>) -> !fir.box<!bag>
  %any = fir.convert %box : (!fir.box<!bag>) -> !fir.box<none>
  fir.call @_FortranAInitialize(%any) : (!fir.box<none>) -> ()
  fir.call @hand_on(%from, %local#0) : (!fir.ref<!bag>, !fir.ref<!bag>) -> ()
  return
}
