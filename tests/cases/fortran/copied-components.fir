!bag = !fir.type<_QMmTbag{items:!fir.box<!fir.heap<i32>>}>
!shelf = !fir.type<_QMmTshelf{row:!fir.array<2x!bag>}>
!link = !fir.type<_QMmTlink{next:!fir.box<!fir.ptr<!bag>>}>

func.func @clean_value(%from: !fir.ref<!bag>, %to: !fir.ref<!bag>) {
  %copy = hlfir.as_expr %from : (!fir.ref<!bag>) -> !hlfir.expr<!bag>
  %place:3 = hlfir.associate %copy : (!hlfir.expr<!bag>) -> (!fir.ref<!bag>, !fir.ref<!bag>, i1)
  hlfir.end_associate %place#0, %place#2 : !fir.ref<!bag>, i1
  return
}

func.func @value_not_ended(%from: !fir.ref<!bag>, %to: !fir.ref<!bag>) {
  %copy = hlfir.as_expr %from : (!fir.ref<!bag>) -> !hlfir.expr<!bag>
  %place:3 = hlfir.associate %copy : (!hlfir.expr<!bag>) -> (!fir.ref<!bag>, !fir.ref<!bag>, i1)
  return
}

func.func @components_in_array(%from: !fir.ref<!shelf>, %to: !fir.ref<!bag>) {
  %copy = hlfir.as_expr %from : (!fir.ref<!shelf>) -> !hlfir.expr<!shelf>
  %place:3 = hlfir.associate %copy : (!hlfir.expr<!shelf>) -> (!fir.ref<!shelf>, !fir.ref<!shelf>, i1)
  return
}

func.func @polymorphic_value(%from: !fir.class<none>, %to: !fir.ref<!bag>) {
  %copy = hlfir.as_expr %from : (!fir.class<none>) -> !hlfir.expr<none?>
  %place:3 = hlfir.associate %copy : (!hlfir.expr<none?>) -> (!fir.class<none>, !fir.class<none>, i1)
  return
}

func.func @clean_copy(%from: !fir.ref<!bag>, %to: !fir.ref<!bag>) {
  %copy = hlfir.as_expr %from : (!fir.ref<!bag>) -> !hlfir.expr<!bag>
  hlfir.assign %copy to %to : !hlfir.expr<!bag>, !fir.ref<!bag>
  hlfir.destroy %copy : !hlfir.expr<!bag>
  return
}

func.func @copy_not_destroyed(%from: !fir.ref<!bag>, %to: !fir.ref<!bag>) {
  %copy = hlfir.as_expr %from : (!fir.ref<!bag>) -> !hlfir.expr<!bag>
  hlfir.assign %copy to %to : !hlfir.expr<!bag>, !fir.ref<!bag>
  return
}

// What a pointer component leads to is not copied.
func.func @clean_pointer(%from: !fir.ref<!link>, %to: !fir.ref<!bag>) {
  %copy = hlfir.as_expr %from : (!fir.ref<!link>) -> !hlfir.expr<!link>
  %place:3 = hlfir.associate %copy : (!hlfir.expr<!link>) -> (!fir.ref<!link>, !fir.ref<!link>, i1)
  return
}
