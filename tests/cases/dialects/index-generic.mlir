// `index.mlir` in generic form.
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "comparisons_agree"}> ({
  ^bb0(%arg2: index, %arg3: index):
    %8 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f32>
    %9 = "index.constant"() <{value = 2 : index}> : () -> index
    %10 = "index.divs"(%arg2, %arg3) : (index, index) -> index
    %11 = "index.divs"(%arg2, %arg3) : (index, index) -> index
    %12 = "index.cmp"(%10, %9) <{pred = #index<cmp_predicate sgt>}> : (index, index) -> i1
    %13 = "index.cmp"(%11, %9) <{pred = #index<cmp_predicate slt>}> : (index, index) -> i1
    "scf.if"(%12) ({
      "scf.if"(%13) ({
        "memref.dealloc"(%8) : (memref<f32>) -> ()
        "scf.yield"() : () -> ()
      }, {
      }) : (i1) -> ()
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    "memref.dealloc"(%8) : (memref<f32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index) -> (), sym_name = "both_may_hold"}> ({
  ^bb0(%arg1: index):
    %3 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f32>
    %4 = "index.constant"() <{value = 2 : index}> : () -> index
    %5 = "index.constant"() <{value = 4 : index}> : () -> index
    %6 = "index.cmp"(%arg1, %4) <{pred = #index<cmp_predicate sgt>}> : (index, index) -> i1
    %7 = "index.cmp"(%arg1, %5) <{pred = #index<cmp_predicate slt>}> : (index, index) -> i1
    "scf.if"(%6) ({
      "scf.if"(%7) ({
        "memref.dealloc"(%3) : (memref<f32>) -> ()
        "scf.yield"() : () -> ()
      }, {
      }) : (i1) -> ()
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    "memref.dealloc"(%3) : (memref<f32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<4xf32>) -> f32, sym_name = "product_out_of_bounds"}> ({
  ^bb0(%arg0: memref<4xf32>):
    %0 = "index.constant"() <{value = 2 : index}> : () -> index
    %1 = "index.mul"(%0, %0) : (index, index) -> index
    %2 = "memref.load"(%arg0, %1) : (memref<4xf32>, index) -> f32
    "func.return"(%2) : (f32) -> ()
  }) : () -> ()
}) : () -> ()
