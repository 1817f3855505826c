!bag = !fir.type<_QMmTbag{items:!fir.box<!fir.heap<i32>>}>

module {
func.func private @_FortranAInitialize(!fir.box<none>)
func.func private @_FortranADestroy(!fir.box<none>)

// Nothing frees the component of this copy.
omp.private {type = private} @leaky : !bag init {
^bb0(%original: !fir.ref<!bag>, %copy: !fir.ref<!bag>):
  %box = fir.embox %copy : (!fir.ref<!bag>) -> !fir.box<!bag>
  %any = fir.convert %box : (!fir.box<!bag>) -> !fir.box<none>
  fir.call @_FortranAInitialize(%any) : (!fir.box<none>) -> ()
  omp.yield(%copy : !fir.ref<!bag>)
}

// This one is destroyed.
omp.private {type = private} @tidy : !bag init {
^bb0(%original: !fir.ref<!bag>, %copy: !fir.ref<!bag>):
  %box = fir.embox %copy : (!fir.ref<!bag>) -> !fir.box<!bag>
  %any = fir.convert %box : (!fir.box<!bag>) -> !fir.box<none>
  fir.call @_FortranAInitialize(%any) : (!fir.box<none>) -> ()
  omp.yield(%copy : !fir.ref<!bag>)
} dealloc {
^bb0(%copy: !fir.ref<!bag>):
  %box = fir.embox %copy : (!fir.ref<!bag>) -> !fir.box<!bag>
  %any = fir.convert %box : (!fir.box<!bag>) -> !fir.box<none>
  fir.call @_FortranADestroy(%any) : (!fir.box<none>) -> ()
  omp.yield
}

omp.private {type = private} @counter : i32
omp.private {type = private} @pointer : !fir.box<!fir.ptr<i32>>

// Only the last op leaves a gap, since the copy of a pointer may lead to the original's buffer.
func.func @clauses(%i: !fir.ref<i32>, %bag: !fir.ref<!bag>, %p: !fir.ref<!fir.box<!fir.ptr<i32>>>) {
  omp.parallel private(@counter %i -> %own_i, @tidy %bag -> %own_bag : !fir.ref<i32>, !fir.ref<!bag>) {
    omp.terminator
  }
  omp.parallel private(@pointer %p -> %own_p : !fir.ref<!fir.box<!fir.ptr<i32>>>) {
    omp.terminator
  }
  return
}
}
