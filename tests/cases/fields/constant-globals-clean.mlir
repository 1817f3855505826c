// A number in a constant global decides that the buffer is freed.
!inner = !llvm.struct<(i32, array<2 x i32>)>
!outer = !llvm.struct<(i64, !inner)>

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

llvm.mlir.global private constant @fixed() : !outer {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %two = llvm.mlir.constant(2 : i32) : i32
  %pair = llvm.mlir.constant(dense<[0, 1]> : tensor<2xi32>) : !llvm.array<2 x i32>
  %0 = llvm.mlir.undef : !inner
  %1 = llvm.insertvalue %two, %0[0] : !inner
  %2 = llvm.insertvalue %pair, %1[1] : !inner
  %3 = llvm.mlir.undef : !outer
  %4 = llvm.insertvalue %zero, %3[0] : !outer
  %5 = llvm.insertvalue %2, %4[1] : !outer
  llvm.return %5 : !outer
}
llvm.mlir.global private constant @table(dense<[[0, 0], [-7, 0]]> : tensor<2x2xi32>) : !llvm.array<2 x array<2 x i32>>

llvm.func @copied_number() {
  %size = llvm.mlir.constant(24 : i64) : i64
  %global = llvm.mlir.addressof @fixed : !llvm.ptr
  %copy = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  "llvm.intr.memcpy"(%copy, %global, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %p = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %field = llvm.getelementptr %copy[8] : (!llvm.ptr) -> !llvm.ptr, i8
  %found = llvm.load %field : !llvm.ptr -> i32
  %wanted = llvm.mlir.constant(2 : i32) : i32
  %holds = llvm.icmp "eq" %found, %wanted : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

llvm.func @nested_element() {
  %size = llvm.mlir.constant(24 : i64) : i64
  %global = llvm.mlir.addressof @fixed : !llvm.ptr
  %p = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %field = llvm.getelementptr %global[16] : (!llvm.ptr) -> !llvm.ptr, i8
  %found = llvm.load %field : !llvm.ptr -> i32
  %wanted = llvm.mlir.constant(0 : i32) : i32
  %holds = llvm.icmp "ne" %found, %wanted : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

llvm.func @part_of_a_zero() {
  %size = llvm.mlir.constant(24 : i64) : i64
  %global = llvm.mlir.addressof @fixed : !llvm.ptr
  %p = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %field = llvm.getelementptr %global[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %found = llvm.load %field : !llvm.ptr -> i32
  %wanted = llvm.mlir.constant(0 : i32) : i32
  %holds = llvm.icmp "eq" %found, %wanted : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

llvm.func @element_of_a_table() {
  %size = llvm.mlir.constant(24 : i64) : i64
  %global = llvm.mlir.addressof @table : !llvm.ptr
  %copy = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  "llvm.intr.memcpy"(%copy, %global, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %p = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %field = llvm.getelementptr %copy[8] : (!llvm.ptr) -> !llvm.ptr, i8
  %found = llvm.load %field : !llvm.ptr -> i32
  %wanted = llvm.mlir.constant(0 : i32) : i32
  %holds = llvm.icmp "slt" %found, %wanted : i32
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}
