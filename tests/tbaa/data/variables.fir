#tbaa_root = #llvm.tbaa_root<id = "Flang function root _QMmPleaf">
#tbaa_root1 = #llvm.tbaa_root<id = "Flang function root _QMmPtop - Scope 1">
#tbaa_root2 = #llvm.tbaa_root<id = "Flang function root _QMmPtop">
#tbaa_root3 = #llvm.tbaa_root<id = "Flang function root _QPfirst">
#tbaa_root4 = #llvm.tbaa_root<id = "Flang function root _QPsecond">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "any access", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any access", members = {<#tbaa_root1, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "any access", members = {<#tbaa_root2, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "any access", members = {<#tbaa_root3, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "any access", members = {<#tbaa_root4, 0>}>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "any data access", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc6 = #llvm.tbaa_type_desc<id = "any data access", members = {<#tbaa_type_desc1, 0>}>
#tbaa_type_desc7 = #llvm.tbaa_type_desc<id = "any data access", members = {<#tbaa_type_desc2, 0>}>
#tbaa_type_desc8 = #llvm.tbaa_type_desc<id = "any data access", members = {<#tbaa_type_desc3, 0>}>
#tbaa_type_desc9 = #llvm.tbaa_type_desc<id = "any data access", members = {<#tbaa_type_desc4, 0>}>
#tbaa_type_desc10 = #llvm.tbaa_type_desc<id = "global data", members = {<#tbaa_type_desc5, 0>}>
#tbaa_type_desc11 = #llvm.tbaa_type_desc<id = "dummy arg data", members = {<#tbaa_type_desc5, 0>}>
#tbaa_type_desc12 = #llvm.tbaa_type_desc<id = "allocated data", members = {<#tbaa_type_desc5, 0>}>
#tbaa_type_desc13 = #llvm.tbaa_type_desc<id = "global data", members = {<#tbaa_type_desc6, 0>}>
#tbaa_type_desc14 = #llvm.tbaa_type_desc<id = "dummy arg data", members = {<#tbaa_type_desc6, 0>}>
#tbaa_type_desc15 = #llvm.tbaa_type_desc<id = "dummy arg data", members = {<#tbaa_type_desc7, 0>}>
#tbaa_type_desc16 = #llvm.tbaa_type_desc<id = "allocated data", members = {<#tbaa_type_desc7, 0>}>
#tbaa_type_desc17 = #llvm.tbaa_type_desc<id = "target data", members = {<#tbaa_type_desc7, 0>}>
#tbaa_type_desc18 = #llvm.tbaa_type_desc<id = "direct data", members = {<#tbaa_type_desc7, 0>}>
#tbaa_type_desc19 = #llvm.tbaa_type_desc<id = "global data", members = {<#tbaa_type_desc8, 0>}>
#tbaa_type_desc20 = #llvm.tbaa_type_desc<id = "target data", members = {<#tbaa_type_desc8, 0>}>
#tbaa_type_desc21 = #llvm.tbaa_type_desc<id = "allocated data", members = {<#tbaa_type_desc8, 0>}>
#tbaa_type_desc22 = #llvm.tbaa_type_desc<id = "allocated data", members = {<#tbaa_type_desc9, 0>}>
#tbaa_type_desc23 = #llvm.tbaa_type_desc<id = "global data", members = {<#tbaa_type_desc9, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc17, access_type = #tbaa_type_desc17, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc20, access_type = #tbaa_type_desc20, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc22, access_type = #tbaa_type_desc22, offset = 0>
#tbaa_type_desc24 = #llvm.tbaa_type_desc<id = "global data/_QMmEplain", members = {<#tbaa_type_desc10, 0>}>
#tbaa_type_desc25 = #llvm.tbaa_type_desc<id = "dummy arg data/_QMmFleafEs", members = {<#tbaa_type_desc11, 0>}>
#tbaa_type_desc26 = #llvm.tbaa_type_desc<id = "allocated data/_QMmFleafElocal", members = {<#tbaa_type_desc12, 0>}>
#tbaa_type_desc27 = #llvm.tbaa_type_desc<id = "dummy arg data/_QMmFleafEa", members = {<#tbaa_type_desc11, 0>}>
#tbaa_type_desc28 = #llvm.tbaa_type_desc<id = "global data/_QMmEplain", members = {<#tbaa_type_desc13, 0>}>
#tbaa_type_desc29 = #llvm.tbaa_type_desc<id = "dummy arg data/_QMmFleafEs", members = {<#tbaa_type_desc14, 0>}>
#tbaa_type_desc30 = #llvm.tbaa_type_desc<id = "dummy arg data/_QMmFtopEs", members = {<#tbaa_type_desc15, 0>}>
#tbaa_type_desc31 = #llvm.tbaa_type_desc<id = "allocated data/_QMmFleafElocal", members = {<#tbaa_type_desc16, 0>}>
#tbaa_type_desc32 = #llvm.tbaa_type_desc<id = "dummy arg data/_QMmFleafEa", members = {<#tbaa_type_desc14, 0>}>
#tbaa_type_desc33 = #llvm.tbaa_type_desc<id = "dummy arg data/_QMmFtopEn", members = {<#tbaa_type_desc15, 0>}>
#tbaa_type_desc34 = #llvm.tbaa_type_desc<id = "allocated data/_QMmFtopEi", members = {<#tbaa_type_desc16, 0>}>
#tbaa_type_desc35 = #llvm.tbaa_type_desc<id = "target data/_QMmEaimed", members = {<#tbaa_type_desc17, 0>}>
#tbaa_type_desc36 = #llvm.tbaa_type_desc<id = "direct data/_QMmEheap", members = {<#tbaa_type_desc18, 0>}>
#tbaa_type_desc37 = #llvm.tbaa_type_desc<id = "target data/_QMmFtopEmine", members = {<#tbaa_type_desc17, 0>}>
#tbaa_type_desc38 = #llvm.tbaa_type_desc<id = "global data/_QMmFtopB1Ekept", members = {<#tbaa_type_desc13, 0>}>
#tbaa_type_desc39 = #llvm.tbaa_type_desc<id = "global data/mixed_", members = {<#tbaa_type_desc19, 0>}>
#tbaa_type_desc40 = #llvm.tbaa_type_desc<id = "global data/wide_", members = {<#tbaa_type_desc19, 0>}>
#tbaa_type_desc41 = #llvm.tbaa_type_desc<id = "allocated data/_QFfirstEl1", members = {<#tbaa_type_desc21, 0>}>
#tbaa_type_desc42 = #llvm.tbaa_type_desc<id = "target data/mixed_", members = {<#tbaa_type_desc20, 0>}>
#tbaa_type_desc43 = #llvm.tbaa_type_desc<id = "global data/wide_", members = {<#tbaa_type_desc23, 0>}>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc24, access_type = #tbaa_type_desc24, offset = 0>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc25, access_type = #tbaa_type_desc25, offset = 0>
#tbaa_tag5 = #llvm.tbaa_tag<base_type = #tbaa_type_desc26, access_type = #tbaa_type_desc26, offset = 0>
#tbaa_tag6 = #llvm.tbaa_tag<base_type = #tbaa_type_desc27, access_type = #tbaa_type_desc27, offset = 0>
#tbaa_tag7 = #llvm.tbaa_tag<base_type = #tbaa_type_desc28, access_type = #tbaa_type_desc28, offset = 0>
#tbaa_tag8 = #llvm.tbaa_tag<base_type = #tbaa_type_desc29, access_type = #tbaa_type_desc29, offset = 0>
#tbaa_tag9 = #llvm.tbaa_tag<base_type = #tbaa_type_desc30, access_type = #tbaa_type_desc30, offset = 0>
#tbaa_tag10 = #llvm.tbaa_tag<base_type = #tbaa_type_desc31, access_type = #tbaa_type_desc31, offset = 0>
#tbaa_tag11 = #llvm.tbaa_tag<base_type = #tbaa_type_desc32, access_type = #tbaa_type_desc32, offset = 0>
#tbaa_tag12 = #llvm.tbaa_tag<base_type = #tbaa_type_desc33, access_type = #tbaa_type_desc33, offset = 0>
#tbaa_tag13 = #llvm.tbaa_tag<base_type = #tbaa_type_desc34, access_type = #tbaa_type_desc34, offset = 0>
#tbaa_tag14 = #llvm.tbaa_tag<base_type = #tbaa_type_desc35, access_type = #tbaa_type_desc35, offset = 0>
#tbaa_tag15 = #llvm.tbaa_tag<base_type = #tbaa_type_desc36, access_type = #tbaa_type_desc36, offset = 0>
#tbaa_tag16 = #llvm.tbaa_tag<base_type = #tbaa_type_desc37, access_type = #tbaa_type_desc37, offset = 0>
#tbaa_tag17 = #llvm.tbaa_tag<base_type = #tbaa_type_desc38, access_type = #tbaa_type_desc38, offset = 0>
#tbaa_tag18 = #llvm.tbaa_tag<base_type = #tbaa_type_desc41, access_type = #tbaa_type_desc41, offset = 0>
#tbaa_type_desc44 = #llvm.tbaa_type_desc<id = "global data/mixed_/bytes_4_to_7", members = {<#tbaa_type_desc39, 0>}>
#tbaa_type_desc45 = #llvm.tbaa_type_desc<id = "global data/wide_/bytes_0_to_7", members = {<#tbaa_type_desc40, 0>}>
#tbaa_type_desc46 = #llvm.tbaa_type_desc<id = "global data/wide_/bytes_8_to_11", members = {<#tbaa_type_desc40, 0>}>
#tbaa_type_desc47 = #llvm.tbaa_type_desc<id = "target data/mixed_/bytes_0_to_3", members = {<#tbaa_type_desc42, 0>}>
#tbaa_type_desc48 = #llvm.tbaa_type_desc<id = "global data/wide_/bytes_0_to_7", members = {<#tbaa_type_desc43, 0>}>
#tbaa_type_desc49 = #llvm.tbaa_type_desc<id = "global data/wide_/bytes_12_to_15", members = {<#tbaa_type_desc43, 0>}>
#tbaa_tag19 = #llvm.tbaa_tag<base_type = #tbaa_type_desc44, access_type = #tbaa_type_desc44, offset = 0>
#tbaa_tag20 = #llvm.tbaa_tag<base_type = #tbaa_type_desc45, access_type = #tbaa_type_desc45, offset = 0>
#tbaa_tag21 = #llvm.tbaa_tag<base_type = #tbaa_type_desc46, access_type = #tbaa_type_desc46, offset = 0>
#tbaa_tag22 = #llvm.tbaa_tag<base_type = #tbaa_type_desc47, access_type = #tbaa_type_desc47, offset = 0>
#tbaa_tag23 = #llvm.tbaa_tag<base_type = #tbaa_type_desc48, access_type = #tbaa_type_desc48, offset = 0>
#tbaa_tag24 = #llvm.tbaa_tag<base_type = #tbaa_type_desc49, access_type = #tbaa_type_desc49, offset = 0>
module {
  fir.global common @mixed_(dense<0> : vector<32xi8>) {alignment = 8 : i64} : !fir.array<32xi8>
  fir.global common @wide_(dense<0> : vector<16xi8>) {alignment = 4 : i64} : !fir.array<16xi8>
  fir.global @_QMmEaimed target : f32 {
    %0 = fir.zero_bits f32
    fir.has_value %0 : f32
  }
  fir.global @_QMmEheap : !fir.box<!fir.heap<!fir.array<?xf32>>> {
    %c0 = arith.constant 0 : index
    %0 = fir.zero_bits !fir.heap<!fir.array<?xf32>>
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?xf32>>>
  }
  fir.global @_QMmEplain : f32 {
    %0 = fir.zero_bits f32
    fir.has_value %0 : f32
  }
  fir.global @_QMmEview : !fir.box<!fir.ptr<f32>> {
    %0 = fir.zero_bits !fir.ptr<f32>
    %1 = fir.embox %0 : (!fir.ptr<f32>) -> !fir.box<!fir.ptr<f32>>
    fir.has_value %1 : !fir.box<!fir.ptr<f32>>
  }
  func.func @_QMmPleaf(%arg0: !fir.ref<f32> {fir.bindc_name = "a"}, %arg1: !fir.ref<!fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>> {fir.bindc_name = "s"}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMmEaimed) : !fir.ref<f32>
    %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMmEaimed"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %3 = fir.address_of(@_QMmEheap) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %4 = fir.declare %3 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMmEheap"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %5 = fir.address_of(@_QMmEplain) : !fir.ref<f32>
    %6 = fir.declare %5 {uniq_name = "_QMmEplain"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %7 = fir.address_of(@_QMmEview) : !fir.ref<!fir.box<!fir.ptr<f32>>>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QMmEview"} : (!fir.ref<!fir.box<!fir.ptr<f32>>>) -> !fir.ref<!fir.box<!fir.ptr<f32>>>
    %9 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QMmFleafEa"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %10 = fir.alloca f32 {bindc_name = "local", uniq_name = "_QMmFleafElocal"}
    %11 = fir.declare %10 {uniq_name = "_QMmFleafElocal"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %12 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QMmFleafEs"} : (!fir.ref<!fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>>, !fir.dscope) -> !fir.ref<!fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>>
    %13 = fir.load %6 {tbaa = [#tbaa_tag3]} : !fir.ref<f32>
    %14 = fir.coordinate_of %12, x : (!fir.ref<!fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>>) -> !fir.ref<f32>
    %15 = fir.load %14 {tbaa = [#tbaa_tag4]} : !fir.ref<f32>
    %16 = arith.addf %13, %15 : f32
    %17 = fir.coordinate_of %12, a : (!fir.ref<!fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %18 = fir.load %17 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %19 = fir.box_addr %18 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
    %20:3 = fir.box_dims %18, %c0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
    %21 = fir.shape_shift %20#0, %20#1 : (index, index) -> !fir.shapeshift<1>
    %22 = fir.array_coor %19(%21) %c1 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %23 = fir.load %22 {tbaa = [#tbaa_tag4]} : !fir.ref<f32>
    %24 = arith.addf %16, %23 : f32
    fir.store %24 to %11 {tbaa = [#tbaa_tag5]} : !fir.ref<f32>
    %25 = fir.load %11 {tbaa = [#tbaa_tag5]} : !fir.ref<f32>
    fir.store %25 to %9 {tbaa = [#tbaa_tag6]} : !fir.ref<f32>
    return
  }
  func.func @_QMmPtop(%arg0: !fir.ref<!fir.array<2xf32>> {fir.bindc_name = "x"}, %arg1: !fir.ref<!fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>> {fir.bindc_name = "s"}, %arg2: !fir.ref<f32> {fir.bindc_name = "tg", fir.target}, %arg3: !fir.ref<i32> {fir.bindc_name = "n"}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMmEaimed) : !fir.ref<f32>
    %2 = fir.declare %1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMmEaimed"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %3 = fir.address_of(@_QMmEheap) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %4 = fir.declare %3 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMmEheap"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %5 = fir.address_of(@_QMmEplain) : !fir.ref<f32>
    %6 = fir.declare %5 {uniq_name = "_QMmEplain"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %7 = fir.address_of(@_QMmEview) : !fir.ref<!fir.box<!fir.ptr<f32>>>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QMmEview"} : (!fir.ref<!fir.box<!fir.ptr<f32>>>) -> !fir.ref<!fir.box<!fir.ptr<f32>>>
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMmFtopEi"}
    %10 = fir.declare %9 {uniq_name = "_QMmFtopEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %11 = fir.alloca f32 {bindc_name = "mine", fir.target, uniq_name = "_QMmFtopEmine"}
    %12 = fir.declare %11 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMmFtopEmine"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %13 = fir.declare %arg3 dummy_scope %0 arg 4 {uniq_name = "_QMmFtopEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %14 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QMmFtopEs"} : (!fir.ref<!fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>>, !fir.dscope) -> !fir.ref<!fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>>
    %15 = fir.declare %arg2 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMmFtopEtg"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %16 = fir.shape %c2 : (index) -> !fir.shape<1>
    %17 = fir.declare %arg0(%16) dummy_scope %0 arg 1 {uniq_name = "_QMmFtopEx"} : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<2xf32>>
    %18 = fir.array_coor %17(%16) %c1 : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
    %19 = fir.dummy_scope : !fir.dscope
    %20 = fir.address_of(@_QMmEaimed) : !fir.ref<f32>
    %21 = fir.declare %20 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMmEaimed"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %22 = fir.address_of(@_QMmEheap) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %23 = fir.declare %22 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMmEheap"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %24 = fir.address_of(@_QMmEplain) : !fir.ref<f32>
    %25 = fir.declare %24 {uniq_name = "_QMmEplain"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %26 = fir.address_of(@_QMmEview) : !fir.ref<!fir.box<!fir.ptr<f32>>>
    %27 = fir.declare %26 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QMmEview"} : (!fir.ref<!fir.box<!fir.ptr<f32>>>) -> !fir.ref<!fir.box<!fir.ptr<f32>>>
    %28 = fir.declare %18 dummy_scope %19 arg 1 {uniq_name = "_QMmFleafEa"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %29 = fir.alloca f32 {bindc_name = "local", uniq_name = "_QMmFleafElocal"}
    %30 = fir.declare %29 {uniq_name = "_QMmFleafElocal"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %31 = fir.declare %14 dummy_scope %19 arg 2 {uniq_name = "_QMmFleafEs"} : (!fir.ref<!fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>>, !fir.dscope) -> !fir.ref<!fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>>
    %32 = fir.load %25 {tbaa = [#tbaa_tag7]} : !fir.ref<f32>
    %33 = fir.coordinate_of %31, x : (!fir.ref<!fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>>) -> !fir.ref<f32>
    %34 = fir.load %33 {tbaa = [#tbaa_tag8]} : !fir.ref<f32>
    %35 = arith.addf %32, %34 : f32
    %36 = fir.coordinate_of %31, a : (!fir.ref<!fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %37 = fir.load %36 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %38 = fir.box_addr %37 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
    %39:3 = fir.box_dims %37, %c0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
    %40 = fir.shape_shift %39#0, %39#1 : (index, index) -> !fir.shapeshift<1>
    %41 = fir.array_coor %38(%40) %c1 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %42 = fir.load %41 {tbaa = [#tbaa_tag9]} : !fir.ref<f32>
    %43 = arith.addf %35, %42 : f32
    fir.store %43 to %30 {tbaa = [#tbaa_tag10]} : !fir.ref<f32>
    %44 = fir.load %30 {tbaa = [#tbaa_tag10]} : !fir.ref<f32>
    fir.store %44 to %28 {tbaa = [#tbaa_tag11]} : !fir.ref<f32>
    %45 = fir.load %13 {tbaa = [#tbaa_tag12]} : !fir.ref<i32>
    %46 = fir.convert %45 : (i32) -> index
    %47 = fir.convert %c1 : (index) -> i32
    %48 = fir.do_loop %arg4 = %c1 to %46 step %c1 iter_args(%arg5 = %47) -> (i32) {
      fir.store %arg5 to %10 {tbaa = [#tbaa_tag13]} : !fir.ref<i32>
      %68 = fir.array_coor %17(%16) %c2 : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
      fir.call @_QMmPleaf(%68, %14) : (!fir.ref<f32>, !fir.ref<!fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>>) -> ()
      %69 = fir.load %10 {tbaa = [#tbaa_tag13]} : !fir.ref<i32>
      %70 = arith.addi %69, %47 overflow<nsw> : i32
      fir.result %70 : i32
    }
    fir.store %48 to %10 {tbaa = [#tbaa_tag13]} : !fir.ref<i32>
    %49 = llvm.intr.stacksave : !llvm.ptr
    %50 = fir.address_of(@_QMmFtopB1Ekept) : !fir.ref<f32>
    %51 = fir.declare %50 {uniq_name = "_QMmFtopB1Ekept"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %52 = fir.load %2 {tbaa = [#tbaa_tag14]} : !fir.ref<f32>
    %53 = fir.load %4 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %54 = fir.box_addr %53 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
    %55:3 = fir.box_dims %53, %c0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
    %56 = fir.shape_shift %55#0, %55#1 : (index, index) -> !fir.shapeshift<1>
    %57 = fir.array_coor %54(%56) %c1 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %58 = fir.load %57 {tbaa = [#tbaa_tag15]} : !fir.ref<f32>
    %59 = arith.addf %52, %58 : f32
    %60 = fir.load %8 : !fir.ref<!fir.box<!fir.ptr<f32>>>
    %61 = fir.box_addr %60 : (!fir.box<!fir.ptr<f32>>) -> !fir.ptr<f32>
    %62 = fir.load %61 {tbaa = [#tbaa_tag]} : !fir.ptr<f32>
    %63 = arith.addf %59, %62 : f32
    %64 = fir.load %15 {tbaa = [#tbaa_tag]} : !fir.ref<f32>
    %65 = arith.addf %63, %64 : f32
    %66 = fir.load %12 {tbaa = [#tbaa_tag16]} : !fir.ref<f32>
    %67 = arith.addf %65, %66 : f32
    fir.store %67 to %51 {tbaa = [#tbaa_tag17]} : !fir.ref<f32>
    llvm.intr.stackrestore %49 : !llvm.ptr
    return
  }
  func.func @_QPfirst() {
    %c3 = arith.constant 3 : index
    %c8 = arith.constant 8 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca !fir.array<12xi8> {uniq_name = "_QFfirstEl1"}
    %2 = fir.address_of(@wide_) : !fir.ref<!fir.array<16xi8>>
    %3 = fir.convert %2 : (!fir.ref<!fir.array<16xi8>>) -> !fir.ref<!fir.array<12xi8>>
    %4 = fir.coordinate_of %3, %c0 : (!fir.ref<!fir.array<12xi8>>, index) -> !fir.ref<i8>
    %5 = fir.convert %4 : (!fir.ref<i8>) -> !fir.ref<f32>
    %6 = fir.declare %5 storage(%3[0]) {uniq_name = "_QFfirstEa"} : (!fir.ref<f32>, !fir.ref<!fir.array<12xi8>>) -> !fir.ref<f32>
    %7 = fir.coordinate_of %3, %c4 : (!fir.ref<!fir.array<12xi8>>, index) -> !fir.ref<i8>
    %8 = fir.convert %7 : (!fir.ref<i8>) -> !fir.ref<f32>
    %9 = fir.declare %8 storage(%3[4]) {uniq_name = "_QFfirstEb"} : (!fir.ref<f32>, !fir.ref<!fir.array<12xi8>>) -> !fir.ref<f32>
    %10 = fir.coordinate_of %3, %c8 : (!fir.ref<!fir.array<12xi8>>, index) -> !fir.ref<i8>
    %11 = fir.convert %10 : (!fir.ref<i8>) -> !fir.ref<f32>
    %12 = fir.declare %11 storage(%3[8]) {uniq_name = "_QFfirstEc"} : (!fir.ref<f32>, !fir.ref<!fir.array<12xi8>>) -> !fir.ref<f32>
    %13 = fir.coordinate_of %1, %c0 : (!fir.ref<!fir.array<12xi8>>, index) -> !fir.ref<i8>
    %14 = fir.convert %13 : (!fir.ref<i8>) -> !fir.ptr<!fir.array<3xf32>>
    %15 = fir.shape %c3 : (index) -> !fir.shape<1>
    %16 = fir.declare %14(%15) storage(%1[0]) {uniq_name = "_QFfirstEl1"} : (!fir.ptr<!fir.array<3xf32>>, !fir.shape<1>, !fir.ref<!fir.array<12xi8>>) -> !fir.ptr<!fir.array<3xf32>>
    %17 = fir.coordinate_of %1, %c4 : (!fir.ref<!fir.array<12xi8>>, index) -> !fir.ref<i8>
    %18 = fir.convert %17 : (!fir.ref<i8>) -> !fir.ptr<f32>
    %19 = fir.declare %18 storage(%1[4]) {uniq_name = "_QFfirstEl2"} : (!fir.ptr<f32>, !fir.ref<!fir.array<12xi8>>) -> !fir.ptr<f32>
    %20 = fir.address_of(@mixed_) : !fir.ref<!fir.array<32xi8>>
    %21 = fir.coordinate_of %20, %c8 : (!fir.ref<!fir.array<32xi8>>, index) -> !fir.ref<i8>
    %22 = fir.convert %21 : (!fir.ref<i8>) -> !fir.ref<!fir.box<!fir.ptr<f32>>>
    %23 = fir.declare %22 storage(%20[8]) {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFfirstEp"} : (!fir.ref<!fir.box<!fir.ptr<f32>>>, !fir.ref<!fir.array<32xi8>>) -> !fir.ref<!fir.box<!fir.ptr<f32>>>
    %24 = fir.coordinate_of %20, %c0 : (!fir.ref<!fir.array<32xi8>>, index) -> !fir.ref<i8>
    %25 = fir.convert %24 : (!fir.ref<i8>) -> !fir.ref<f32>
    %26 = fir.declare %25 storage(%20[0]) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFfirstEt"} : (!fir.ref<f32>, !fir.ref<!fir.array<32xi8>>) -> !fir.ref<f32>
    %27 = fir.coordinate_of %20, %c4 : (!fir.ref<!fir.array<32xi8>>, index) -> !fir.ref<i8>
    %28 = fir.convert %27 : (!fir.ref<i8>) -> !fir.ref<f32>
    %29 = fir.declare %28 storage(%20[4]) {uniq_name = "_QFfirstEu"} : (!fir.ref<f32>, !fir.ref<!fir.array<32xi8>>) -> !fir.ref<f32>
    %30 = fir.load %29 {tbaa = [#tbaa_tag19]} : !fir.ref<f32>
    %31 = fir.load %23 : !fir.ref<!fir.box<!fir.ptr<f32>>>
    %32 = fir.box_addr %31 : (!fir.box<!fir.ptr<f32>>) -> !fir.ptr<f32>
    %33 = fir.load %32 {tbaa = [#tbaa_tag1]} : !fir.ptr<f32>
    %34 = arith.addf %30, %33 : f32
    %35 = fir.load %6 {tbaa = [#tbaa_tag20]} : !fir.ref<f32>
    %36 = arith.addf %34, %35 : f32
    %37 = fir.load %12 {tbaa = [#tbaa_tag21]} : !fir.ref<f32>
    %38 = arith.addf %36, %37 : f32
    %39 = fir.load %19 {tbaa = [#tbaa_tag18]} : !fir.ptr<f32>
    %40 = arith.addf %38, %39 : f32
    fir.store %40 to %26 {tbaa = [#tbaa_tag22]} : !fir.ref<f32>
    return
  }
  func.func @_QPsecond(%arg0: !fir.ref<f32> {fir.bindc_name = "h"}) {
    %c0_i64 = arith.constant 0 : i64
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c4 = arith.constant 4 : index
    %c12 = arith.constant 12 : index
    %c8 = arith.constant 8 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca !fir.box<!fir.heap<!fir.array<?xf32>>> {bindc_name = "al", uniq_name = "_QFsecondEal"}
    %2 = fir.zero_bits !fir.heap<!fir.array<?xf32>>
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.store %4 to %1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %5 = fir.declare %1 {fortran_attrs = #fir.var_attrs<allocatable, internal_assoc>, uniq_name = "_QFsecondEal"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %6 = fir.address_of(@wide_) : !fir.ref<!fir.array<16xi8>>
    %7 = fir.coordinate_of %6, %c0 : (!fir.ref<!fir.array<16xi8>>, index) -> !fir.ref<i8>
    %8 = fir.convert %7 : (!fir.ref<i8>) -> !fir.ref<!fir.array<2xf32>>
    %9 = fir.shape %c2 : (index) -> !fir.shape<1>
    %10 = fir.declare %8(%9) storage(%6[0]) {uniq_name = "_QFsecondEd"} : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>, !fir.ref<!fir.array<16xi8>>) -> !fir.ref<!fir.array<2xf32>>
    %11 = fir.coordinate_of %6, %c8 : (!fir.ref<!fir.array<16xi8>>, index) -> !fir.ref<i8>
    %12 = fir.convert %11 : (!fir.ref<i8>) -> !fir.ref<f32>
    %13 = fir.declare %12 storage(%6[8]) {uniq_name = "_QFsecondEe"} : (!fir.ref<f32>, !fir.ref<!fir.array<16xi8>>) -> !fir.ref<f32>
    %14 = fir.coordinate_of %6, %c12 : (!fir.ref<!fir.array<16xi8>>, index) -> !fir.ref<i8>
    %15 = fir.convert %14 : (!fir.ref<i8>) -> !fir.ref<f32>
    %16 = fir.declare %15 storage(%6[12]) {uniq_name = "_QFsecondEf"} : (!fir.ref<f32>, !fir.ref<!fir.array<16xi8>>) -> !fir.ref<f32>
    %17 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFsecondEh"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %18 = fir.address_of(@mixed_) : !fir.ref<!fir.array<32xi8>>
    %19 = fir.convert %18 : (!fir.ref<!fir.array<32xi8>>) -> !fir.ref<!fir.array<16xi8>>
    %20 = fir.coordinate_of %19, %c8 : (!fir.ref<!fir.array<16xi8>>, index) -> !fir.ref<i8>
    %21 = fir.convert %20 : (!fir.ref<i8>) -> !fir.ref<!fir.array<2xf32>>
    %22 = fir.declare %21(%9) storage(%19[8]) {uniq_name = "_QFsecondEq"} : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>, !fir.ref<!fir.array<16xi8>>) -> !fir.ref<!fir.array<2xf32>>
    %23 = fir.coordinate_of %19, %c0 : (!fir.ref<!fir.array<16xi8>>, index) -> !fir.ref<i8>
    %24 = fir.convert %23 : (!fir.ref<i8>) -> !fir.ref<f32>
    %25 = fir.declare %24 storage(%19[0]) {uniq_name = "_QFsecondEt"} : (!fir.ref<f32>, !fir.ref<!fir.array<16xi8>>) -> !fir.ref<f32>
    %26 = fir.coordinate_of %19, %c4 : (!fir.ref<!fir.array<16xi8>>, index) -> !fir.ref<i8>
    %27 = fir.convert %26 : (!fir.ref<i8>) -> !fir.ref<f32>
    %28 = fir.declare %27 storage(%19[4]) {uniq_name = "_QFsecondEu"} : (!fir.ref<f32>, !fir.ref<!fir.array<16xi8>>) -> !fir.ref<f32>
    %29 = fir.alloca tuple<!fir.ref<f32>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>>
    %30 = fir.coordinate_of %29, %c0_i32 : (!fir.ref<tuple<!fir.ref<f32>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>>>, i32) -> !fir.llvm_ptr<!fir.ref<f32>>
    fir.store %17 to %30 {tbaa = [#tbaa_tag2]} : !fir.llvm_ptr<!fir.ref<f32>>
    %31 = fir.coordinate_of %29, %c1_i32 : (!fir.ref<tuple<!fir.ref<f32>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>>
    fir.store %5 to %31 : !fir.llvm_ptr<!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>>
    %32 = fir.array_coor %10(%9) %c1 : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
    %33 = fir.load %32 {tbaa = [#tbaa_tag23]} : !fir.ref<f32>
    %34 = fir.load %16 {tbaa = [#tbaa_tag24]} : !fir.ref<f32>
    %35 = arith.addf %33, %34 : f32
    %36 = fir.array_coor %22(%9) %c1 : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
    fir.store %35 to %36 : !fir.ref<f32>
    %37 = fir.dummy_scope : !fir.dscope
    %38 = fir.coordinate_of %29, %c0_i32 : (!fir.ref<tuple<!fir.ref<f32>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>>>, i32) -> !fir.llvm_ptr<!fir.ref<f32>>
    %39 = fir.load %38 {tbaa = [#tbaa_tag2]} : !fir.llvm_ptr<!fir.ref<f32>>
    %40 = fir.declare %39 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFsecondEh"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %41 = fir.coordinate_of %29, %c1_i32 : (!fir.ref<tuple<!fir.ref<f32>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>>>, i32) -> !fir.llvm_ptr<!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>>
    %42 = fir.load %41 : !fir.llvm_ptr<!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>>
    %43 = fir.declare %42 {fortran_attrs = #fir.var_attrs<allocatable, host_assoc>, uniq_name = "_QFsecondEal"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %44 = fir.load %43 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %45 = fir.box_addr %44 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
    %46:3 = fir.box_dims %44, %c0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
    %47 = fir.shape_shift %46#0, %46#1 : (index, index) -> !fir.shapeshift<1>
    %48 = fir.array_coor %45(%47) %c1 : (!fir.heap<!fir.array<?xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
    %49 = fir.load %48 : !fir.ref<f32>
    fir.store %49 to %40 : !fir.ref<f32>
    %50 = fir.load %5 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %51 = fir.box_addr %50 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
    %52 = fir.convert %51 : (!fir.heap<!fir.array<?xf32>>) -> i64
    %53 = arith.cmpi ne, %52, %c0_i64 : i64
    fir.if %53 {
      %54 = fir.load %5 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
      %55 = fir.box_addr %54 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
      fir.freemem %55 : !fir.heap<!fir.array<?xf32>>
      fir.store %4 to %5 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    }
    return
  }
  fir.global internal @_QMmFtopB1Ekept : f32 {
    %0 = fir.zero_bits f32
    fir.has_value %0 : f32
  }
  fir.type_info @_QM__fortran_type_infoTderivedtype : !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
  fir.type_info @_QM__fortran_builtinsT__builtin_c_funptr noinit nodestroy nofinal : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
  fir.type_info @_QM__fortran_builtinsT__builtin_c_ptr noinit nodestroy nofinal : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  fir.type_info @_QMmTt nofinal : !fir.type<_QMmTt{x:f32,a:!fir.box<!fir.heap<!fir.array<?xf32>>>}>
}
