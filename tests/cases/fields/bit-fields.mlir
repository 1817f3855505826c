// Bit 1 of `%bits` says whether the buffer is owned.
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

// Clean: bit 2 is written in between.
llvm.func @neighbour(%wanted: i1, %seen: i8) {
  %size = llvm.mlir.constant(1 : i64) : i64
  %c0 = llvm.mlir.constant(0 : i8) : i8
  %c1 = llvm.mlir.constant(1 : i8) : i8
  %others = llvm.mlir.constant(-5 : i8) : i8
  %place = llvm.mlir.constant(2 : i8) : i8
  %spare = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  %bits = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  %flag = llvm.zext %wanted : i1 to i8
  %owned = llvm.shl %flag, %c1 : i8
  llvm.store %owned, %bits : i8, !llvm.ptr
  llvm.cond_br %wanted, ^make, ^mark(%spare : !llvm.ptr)
^make:
  %new = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.br ^mark(%new : !llvm.ptr)
^mark(%buffer: !llvm.ptr):
  %old = llvm.load %bits : !llvm.ptr -> i8
  %low = llvm.and %seen, %c1 : i8
  %moved = llvm.shl %low, %place : i8
  %rest = llvm.and %old, %others : i8
  %both = llvm.or %rest, %moved : i8
  llvm.store %both, %bits : i8, !llvm.ptr
  %now = llvm.load %bits : !llvm.ptr -> i8
  %down = llvm.lshr %now, %c1 : i8
  %field = llvm.and %down, %c1 : i8
  %owns = llvm.icmp "ne" %field, %c0 : i8
  llvm.cond_br %owns, ^free, ^done
^free:
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}

// Clean: the same, for a `bool`.
llvm.func @truncated(%wanted: i1, %seen: i8) {
  %size = llvm.mlir.constant(1 : i64) : i64
  %c0 = llvm.mlir.constant(0 : i8) : i8
  %c1 = llvm.mlir.constant(1 : i8) : i8
  %others = llvm.mlir.constant(-5 : i8) : i8
  %place = llvm.mlir.constant(2 : i8) : i8
  %spare = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  %bits = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  %flag = llvm.zext %wanted : i1 to i8
  %owned = llvm.shl %flag, %c1 : i8
  llvm.store %owned, %bits : i8, !llvm.ptr
  llvm.cond_br %wanted, ^make, ^mark(%spare : !llvm.ptr)
^make:
  %new = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.br ^mark(%new : !llvm.ptr)
^mark(%buffer: !llvm.ptr):
  %old = llvm.load %bits : !llvm.ptr -> i8
  %low = llvm.and %seen, %c1 : i8
  %moved = llvm.shl %low, %place : i8
  %rest = llvm.and %old, %others : i8
  %both = llvm.or %rest, %moved : i8
  llvm.store %both, %bits : i8, !llvm.ptr
  %now = llvm.load %bits : !llvm.ptr -> i8
  %down = llvm.lshr %now, %c1 : i8
  %field = llvm.and %down, %c1 : i8
  %owns = llvm.trunc %field : i8 to i1
  llvm.cond_br %owns, ^free, ^done
^free:
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}

// Clean: the same, for a field with a sign.
llvm.func @signed(%wanted: i1, %seen: i8) {
  %size = llvm.mlir.constant(1 : i64) : i64
  %c0 = llvm.mlir.constant(0 : i8) : i8
  %c1 = llvm.mlir.constant(1 : i8) : i8
  %others = llvm.mlir.constant(-5 : i8) : i8
  %place = llvm.mlir.constant(2 : i8) : i8
  %spare = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  %bits = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  %flag = llvm.zext %wanted : i1 to i8
  %owned = llvm.shl %flag, %c1 : i8
  llvm.store %owned, %bits : i8, !llvm.ptr
  llvm.cond_br %wanted, ^make, ^mark(%spare : !llvm.ptr)
^make:
  %new = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.br ^mark(%new : !llvm.ptr)
^mark(%buffer: !llvm.ptr):
  %old = llvm.load %bits : !llvm.ptr -> i8
  %low = llvm.and %seen, %c1 : i8
  %moved = llvm.shl %low, %place : i8
  %rest = llvm.and %old, %others : i8
  %both = llvm.or %rest, %moved : i8
  llvm.store %both, %bits : i8, !llvm.ptr
  %now = llvm.load %bits : !llvm.ptr -> i8
  %c6 = llvm.mlir.constant(6 : i8) : i8
  %c7 = llvm.mlir.constant(7 : i8) : i8
  %up = llvm.shl %now, %c6 : i8
  %field = llvm.ashr %up, %c7 : i8
  %owns = llvm.icmp "slt" %field, %c0 : i8
  llvm.cond_br %owns, ^free, ^done
^free:
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}

// Here bit 1 itself is written.
llvm.func @overwritten(%wanted: i1, %seen: i8) {
  %size = llvm.mlir.constant(1 : i64) : i64
  %c0 = llvm.mlir.constant(0 : i8) : i8
  %c1 = llvm.mlir.constant(1 : i8) : i8
  %others = llvm.mlir.constant(-3 : i8) : i8
  %place = llvm.mlir.constant(1 : i8) : i8
  %spare = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  %bits = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  %flag = llvm.zext %wanted : i1 to i8
  %owned = llvm.shl %flag, %c1 : i8
  llvm.store %owned, %bits : i8, !llvm.ptr
  llvm.cond_br %wanted, ^make, ^mark(%spare : !llvm.ptr)
^make:
  %new = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.br ^mark(%new : !llvm.ptr)
^mark(%buffer: !llvm.ptr):
  %old = llvm.load %bits : !llvm.ptr -> i8
  %low = llvm.and %seen, %c1 : i8
  %moved = llvm.shl %low, %place : i8
  %rest = llvm.and %old, %others : i8
  %both = llvm.or %rest, %moved : i8
  llvm.store %both, %bits : i8, !llvm.ptr
  %now = llvm.load %bits : !llvm.ptr -> i8
  %down = llvm.lshr %now, %c1 : i8
  %field = llvm.and %down, %c1 : i8
  %owns = llvm.icmp "ne" %field, %c0 : i8
  llvm.cond_br %owns, ^free, ^done
^free:
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}
