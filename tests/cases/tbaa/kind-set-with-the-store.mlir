#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
#as_int = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#as_float = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>

// Clean: the first byte is 1 for a float, and 2 for an integer.
llvm.func @labelled(%p: !llvm.ptr, %x: f32, %c: i1) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i8) : i8
  %two = llvm.mlir.constant(2 : i8) : i8
  %value = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %x, %value {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.store %one, %p : i8, !llvm.ptr
  llvm.br ^read
^read:
  %kind = llvm.load %p : !llvm.ptr -> i8
  llvm.switch %kind : i8, ^other [
    2: ^int
  ]
^int:
  %i = llvm.load %value {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %i : i32
^other:
  llvm.return %zero : i32
}

// One path changes the kind and leaves the float.
llvm.func @relabelled(%p: !llvm.ptr, %x: f32, %c: i1) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i8) : i8
  %two = llvm.mlir.constant(2 : i8) : i8
  %value = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %x, %value {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.store %one, %p : i8, !llvm.ptr
  llvm.cond_br %c, ^relabel, ^read
^relabel:
  llvm.store %two, %p : i8, !llvm.ptr
  llvm.br ^read
^read:
  %kind = llvm.load %p : !llvm.ptr -> i8
  llvm.switch %kind : i8, ^other [
    2: ^int
  ]
^int:
  %i = llvm.load %value {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %i : i32
^other:
  llvm.return %zero : i32
}

// Clean: the kind is a block argument.
llvm.func @passed(%p: !llvm.ptr, %x: f32, %n: i32, %c: i1) -> i32 {
  %one = llvm.mlir.constant(1 : i8) : i8
  %two = llvm.mlir.constant(2 : i8) : i8
  llvm.cond_br %c, ^set_int, ^set_float
^set_int:
  llvm.store %n, %p {tbaa = [#as_int]} : i32, !llvm.ptr
  llvm.br ^read(%two : i8)
^set_float:
  llvm.store %x, %p {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.br ^read(%one : i8)
^read(%kind: i8):
  %is_int = llvm.icmp "eq" %kind, %two : i8
  llvm.cond_br %is_int, ^int, ^other
^int:
  %i = llvm.load %p {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %i : i32
^other:
  llvm.return %n : i32
}

// The conflict is with the first store. The second is nearer, but no path leads from it to the load.
llvm.func @other_branch(%p: !llvm.ptr, %x: f32, %n: i32, %c: i1) -> i32 {
  llvm.store %x, %p {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.cond_br %c, ^write, ^read
^write:
  llvm.store %x, %p {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %n : i32
^read:
  %i = llvm.load %p {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %i : i32
}
