// The default of a component decides whether the buffer is freed. Only `false_by_default` leaks.
!options = !fir.type<options{owns:!fir.logical<4>,shares:!fir.logical<4>}>

fir.global internal @defaults constant : !options {
  %false = arith.constant false
  %true = arith.constant true
  %0 = fir.undefined !options
  %1 = fir.convert %true : (i1) -> !fir.logical<4>
  %2 = fir.insert_value %0, %1, ["owns", !options] : (!options, !fir.logical<4>) -> !options
  %3 = fir.convert %false : (i1) -> !fir.logical<4>
  %4 = fir.insert_value %2, %3, ["shares", !options] : (!options, !fir.logical<4>) -> !options
  fir.has_value %4 : !options
}

func.func @true_by_default() {
  %options = fir.alloca !options
  %defaults = fir.address_of(@defaults) : !fir.ref<!options>
  fir.copy %defaults to %options no_overlap : !fir.ref<!options>, !fir.ref<!options>
  %buffer = fir.allocmem i32
  %field = fir.coordinate_of %options, owns : (!fir.ref<!options>) -> !fir.ref<!fir.logical<4>>
  %logical = fir.load %field : !fir.ref<!fir.logical<4>>
  %holds = fir.convert %logical : (!fir.logical<4>) -> i1
  fir.if %holds {
    fir.freemem %buffer : !fir.heap<i32>
  }
  return
}

func.func @false_by_default() {
  %options = fir.alloca !options
  %defaults = fir.address_of(@defaults) : !fir.ref<!options>
  fir.copy %defaults to %options no_overlap : !fir.ref<!options>, !fir.ref<!options>
  %buffer = fir.allocmem i32
  %field = fir.coordinate_of %options, shares : (!fir.ref<!options>) -> !fir.ref<!fir.logical<4>>
  %logical = fir.load %field : !fir.ref<!fir.logical<4>>
  %holds = fir.convert %logical : (!fir.logical<4>) -> i1
  fir.if %holds {
    fir.freemem %buffer : !fir.heap<i32>
  }
  return
}

!node = !fir.type<node{next:!fir.box<!fir.ptr<i32>>}>

fir.global internal @unlinked constant : !node {
  %0 = fir.undefined !node
  %1 = fir.zero_bits !fir.ptr<i32>
  %2 = fir.embox %1 : (!fir.ptr<i32>) -> !fir.box<!fir.ptr<i32>>
  %3 = fir.insert_value %0, %2, ["next", !node] : (!node, !fir.box<!fir.ptr<i32>>) -> !node
  fir.has_value %3 : !node
}

func.func @null_by_default() {
  %zero = arith.constant 0 : i64
  %node = fir.alloca !node
  %defaults = fir.address_of(@unlinked) : !fir.ref<!node>
  fir.copy %defaults to %node no_overlap : !fir.ref<!node>, !fir.ref<!node>
  %buffer = fir.allocmem i32
  %field = fir.coordinate_of %node, next : (!fir.ref<!node>) -> !fir.ref<!fir.box<!fir.ptr<i32>>>
  %box = fir.load %field : !fir.ref<!fir.box<!fir.ptr<i32>>>
  %pointer = fir.box_addr %box : (!fir.box<!fir.ptr<i32>>) -> !fir.ptr<i32>
  %address = fir.convert %pointer : (!fir.ptr<i32>) -> i64
  %is_null = arith.cmpi eq, %address, %zero : i64
  fir.if %is_null {
    fir.freemem %buffer : !fir.heap<i32>
  }
  return
}
