llvm.func @asprintf(!llvm.ptr, !llvm.ptr) -> i32
llvm.func @free(!llvm.ptr)

// There is no string to free after a failure.
llvm.func @freed(%format: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %least = llvm.mlir.constant(0 : i32) : i32
  %slot = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  %length = llvm.call @asprintf(%slot, %format) : (!llvm.ptr, !llvm.ptr) -> i32
  %short = llvm.icmp "slt" %length, %least : i32
  llvm.cond_br %short, ^end, ^made
^made:
  %text = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%text) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

// After a success there is.
llvm.func @forgotten(%format: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %least = llvm.mlir.constant(0 : i32) : i32
  %slot = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  %length = llvm.call @asprintf(%slot, %format) : (!llvm.ptr, !llvm.ptr) -> i32
  %short = llvm.icmp "slt" %length, %least : i32
  llvm.cond_br %short, ^end, ^made
^made:
  %text = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  llvm.br ^end
^end:
  llvm.return
}

// This test asks for more than success.
llvm.func @only_long(%format: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %least = llvm.mlir.constant(10 : i32) : i32
  %slot = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  %length = llvm.call @asprintf(%slot, %format) : (!llvm.ptr, !llvm.ptr) -> i32
  %short = llvm.icmp "slt" %length, %least : i32
  llvm.cond_br %short, ^end, ^made
^made:
  %text = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%text) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}
