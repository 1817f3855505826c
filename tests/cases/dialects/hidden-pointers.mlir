// Neither buffer is known to leak.
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @compressed(%n: i64) -> i64 {
  %three = llvm.mlir.constant(3 : i64) : i64
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  %address = llvm.ptrtoint %p : !llvm.ptr to i64
  %short = llvm.lshr %address, %three : i64
  llvm.return %short : i64
}

func.func @in_a_vector(%n: i64) {
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  %both = vector.broadcast %p : !llvm.ptr to vector<2x!llvm.ptr>
  %q = vector.extract %both[0] : !llvm.ptr from vector<2x!llvm.ptr>
  llvm.call @free(%q) : (!llvm.ptr) -> ()
  return
}
