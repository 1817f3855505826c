// Triton's TMA stores and AMD copies, and IREE's queues in generic form.
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
!tile = !ttg.memdesc<8x32xf32, #shared, #smem, mutable>
tt.func @store(%to: !tt.tensordesc<tensor<8x32xf32>>, %i: i32, %x: tensor<8x32xf32>) {
  %tile = ttg.local_alloc %x : (tensor<8x32xf32>) -> !tile
  ttng.async_tma_copy_local_to_global %to[%i, %i] %tile : !tt.tensordesc<tensor<8x32xf32>>, !tile
  ttng.async_tma_store_wait {pendings = 0 : i32}
  ttg.local_dealloc %tile : !tile
  tt.return
}
tt.func @reduce(%to: !tt.tensordesc<tensor<8x32xf32>>, %i: i32, %x: tensor<8x32xf32>) {
  %tile = ttg.local_alloc %x : (tensor<8x32xf32>) -> !tile
  ttng.async_tma_reduce add, %to[%i, %i] %tile : !tt.tensordesc<tensor<8x32xf32>>, !tile
  ttng.async_tma_store_wait {pendings = 0 : i32}
  ttg.local_dealloc %tile : !tile
  tt.return
}
tt.func @scatter(%to: !tt.tensordesc<tensor<8x32xf32>>, %i: i32, %rows: tensor<8xi32>, %x: tensor<8x32xf32>) {
  %tile = ttg.local_alloc %x : (tensor<8x32xf32>) -> !tile
  ttng.async_tma_scatter %to[%rows, %i] %tile : !tt.tensordesc<tensor<8x32xf32>>, tensor<8xi32>, i32, !tile
  ttng.async_tma_store_wait {pendings = 0 : i32}
  ttg.local_dealloc %tile : !tile
  tt.return
}
tt.func @amd_copy(%from: tensor<8x32x!tt.ptr<f32>>) {
  %tile = ttg.local_alloc : () -> !tile
  %copied = ttg.async_copy_global_to_local %from, %tile : tensor<8x32x!tt.ptr<f32>> -> !tile
  %done = amdg.async_wait {num_inst = 0 : i32}
  ttg.local_dealloc %tile : !tile
  tt.return
}
tt.func @amd_buffer_load(%from: !tt.ptr<f32>, %at: tensor<8x32xi32>) {
  %tile = ttg.local_alloc : () -> !tile
  %copied = amdg.buffer_load_to_local %from[%at] into %tile : <f32>[tensor<8x32xi32>] -> !tile
  %batch = ttg.async_commit_group tokens %copied
  %done = amdg.async_wait %batch {num_inst = 2 : i32}
  ttg.local_dealloc %tile : !tile
  tt.return
}

// -----

func.func @generic(%device: !hal.device, %queue: i64, %start: !hal.fence, %commands: !hal.command_buffer, %size: index) {
  %ready = "hal.fence.create"(%device) : (!hal.device) -> !hal.fence
  %ran = "hal.fence.create"(%device) : (!hal.device) -> !hal.fence
  %freed = "hal.fence.create"(%device) : (!hal.device) -> !hal.fence
  %buffer = "hal.device.queue.alloca"(%device, %queue, %start, %ready, %queue, %size) : (!hal.device, i64, !hal.fence, !hal.fence, i64, index) -> !hal.buffer
  "hal.device.queue.execute.indirect"(%device, %queue, %ready, %ran, %commands, %buffer, %size, %size) : (!hal.device, i64, !hal.fence, !hal.fence, !hal.command_buffer, !hal.buffer, index, index) -> ()
  "hal.device.queue.dealloca"(%device, %queue, %ran, %freed, %buffer) : (!hal.device, i64, !hal.fence, !hal.fence, !hal.buffer) -> ()
  return
}
func.func @custom(%device: !hal.device, %queue: i64, %start: !hal.fence, %commands: !hal.command_buffer, %size: index) {
  %ready = "hal.fence.create"(%device) : (!hal.device) -> !hal.fence
  %ran = "hal.fence.create"(%device) : (!hal.device) -> !hal.fence
  %freed = "hal.fence.create"(%device) : (!hal.device) -> !hal.fence
  %buffer = "hal.device.queue.alloca"(%device, %queue, %start, %ready, %queue, %size) : (!hal.device, i64, !hal.fence, !hal.fence, i64, index) -> !hal.buffer
  hal.device.queue.execute.indirect<%device : !hal.device> affinity(%queue) wait(%ready) signal(%ran) commands(%commands) bindings([
    (%buffer : !hal.buffer)[%size, %size]
  ]) flags("None")
  "hal.device.queue.dealloca"(%device, %queue, %ran, %freed, %buffer) : (!hal.device, i64, !hal.fence, !hal.fence, !hal.buffer) -> ()
  return
}
