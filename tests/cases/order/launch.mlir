// The buffers of a `gpu.launch`, and those that its threads share.

func.func @own_buffers(%x: f32) {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
      threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1)
      workgroup(%shared : memref<4xf32, 3>) private(%own : memref<8xf32, 5>, %other : memref<9xf32, 5>) {
    memref.store %x, %shared[%c8] : memref<4xf32, 3>
    memref.store %x, %own[%c8] : memref<8xf32, 5>
    memref.store %x, %other[%c8] : memref<9xf32, 5>
    memref.dealloc %own : memref<8xf32, 5>
    gpu.terminator
  }
  return
}

func.func @freed_by_each_thread() {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %a = memref.alloc() : memref<8xf32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
      threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    memref.dealloc %a : memref<8xf32>
    gpu.terminator
  }
  return
}
