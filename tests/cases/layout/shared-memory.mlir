#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#shared = #ttg.swizzled_shared<{vec = 8, perPhase = 2, maxPhase = 4, order = [1, 0]}>
#split = #ttg.swizzled_shared<{vec = 8, perPhase = 2, maxPhase = 4, order = [1, 0], CGALayout = [[1, 0]]}>
#smem = #ttg.shared_memory
module attributes {ttg.shared = 8192 : i32} {
  tt.func @kernel(%t: tensor<32x32xf32, #blocked>) {
    %c1 = arith.constant 1 : i32
    %c2 = arith.constant 2 : i32
    %a = ttg.local_alloc {allocation.offset = 4096 : i32} : () -> !ttg.memdesc<2x32x32xf16, #shared, #smem, mutable>
    %b = ttg.local_alloc {allocation.offset = 4112 : i32} : () -> !ttg.memdesc<2x32x32xf16, #shared, #smem, mutable> // out-of-bounds
    %half = ttg.local_alloc {allocation.offset = 0 : i32} : () -> !ttg.memdesc<128x64xf16, #split, #smem, mutable>
    %0 = ttg.memdesc_index %a[%c1] : !ttg.memdesc<2x32x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<32x32xf16, #shared, #smem, mutable>
    %1 = ttg.memdesc_index %a[%c2] : !ttg.memdesc<2x32x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<32x32xf16, #shared, #smem, mutable> // out-of-bounds
    %2 = ttg.memdesc_subslice %0[0, 16] : !ttg.memdesc<32x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<32x16xf16, #shared, #smem, mutable, 32x32>
    %3 = ttg.memdesc_subslice %0[16, 0] : !ttg.memdesc<32x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<32x16xf16, #shared, #smem, mutable, 32x32> // out-of-bounds
    %4 = ttg.convert_layout %t {allocation.offset = 4096 : i32, allocation.size = 4096 : i32} : tensor<32x32xf32, #blocked> -> tensor<32x32xf32, #blocked>
    %5 = ttg.convert_layout %t {allocation.offset = 6144 : i32, allocation.size = 4096 : i32} : tensor<32x32xf32, #blocked> -> tensor<32x32xf32, #blocked> // out-of-bounds
    tt.return
  }
}
