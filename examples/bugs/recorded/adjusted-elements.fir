module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPmark(%arg0: !fir.boxchar<1> {fir.bindc_name = "names"}) {
    %0 = fir.alloca !fir.box<!fir.array<3x!fir.char<1,?>>>
    %c1 = arith.constant 1 : index
    %true = arith.constant true
    %c4_i32 = arith.constant 4 : i32
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %1 = fir.alloca !fir.box<!fir.heap<!fir.char<1,?>>>
    %2 = fir.dummy_scope : !fir.dscope
    %3:2 = fir.unboxchar %arg0 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %4 = fir.convert %3#0 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.array<3x!fir.char<1,?>>>
    %5 = fir.shape %c3 : (index) -> !fir.shape<1>
    %6 = fir.declare %4(%5) typeparams %3#1 dummy_scope %2 arg 1 {uniq_name = "_QFmarkEnames"} : (!fir.ref<!fir.array<3x!fir.char<1,?>>>, !fir.shape<1>, index, !fir.dscope) -> !fir.ref<!fir.array<3x!fir.char<1,?>>>
    %7 = fir.embox %6(%5) typeparams %3#1 : (!fir.ref<!fir.array<3x!fir.char<1,?>>>, !fir.shape<1>, index) -> !fir.box<!fir.array<3x!fir.char<1,?>>>
    %8 = fir.address_of(@_QQclX78) : !fir.ref<!fir.char<1>>
    %9 = fir.declare %8 typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX78"} : (!fir.ref<!fir.char<1>>, index) -> !fir.ref<!fir.char<1>>
    %10 = arith.addi %3#1, %c1 : index
    %11 = fir.allocmem !fir.array<3x!fir.char<1,?>>(%10 : index) {bindc_name = ".tmp.array", uniq_name = ""}
    %12 = fir.declare %11(%5) typeparams %10 {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<3x!fir.char<1,?>>>, !fir.shape<1>, index) -> !fir.heap<!fir.array<3x!fir.char<1,?>>>
    %13 = fir.embox %12(%5) typeparams %10 : (!fir.heap<!fir.array<3x!fir.char<1,?>>>, !fir.shape<1>, index) -> !fir.box<!fir.array<3x!fir.char<1,?>>>
    %true_0 = arith.constant true
    %c1_1 = arith.constant 1 : index
    fir.do_loop %arg1 = %c1_1 to %c3 step %c1_1 unordered {
      %26 = fir.array_coor %6(%5) %arg1 typeparams %3#1 : (!fir.ref<!fir.array<3x!fir.char<1,?>>>, !fir.shape<1>, index, index) -> !fir.ref<!fir.char<1,?>>
      %27 = fir.emboxchar %26, %3#1 : (!fir.ref<!fir.char<1,?>>, index) -> !fir.boxchar<1>
      %28:2 = fir.unboxchar %27 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
      %29 = fir.embox %28#0 typeparams %3#1 : (!fir.ref<!fir.char<1,?>>, index) -> !fir.box<!fir.char<1,?>>
      %30 = fir.zero_bits !fir.heap<!fir.char<1,?>>
      %31 = fir.embox %30 typeparams %c0 : (!fir.heap<!fir.char<1,?>>, index) -> !fir.box<!fir.heap<!fir.char<1,?>>>
      fir.store %31 to %1 : !fir.ref<!fir.box<!fir.heap<!fir.char<1,?>>>>
      %32 = fir.address_of(@_QQclX2F7374616E6461726420696E70757400) : !fir.ref<!fir.char<1,16>>
      %33 = fir.convert %1 : (!fir.ref<!fir.box<!fir.heap<!fir.char<1,?>>>>) -> !fir.ref<!fir.box<none>>
      %34 = fir.convert %29 : (!fir.box<!fir.char<1,?>>) -> !fir.box<none>
      %35 = fir.convert %32 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      fir.call @_FortranAAdjustr(%33, %34, %35, %c4_i32) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
      %36 = fir.load %1 : !fir.ref<!fir.box<!fir.heap<!fir.char<1,?>>>>
      %37 = fir.box_elesize %36 : (!fir.box<!fir.heap<!fir.char<1,?>>>) -> index
      %38 = fir.box_addr %36 : (!fir.box<!fir.heap<!fir.char<1,?>>>) -> !fir.heap<!fir.char<1,?>>
      %39 = fir.declare %38 typeparams %37 {uniq_name = ".tmp.intrinsic_result"} : (!fir.heap<!fir.char<1,?>>, index) -> !fir.heap<!fir.char<1,?>>
      %40 = fir.emboxchar %39, %37 : (!fir.heap<!fir.char<1,?>>, index) -> !fir.boxchar<1>
      %41 = fir.undefined tuple<!fir.boxchar<1>, i1>
      %42 = fir.insert_value %41, %true, [1 : index] : (tuple<!fir.boxchar<1>, i1>, i1) -> tuple<!fir.boxchar<1>, i1>
      %43 = fir.insert_value %42, %40, [0 : index] : (tuple<!fir.boxchar<1>, i1>, !fir.boxchar<1>) -> tuple<!fir.boxchar<1>, i1>
      %44 = arith.addi %37, %c1 : index
      %45 = fir.alloca !fir.char<1,?>(%44 : index) {bindc_name = ".chrtmp"}
      %c1_i64 = arith.constant 1 : i64
      %46 = fir.convert %37 : (index) -> i64
      %47 = arith.muli %c1_i64, %46 : i64
      %48 = fir.convert %45 : (!fir.ref<!fir.char<1,?>>) -> !llvm.ptr
      %49 = fir.convert %39 : (!fir.heap<!fir.char<1,?>>) -> !llvm.ptr
      "llvm.intr.memmove"(%48, %49, %47) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
      %c1_3 = arith.constant 1 : index
      %50 = arith.subi %44, %c1_3 : index
      fir.do_loop %arg2 = %37 to %50 step %c1_3 {
        %68 = arith.subi %arg2, %37 : index
        %69 = fir.convert %9 : (!fir.ref<!fir.char<1>>) -> !fir.ref<!fir.array<1x!fir.char<1>>>
        %70 = fir.coordinate_of %69, %68 : (!fir.ref<!fir.array<1x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
        %71 = fir.load %70 : !fir.ref<!fir.char<1>>
        %72 = fir.convert %45 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
        %73 = fir.coordinate_of %72, %arg2 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
        fir.store %71 to %73 : !fir.ref<!fir.char<1>>
      }
      %51 = fir.declare %45 typeparams %44 {uniq_name = "tmp"} : (!fir.ref<!fir.char<1,?>>, index) -> !fir.ref<!fir.char<1,?>>
      %52 = fir.emboxchar %51, %44 : (!fir.ref<!fir.char<1,?>>, index) -> !fir.boxchar<1>
      %false = arith.constant false
      %53 = fir.undefined tuple<!fir.boxchar<1>, i1>
      %54 = fir.insert_value %53, %false, [1 : index] : (tuple<!fir.boxchar<1>, i1>, i1) -> tuple<!fir.boxchar<1>, i1>
      %55 = fir.insert_value %54, %52, [0 : index] : (tuple<!fir.boxchar<1>, i1>, !fir.boxchar<1>) -> tuple<!fir.boxchar<1>, i1>
      %56 = fir.array_coor %12(%5) %arg1 typeparams %10 : (!fir.heap<!fir.array<3x!fir.char<1,?>>>, !fir.shape<1>, index, index) -> !fir.ref<!fir.char<1,?>>
      %57 = fir.emboxchar %56, %10 : (!fir.ref<!fir.char<1,?>>, index) -> !fir.boxchar<1>
      %58:2 = fir.unboxchar %57 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
      %59 = arith.cmpi slt, %10, %44 : index
      %60 = arith.select %59, %10, %44 : index
      %c1_i64_4 = arith.constant 1 : i64
      %61 = fir.convert %60 : (index) -> i64
      %62 = arith.muli %c1_i64_4, %61 : i64
      %63 = fir.convert %58#0 : (!fir.ref<!fir.char<1,?>>) -> !llvm.ptr
      %64 = fir.convert %51 : (!fir.ref<!fir.char<1,?>>) -> !llvm.ptr
      "llvm.intr.memmove"(%63, %64, %62) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
      %c1_5 = arith.constant 1 : index
      %65 = arith.subi %10, %c1_5 : index
      %c32_i8 = arith.constant 32 : i8
      %66 = fir.undefined !fir.char<1>
      %67 = fir.insert_value %66, %c32_i8, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
      %c1_6 = arith.constant 1 : index
      fir.do_loop %arg2 = %60 to %65 step %c1_6 {
        %68 = fir.convert %58#0 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
        %69 = fir.coordinate_of %68, %arg2 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
        fir.store %67 to %69 : !fir.ref<!fir.char<1>>
      }
    }
    %14 = fir.undefined tuple<!fir.box<!fir.array<3x!fir.char<1,?>>>, i1>
    %15 = fir.insert_value %14, %true_0, [1 : index] : (tuple<!fir.box<!fir.array<3x!fir.char<1,?>>>, i1>, i1) -> tuple<!fir.box<!fir.array<3x!fir.char<1,?>>>, i1>
    %16 = fir.insert_value %15, %13, [0 : index] : (tuple<!fir.box<!fir.array<3x!fir.char<1,?>>>, i1>, !fir.box<!fir.array<3x!fir.char<1,?>>>) -> tuple<!fir.box<!fir.array<3x!fir.char<1,?>>>, i1>
    %17 = fir.shape %c3 : (index) -> !fir.shape<1>
    %18 = fir.embox %12(%17) typeparams %10 : (!fir.heap<!fir.array<3x!fir.char<1,?>>>, !fir.shape<1>, index) -> !fir.box<!fir.array<3x!fir.char<1,?>>>
    %19 = fir.shape %c3 : (index) -> !fir.shape<1>
    %20 = fir.embox %6(%19) typeparams %3#1 : (!fir.ref<!fir.array<3x!fir.char<1,?>>>, !fir.shape<1>, index) -> !fir.box<!fir.array<3x!fir.char<1,?>>>
    fir.store %20 to %0 : !fir.ref<!fir.box<!fir.array<3x!fir.char<1,?>>>>
    %21 = fir.address_of(@_QQclX2F7374616E6461726420696E70757400) : !fir.ref<!fir.char<1,16>>
    %c16 = arith.constant 16 : index
    %c4_i32_2 = arith.constant 4 : i32
    %22 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<3x!fir.char<1,?>>>>) -> !fir.ref<!fir.box<none>>
    %23 = fir.convert %18 : (!fir.box<!fir.array<3x!fir.char<1,?>>>) -> !fir.box<none>
    %24 = fir.convert %21 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%22, %23, %24, %c4_i32_2) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %25 = fir.box_addr %13 : (!fir.box<!fir.array<3x!fir.char<1,?>>>) -> !fir.heap<!fir.array<3x!fir.char<1,?>>>
    fir.freemem %25 : !fir.heap<!fir.array<3x!fir.char<1,?>>>
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "MAIN"} {
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEnames) : !fir.ref<!fir.array<3x!fir.char<1,4>>>
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3 = fir.declare %1(%2) typeparams %c4 {uniq_name = "_QFEnames"} : (!fir.ref<!fir.array<3x!fir.char<1,4>>>, !fir.shape<1>, index) -> !fir.ref<!fir.array<3x!fir.char<1,4>>>
    %4 = fir.convert %3 : (!fir.ref<!fir.array<3x!fir.char<1,4>>>) -> !fir.ref<!fir.char<1,4>>
    %5 = fir.emboxchar %4, %c4 : (!fir.ref<!fir.char<1,4>>, index) -> !fir.boxchar<1>
    fir.call @_QPmark(%5) fastmath<contract> : (!fir.boxchar<1>) -> ()
    return
  }
  func.func private @_FortranAAdjustr(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  fir.global linkonce @_QQclX2F7374616E6461726420696E70757400 constant : !fir.char<1,16> {
    %0 = fir.string_lit "/standard input\00"(16) : !fir.char<1,16>
    fir.has_value %0 : !fir.char<1,16>
  }
  fir.global linkonce @_QQclX78 constant : !fir.char<1> {
    %0 = fir.string_lit "x"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  fir.global internal @_QFEnames : !fir.array<3x!fir.char<1,4>> {
    %0 = fir.undefined !fir.array<3x!fir.char<1,4>>
    %1 = fir.string_lit "a   "(4) : !fir.char<1,4>
    %2 = fir.insert_value %0, %1, [0 : index] : (!fir.array<3x!fir.char<1,4>>, !fir.char<1,4>) -> !fir.array<3x!fir.char<1,4>>
    %3 = fir.string_lit "b   "(4) : !fir.char<1,4>
    %4 = fir.insert_value %2, %3, [1 : index] : (!fir.array<3x!fir.char<1,4>>, !fir.char<1,4>) -> !fir.array<3x!fir.char<1,4>>
    %5 = fir.string_lit "c   "(4) : !fir.char<1,4>
    %6 = fir.insert_value %4, %5, [2 : index] : (!fir.array<3x!fir.char<1,4>>, !fir.char<1,4>) -> !fir.array<3x!fir.char<1,4>>
    fir.has_value %6 : !fir.array<3x!fir.char<1,4>>
  }
  func.func private @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr)
  func.func private @_FortranAProgramEndStatement()
  func.func @main(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.zero_bits !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>
    fir.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %0) fastmath<contract> : (i32, !llvm.ptr, !llvm.ptr, !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>) -> ()
    fir.call @_QQmain() fastmath<contract> : () -> ()
    fir.call @_FortranAProgramEndStatement() fastmath<contract> : () -> ()
    return %c0_i32 : i32
  }
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}
