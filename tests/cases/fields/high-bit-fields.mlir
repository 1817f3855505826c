// The top bits of a word say whether the buffer is owned. A callee writes the whole word.
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @set_i8(%bits: !llvm.ptr, %length: i8, %kind: i8) {
  %low = llvm.mlir.constant(63 : i8) : i8
  %rest = llvm.and %length, %low : i8
  %both = llvm.or %rest, %kind : i8
  llvm.store %both, %bits : i8, !llvm.ptr
  llvm.return
}

llvm.func @set_i64(%bits: !llvm.ptr, %length: i64, %kind: i64) {
  %low = llvm.mlir.constant(1099511627775 : i64) : i64
  %rest = llvm.and %length, %low : i64
  %both = llvm.or %rest, %kind : i64
  llvm.store %both, %bits : i64, !llvm.ptr
  llvm.return
}

// Clean: the mask is too large for a term.
llvm.func @large_mask(%wanted: i1, %length: i64) {
  %size = llvm.mlir.constant(1 : i64) : i64
  %owned = llvm.mlir.constant(2199023255552 : i64) : i64
  %lent = llvm.mlir.constant(1099511627776 : i64) : i64
  %spare = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  %bits = llvm.alloca %size x i64 : (i64) -> !llvm.ptr
  llvm.cond_br %wanted, ^make, ^mark(%spare, %lent : !llvm.ptr, i64)
^make:
  %new = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.br ^mark(%new, %owned : !llvm.ptr, i64)
^mark(%buffer: !llvm.ptr, %kind: i64):
  llvm.call @set_i64(%bits, %length, %kind) : (!llvm.ptr, i64, i64) -> ()
  %now = llvm.load %bits : !llvm.ptr -> i64
  %mask = llvm.mlir.constant(3298534883328 : i64) : i64
  %value = llvm.mlir.constant(2199023255552 : i64) : i64
  %field = llvm.and %now, %mask : i64
  %owns = llvm.icmp "eq" %field, %value : i64
  llvm.cond_br %owns, ^free, ^done
^free:
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}

// Clean: the mask is negative.
llvm.func @negative_mask(%wanted: i1, %length: i64) {
  %size = llvm.mlir.constant(1 : i64) : i64
  %owned = llvm.mlir.constant(-9223372036854775808 : i64) : i64
  %lent = llvm.mlir.constant(1099511627776 : i64) : i64
  %spare = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  %bits = llvm.alloca %size x i64 : (i64) -> !llvm.ptr
  llvm.cond_br %wanted, ^make, ^mark(%spare, %lent : !llvm.ptr, i64)
^make:
  %new = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.br ^mark(%new, %owned : !llvm.ptr, i64)
^mark(%buffer: !llvm.ptr, %kind: i64):
  llvm.call @set_i64(%bits, %length, %kind) : (!llvm.ptr, i64, i64) -> ()
  %now = llvm.load %bits : !llvm.ptr -> i64
  %mask = llvm.mlir.constant(-4611686018427387904 : i64) : i64
  %value = llvm.mlir.constant(-9223372036854775808 : i64) : i64
  %field = llvm.and %now, %mask : i64
  %owns = llvm.icmp "eq" %field, %value : i64
  llvm.cond_br %owns, ^free, ^done
^free:
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}

// Clean: of the top two bits, only `10` is below -64.
llvm.func @signed_order(%wanted: i1, %length: i8) {
  %size = llvm.mlir.constant(1 : i64) : i64
  %owned = llvm.mlir.constant(-128 : i8) : i8
  %lent = llvm.mlir.constant(64 : i8) : i8
  %spare = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  %bits = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  llvm.cond_br %wanted, ^make, ^mark(%spare, %lent : !llvm.ptr, i8)
^make:
  %new = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.br ^mark(%new, %owned : !llvm.ptr, i8)
^mark(%buffer: !llvm.ptr, %kind: i8):
  llvm.call @set_i8(%bits, %length, %kind) : (!llvm.ptr, i8, i8) -> ()
  %now = llvm.load %bits : !llvm.ptr -> i8
  %limit = llvm.mlir.constant(-64 : i8) : i8
  %owns = llvm.icmp "slt" %now, %limit : i8
  llvm.cond_br %owns, ^free, ^done
^free:
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}

