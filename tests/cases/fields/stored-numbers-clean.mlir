// A slot is given one number, which decides that the buffer is freed.
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @equal() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  %stored = llvm.mlir.constant(2 : i32) : i32
  llvm.store %stored, %slot : i32, !llvm.ptr
  %p = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  %found = llvm.load %slot : !llvm.ptr -> i32
  %wanted = llvm.mlir.constant(2 : i32) : i32
  %holds = llvm.icmp "eq" %found, %wanted : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

llvm.func @large() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  %stored = llvm.mlir.constant(4000 : i32) : i32
  llvm.store %stored, %slot : i32, !llvm.ptr
  %p = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  %found = llvm.load %slot : !llvm.ptr -> i32
  %wanted = llvm.mlir.constant(1000 : i32) : i32
  %holds = llvm.icmp "sgt" %found, %wanted : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

llvm.func @flag() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x i8 : (i64) -> !llvm.ptr
  %stored = llvm.mlir.constant(1 : i8) : i8
  llvm.store %stored, %slot : i8, !llvm.ptr
  %p = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  %found = llvm.load %slot : !llvm.ptr -> i8
  %holds = llvm.trunc %found : i8 to i1
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

llvm.func @without_sign() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x i8 : (i64) -> !llvm.ptr
  %stored = llvm.mlir.constant(-56 : i8) : i8
  llvm.store %stored, %slot : i8, !llvm.ptr
  %p = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  %found = llvm.load %slot : !llvm.ptr -> i8
  %wide = llvm.zext %found : i8 to i32
  %wanted = llvm.mlir.constant(200 : i32) : i32
  %holds = llvm.icmp "eq" %wide, %wanted : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

llvm.func @sum() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  %stored = llvm.mlir.constant(2 : i32) : i32
  llvm.store %stored, %slot : i32, !llvm.ptr
  %p = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  %found = llvm.load %slot : !llvm.ptr -> i32
  %sum = llvm.add %found, %found : i32
  %wanted = llvm.mlir.constant(4 : i32) : i32
  %holds = llvm.icmp "eq" %sum, %wanted : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

llvm.func @bit_is_set() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  %stored = llvm.mlir.constant(6 : i32) : i32
  llvm.store %stored, %slot : i32, !llvm.ptr
  %p = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  %found = llvm.load %slot : !llvm.ptr -> i32
  %mask = llvm.mlir.constant(2 : i32) : i32
  %bit = llvm.and %found, %mask : i32
  %wanted = llvm.mlir.constant(0 : i32) : i32
  %holds = llvm.icmp "ne" %bit, %wanted : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}
