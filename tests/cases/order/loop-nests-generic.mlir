// `loop-nests.mlir` in generic form.
"builtin.module"() ({
  "func.func"() <{function_type = (memref<index>, index) -> (), sym_name = "down"}> ({
  ^bb0(%arg21: memref<index>, %arg22: index):
    %13 = "arith.constant"() <{value = -1 : index}> : () -> index
    %14 = "arith.constant"() <{value = 1 : index}> : () -> index
    %15 = "arith.constant"() <{value = 9 : index}> : () -> index
    "omp.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>}> ({
      "omp.wsloop"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0>}> ({
        "omp.loop_nest"(%15, %14, %13) <{loop_inclusive}> ({
        ^bb0(%arg23: index):
          "memref.store"(%arg23, %arg21) : (index, memref<index>) -> ()
          "omp.yield"() : () -> ()
        }) : (index, index, index) -> ()
      }) : () -> ()
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<index>, index) -> (), sym_name = "inclusive"}> ({
  ^bb0(%arg18: memref<index>, %arg19: index):
    %11 = "arith.constant"() <{value = 0 : index}> : () -> index
    %12 = "arith.constant"() <{value = 1 : index}> : () -> index
    "omp.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>}> ({
      "omp.wsloop"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0>}> ({
        "omp.loop_nest"(%11, %12, %12) <{loop_inclusive}> ({
        ^bb0(%arg20: index):
          "memref.store"(%arg20, %arg18) : (index, memref<index>) -> ()
          "omp.yield"() : () -> ()
        }) : (index, index, index) -> ()
      }) : () -> ()
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<index>, index) -> (), sym_name = "from_below_zero"}> ({
  ^bb0(%arg15: memref<index>, %arg16: index):
    %9 = "arith.constant"() <{value = -1 : index}> : () -> index
    %10 = "arith.constant"() <{value = 1 : index}> : () -> index
    "omp.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>}> ({
      "omp.wsloop"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0>}> ({
        "omp.loop_nest"(%9, %10, %10) ({
        ^bb0(%arg17: index):
          "memref.store"(%arg17, %arg15) : (index, memref<index>) -> ()
          "omp.yield"() : () -> ()
        }) : (index, index, index) -> ()
      }) : () -> ()
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<index>, index) -> (), sym_name = "one_by_any"}> ({
  ^bb0(%arg11: memref<index>, %arg12: index):
    %7 = "arith.constant"() <{value = 0 : index}> : () -> index
    %8 = "arith.constant"() <{value = 1 : index}> : () -> index
    "omp.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>}> ({
      "omp.wsloop"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0>}> ({
        "omp.loop_nest"(%7, %7, %8, %arg12, %8, %8) <{collapse_num_loops = 2 : i64}> ({
        ^bb0(%arg13: index, %arg14: index):
          "memref.store"(%arg13, %arg11) : (index, memref<index>) -> ()
          "omp.yield"() : () -> ()
        }) : (index, index, index, index, index, index) -> ()
      }) : () -> ()
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<index>, index) -> (), sym_name = "one_by_one"}> ({
  ^bb0(%arg7: memref<index>, %arg8: index):
    %4 = "arith.constant"() <{value = -1 : index}> : () -> index
    %5 = "arith.constant"() <{value = 0 : index}> : () -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    "omp.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>}> ({
      "omp.wsloop"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0>}> ({
        "omp.loop_nest"(%5, %6, %6, %5, %6, %4) <{collapse_num_loops = 2 : i64}> ({
        ^bb0(%arg9: index, %arg10: index):
          "memref.store"(%arg9, %arg7) : (index, memref<index>) -> ()
          "omp.yield"() : () -> ()
        }) : (index, index, index, index, index, index) -> ()
      }) : () -> ()
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<index>, index) -> (), sym_name = "same_bounds"}> ({
  ^bb0(%arg4: memref<index>, %arg5: index):
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    "omp.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>}> ({
      "omp.wsloop"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0>}> ({
        "omp.loop_nest"(%arg5, %arg5, %3) <{loop_inclusive}> ({
        ^bb0(%arg6: index):
          "memref.store"(%arg6, %arg4) : (index, memref<index>) -> ()
          "omp.yield"() : () -> ()
        }) : (index, index, index) -> ()
      }) : () -> ()
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<index>, index) -> (), sym_name = "none_by_any"}> ({
  ^bb0(%arg0: memref<index>, %arg1: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 9 : index}> : () -> index
    "omp.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>}> ({
      "omp.wsloop"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0>}> ({
        "omp.loop_nest"(%2, %0, %1, %arg1, %1, %1) <{collapse_num_loops = 2 : i64, loop_inclusive}> ({
        ^bb0(%arg2: index, %arg3: index):
          "memref.store"(%arg2, %arg0) : (index, memref<index>) -> ()
          "omp.yield"() : () -> ()
        }) : (index, index, index, index, index, index) -> ()
      }) : () -> ()
      "omp.terminator"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
