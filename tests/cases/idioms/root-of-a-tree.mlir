// Each node is linked to its parent, or is the root. Only the table knows that one node has no parent: a gap.
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @more() -> i1
llvm.func @build(%parents: !llvm.ptr, %at: i64, %root: !llvm.ptr) {
  %size = llvm.mlir.constant(8 : i64) : i64
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.br ^next
^next:
  %node = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %entry = llvm.getelementptr %parents[%at] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
  %parent = llvm.load %entry : !llvm.ptr -> !llvm.ptr
  %none = llvm.icmp "eq" %parent, %null : !llvm.ptr
  llvm.cond_br %none, ^top, ^child
^top:
  llvm.store %node, %root : !llvm.ptr, !llvm.ptr
  llvm.br ^done
^child:
  llvm.store %node, %parent : !llvm.ptr, !llvm.ptr
  llvm.br ^done
^done:
  %again = llvm.call @more() : () -> i1
  llvm.cond_br %again, ^next, ^end
^end:
  llvm.return
}
