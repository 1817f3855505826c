// A list is changed between two frees of a field that is none of its links.
llvm.func @free(!llvm.ptr)
llvm.func @remque(!llvm.ptr)
llvm.func @freed_twice(%node: !llvm.ptr, %record: !llvm.ptr) {
  %first = llvm.load %record : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%first) : (!llvm.ptr) -> ()
  llvm.call @remque(%node) : (!llvm.ptr) -> ()
  %second = llvm.load %record : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%second) : (!llvm.ptr) -> ()
  llvm.return
}