// The test picks out `11`, which is never written.
llvm.func @wrong_order(%wanted: i1, %length: i8) {
  %size = llvm.mlir.constant(1 : i64) : i64
  %owned = llvm.mlir.constant(-128 : i8) : i8
  %lent = llvm.mlir.constant(64 : i8) : i8
  %spare = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  %bits = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  llvm.cond_br %wanted, ^make, ^mark(%spare, %lent : !llvm.ptr, i8)
^make:
  %new = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.br ^mark(%new, %owned : !llvm.ptr, i8)
^mark(%buffer: !llvm.ptr, %kind: i8):
  llvm.call @set_i8(%bits, %length, %kind) : (!llvm.ptr, i8, i8) -> ()
  %now = llvm.load %bits : !llvm.ptr -> i8
  %limit = llvm.mlir.constant(-65 : i8) : i8
  %owns = llvm.icmp "ugt" %now, %limit : i8
  llvm.cond_br %owns, ^free, ^done
^free:
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}

// No number with this mask equals the value, though their bits under it agree. So nothing is freed.
llvm.func @outside_the_mask(%wanted: i1, %length: i64) {
  %size = llvm.mlir.constant(1 : i64) : i64
  %owned = llvm.mlir.constant(4611686018427387904 : i64) : i64
  %lent = llvm.mlir.constant(0 : i64) : i64
  %spare = llvm.mlir.zero : !llvm.ptr
  %bits = llvm.alloca %size x i64 : (i64) -> !llvm.ptr
  llvm.cond_br %wanted, ^make, ^mark(%spare, %lent : !llvm.ptr, i64)
^make:
  %new = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.br ^mark(%new, %owned : !llvm.ptr, i64)
^mark(%buffer: !llvm.ptr, %kind: i64):
  llvm.call @set_i64(%bits, %length, %kind) : (!llvm.ptr, i64, i64) -> ()
  %now = llvm.load %bits : !llvm.ptr -> i64
  %mask = llvm.mlir.constant(4611686018427387904 : i64) : i64
  %value = llvm.mlir.constant(-4611686018427387904 : i64) : i64
  %field = llvm.and %now, %mask : i64
  %owns = llvm.icmp "eq" %field, %value : i64
  llvm.cond_br %owns, ^free, ^done
^free:
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}

// The test is the wrong way round, and its mask is the least number.
llvm.func @wrong_sign(%wanted: i1, %length: i64) {
  %size = llvm.mlir.constant(1 : i64) : i64
  %owned = llvm.mlir.constant(-9223372036854775808 : i64) : i64
  %lent = llvm.mlir.constant(1099511627776 : i64) : i64
  %spare = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  %bits = llvm.alloca %size x i64 : (i64) -> !llvm.ptr
  llvm.cond_br %wanted, ^make, ^mark(%spare, %lent : !llvm.ptr, i64)
^make:
  %new = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.br ^mark(%new, %owned : !llvm.ptr, i64)
^mark(%buffer: !llvm.ptr, %kind: i64):
  llvm.call @set_i64(%bits, %length, %kind) : (!llvm.ptr, i64, i64) -> ()
  %now = llvm.load %bits : !llvm.ptr -> i64
  %mask = llvm.mlir.constant(-9223372036854775808 : i64) : i64
  %value = llvm.mlir.constant(0 : i64) : i64
  %field = llvm.and %now, %mask : i64
  %owns = llvm.icmp "eq" %field, %value : i64
  llvm.cond_br %owns, ^free, ^done
^free:
  llvm.call @free(%buffer) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}
