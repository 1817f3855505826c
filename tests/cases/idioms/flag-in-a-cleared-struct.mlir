// A callee reads an ownership flag that `memset` left alone, from `clang -O0`. Only the functions named `faulty_` have a fault.
llvm.func @member_flag(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.constant(0 : i64) : i64
  %3 = llvm.mlir.constant(0 : i8) : i8
  %4 = llvm.mlir.constant(9 : i64) : i64
  %5 = llvm.mlir.constant(3 : i64) : i64
  %6 = llvm.mlir.constant(2 : i32) : i32
  %7 = llvm.mlir.constant(8 : i64) : i64
  %8 = llvm.mlir.constant(1 : i8) : i8
  %9 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %10 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %11 = llvm.alloca %0 x !llvm.array<4 x i8> : (i32) -> !llvm.ptr
  %12 = llvm.alloca %0 x !llvm.struct<"struct.str", (ptr, i8, i32)> : (i32) -> !llvm.ptr
  llvm.store %arg0, %9 : i32, !llvm.ptr
  llvm.store %arg1, %10 : i32, !llvm.ptr
  %13 = llvm.getelementptr inbounds|nuw %12[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  %14 = llvm.getelementptr inbounds %11[%2, %2] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<4 x i8>
  llvm.store %14, %13 : !llvm.ptr, !llvm.ptr
  %15 = llvm.getelementptr inbounds|nuw %12[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  llvm.store %3, %15 : i8, !llvm.ptr
  %16 = llvm.getelementptr %12[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  "llvm.intr.memset"(%16, %3, %5) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %17 = llvm.getelementptr inbounds|nuw %12[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  llvm.store %1, %17 : i32, !llvm.ptr
  %18 = llvm.load %9 : !llvm.ptr -> i32
  %19 = llvm.icmp "sgt" %18, %0 : i32
  llvm.cond_br %19, ^bb1, ^bb2
^bb1:
  %20 = llvm.call @malloc(%7) : (i64) -> (!llvm.ptr)
  %21 = llvm.getelementptr inbounds|nuw %12[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  llvm.store %20, %21 : !llvm.ptr, !llvm.ptr
  %22 = llvm.getelementptr inbounds|nuw %12[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  llvm.store %8, %22 : i8, !llvm.ptr
  llvm.br ^bb2
^bb2:
  %23 = llvm.getelementptr inbounds|nuw %12[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  %24 = llvm.load %23 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %8, %24 : i8, !llvm.ptr
  llvm.call @member_flag_drop(%12) : (!llvm.ptr) -> ()
  llvm.return %1 : i32
}
llvm.func @malloc(i64) -> (!llvm.ptr)
llvm.func internal @member_flag_drop(%arg0: !llvm.ptr) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %2 : !llvm.ptr, !llvm.ptr
  %3 = llvm.load %2 : !llvm.ptr -> !llvm.ptr
  %4 = llvm.getelementptr inbounds|nuw %3[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  %5 = llvm.load %4 : !llvm.ptr -> i8
  %6 = llvm.trunc %5 : i8 to i1
  llvm.cond_br %6, ^bb1, ^bb2
^bb1:
  %7 = llvm.load %2 : !llvm.ptr -> !llvm.ptr
  %8 = llvm.getelementptr inbounds|nuw %7[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  %9 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%9) : (!llvm.ptr) -> ()
  llvm.br ^bb2
^bb2:
  llvm.return
}
llvm.func @faulty_member_flag(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.constant(0 : i64) : i64
  %3 = llvm.mlir.constant(0 : i8) : i8
  %4 = llvm.mlir.constant(9 : i64) : i64
  %5 = llvm.mlir.constant(3 : i64) : i64
  %6 = llvm.mlir.constant(2 : i32) : i32
  %7 = llvm.mlir.constant(8 : i64) : i64
  %8 = llvm.mlir.constant(1 : i8) : i8
  %9 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %10 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
  %11 = llvm.alloca %0 x !llvm.array<4 x i8> : (i32) -> !llvm.ptr
  %12 = llvm.alloca %0 x !llvm.struct<"struct.str", (ptr, i8, i32)> : (i32) -> !llvm.ptr
  llvm.store %arg0, %9 : i32, !llvm.ptr
  llvm.store %arg1, %10 : i32, !llvm.ptr
  %13 = llvm.getelementptr inbounds|nuw %12[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  %14 = llvm.getelementptr inbounds %11[%2, %2] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<4 x i8>
  llvm.store %14, %13 : !llvm.ptr, !llvm.ptr
  %15 = llvm.getelementptr inbounds|nuw %12[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  llvm.store %3, %15 : i8, !llvm.ptr
  %16 = llvm.getelementptr %12[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  "llvm.intr.memset"(%16, %3, %5) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %17 = llvm.getelementptr inbounds|nuw %12[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  llvm.store %1, %17 : i32, !llvm.ptr
  %18 = llvm.load %9 : !llvm.ptr -> i32
  %19 = llvm.icmp "sgt" %18, %0 : i32
  llvm.cond_br %19, ^bb1, ^bb2
^bb1:
  %20 = llvm.call @malloc(%7) : (i64) -> (!llvm.ptr)
  %21 = llvm.getelementptr inbounds|nuw %12[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  llvm.store %20, %21 : !llvm.ptr, !llvm.ptr
  %22 = llvm.load %10 : !llvm.ptr -> i32
  %23 = llvm.icmp "ne" %22, %1 : i32
  %24 = llvm.getelementptr inbounds|nuw %12[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  %25 = llvm.zext %23 : i1 to i8
  llvm.store %25, %24 : i8, !llvm.ptr
  llvm.br ^bb2
^bb2:
  %26 = llvm.getelementptr inbounds|nuw %12[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  %27 = llvm.load %26 : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %8, %27 : i8, !llvm.ptr
  llvm.call @faulty_member_flag_drop(%12) : (!llvm.ptr) -> ()
  llvm.return %1 : i32
}
llvm.func internal @faulty_member_flag_drop(%arg0: !llvm.ptr) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.alloca %0 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %arg0, %2 : !llvm.ptr, !llvm.ptr
  %3 = llvm.load %2 : !llvm.ptr -> !llvm.ptr
  %4 = llvm.getelementptr inbounds|nuw %3[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  %5 = llvm.load %4 : !llvm.ptr -> i8
  %6 = llvm.trunc %5 : i8 to i1
  llvm.cond_br %6, ^bb1, ^bb2
^bb1:
  %7 = llvm.load %2 : !llvm.ptr -> !llvm.ptr
  %8 = llvm.getelementptr inbounds|nuw %7[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.str", (ptr, i8, i32)>
  %9 = llvm.load %8 : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%9) : (!llvm.ptr) -> ()
  llvm.br ^bb2
^bb2:
  llvm.return
}
llvm.func @free(!llvm.ptr)
