// The default of a component decides whether the buffer is freed. Only the second function leaks.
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
