// Triton's shared memory. The second buffer starts in the first one's first slot, and the scratch covers the tile.
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
!slots = !ttg.memdesc<2x8x8xf32, #shared, #smem, mutable>
!tile = !ttg.memdesc<8x8xf32, #shared, #smem, mutable>
!half = !ttg.memdesc<4x8xf32, #shared, #smem, mutable, 8x8>
tt.func @slots(%x: tensor<8x8xf32>) -> tensor<4x8xf32> {
  %c0 = arith.constant 0 : i32
  %slots = ttg.local_alloc {allocation.offset = 0 : i32} : () -> !slots
  %slot = ttg.memdesc_index %slots[%c0] : !slots -> !tile
  ttg.local_store %x, %slot : tensor<8x8xf32> -> !tile
  %other = ttg.local_alloc %x {allocation.offset = 64 : i32} : (tensor<8x8xf32>) -> !tile
  %half = ttg.memdesc_subslice %slot[0, 0] : !tile -> !half
  %y = ttg.local_load %half : !half -> tensor<4x8xf32>
  tt.return %y : tensor<4x8xf32>
}
tt.func @scratch(%x: tensor<8x8xf32>) -> tensor<8x8xf32> {
  %tile = ttg.local_alloc %x {allocation.offset = 0 : i32} : (tensor<8x8xf32>) -> !tile
  %first = ttng.warp_group_dot %tile, %tile, %x {isAsync = true} : !tile * !tile -> tensor<8x8xf32>
  %done:2 = ttng.warp_group_dot_wait %first, %tile {pendings = 0 : i32} : tensor<8x8xf32>, !tile
  %turned = ttg.convert_layout %done#0 {allocation.offset = 128 : i32, allocation.size = 256 : i32} : tensor<8x8xf32> -> tensor<8x8xf32>
  %second = ttng.warp_group_dot %tile, %tile, %turned : !tile * !tile -> tensor<8x8xf32>
  tt.return %second : tensor<8x8xf32>
}
