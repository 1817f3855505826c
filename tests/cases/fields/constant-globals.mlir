// Only the first leak is certain. In the others, the global does not tell what is loaded.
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

llvm.mlir.global internal @changing() : !outer {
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

llvm.mlir.global weak constant @replaceable() : !outer {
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

llvm.func @element_is_zero() {
  %size = llvm.mlir.constant(24 : i64) : i64
  %global = llvm.mlir.addressof @fixed : !llvm.ptr
  %copy = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  "llvm.intr.memcpy"(%copy, %global, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %p = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %field = llvm.getelementptr %copy[12] : (!llvm.ptr) -> !llvm.ptr, i8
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

llvm.func @two_elements_at_once() {
  %size = llvm.mlir.constant(24 : i64) : i64
  %global = llvm.mlir.addressof @fixed : !llvm.ptr
  %copy = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  "llvm.intr.memcpy"(%copy, %global, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %p = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %field = llvm.getelementptr %copy[12] : (!llvm.ptr) -> !llvm.ptr, i8
  %found = llvm.load %field : !llvm.ptr -> i64
  %wanted = llvm.mlir.constant(0 : i64) : i64
  %holds = llvm.icmp "eq" %found, %wanted : i64
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

llvm.func @second_byte() {
  %size = llvm.mlir.constant(24 : i64) : i64
  %global = llvm.mlir.addressof @fixed : !llvm.ptr
  %p = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  %field = llvm.getelementptr %global[17] : (!llvm.ptr) -> !llvm.ptr, i8
  %found = llvm.load %field : !llvm.ptr -> i8
  %wanted = llvm.mlir.constant(0 : i8) : i8
  %holds = llvm.icmp "ne" %found, %wanted : i8
  llvm.cond_br %holds, ^free, ^end
^free:
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  llvm.br ^end
^end:
  llvm.return
}

llvm.func @not_constant() {
  %size = llvm.mlir.constant(24 : i64) : i64
  %global = llvm.mlir.addressof @changing : !llvm.ptr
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

llvm.func @weak() {
  %size = llvm.mlir.constant(24 : i64) : i64
  %global = llvm.mlir.addressof @replaceable : !llvm.ptr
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
