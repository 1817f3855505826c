#map = affine_map<(d0) -> (d0)>
!signature = (i32) -> i32
"builtin.module"() ({
  "func.func"() <{function_type = (i32, i1) -> (), sym_name = "a name"}> ({
  ^bb0(%arg0: i32 loc("a.c":1:2), %arg1: i1):
    %0:2, %f = "my.three"(%arg0) {map = #map} : (i32) -> (i32, memref<?xf32>, (i32) -> i8) loc(#here)
    "my.unnamed"() : () -> tensor<4xf32>
    %1 = "my.aliased"(%0#0) : !signature
    "cf.cond_br"(%arg1, %arg0, %1)[^bb1, ^bb1] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, i32, i32) -> ()
  ^bb1(%2: i32):
    "cf.switch"(%2, %1, %2, %arg0)[^bb1, ^bb2, ^bb1] <{case_operand_segments = array<i32: 1, 1>, case_values = dense<[1, 2]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i32, i32, i32, i32) -> ()
  ^bb2(%3: i32):
    "my.jump"(%3)[^bb1] ({}, {^entry:}) : (i32) -> ()
  }) : () -> ()
  "my.func"() ({
    "my.return"() : () -> ()
  }) {function_type = () -> (), sym_name = "old_style"} : () -> ()
}) : () -> ()
#here = loc("a.c":3:4)
