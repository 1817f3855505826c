#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
#as_int = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#as_float = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>

// The first byte says which member the union holds.
llvm.func @by_kind(%p: !llvm.ptr, %x: f32) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %two = llvm.mlir.constant(2 : i8) : i8
  %value = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %kind = llvm.load %p : !llvm.ptr -> i8
  llvm.switch %kind : i8, ^read [
    1: ^float
  ]
^float:
  llvm.store %x, %value {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.br ^read
^read:
  %again = llvm.load %p : !llvm.ptr -> i8
  %is_int = llvm.icmp "eq" %again, %two : i8
  llvm.cond_br %is_int, ^int, ^other
^int:
  %i = llvm.load %value {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %i : i32
^other:
  llvm.return %zero : i32
}

// Here the float is labelled as an integer.
llvm.func @mislabelled(%p: !llvm.ptr, %x: f32) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %two = llvm.mlir.constant(2 : i8) : i8
  %value = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %kind = llvm.load %p : !llvm.ptr -> i8
  llvm.switch %kind : i8, ^read [
    1: ^float
  ]
^float:
  llvm.store %x, %value {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.store %two, %p : i8, !llvm.ptr
  llvm.br ^read
^read:
  %again = llvm.load %p : !llvm.ptr -> i8
  %is_int = llvm.icmp "eq" %again, %two : i8
  llvm.cond_br %is_int, ^int, ^other
^int:
  %i = llvm.load %value {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %i : i32
^other:
  llvm.return %zero : i32
}
