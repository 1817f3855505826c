"builtin.module"() ({
  "func.func"() <{function_type = (memref<16xf32>, index) -> f32, sym_name = "f"}> ({
  ^bb0(%arg0: memref<16xf32>, %arg1: index):
    %0 = "arith.constant"() <{value = true}> : () -> i1
    %1 = "arith.constant"() <{value = false}> : () -> i1
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4:2 = "scf.for"(%2, %arg1, %3, %arg0, %1) ({
    ^bb0(%arg2: index, %arg3: memref<16xf32>, %arg4: i1):
      %7 = "memref.alloc"() <{alignment = 64 : i64, operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<16xf32>
      "linalg.mul"(%arg3, %arg3, %7) <{operandSegmentSizes = array<i32: 2, 1>}> ({
      ^bb0(%arg5: f32, %arg6: f32, %arg7: f32):
        %9 = "arith.mulf"(%arg5, %arg6) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
        "linalg.yield"(%9) : (f32) -> ()
      }) : (memref<16xf32>, memref<16xf32>, memref<16xf32>) -> ()
      %8:4 = "memref.extract_strided_metadata"(%arg3) : (memref<16xf32>) -> (memref<f32>, index, index, index)
      "bufferization.dealloc"(%8#0, %arg4) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (memref<f32>, i1) -> ()
      "scf.yield"(%7, %0) : (memref<16xf32>, i1) -> ()
    }) : (index, index, index, memref<16xf32>, i1) -> (memref<16xf32>, i1)
    %5 = "memref.load"(%4#0, %2) : (memref<16xf32>, index) -> f32
    %6:4 = "memref.extract_strided_metadata"(%4#0) : (memref<16xf32>) -> (memref<f32>, index, index, index)
    "bufferization.dealloc"(%6#0, %4#1) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (memref<f32>, i1) -> ()
    "bufferization.dealloc"(%6#0, %4#1) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (memref<f32>, i1) -> ()
    "func.return"(%5) : (f32) -> ()
  }) : () -> ()
}) : () -> ()

