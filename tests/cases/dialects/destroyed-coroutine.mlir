llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

// Both ways free the frame.
llvm.func @right(%size: i64, %other: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %false = llvm.mlir.constant(false) : i1
  %null = llvm.mlir.zero : !llvm.ptr
  %id = llvm.intr.coro.id %zero, %null, %null, %null : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  %frame = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %handle = llvm.intr.coro.begin %id, %frame : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %saved = llvm.intr.coro.save %handle : (!llvm.ptr) -> !llvm.token
  %outcome = llvm.intr.coro.suspend %saved, %false : i8
  llvm.switch %outcome : i8, ^end [
    0: ^resumed,
    1: ^destroyed
  ]
^resumed:
  %done = llvm.intr.coro.free %id, %handle : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  llvm.call @free(%done) : (!llvm.ptr) -> ()
  llvm.br ^end
^destroyed:
  %memory = llvm.intr.coro.free %id, %handle : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  llvm.call @free(%memory) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

// Destroying it leaks the frame.
llvm.func @never(%size: i64, %other: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %false = llvm.mlir.constant(false) : i1
  %null = llvm.mlir.zero : !llvm.ptr
  %id = llvm.intr.coro.id %zero, %null, %null, %null : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  %frame = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %handle = llvm.intr.coro.begin %id, %frame : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %saved = llvm.intr.coro.save %handle : (!llvm.ptr) -> !llvm.token
  %outcome = llvm.intr.coro.suspend %saved, %false : i8
  llvm.switch %outcome : i8, ^end [
    0: ^resumed,
    1: ^destroyed
  ]
^resumed:
  %done = llvm.intr.coro.free %id, %handle : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  llvm.call @free(%done) : (!llvm.ptr) -> ()
  llvm.br ^end
^destroyed:
  %memory = llvm.intr.coro.free %id, %handle : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  llvm.br ^end
^end:
  llvm.return
}

// Destroying it frees the frame twice.
llvm.func @twice(%size: i64, %other: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %false = llvm.mlir.constant(false) : i1
  %null = llvm.mlir.zero : !llvm.ptr
  %id = llvm.intr.coro.id %zero, %null, %null, %null : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  %frame = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %handle = llvm.intr.coro.begin %id, %frame : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %saved = llvm.intr.coro.save %handle : (!llvm.ptr) -> !llvm.token
  %outcome = llvm.intr.coro.suspend %saved, %false : i8
  llvm.switch %outcome : i8, ^end [
    0: ^resumed,
    1: ^destroyed
  ]
^resumed:
  %done = llvm.intr.coro.free %id, %handle : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  llvm.call @free(%done) : (!llvm.ptr) -> ()
  llvm.br ^end
^destroyed:
  %memory = llvm.intr.coro.free %id, %handle : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  llvm.call @free(%memory) : (!llvm.ptr) -> ()
  llvm.call @free(%memory) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

// Other buffers are not checked on that way.
llvm.func @more(%size: i64, %other: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %false = llvm.mlir.constant(false) : i1
  %null = llvm.mlir.zero : !llvm.ptr
  %id = llvm.intr.coro.id %zero, %null, %null, %null : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  %frame = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %handle = llvm.intr.coro.begin %id, %frame : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  %saved = llvm.intr.coro.save %handle : (!llvm.ptr) -> !llvm.token
  %outcome = llvm.intr.coro.suspend %saved, %false : i8
  llvm.switch %outcome : i8, ^end [
    0: ^resumed,
    1: ^destroyed
  ]
^resumed:
  %done = llvm.intr.coro.free %id, %handle : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  llvm.call @free(%done) : (!llvm.ptr) -> ()
  llvm.br ^end
^destroyed:
  %memory = llvm.intr.coro.free %id, %handle : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  llvm.call @free(%memory) : (!llvm.ptr) -> ()
  llvm.call @free(%other) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}
