// What the threads of a `gpu.launch` may do.

func.func @one_thread() {
  %c1 = arith.constant 1 : index
  %a = memref.alloc() : memref<8xf32>
  %start = gpu.wait async
  %done = gpu.launch async [%start] blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
      threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    memref.dealloc %a : memref<8xf32>
    gpu.terminator
  }
  gpu.wait [%done]
  return
}

func.func @each_frees_its_own() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  gpu.launch clusters(%cx, %cy, %cz) in (%nx = %c1, %ny = %c1, %nz = %c1)
      blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
      threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
    %own = memref.alloc() : memref<8xf32>
    memref.dealloc %own : memref<8xf32>
    gpu.terminator
  }
  return
}

// The launch's own buffers last as long as it does, and all threads write the same sum.
func.func @still_running(%in: memref<8xf32>, %out: memref<f32>) -> !gpu.async.token {
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %done = gpu.launch async blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
      threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) workgroup(%shared : memref<8xf32, 3>) {
    %x = memref.load %in[%tx] : memref<8xf32>
    memref.store %x, %shared[%tx] : memref<8xf32, 3>
    %sum = gpu.all_reduce add %x {} : (f32) -> f32
    memref.store %sum, %out[] : memref<f32>
    gpu.terminator
  }
  return %done : !gpu.async.token
}

func.func @launched_in_a_loop() {
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to 20000 {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
        threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) private(%own : memref<256xf32, 5>) {
      gpu.terminator
    }
  }
  return
}
