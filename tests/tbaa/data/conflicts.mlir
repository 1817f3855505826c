#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "short", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
#tbaa_tag5 = #llvm.tbaa_tag<base_type = #tbaa_type_desc5, access_type = #tbaa_type_desc5, offset = 0>
#tbaa_type_desc6 = #llvm.tbaa_type_desc<id = "P", members = {<#tbaa_type_desc2, 0>, <#tbaa_type_desc2, 4>}>
#tbaa_type_desc7 = #llvm.tbaa_type_desc<id = "M", members = {<#tbaa_type_desc2, 0>, <#tbaa_type_desc1, 4>}>
#tbaa_type_desc8 = #llvm.tbaa_type_desc<id = "V", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc2, 16>}>
#tbaa_tag6 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc2, offset = 4>
#tbaa_tag7 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag8 = #llvm.tbaa_tag<base_type = #tbaa_type_desc7, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag9 = #llvm.tbaa_tag<base_type = #tbaa_type_desc7, access_type = #tbaa_type_desc1, offset = 4>
#tbaa_tag10 = #llvm.tbaa_tag<base_type = #tbaa_type_desc8, access_type = #tbaa_type_desc2, offset = 16>
module {
  llvm.mlir.global external @wide(0 : i64) {addr_space = 0 : i32, dso_local} : i64
  llvm.func @must_same_index(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.sext %arg1 : i32 to i64
    %2 = llvm.getelementptr inbounds %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %0, %2 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %3 = llvm.sext %arg1 : i32 to i64
    %4 = llvm.getelementptr inbounds %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %5 = llvm.load %4 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %5 : i32
  }
  llvm.func @must_scaled_index(%arg0: !llvm.ptr, %arg1: i64) -> i32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.getelementptr inbounds %arg0[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %0, %3 {tbaa = [#tbaa_tag3]} : f64, !llvm.ptr
    %4 = llvm.mul %1, %arg1 overflow<nsw> : i64
    %5 = llvm.add %4, %2 overflow<nsw> : i64
    %6 = llvm.getelementptr inbounds %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %7 = llvm.load %6 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %7 : i32
  }
  llvm.func @must_byte_offset(%arg0: !llvm.ptr, %arg1: i64) -> i32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.getelementptr inbounds %arg0[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %0, %1 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %2 = llvm.getelementptr inbounds %arg0[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %3 = llvm.load %2 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %3 : i32
  }
  llvm.func @must_shifted_struct(%arg0: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(7 : i32) : i32
    %3 = llvm.mlir.constant(4 : i64) : i64
    %4 = llvm.getelementptr inbounds|nuw %arg0[%0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.P", (i32, i32)>
    llvm.store %2, %4 {tbaa = [#tbaa_tag6]} : i32, !llvm.ptr
    %5 = llvm.getelementptr inbounds %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %6 = llvm.getelementptr inbounds|nuw %5[%0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.P", (i32, i32)>
    %7 = llvm.load %6 {tbaa = [#tbaa_tag7]} : !llvm.ptr -> i32
    llvm.return %7 : i32
  }
  llvm.func @must_global() -> i32 {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.mlir.addressof @wide : !llvm.ptr
    %2 = llvm.getelementptr inbounds %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    llvm.store %0, %1 {tbaa = [#tbaa_tag4]} : i64, !llvm.ptr
    llvm.call @unrelated() : () -> ()
    %3 = llvm.load %2 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %3 : i32
  }
  llvm.func @unrelated()
  llvm.func @must_both_branches(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(2 : i16) : i16
    %2 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %3 = llvm.icmp "ne" %arg1, %0 : i32
    llvm.cond_br %3, ^bb1, ^bb2
  ^bb1:
    llvm.store %2, %arg0 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.br ^bb3
  ^bb2:
    llvm.store %1, %arg0 {tbaa = [#tbaa_tag5]} : i16, !llvm.ptr
    llvm.br ^bb3
  ^bb3:
    %4 = llvm.load %arg0 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %4 : i32
  }
  llvm.func @must_before_loop(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(-1 : i32) : i32
    llvm.store %0, %arg0 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.br ^bb1(%arg1, %1 : i32, i32)
  ^bb1(%3: i32, %4: i32):
    %5 = llvm.add %3, %2 overflow<nsw> : i32
    %6 = llvm.icmp "ne" %3, %1 : i32
    llvm.cond_br %6, ^bb2, ^bb3
  ^bb2:
    %7 = llvm.load %arg0 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %8 = llvm.add %4, %7 overflow<nsw> : i32
    llvm.br ^bb1(%5, %8 : i32, i32)
  ^bb3:
    llvm.return %4 : i32
  }
  llvm.func @must_partly_overwritten(%arg0: !llvm.ptr) -> i64 {
    %0 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %1 = llvm.mlir.constant(0 : i8) : i8
    llvm.store %0, %arg0 {tbaa = [#tbaa_tag3]} : f64, !llvm.ptr
    llvm.store %1, %arg0 {tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %2 = llvm.load %arg0 {tbaa = [#tbaa_tag4]} : !llvm.ptr -> i64
    llvm.return %2 : i64
  }
  llvm.func @peek(%arg0: !llvm.ptr) -> i32 {
    %0 = llvm.load %arg0 {tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %1 = llvm.fptosi %0 : f32 to i32
    llvm.return %1 : i32
  }
  llvm.func @must_past_reader(%arg0: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    llvm.store %0, %arg0 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %1 = llvm.call @peek(%arg0) : (!llvm.ptr) -> i32
    %2 = llvm.load %arg0 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %2 : i32
  }
  llvm.func @may_other_index(%arg0: !llvm.ptr, %arg1: i32, %arg2: i32) -> i32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.sext %arg1 : i32 to i64
    %2 = llvm.getelementptr inbounds %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %0, %2 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %3 = llvm.sext %arg2 : i32 to i64
    %4 = llvm.getelementptr inbounds %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %5 = llvm.load %4 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %5 : i32
  }
  llvm.func @may_fixed_index(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(3 : i64) : i64
    %1 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %2 = llvm.getelementptr inbounds %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %1, %2 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %3 = llvm.sext %arg1 : i32 to i64
    %4 = llvm.getelementptr inbounds %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %5 = llvm.load %4 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %5 : i32
  }
  llvm.func @may_inside_array(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %3 = llvm.mlir.constant(1 : i32) : i32
    %4 = llvm.getelementptr inbounds|nuw %arg0[%0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.V", (array<4 x f32>, i32)>
    %5 = llvm.sext %arg1 : i32 to i64
    %6 = llvm.getelementptr inbounds %4[%1, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<4 x f32>
    llvm.store %2, %6 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %7 = llvm.getelementptr inbounds|nuw %arg0[%0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.P", (i32, i32)>
    %8 = llvm.load %7 {tbaa = [#tbaa_tag6]} : !llvm.ptr -> i32
    llvm.return %8 : i32
  }
  llvm.func @may_one_branch(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    llvm.store %0, %arg0 {tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    %3 = llvm.icmp "ne" %arg1, %1 : i32
    llvm.cond_br %3, ^bb1, ^bb2
  ^bb1:
    llvm.store %2, %arg0 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.br ^bb2
  ^bb2:
    %4 = llvm.load %arg0 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %4 : i32
  }
  llvm.func @may_chosen_store(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32) -> i32 {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %2 = llvm.icmp "ne" %arg2, %0 : i32
    llvm.cond_br %2, ^bb1, ^bb2
  ^bb1:
    llvm.br ^bb3(%arg0 : !llvm.ptr)
  ^bb2:
    llvm.br ^bb3(%arg1 : !llvm.ptr)
  ^bb3(%3: !llvm.ptr):
    llvm.store %1, %3 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %4 = llvm.load %arg0 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %4 : i32
  }
  llvm.func @may_next_round(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(-1 : i32) : i32
    llvm.br ^bb1(%arg1, %0 : i32, i32)
  ^bb1(%2: i32, %3: i32):
    %4 = llvm.add %2, %1 overflow<nsw> : i32
    %5 = llvm.icmp "ne" %2, %0 : i32
    llvm.cond_br %5, ^bb2, ^bb3
  ^bb2:
    %6 = llvm.load %arg0 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %7 = llvm.add %3, %6 overflow<nsw> : i32
    %8 = llvm.sitofp %7 : i32 to f32
    llvm.store %8, %arg0 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.br ^bb1(%4, %7 : i32, i32)
  ^bb3:
    llvm.return %3 : i32
  }
  llvm.func @may_two_calls_down(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    %1 = llvm.mlir.constant(1 : i64) : i64
    llvm.store %0, %arg1 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %2 = llvm.getelementptr inbounds %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %3 = llvm.load %2 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %3 : i32
  }
  llvm.func @middle(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 {
    %0 = llvm.call @may_two_calls_down(%arg0, %arg1) : (!llvm.ptr, !llvm.ptr) -> i32
    llvm.return %0 : i32
  }
  llvm.func @outer(%arg0: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.getelementptr inbounds %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %2 = llvm.call @middle(%arg0, %1) : (!llvm.ptr, !llvm.ptr) -> i32
    llvm.return %2 : i32
  }
  llvm.func @may_passed_global(%arg0: !llvm.ptr) -> i64 {
    %0 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    %1 = llvm.mlir.addressof @wide : !llvm.ptr
    llvm.store %0, %arg0 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %2 = llvm.load %1 {tbaa = [#tbaa_tag4]} : !llvm.ptr -> i64
    llvm.return %2 : i64
  }
  llvm.func @passes_global() -> i64 {
    %0 = llvm.mlir.addressof @wide : !llvm.ptr
    %1 = llvm.call @may_passed_global(%0) : (!llvm.ptr) -> i64
    llvm.return %1 : i64
  }
  llvm.func @fine_other_field(%arg0: !llvm.ptr, %arg1: i32, %arg2: i32) -> f32 {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(3 : i64) : i64
    %3 = llvm.sext %arg1 : i32 to i64
    %4 = llvm.getelementptr inbounds %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.M", (i32, f32)>
    %5 = llvm.getelementptr inbounds|nuw %4[%0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.M", (i32, f32)>
    llvm.store %1, %5 {tbaa = [#tbaa_tag8]} : i32, !llvm.ptr
    %6 = llvm.sext %arg2 : i32 to i64
    %7 = llvm.getelementptr inbounds %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.M", (i32, f32)>
    %8 = llvm.getelementptr inbounds|nuw %7[%0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.M", (i32, f32)>
    %9 = llvm.load %8 {tbaa = [#tbaa_tag9]} : !llvm.ptr -> f32
    %10 = llvm.getelementptr inbounds %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.M", (i32, f32)>
    %11 = llvm.getelementptr inbounds|nuw %10[%0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.M", (i32, f32)>
    %12 = llvm.load %11 {tbaa = [#tbaa_tag9]} : !llvm.ptr -> f32
    %13 = llvm.fadd %9, %12 : f32
    llvm.return %13 : f32
  }
  llvm.func @fine_after_array(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %3 = llvm.mlir.constant(1 : i32) : i32
    %4 = llvm.getelementptr inbounds|nuw %arg0[%0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.V", (array<4 x f32>, i32)>
    %5 = llvm.getelementptr inbounds %4[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<4 x f32>
    %6 = llvm.sext %arg1 : i32 to i64
    %7 = llvm.getelementptr inbounds %5[%6] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %2, %7 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %8 = llvm.getelementptr inbounds|nuw %arg0[%0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.V", (array<4 x f32>, i32)>
    %9 = llvm.load %8 {tbaa = [#tbaa_tag10]} : !llvm.ptr -> i32
    llvm.return %9 : i32
  }
  llvm.func @fine_next_element(%arg0: !llvm.ptr, %arg1: i64) -> i32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.getelementptr inbounds %arg0[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %0, %2 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %3 = llvm.add %arg1, %1 overflow<nsw> : i64
    %4 = llvm.getelementptr inbounds %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %5 = llvm.load %4 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %5 : i32
  }
  llvm.func @fine_header(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(4 : i32) : i32
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    llvm.store %0, %arg0 {tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    %3 = llvm.getelementptr inbounds %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %4 = llvm.sext %arg1 : i32 to i64
    %5 = llvm.getelementptr inbounds %3[%4] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %2, %5 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %6 = llvm.load %arg0 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %6 : i32
  }
  llvm.func @fine_workspace(%arg0: !llvm.ptr, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
    %0 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    %1 = llvm.sext %arg1 : i32 to i64
    %2 = llvm.getelementptr inbounds %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %3 = llvm.sext %arg3 : i32 to i64
    %4 = llvm.getelementptr inbounds %2[%3] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %0, %4 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %5 = llvm.sext %arg2 : i32 to i64
    %6 = llvm.getelementptr inbounds %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %7 = llvm.load %6 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %7 : i32
  }
  llvm.func @fine_arena(%arg0: !llvm.ptr, %arg1: i64, %arg2: i64) -> i32 {
    %0 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    %1 = llvm.getelementptr inbounds %arg0[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %0, %1 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %2 = llvm.getelementptr inbounds %arg0[%arg2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %3 = llvm.load %2 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %3 : i32
  }
  llvm.func @fine_overwritten(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(2 : i32) : i32
    %3 = llvm.mlir.constant(1 : i32) : i32
    llvm.store %0, %arg0 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %4 = llvm.icmp "ne" %arg1, %1 : i32
    llvm.cond_br %4, ^bb1, ^bb2
  ^bb1:
    llvm.store %3, %arg0 {tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.br ^bb3
  ^bb2:
    llvm.store %2, %arg0 {tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.br ^bb3
  ^bb3:
    %5 = llvm.load %arg0 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %5 : i32
  }
  llvm.func @fine_bytewise(%arg0: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.mlir.constant(3 : i64) : i64
    %2 = llvm.mlir.constant(0 : i8) : i8
    %3 = llvm.mlir.constant(2 : i64) : i64
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.mlir.constant(0 : i64) : i64
    llvm.store %0, %arg0 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %6 = llvm.getelementptr inbounds %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %2, %6 {tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %7 = llvm.getelementptr inbounds %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %2, %7 {tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %8 = llvm.getelementptr inbounds %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %2, %8 {tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %9 = llvm.getelementptr inbounds %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %2, %9 {tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %10 = llvm.load %arg0 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %10 : i32
  }
  llvm.func @fine_cleared(%arg0: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.mlir.constant(0 : i8) : i8
    %2 = llvm.mlir.constant(16 : i64) : i64
    llvm.store %0, %arg0 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    "llvm.intr.memset"(%arg0, %1, %2) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %3 = llvm.load %arg0 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %3 : i32
  }
  llvm.func @fine_handed_on(%arg0: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    llvm.store %0, %arg0 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.call @touch(%arg0) : (!llvm.ptr) -> ()
    %1 = llvm.load %arg0 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %1 : i32
  }
  llvm.func @touch(!llvm.ptr)
  llvm.func @fine_refilled(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    llvm.store %0, %arg0 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.br ^bb1(%1 : i32)
  ^bb1(%3: i32):
    %4 = llvm.icmp "slt" %3, %arg1 : i32
    llvm.cond_br %4, ^bb3, ^bb2
  ^bb2:
    llvm.br ^bb5
  ^bb3:
    %5 = llvm.sext %3 : i32 to i64
    %6 = llvm.getelementptr inbounds %arg0[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    llvm.store %3, %6 {tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %7 = llvm.add %3, %2 overflow<nsw> : i32
    llvm.br ^bb1(%7 : i32)
  ^bb5:
    %8 = llvm.load %arg0 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %8 : i32
  }
  llvm.func @fine_converted(%arg0: !llvm.ptr, %arg1: i32) {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    llvm.br ^bb1(%0 : i32)
  ^bb1(%2: i32):
    %3 = llvm.icmp "slt" %2, %arg1 : i32
    llvm.cond_br %3, ^bb3, ^bb2
  ^bb2:
    llvm.br ^bb5
  ^bb3:
    %4 = llvm.sext %2 : i32 to i64
    %5 = llvm.getelementptr inbounds %arg0[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %6 = llvm.load %5 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %7 = llvm.sitofp %6 : i32 to f32
    %8 = llvm.sext %2 : i32 to i64
    %9 = llvm.getelementptr inbounds %arg0[%8] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %7, %9 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %10 = llvm.add %2, %1 overflow<nsw> : i32
    llvm.br ^bb1(%10 : i32)
  ^bb5:
    llvm.return
  }
  llvm.func @fine_walked(%arg0: !llvm.ptr, %arg1: i32) {
    %0 = llvm.mlir.constant(-1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    llvm.br ^bb1(%arg1, %arg0 : i32, !llvm.ptr)
  ^bb1(%3: i32, %4: !llvm.ptr):
    %5 = llvm.add %3, %0 overflow<nsw> : i32
    %6 = llvm.icmp "ne" %3, %1 : i32
    llvm.cond_br %6, ^bb3, ^bb2
  ^bb2:
    llvm.br ^bb5
  ^bb3:
    %7 = llvm.load %4 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %8 = llvm.sitofp %7 : i32 to f32
    llvm.store %8, %4 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %9 = llvm.getelementptr inbounds|nuw %4[%2] : (!llvm.ptr, i32) -> !llvm.ptr, i32
    llvm.br ^bb1(%5, %9 : i32, !llvm.ptr)
  ^bb5:
    llvm.return
  }
  llvm.func @fine_apart(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    llvm.store %0, %arg1 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %1 = llvm.load %arg0 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %1 : i32
  }
  llvm.func @passes_fields(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.getelementptr inbounds|nuw %arg0[%0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.M", (i32, f32)>
    %4 = llvm.getelementptr inbounds|nuw %arg0[%0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.M", (i32, f32)>
    %5 = llvm.call @fine_apart(%3, %4) : (!llvm.ptr, !llvm.ptr) -> i32
    %6 = llvm.sext %arg1 : i32 to i64
    %7 = llvm.getelementptr inbounds %arg0[%6] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.M", (i32, f32)>
    %8 = llvm.getelementptr inbounds|nuw %7[%0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.M", (i32, f32)>
    %9 = llvm.getelementptr inbounds %arg0[%2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.M", (i32, f32)>
    %10 = llvm.getelementptr inbounds|nuw %9[%0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.M", (i32, f32)>
    %11 = llvm.call @fine_apart(%8, %10) : (!llvm.ptr, !llvm.ptr) -> i32
    %12 = llvm.add %5, %11 overflow<nsw> : i32
    llvm.return %12 : i32
  }
  llvm.func @fine_third(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr) -> i32 {
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %1 = llvm.mlir.constant(2 : i32) : i32
    llvm.store %0, %arg0 {tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.store %1, %arg1 {tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    %2 = llvm.load %arg2 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.return %2 : i32
  }
  llvm.func @passes_thrice(%arg0: !llvm.ptr) -> i32 {
    %0 = llvm.call @fine_third(%arg0, %arg0, %arg0) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
    llvm.return %0 : i32
  }
}
