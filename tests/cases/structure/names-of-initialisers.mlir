// A value in the initialiser of a global is in scope only there.

llvm.mlir.global @g() : i32 {
  %7 = llvm.mlir.constant(1 : i32) : i32
  llvm.return %7 : i32
}
llvm.func @f() -> i32 {
  llvm.return %7 : i32
}
