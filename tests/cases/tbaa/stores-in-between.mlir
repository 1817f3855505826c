#root = #llvm.tbaa_root<id = "C">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
#as_int = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#as_float = #llvm.tbaa_tag<base_type = #float, access_type = #float, offset = 0>

// A store to the next element does not hide the one before it.
llvm.func @next_element(%p: !llvm.ptr, %i: i64, %j: i64, %k: i64, %x: f32, %z: i32, %c: i1) -> i32 {
  %pi = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %pj = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %next = llvm.getelementptr %pj[1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %x, %pi {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.store %x, %next {tbaa = [#as_float]} : f32, !llvm.ptr
  %y = llvm.load %pj {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %y : i32
}

// Nor does a store on a path that leaves.
llvm.func @other_path(%p: !llvm.ptr, %i: i64, %j: i64, %k: i64, %x: f32, %z: i32, %c: i1) -> i32 {
  %pi = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %pj = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %pk = llvm.getelementptr %p[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %x, %pi {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.cond_br %c, ^out, ^on
^out:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on:
  %y = llvm.load %pj {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %y : i32
}

// Clean: those two stores alone.
llvm.func @only_harmless(%p: !llvm.ptr, %i: i64, %j: i64, %k: i64, %x: f32, %z: i32, %c: i1) -> i32 {
  %pj = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %pk = llvm.getelementptr %p[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %next = llvm.getelementptr %pj[1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %x, %next {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.cond_br %c, ^out, ^on
^out:
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %z : i32
^on:
  %y = llvm.load %pj {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %y : i32
}

// A gap: the element is overwritten on one path.
llvm.func @sometimes_overwritten(%p: !llvm.ptr, %i: i64, %j: i64, %k: i64, %x: f32, %z: i32, %c: i1) -> i32 {
  %pi = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %pj = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %x, %pi {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.cond_br %c, ^write, ^read
^write:
  llvm.store %z, %pj {tbaa = [#as_int]} : i32, !llvm.ptr
  llvm.br ^read
^read:
  %y = llvm.load %pj {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %y : i32
}

// Clean: it is also overwritten on all.
llvm.func @always_overwritten(%p: !llvm.ptr, %i: i64, %j: i64, %k: i64, %x: f32, %z: i32, %c: i1) -> i32 {
  %pi = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %pj = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %x, %pi {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.cond_br %c, ^write, ^join
^write:
  llvm.store %z, %pj {tbaa = [#as_int]} : i32, !llvm.ptr
  llvm.br ^join
^join:
  llvm.store %z, %pj {tbaa = [#as_int]} : i32, !llvm.ptr
  llvm.br ^read
^read:
  %y = llvm.load %pj {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.return %y : i32
}

// A gap: the element is converted in place, as in an unrolled loop, where `%k` is one that came before.
llvm.func @converts(%p: !llvm.ptr, %j: i64, %k: i64, %x: f32) -> i32 {
  %pj = llvm.getelementptr %p[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %pk = llvm.getelementptr %p[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %previous = llvm.getelementptr %pj[-1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %x, %pk {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.store %x, %previous {tbaa = [#as_float]} : f32, !llvm.ptr
  %y = llvm.load %pj {tbaa = [#as_int]} : !llvm.ptr -> i32
  llvm.store %x, %pj {tbaa = [#as_float]} : f32, !llvm.ptr
  llvm.return %y : i32
}
