// A buffer goes into memory that is not followed, and a pointer comes back out. Each `@gap_` function has a gap.
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.mlir.global internal @g() : !llvm.ptr
llvm.mlir.global internal @other() : !llvm.ptr

llvm.func @gap_freed_by_both_names(%n: i64) {
  %g = llvm.mlir.addressof @g : !llvm.ptr
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  llvm.store %p, %g : !llvm.ptr, !llvm.ptr
  %q = llvm.load %g : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%q) : (!llvm.ptr) -> ()
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func @gap_read_after_free(%n: i64, %table: !llvm.ptr) -> i32 {
  %slot = llvm.getelementptr %table[%n] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  llvm.store %p, %slot : !llvm.ptr, !llvm.ptr
  %q = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  %x = llvm.load %q : !llvm.ptr -> i32
  llvm.return %x : i32
}

llvm.func @gap_parameter(%p: !llvm.ptr) {
  %g = llvm.mlir.addressof @g : !llvm.ptr
  llvm.store %p, %g : !llvm.ptr, !llvm.ptr
  %q = llvm.load %g : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%q) : (!llvm.ptr) -> ()
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func internal @keep(%p: !llvm.ptr) {
  %g = llvm.mlir.addressof @g : !llvm.ptr
  llvm.store %p, %g : !llvm.ptr, !llvm.ptr
  llvm.return
}

llvm.func internal @release(%p: !llvm.ptr) {
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func internal @peek() -> i32 {
  %g = llvm.mlir.addressof @g : !llvm.ptr
  %q = llvm.load %g : !llvm.ptr -> !llvm.ptr
  %x = llvm.load %q : !llvm.ptr -> i32
  llvm.return %x : i32
}

llvm.func @gap_in_callees(%n: i64) -> i32 {
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  llvm.call @keep(%p) : (!llvm.ptr) -> ()
  llvm.call @release(%p) : (!llvm.ptr) -> ()
  %x = llvm.call @peek() : () -> i32
  llvm.return %x : i32
}

llvm.func @read_before_free(%n: i64) -> i32 {
  %g = llvm.mlir.addressof @g : !llvm.ptr
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  llvm.store %p, %g : !llvm.ptr, !llvm.ptr
  %x = llvm.call @peek() : () -> i32
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.return %x : i32
}

llvm.func @another_global(%n: i64) {
  %g = llvm.mlir.addressof @g : !llvm.ptr
  %other = llvm.mlir.addressof @other : !llvm.ptr
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  llvm.store %p, %g : !llvm.ptr, !llvm.ptr
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  %q = llvm.load %other : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%q) : (!llvm.ptr) -> ()
  llvm.return
}

func.func @gap_memref(%table: memref<?xmemref<4xf32>>, %i: index) {
  %a = memref.alloc() : memref<4xf32>
  memref.store %a, %table[%i] : memref<?xmemref<4xf32>>
  memref.dealloc %a : memref<4xf32>
  %b = memref.load %table[%i] : memref<?xmemref<4xf32>>
  memref.dealloc %b : memref<4xf32>
  return
}

func.func @gap_affine(%table: memref<2xmemref<4xf32>>) {
  %a = memref.alloc() : memref<4xf32>
  affine.store %a, %table[1] : memref<2xmemref<4xf32>>
  memref.dealloc %a : memref<4xf32>
  %b = affine.load %table[1] : memref<2xmemref<4xf32>>
  memref.dealloc %b : memref<4xf32>
  return
}

llvm.func internal @keep_other(%p: !llvm.ptr) {
  %other = llvm.mlir.addressof @other : !llvm.ptr
  llvm.store %p, %other : !llvm.ptr, !llvm.ptr
  llvm.return
}

llvm.func @callees_keep_apart(%n: i64) -> i32 {
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  %q = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  llvm.call @keep(%p) : (!llvm.ptr) -> ()
  llvm.call @keep_other(%q) : (!llvm.ptr) -> ()
  llvm.call @free(%q) : (!llvm.ptr) -> ()
  %x = llvm.call @peek() : () -> i32
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.return %x : i32
}
