!record = !llvm.struct<(ptr, ptr, ptr)>
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.func @clear(%copy: !llvm.ptr {llvm.byval = !record}) {
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.store %null, %copy : !llvm.ptr, !llvm.ptr
  llvm.return
}

// Clean: only the copy is cleared.
llvm.func @still_there() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %record = llvm.alloca %one x !record : (i64) -> !llvm.ptr
  %text = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  llvm.store %text, %record : !llvm.ptr, !llvm.ptr
  llvm.call @clear(%record) : (!llvm.ptr) -> ()
  %kept = llvm.load %record : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%kept) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func @drop(%copy: !llvm.ptr {llvm.byval = !record}) {
  %null = llvm.mlir.zero : !llvm.ptr
  %text = llvm.load %copy : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%text) : (!llvm.ptr) -> ()
  llvm.store %null, %copy : !llvm.ptr, !llvm.ptr
  llvm.return
}

llvm.func @freed_twice() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %record = llvm.alloca %one x !record : (i64) -> !llvm.ptr
  %text = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  llvm.store %text, %record : !llvm.ptr, !llvm.ptr
  llvm.call @drop(%record) : (!llvm.ptr) -> ()
  %kept = llvm.load %record : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%kept) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func @replace(%copy: !llvm.ptr {llvm.byval = !record}, %original: !llvm.ptr) -> i64 {
  llvm.call @free(%original) : (!llvm.ptr) -> ()
  %number = llvm.load %copy : !llvm.ptr -> i64
  llvm.return %number : i64
}

// Clean: the copy outlives the original.
llvm.func @from_the_heap() -> i64 {
  %size = llvm.mlir.constant(24 : i64) : i64
  %record = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.store %size, %record : i64, !llvm.ptr
  %number = llvm.call @replace(%record, %record) : (!llvm.ptr, !llvm.ptr) -> i64
  llvm.return %number : i64
}

llvm.func @lost_with_the_copy(%copy: !llvm.ptr {llvm.byval = !record}) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %text = llvm.call @malloc(%one) : (i64) -> !llvm.ptr
  llvm.store %text, %copy : !llvm.ptr, !llvm.ptr
  llvm.return
}

llvm.func @returns_the_copy(%copy: !llvm.ptr {llvm.byval = !record}) -> !llvm.ptr {
  %field = llvm.getelementptr %copy[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %field : !llvm.ptr
}
