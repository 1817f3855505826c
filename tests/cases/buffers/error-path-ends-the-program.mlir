llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.func @abort()

llvm.func @f(%size: i64, %failed: i1) {
  %p = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.cond_br %failed, ^fail, ^done
^fail:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.call @abort() : () -> ()
  llvm.br ^done
^done:
  %null = llvm.mlir.zero : !llvm.ptr
  %is_set = llvm.icmp "ne" %p, %null : !llvm.ptr
  llvm.cond_br %is_set, ^free, ^out
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^out
^out:
  llvm.return
}
