func.func @clean(%host: memref<8xf32>) {
  %t0 = gpu.wait async
  %device, %t1 = gpu.alloc async [%t0] () : memref<8xf32>
  %t2 = gpu.memcpy async [%t1] %device, %host : memref<8xf32>, memref<8xf32>
  %t3 = gpu.dealloc async [%t2] %device : memref<8xf32>
  gpu.wait [%t3]
  return
}

func.func @copied_after_free(%host: memref<8xf32>) {
  %t0 = gpu.wait async
  %device, %t1 = gpu.alloc async [%t0] () : memref<8xf32>
  %t2 = gpu.dealloc async [%t0, %t1] %device : memref<8xf32>
  %t3 = gpu.memcpy async [%t2] %host, %device : memref<8xf32>, memref<8xf32>
  gpu.wait [%t3]
  return
}

func.func @never_freed(%zero: f32) {
  %device = gpu.alloc host_shared () : memref<8xf32>
  gpu.memset %device, %zero : memref<8xf32>, f32
  return
}

func.func @launched_after_free(%n: index) {
  %device = gpu.alloc () : memref<8xf32>
  gpu.dealloc %device : memref<8xf32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    %x = memref.load %device[%tx] : memref<8xf32>
    gpu.terminator
  }
  return
}
