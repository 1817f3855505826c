llvm.func @rotated() {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %many = llvm.mlir.constant(8193 : i64) : i64
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %a = llvm.alloca %one x !llvm.array<128 x f64> : (i64) -> !llvm.ptr // stack-growth
  %next = llvm.add %i, %one : i64
  %done = llvm.icmp "eq" %next, %many : i64
  llvm.cond_br %done, ^end, ^loop(%next : i64)
^end:
  llvm.return
}

llvm.func @restored() {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %many = llvm.mlir.constant(8193 : i64) : i64
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %early = llvm.alloca %many x i8 : (i64) -> !llvm.ptr // stack-growth
  %saved = llvm.intr.stacksave : !llvm.ptr
  %late = llvm.alloca %many x i8 : (i64) -> !llvm.ptr
  llvm.intr.stackrestore %saved : !llvm.ptr
  %next = llvm.add %i, %one : i64
  %done = llvm.icmp "eq" %next, %many : i64
  llvm.cond_br %done, ^end, ^loop(%next : i64)
^end:
  llvm.return
}

llvm.func @left_early(%stop: i1) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %many = llvm.mlir.constant(8193 : i64) : i64
  llvm.br ^loop(%zero : i64)
^loop(%i: i64):
  %a = llvm.alloca %many x i8 : (i64) -> !llvm.ptr
  llvm.cond_br %stop, ^end, ^latch
^latch:
  %next = llvm.add %i, %one : i64
  %more = llvm.icmp "slt" %next, %many : i64
  llvm.cond_br %more, ^loop(%next : i64), ^end
^end:
  llvm.return
}

// As Clang writes a loop without optimisation.
llvm.func @counted_in_memory() {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %many = llvm.mlir.constant(4096 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %zero, %slot : i32, !llvm.ptr
  llvm.br ^test
^test:
  %i = llvm.load %slot : !llvm.ptr -> i32
  %more = llvm.icmp "sle" %i, %many : i32
  llvm.cond_br %more, ^body, ^end
^body:
  %a = llvm.alloca %many x i8 : (i32) -> !llvm.ptr // stack-growth
  %old = llvm.load %slot : !llvm.ptr -> i32
  %next = llvm.add %old, %one : i32
  llvm.store %next, %slot : i32, !llvm.ptr
  llvm.br ^test
^end:
  llvm.return
}
