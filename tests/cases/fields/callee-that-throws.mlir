// The callee throws just where the buffer has been freed.
llvm.mlir.global external constant @_ZTIi() : !llvm.ptr
llvm.func @_Z5checkb(%arg0: i1) {
  %0 = llvm.mlir.constant(4 : i64) : i64
  %1 = llvm.mlir.constant(1 : i32) : i32
  %2 = llvm.mlir.addressof @_ZTIi : !llvm.ptr
  %3 = llvm.mlir.zero : !llvm.ptr
  llvm.cond_br %arg0, ^bb2, ^bb1
^bb1:
  %4 = llvm.call @__cxa_allocate_exception(%0) : (i64) -> !llvm.ptr
  llvm.store %1, %4 : i32, !llvm.ptr
  llvm.call @__cxa_throw(%4, %2, %3) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  llvm.unreachable
^bb2:
  llvm.return
}
llvm.func @__cxa_allocate_exception(i64) -> !llvm.ptr
llvm.func @__cxa_throw(!llvm.ptr, !llvm.ptr, !llvm.ptr)
llvm.func @_Z1fb(%arg0: i1) {
  %0 = llvm.mlir.constant(8 : i64) : i64
  %1 = llvm.mlir.constant(1 : i8) : i8
  %2 = llvm.mlir.zero : !llvm.ptr
  %3 = llvm.call @malloc(%0) : (i64) -> (!llvm.ptr)
  llvm.store %1, %3 : i8, !llvm.ptr
  llvm.cond_br %arg0, ^bb2, ^bb1
^bb1:
  llvm.call @free(%3) : (!llvm.ptr) -> ()
  llvm.br ^bb2
^bb2:
  llvm.invoke @_Z5checkb(%arg0) to ^bb4 unwind ^bb3 : (i1) -> ()
^bb3:
  %4 = llvm.landingpad (catch %2 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
  %5 = llvm.extractvalue %4[0] : !llvm.struct<(ptr, i32)> 
  %6 = llvm.call @__cxa_begin_catch(%5) : (!llvm.ptr) -> !llvm.ptr
  llvm.call @free(%3) : (!llvm.ptr) -> ()
  llvm.call @__cxa_end_catch() : () -> ()
  llvm.br ^bb5
^bb4:
  llvm.call @free(%3) : (!llvm.ptr) -> ()
  llvm.br ^bb5
^bb5:
  llvm.return
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func @free(!llvm.ptr)
llvm.func @__gxx_personality_v0(...) -> i32
llvm.func @__cxa_begin_catch(!llvm.ptr) -> !llvm.ptr
llvm.func @__cxa_end_catch()
