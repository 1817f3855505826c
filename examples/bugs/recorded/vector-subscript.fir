module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPclear(%arg0: !fir.ref<!fir.array<10xi32>> {fir.bindc_name = "a"}, %arg1: !fir.ref<i32> {fir.bindc_name = "i"}, %arg2: !fir.ref<i32> {fir.bindc_name = "j"}) {
    %true = arith.constant true
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %c10 = arith.constant 10 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.shape %c10 : (index) -> !fir.shape<1>
    %2 = fir.declare %arg0(%1) dummy_scope %0 arg 1 {uniq_name = "_QFclearEa"} : (!fir.ref<!fir.array<10xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<10xi32>>
    %3 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFclearEi"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %4 = fir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFclearEj"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %5 = fir.allocmem !fir.array<2xi64> {bindc_name = ".tmp.arrayctor", uniq_name = ""}
    %6 = fir.shape %c2 : (index) -> !fir.shape<1>
    %7 = fir.declare %5(%6) {uniq_name = ".tmp.arrayctor"} : (!fir.heap<!fir.array<2xi64>>, !fir.shape<1>) -> !fir.heap<!fir.array<2xi64>>
    %8 = fir.load %3 : !fir.ref<i32>
    %9 = fir.convert %8 : (i32) -> i64
    %10 = fir.array_coor %7(%6) %c1 : (!fir.heap<!fir.array<2xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
    fir.store %9 to %10 : !fir.ref<i64>
    %11 = fir.load %4 : !fir.ref<i32>
    %12 = fir.convert %11 : (i32) -> i64
    %13 = fir.array_coor %7(%6) %c2 : (!fir.heap<!fir.array<2xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
    fir.store %12 to %13 : !fir.ref<i64>
    %14 = fir.undefined tuple<!fir.heap<!fir.array<2xi64>>, i1>
    %15 = fir.insert_value %14, %true, [1 : index] : (tuple<!fir.heap<!fir.array<2xi64>>, i1>, i1) -> tuple<!fir.heap<!fir.array<2xi64>>, i1>
    %16 = fir.insert_value %15, %7, [0 : index] : (tuple<!fir.heap<!fir.array<2xi64>>, i1>, !fir.heap<!fir.array<2xi64>>) -> tuple<!fir.heap<!fir.array<2xi64>>, i1>
    fir.do_loop %arg3 = %c1 to %c2 step %c1 unordered {
      %17 = fir.array_coor %7(%6) %arg3 : (!fir.heap<!fir.array<2xi64>>, !fir.shape<1>, index) -> !fir.ref<i64>
      %18 = fir.load %17 : !fir.ref<i64>
      %19 = fir.array_coor %2(%1) %18 : (!fir.ref<!fir.array<10xi32>>, !fir.shape<1>, i64) -> !fir.ref<i32>
      fir.store %c0_i32 to %19 : !fir.ref<i32>
    }
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "MAIN"} {
    %0 = fir.alloca i32 {adapt.valuebyref}
    %1 = fir.alloca i32 {adapt.valuebyref}
    %c5_i32 = arith.constant 5 : i32
    %c2_i32 = arith.constant 2 : i32
    %c10 = arith.constant 10 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<10xi32>>
    %4 = fir.shape %c10 : (index) -> !fir.shape<1>
    %5 = fir.declare %3(%4) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<10xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<10xi32>>
    fir.store %c2_i32 to %1 : !fir.ref<i32>
    %false = arith.constant false
    fir.store %c5_i32 to %0 : !fir.ref<i32>
    %false_0 = arith.constant false
    fir.call @_QPclear(%5, %1, %0) fastmath<contract> : (!fir.ref<!fir.array<10xi32>>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    return
  }
  fir.global internal @_QFEa : !fir.array<10xi32> {
    %0 = fir.zero_bits !fir.array<10xi32>
    fir.has_value %0 : !fir.array<10xi32>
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
}
