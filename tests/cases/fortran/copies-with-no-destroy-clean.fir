!bag = !fir.type<_QMmTbag{items:!fir.box<!fir.heap<i32>>}>
!row = !fir.array<2x!bag>

// A constant has no allocated components.
func.func @of_a_constant(%address: !fir.ref<!bag>, %to: !fir.ref<!bag>) {
  %constant:2 = hlfir.declare %address {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.0"}
    : (!fir.ref<!bag>) -> (!fir.ref<!bag>, !fir.ref<!bag>)
  %copy = hlfir.as_expr %constant#0 : (!fir.ref<!bag>) -> !hlfir.expr<!bag>
  hlfir.assign %copy to %to : !hlfir.expr<!bag>, !fir.ref<!bag>
  return
}

// The lowering of EOSHIFT destroys its boundary.
func.func @as_a_boundary(%row: !fir.ref<!row>, %from: !fir.ref<!bag>, %by: i32) {
  %copy = hlfir.as_expr %from : (!fir.ref<!bag>) -> !hlfir.expr<!bag>
  %shifted = hlfir.eoshift %row %by boundary %copy : (!fir.ref<!row>, i32, !hlfir.expr<!bag>) -> !hlfir.expr<2x!bag>
  hlfir.destroy %shifted : !hlfir.expr<2x!bag>
  return
}
