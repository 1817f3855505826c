!tile = !tt.memdesc<16x16xf16, #triton_gpu.shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>>
!turned = !tt.memdesc<16x16xf16, #triton_gpu.shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>>

tt.func @transpose_is_a_view() {
  %tile = triton_gpu.local_alloc : () -> !tile
  %turned = tt.trans %tile {order = array<i32: 1, 0>} : !tile -> !turned
  triton_gpu.local_dealloc %tile : !tile
  %values = triton_gpu.local_load %turned : !turned -> tensor<16x16xf16>
  tt.return
}
