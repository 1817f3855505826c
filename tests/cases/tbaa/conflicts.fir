#root = #llvm.tbaa_root<id = "Flang function root _QPf">
#any = #llvm.tbaa_type_desc<id = "any access", members = {<#root, 0>}>
#data = #llvm.tbaa_type_desc<id = "any data access", members = {<#any, 0>}>
#a = #llvm.tbaa_type_desc<id = "a", members = {<#data, 0>}>
#b = #llvm.tbaa_type_desc<id = "b", members = {<#data, 0>}>
#as_a = #llvm.tbaa_tag<base_type = #a, access_type = #a, offset = 0>
#as_b = #llvm.tbaa_tag<base_type = #b, access_type = #b, offset = 0>
!grid = !fir.array<3x4xf32>
!cell = !fir.type<cell{id:i8,held:!fir.box<!fir.heap<f32>>,mass:f64}>

func.func @_QPf(%grid: !fir.ref<!grid>, %cell: !fir.ref<!cell>, %whole: !cell, %x: f32, %k: index) {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %shape = fir.shape %c3, %c4 : (index, index) -> !fir.shape<2>
  %element = fir.array_coor %grid(%shape) %c2, %c2 : (!fir.ref<!grid>, !fir.shape<2>, index, index) -> !fir.ref<f32>
  fir.store %x to %element {tbaa = [#as_a]} : !fir.ref<f32>

  // grid(2, 2) is element 4 of 0 to 11.
  %flat = fir.convert %grid : (!fir.ref<!grid>) -> !fir.ref<!fir.array<12xf32>>
  %third = fir.coordinate_of %flat, %c3 : (!fir.ref<!fir.array<12xf32>>, index) -> !fir.ref<f32>
  %beside = fir.load %third {tbaa = [#as_b]} : !fir.ref<f32>
  %fourth = fir.coordinate_of %flat, %c4 : (!fir.ref<!fir.array<12xf32>>, index) -> !fir.ref<f32>
  %same = fir.load %fourth {tbaa = [#as_b]} : !fir.ref<f32>
  %some = fir.coordinate_of %flat, %k : (!fir.ref<!fir.array<12xf32>>, index) -> !fir.ref<f32>
  %perhaps = fir.load %some {tbaa = [#as_b]} : !fir.ref<f32>

  // The code generator will tag the bare load as a descriptor's.
  fir.store %whole to %cell {tbaa = [#as_a]} : !fir.ref<!cell>
  %held = fir.coordinate_of %cell, held : (!fir.ref<!cell>) -> !fir.ref<!fir.box<!fir.heap<f32>>>
  %descriptor = fir.load %held : !fir.ref<!fir.box<!fir.heap<f32>>>
  return
}
