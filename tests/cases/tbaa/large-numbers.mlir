#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
#int_tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#float_tag = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>

// A hash multiplies by constants whose products pass 64 bits.
llvm.func @hashed(%p: !llvm.ptr, %key: i64, %x: i32) {
  %odd = llvm.mlir.constant(6364136223846793005 : i64) : i64
  %wide = llvm.mlir.constant(500000000 : i64) : i64
  %square = llvm.mul %odd, %odd : i64
  %a = llvm.mul %key, %wide : i64
  %b = llvm.mul %a, %wide : i64
  %c = llvm.mul %b, %wide : i64
  %mixed = llvm.add %c, %square : i64
  %slot = llvm.getelementptr %p[%mixed] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %far = llvm.getelementptr %slot[%odd, %odd] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<4000000000 x i64>
  %farther = llvm.getelementptr %far[%odd] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.store %x, %farther {tbaa = [#int_tag]} : i32, !llvm.ptr
  %y = llvm.load %farther {tbaa = [#float_tag]} : !llvm.ptr -> f32
  llvm.return
}

// The elements are 2^32 apart, which is not the same place.
llvm.func @apart(%p: !llvm.ptr, %x: i32) {
  %half = llvm.mlir.constant(65536 : i64) : i64
  %index = llvm.mul %half, %half : i64
  %far = llvm.getelementptr %p[%index] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store %x, %p {tbaa = [#int_tag]} : i32, !llvm.ptr
  %y = llvm.load %far {tbaa = [#float_tag]} : !llvm.ptr -> f32
  llvm.return
}

// -----

// A step times a stride does not fit in 64 bits.
#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
#as_int = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#as_float = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>
llvm.func @long_steps(%p: !llvm.ptr, %x: f32, %j: i64, %n: i64) {
  %z = llvm.mlir.constant(0 : i64) : i64
  %big = llvm.mlir.constant(268435456 : i64) : i64
  llvm.br ^l(%z : i64)
^l(%i: i64):
  %k = llvm.mul %i, %big : i64
  %a = llvm.getelementptr %p[%k] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<256 x i32>
  %y = llvm.load %a {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.store %x, %a {tbaa = [#as_float]} : f32, !llvm.ptr
  %b = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %w = llvm.load %b {tbaa = [#as_int]} : !llvm.ptr -> i32
  %next = llvm.add %i, %big : i64
  %c = llvm.icmp "slt" %next, %n : i64
  llvm.cond_br %c, ^l(%next : i64), ^e
^e:
  llvm.return
}
