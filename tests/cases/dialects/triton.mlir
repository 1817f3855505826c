!tiles = !ttg.memdesc<2x16xf16, #shared, #smem, mutable>
!tile = !ttg.memdesc<16xf16, #shared, #smem, mutable>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory

tt.func @dealloc_is_optional(%values: tensor<16xf16>) {
  %tile = ttg.local_alloc %values : (tensor<16xf16>) -> !tile
  %again = ttg.local_load %tile : !tile -> tensor<16xf16>
  tt.return
}

tt.func @stored_after_dealloc(%values: tensor<16xf16>, %i: i32) {
  %tiles = ttg.local_alloc : () -> !tiles
  %tile = ttg.memdesc_index %tiles[%i] : !tiles -> !tile
  ttg.local_dealloc %tiles : !tiles
  ttg.local_store %values, %tile : tensor<16xf16> -> !tile
  tt.return
}
