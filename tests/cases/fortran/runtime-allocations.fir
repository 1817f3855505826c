// Each function but the last has a fault.
!slot = !fir.ref<!fir.box<none>>
!result = !fir.box<!fir.heap<!fir.array<?xi32>>>
func.func private @_FortranAMalloc(i64) -> i64
func.func private @_FortranAFree(i64)
func.func private @_FortranAReduceInteger4DimRef(!slot, !fir.box<none>)

func.func @cray_pointer_freed_twice(%bytes: i64) {
  %p = fir.call @_FortranAMalloc(%bytes) : (i64) -> i64
  fir.call @_FortranAFree(%p) : (i64) -> ()
  fir.call @_FortranAFree(%p) : (i64) -> ()
  return
}

func.func @reduction_leaked(%array: !fir.box<none>) {
  %result = fir.alloca !result
  %slot = fir.convert %result : (!fir.ref<!result>) -> !slot
  fir.call @_FortranAReduceInteger4DimRef(%slot, %array) : (!slot, !fir.box<none>) -> ()
  return
}

func.func @reduction_freed(%array: !fir.box<none>) {
  %result = fir.alloca !result
  %slot = fir.convert %result : (!fir.ref<!result>) -> !slot
  fir.call @_FortranAReduceInteger4DimRef(%slot, %array) : (!slot, !fir.box<none>) -> ()
  %box = fir.load %result : !fir.ref<!result>
  %data = fir.box_addr %box : (!result) -> !fir.heap<!fir.array<?xi32>>
  fir.freemem %data : !fir.heap<!fir.array<?xi32>>
  return
}
