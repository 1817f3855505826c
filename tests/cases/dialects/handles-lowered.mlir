// Only the first function frees the elements of a vector that the library still needs.
!p = !llvm.ptr
llvm.func @mgpuCreateDnVec(i64, !p, i32, !p) -> !p
llvm.func @mgpuDestroyDnVec(!p, !p)
llvm.func @mgpuMemFree(!p, !p)
llvm.func @mgpuSpMV(i32, !p, !p, !p, i32, !p, !p)

llvm.func @freed_before(%n: i64, %kind: i32, %elements: !p, %matrix: !p, %y: !p, %work: !p, %stream: !p) {
  %x = llvm.call @mgpuCreateDnVec(%n, %elements, %kind, %stream) : (i64, !p, i32, !p) -> !p
  llvm.call @mgpuMemFree(%elements, %stream) : (!p, !p) -> ()
  llvm.call @mgpuSpMV(%kind, %matrix, %x, %y, %kind, %work, %stream) : (i32, !p, !p, !p, i32, !p, !p) -> ()
  llvm.call @mgpuDestroyDnVec(%x, %stream) : (!p, !p) -> ()
  llvm.return
}

llvm.func @freed_afterwards(%n: i64, %kind: i32, %elements: !p, %matrix: !p, %y: !p, %work: !p, %stream: !p) {
  %x = llvm.call @mgpuCreateDnVec(%n, %elements, %kind, %stream) : (i64, !p, i32, !p) -> !p
  llvm.call @mgpuSpMV(%kind, %matrix, %x, %y, %kind, %work, %stream) : (i32, !p, !p, !p, i32, !p, !p) -> ()
  llvm.call @mgpuMemFree(%elements, %stream) : (!p, !p) -> ()
  llvm.call @mgpuDestroyDnVec(%x, %stream) : (!p, !p) -> ()
  llvm.return
}
