// `_FortranADestroy` is given the slot of the result. It frees the components, and leaves the result's own buffer.
func.func private @_QPmake() -> !fir.class<!fir.heap<none>>
func.func private @_FortranADestroy(!fir.box<none>)

func.func @clean() {
  %slot = fir.alloca !fir.class<!fir.heap<none>>
  %result = fir.call @_QPmake() : () -> !fir.class<!fir.heap<none>>
  fir.save_result %result to %slot : !fir.class<!fir.heap<none>>, !fir.ref<!fir.class<!fir.heap<none>>>
  %box = fir.load %slot : !fir.ref<!fir.class<!fir.heap<none>>>
  %data = fir.box_addr %box : (!fir.class<!fir.heap<none>>) -> !fir.heap<none>
  %any = fir.convert %slot : (!fir.ref<!fir.class<!fir.heap<none>>>) -> !fir.box<none>
  fir.call @_FortranADestroy(%any) : (!fir.box<none>) -> ()
  fir.freemem %data : !fir.heap<none>
  return
}

func.func @never_freed() {
  %slot = fir.alloca !fir.class<!fir.heap<none>>
  %result = fir.call @_QPmake() : () -> !fir.class<!fir.heap<none>>
  fir.save_result %result to %slot : !fir.class<!fir.heap<none>>, !fir.ref<!fir.class<!fir.heap<none>>>
  %box = fir.load %slot : !fir.ref<!fir.class<!fir.heap<none>>>
  %data = fir.box_addr %box : (!fir.class<!fir.heap<none>>) -> !fir.heap<none>
  %any = fir.convert %slot : (!fir.ref<!fir.class<!fir.heap<none>>>) -> !fir.box<none>
  fir.call @_FortranADestroy(%any) : (!fir.box<none>) -> ()
  return
}

func.func @freed_twice() {
  %slot = fir.alloca !fir.class<!fir.heap<none>>
  %result = fir.call @_QPmake() : () -> !fir.class<!fir.heap<none>>
  fir.save_result %result to %slot : !fir.class<!fir.heap<none>>, !fir.ref<!fir.class<!fir.heap<none>>>
  %box = fir.load %slot : !fir.ref<!fir.class<!fir.heap<none>>>
  %data = fir.box_addr %box : (!fir.class<!fir.heap<none>>) -> !fir.heap<none>
  %any = fir.convert %slot : (!fir.ref<!fir.class<!fir.heap<none>>>) -> !fir.box<none>
  fir.call @_FortranADestroy(%any) : (!fir.box<none>) -> ()
  fir.freemem %data : !fir.heap<none>
  fir.freemem %data : !fir.heap<none>
  return
}

func.func @destroyed_late() {
  %slot = fir.alloca !fir.class<!fir.heap<none>>
  %result = fir.call @_QPmake() : () -> !fir.class<!fir.heap<none>>
  fir.save_result %result to %slot : !fir.class<!fir.heap<none>>, !fir.ref<!fir.class<!fir.heap<none>>>
  %box = fir.load %slot : !fir.ref<!fir.class<!fir.heap<none>>>
  %data = fir.box_addr %box : (!fir.class<!fir.heap<none>>) -> !fir.heap<none>
  %any = fir.convert %slot : (!fir.ref<!fir.class<!fir.heap<none>>>) -> !fir.box<none>
  fir.freemem %data : !fir.heap<none>
  fir.call @_FortranADestroy(%any) : (!fir.box<none>) -> ()
  return
}

// The components are not followed, so this is a gap.
func.func @never_destroyed() {
  %slot = fir.alloca !fir.class<!fir.heap<none>>
  %result = fir.call @_QPmake() : () -> !fir.class<!fir.heap<none>>
  fir.save_result %result to %slot : !fir.class<!fir.heap<none>>, !fir.ref<!fir.class<!fir.heap<none>>>
  %box = fir.load %slot : !fir.ref<!fir.class<!fir.heap<none>>>
  %data = fir.box_addr %box : (!fir.class<!fir.heap<none>>) -> !fir.heap<none>
  %any = fir.convert %slot : (!fir.ref<!fir.class<!fir.heap<none>>>) -> !fir.box<none>
  fir.freemem %data : !fir.heap<none>
  return
}
