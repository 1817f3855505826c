#root = #llvm.tbaa_root<id = "Flang function root _QPf">
#any = #llvm.tbaa_type_desc<id = "any access", members = {<#root, 0>}>
#member = #llvm.tbaa_type_desc<id = "descriptor member", members = {<#any, 0>}>
#tag = #llvm.tbaa_tag<base_type = #member, access_type = #member, offset = 0>
!rank1 = !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>
!rank2 = !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
!rank15 = !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<15 x array<3 x i64>>)>
llvm.func @f_(%vector: !llvm.ptr, %matrix: !llvm.ptr, %assumed: !llvm.ptr, %dim: i64) attributes {fir.internal_name = "_QPf"} {
  %0 = llvm.getelementptr %vector[0, 0] : (!llvm.ptr) -> !llvm.ptr, !rank1
  %base = llvm.load %0 {tbaa = [#tag]} : !llvm.ptr -> !llvm.ptr
  %1 = llvm.getelementptr %vector[0, 7, 0, 1] : (!llvm.ptr) -> !llvm.ptr, !rank1
  llvm.store %dim, %1 {tbaa = [#tag]} : i64, !llvm.ptr
  %one = llvm.mlir.constant(1 : index) : i64
  %2 = llvm.getelementptr %matrix[0, 7, %one, 2] : (!llvm.ptr, i64) -> !llvm.ptr, !rank2
  %untagged = llvm.load %2 : !llvm.ptr -> i64
  %3 = llvm.getelementptr %matrix[0, 7, %dim, 2] : (!llvm.ptr, i64) -> !llvm.ptr, !rank2
  %any_stride = llvm.load %3 {tbaa = [#tag]} : !llvm.ptr -> i64
  %whole = llvm.load %0 {tbaa = [#tag]} : !llvm.ptr -> !rank1
  %4 = llvm.getelementptr %assumed[0, 3] : (!llvm.ptr) -> !llvm.ptr, !rank15
  %rank = llvm.load %4 {tbaa = [#tag]} : !llvm.ptr -> i8
  %5 = llvm.getelementptr %assumed[0, 0] : (!llvm.ptr) -> !llvm.ptr, !rank1
  %selected = llvm.load %5 {tbaa = [#tag]} : !llvm.ptr -> !llvm.ptr
  llvm.return
}
