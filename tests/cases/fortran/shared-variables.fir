fir.global @_QMmEg : !fir.box<!fir.heap<i32>>
func.func private @_QPother()

// A module variable may stay allocated.
func.func @_QPset_up() {
  %storage = fir.address_of(@_QMmEg) : !fir.ref<!fir.box<!fir.heap<i32>>>
  %g = fir.declare %storage {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMmEg"} : (!fir.ref<!fir.box<!fir.heap<i32>>>) -> !fir.ref<!fir.box<!fir.heap<i32>>>
  %new = fir.allocmem i32 {fir.must_be_heap = true}
  %box = fir.embox %new : (!fir.heap<i32>) -> !fir.box<!fir.heap<i32>>
  fir.store %box to %g : !fir.ref<!fir.box<!fir.heap<i32>>>
  return
}

// Another procedure may have allocated it again.
func.func @_QPfree_after_call() {
  %storage = fir.address_of(@_QMmEg) : !fir.ref<!fir.box<!fir.heap<i32>>>
  %g = fir.declare %storage {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMmEg"} : (!fir.ref<!fir.box<!fir.heap<i32>>>) -> !fir.ref<!fir.box<!fir.heap<i32>>>
  %new = fir.allocmem i32 {fir.must_be_heap = true}
  %box = fir.embox %new : (!fir.heap<i32>) -> !fir.box<!fir.heap<i32>>
  fir.store %box to %g : !fir.ref<!fir.box<!fir.heap<i32>>>
  fir.freemem %new : !fir.heap<i32>
  fir.call @_QPother() : () -> ()
  %old = fir.load %g : !fir.ref<!fir.box<!fir.heap<i32>>>
  %address = fir.box_addr %old : (!fir.box<!fir.heap<i32>>) -> !fir.heap<i32>
  fir.freemem %address : !fir.heap<i32>
  %null = fir.zero_bits !fir.heap<i32>
  %none = fir.embox %null : (!fir.heap<i32>) -> !fir.box<!fir.heap<i32>>
  fir.store %none to %g : !fir.ref<!fir.box<!fir.heap<i32>>>
  return
}

// It is cleared, but not freed.
func.func @_QPforget() {
  %storage = fir.address_of(@_QMmEg) : !fir.ref<!fir.box<!fir.heap<i32>>>
  %g = fir.declare %storage {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMmEg"} : (!fir.ref<!fir.box<!fir.heap<i32>>>) -> !fir.ref<!fir.box<!fir.heap<i32>>>
  %null = fir.zero_bits !fir.heap<i32>
  %none = fir.embox %null : (!fir.heap<i32>) -> !fir.box<!fir.heap<i32>>
  fir.store %none to %g : !fir.ref<!fir.box<!fir.heap<i32>>>
  return
}

// An internal procedure allocates its host's variable.
func.func @_QFhostPinner(%shared: !fir.ref<tuple<!fir.ref<!fir.box<!fir.heap<i32>>>>>) {
  %c0 = arith.constant 0 : i32
  %entry = fir.coordinate_of %shared, %c0 : (!fir.ref<tuple<!fir.ref<!fir.box<!fir.heap<i32>>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.box<!fir.heap<i32>>>>
  %storage = fir.load %entry : !fir.llvm_ptr<!fir.ref<!fir.box<!fir.heap<i32>>>>
  %a = fir.declare %storage {fortran_attrs = #fir.var_attrs<allocatable, host_assoc>, uniq_name = "_QFhostEa"} : (!fir.ref<!fir.box<!fir.heap<i32>>>) -> !fir.ref<!fir.box<!fir.heap<i32>>>
  %new = fir.allocmem i32 {fir.must_be_heap = true}
  %box = fir.embox %new : (!fir.heap<i32>) -> !fir.box<!fir.heap<i32>>
  fir.store %box to %a : !fir.ref<!fir.box<!fir.heap<i32>>>
  return
}

// The host frees it.
func.func @_QPhost() {
  %storage = fir.alloca !fir.box<!fir.heap<i32>>
  %null = fir.zero_bits !fir.heap<i32>
  %none = fir.embox %null : (!fir.heap<i32>) -> !fir.box<!fir.heap<i32>>
  fir.store %none to %storage : !fir.ref<!fir.box<!fir.heap<i32>>>
  %a = fir.declare %storage {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFhostEa"} : (!fir.ref<!fir.box<!fir.heap<i32>>>) -> !fir.ref<!fir.box<!fir.heap<i32>>>
  %shared = fir.alloca tuple<!fir.ref<!fir.box<!fir.heap<i32>>>>
  %c0 = arith.constant 0 : i32
  %entry = fir.coordinate_of %shared, %c0 : (!fir.ref<tuple<!fir.ref<!fir.box<!fir.heap<i32>>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.box<!fir.heap<i32>>>>
  fir.store %a to %entry : !fir.llvm_ptr<!fir.ref<!fir.box<!fir.heap<i32>>>>
  fir.call @_QFhostPinner(%shared) : (!fir.ref<tuple<!fir.ref<!fir.box<!fir.heap<i32>>>>>) -> ()
  %old = fir.load %a : !fir.ref<!fir.box<!fir.heap<i32>>>
  %address = fir.box_addr %old : (!fir.box<!fir.heap<i32>>) -> !fir.heap<i32>
  fir.freemem %address : !fir.heap<i32>
  return
}

// This one does not.
func.func @_QPcareless_host() {
  %storage = fir.alloca !fir.box<!fir.heap<i32>>
  %null = fir.zero_bits !fir.heap<i32>
  %none = fir.embox %null : (!fir.heap<i32>) -> !fir.box<!fir.heap<i32>>
  fir.store %none to %storage : !fir.ref<!fir.box<!fir.heap<i32>>>
  %a = fir.declare %storage {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFhostEa"} : (!fir.ref<!fir.box<!fir.heap<i32>>>) -> !fir.ref<!fir.box<!fir.heap<i32>>>
  %shared = fir.alloca tuple<!fir.ref<!fir.box<!fir.heap<i32>>>>
  %c0 = arith.constant 0 : i32
  %entry = fir.coordinate_of %shared, %c0 : (!fir.ref<tuple<!fir.ref<!fir.box<!fir.heap<i32>>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.box<!fir.heap<i32>>>>
  fir.store %a to %entry : !fir.llvm_ptr<!fir.ref<!fir.box<!fir.heap<i32>>>>
  fir.call @_QFhostPinner(%shared) : (!fir.ref<tuple<!fir.ref<!fir.box<!fir.heap<i32>>>>>) -> ()
  return
}
