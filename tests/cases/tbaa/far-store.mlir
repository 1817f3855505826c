#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
#as_int = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#as_float = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>

// A gap: the store that the load may read is behind too many others.
llvm.func @far(%p: !llvm.ptr, %i: i64, %j: i64, %k: i64, %x: f32, %z: i32, %c: i1) -> i32 {
  %pi = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %pj = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %pk = llvm.getelementptr %p[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %x, %pi {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.cond_br %c, ^out0, ^on0
^out0:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on0:
  llvm.cond_br %c, ^out1, ^on1
^out1:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on1:
  llvm.cond_br %c, ^out2, ^on2
^out2:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on2:
  llvm.cond_br %c, ^out3, ^on3
^out3:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on3:
  llvm.cond_br %c, ^out4, ^on4
^out4:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on4:
  llvm.cond_br %c, ^out5, ^on5
^out5:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on5:
  llvm.cond_br %c, ^out6, ^on6
^out6:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on6:
  llvm.cond_br %c, ^out7, ^on7
^out7:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on7:
  llvm.cond_br %c, ^out8, ^on8
^out8:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on8:
  llvm.cond_br %c, ^out9, ^on9
^out9:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on9:
  llvm.cond_br %c, ^out10, ^on10
^out10:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on10:
  llvm.cond_br %c, ^out11, ^on11
^out11:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on11:
  llvm.cond_br %c, ^out12, ^on12
^out12:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on12:
  llvm.cond_br %c, ^out13, ^on13
^out13:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on13:
  llvm.cond_br %c, ^out14, ^on14
^out14:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on14:
  llvm.cond_br %c, ^out15, ^on15
^out15:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on15:
  %y = llvm.load %pj {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %y : i32
}
