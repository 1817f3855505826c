// In the LLVM dialect, the runtime is given the addresses of descriptors.
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.func @_FortranAAssign(!llvm.ptr, !llvm.ptr)
llvm.func @_FortranASumReal4(!llvm.ptr) -> f32
llvm.func @_FortranASize(!llvm.ptr) -> i64
llvm.func @_FortranAPointerAssociate(!llvm.ptr, !llvm.ptr)
llvm.func @_FortranAPointerIsAssociatedWith(!llvm.ptr, !llvm.ptr) -> i1

// The sum reads the buffer, and the size only the descriptor.
llvm.func @summed_after_free(%bytes: i64) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %box = llvm.alloca %one x !llvm.struct<(ptr, i64)> : (i64) -> !llvm.ptr
  %buffer = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
  llvm.store %buffer, %box : !llvm.ptr, !llvm.ptr
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  %sum = llvm.call @_FortranASumReal4(%box) : (!llvm.ptr) -> f32
  llvm.return
}

llvm.func @measured_after_free(%bytes: i64) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %box = llvm.alloca %one x !llvm.struct<(ptr, i64)> : (i64) -> !llvm.ptr
  %buffer = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
  llvm.store %buffer, %box : !llvm.ptr, !llvm.ptr
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  %size = llvm.call @_FortranASize(%box) : (!llvm.ptr) -> i64
  llvm.return
}

// Two descriptors of one buffer are associated, so only the last free runs.
llvm.func @associated(%bytes: i64) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %p = llvm.alloca %one x !llvm.struct<(ptr, i64)> : (i64) -> !llvm.ptr
  %q = llvm.alloca %one x !llvm.struct<(ptr, i64)> : (i64) -> !llvm.ptr
  %buffer = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
  llvm.store %buffer, %p : !llvm.ptr, !llvm.ptr
  llvm.call @_FortranAPointerAssociate(%q, %p) : (!llvm.ptr, !llvm.ptr) -> ()
  %same = llvm.call @_FortranAPointerIsAssociatedWith(%q, %p) : (!llvm.ptr, !llvm.ptr) -> i1
  llvm.cond_br %same, ^end, ^apart
^apart:
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  %base = llvm.load %q : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%base) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func @freed_by_both_pointers(%bytes: i64) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %p = llvm.alloca %one x !llvm.struct<(ptr, i64)> : (i64) -> !llvm.ptr
  %q = llvm.alloca %one x !llvm.struct<(ptr, i64)> : (i64) -> !llvm.ptr
  %buffer = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
  llvm.store %buffer, %p : !llvm.ptr, !llvm.ptr
  llvm.call @_FortranAPointerAssociate(%q, %p) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  %base = llvm.load %q : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%base) : (!llvm.ptr) -> ()
  llvm.return
}

// A descriptor that is filled for one call is no allocatable, even where its address may be null.
llvm.func @assigns_to_dummy(%address: !llvm.ptr, %source: !llvm.ptr, %present: i1) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %null = llvm.mlir.zero : !llvm.ptr
  %box = llvm.alloca %one x !llvm.struct<(ptr, i64)> : (i64) -> !llvm.ptr
  %base = llvm.select %present, %address, %null : i1, !llvm.ptr
  llvm.store %base, %box : !llvm.ptr, !llvm.ptr
  llvm.call @_FortranAAssign(%box, %source) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

llvm.func @assigns_to_allocatable(%source: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %null = llvm.mlir.zero : !llvm.ptr
  %box = llvm.alloca %one x !llvm.struct<(ptr, i64)> : (i64) -> !llvm.ptr
  llvm.store %null, %box : !llvm.ptr, !llvm.ptr
  llvm.call @_FortranAAssign(%box, %source) : (!llvm.ptr, !llvm.ptr) -> ()
  %base = llvm.load %box : !llvm.ptr -> !llvm.ptr
  llvm.return
}
