!bag = !fir.type<_QMmTbag{items:!fir.box<!fir.heap<i32>>}>
!bags = !fir.array<2x!bag>

func.func private @_FortranAInitialize(!fir.box<none>)
func.func private @_FortranADestroy(!fir.box<none>)

func.func @clean() {
  %memory = fir.alloca !bags
  %local = fir.declare %memory {uniq_name = "local"} : (!fir.ref<!bags>) -> !fir.ref<!bags>
  %box = fir.embox %local : (!fir.ref<!bags>) -> !fir.box<!bags>
  %any = fir.convert %box : (!fir.box<!bags>) -> !fir.box<none>
  fir.call @_FortranAInitialize(%any) : (!fir.box<none>) -> ()
  fir.call @_FortranADestroy(%any) : (!fir.box<none>) -> ()
  return
}

// The components of elements are not followed, so this is a gap.
func.func @never_destroyed() {
  %memory = fir.alloca !bags
  %local = fir.declare %memory {uniq_name = "local"} : (!fir.ref<!bags>) -> !fir.ref<!bags>
  %box = fir.embox %local : (!fir.ref<!bags>) -> !fir.box<!bags>
  %any = fir.convert %box : (!fir.box<!bags>) -> !fir.box<none>
  fir.call @_FortranAInitialize(%any) : (!fir.box<none>) -> ()
  return
}
