// A slot is given one number, which decides that the buffer is not freed.
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @other_number() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  %stored = llvm.mlir.constant(3 : i32) : i32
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

llvm.func @bit_is_clear() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  %stored = llvm.mlir.constant(4 : i32) : i32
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

// The number is no bit, although the only other one that the second slot gets is.
llvm.func @moved_number(%moves: i1) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %two = llvm.mlir.constant(2 : i32) : i32
  %size = llvm.mlir.constant(4 : i64) : i64
  %first = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %second = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %two, %first : i32, !llvm.ptr
  llvm.store %one, %second : i32, !llvm.ptr
  %p = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.cond_br %moves, ^move, ^test
^move:
  %moved = llvm.load %first : !llvm.ptr -> i32
  llvm.store %moved, %second : i32, !llvm.ptr
  llvm.br ^test
^test:
  %found = llvm.load %second : !llvm.ptr -> i32
  %holds = llvm.icmp "eq" %found, %one : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

// The flag holds a number, and the mask makes its lowest bit a subject too. The buffer is freed twice.
llvm.func @numbered_flag(%options: i32) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %two = llvm.mlir.constant(2 : i32) : i32
  %true = llvm.mlir.constant(1 : i8) : i8
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x i8 : (i64) -> !llvm.ptr
  llvm.store %true, %slot : i8, !llvm.ptr
  %p = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  %bit = llvm.and %options, %two : i32
  %skips = llvm.icmp "ne" %bit, %zero : i32
  llvm.cond_br %skips, ^end, ^compare
^compare:
  %byte = llvm.load %slot : !llvm.ptr -> i8
  %flag = llvm.trunc %byte : i8 to i1
  %wide = llvm.zext %flag : i1 to i32
  %differs = llvm.icmp "ne" %wide, %two : i32
  llvm.cond_br %differs, ^reset, ^test
^reset:
  llvm.store %true, %slot : i8, !llvm.ptr
  llvm.br ^test
^test:
  %again = llvm.load %slot : !llvm.ptr -> i8
  %holds = llvm.trunc %again : i8 to i1
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.return
}
