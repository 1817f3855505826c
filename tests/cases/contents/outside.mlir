// Unwritten bytes in buffers that their function does not allocate.

func.func private @make() -> memref<?xf32> {
  %a = memref.alloc() : memref<8xf32>
  %open = memref.cast %a : memref<8xf32> to memref<?xf32>
  return %open : memref<?xf32>
}

func.func private @hand_on() -> memref<?xf32> {
  %a = call @make() : () -> memref<?xf32>
  return %a : memref<?xf32>
}

func.func @returned() -> f32 {
  %a = call @hand_on() : () -> memref<?xf32>
  %x = affine.load %a[0] : memref<?xf32>
  memref.dealloc %a : memref<?xf32>
  return %x : f32
}

func.func @parameter(%out: memref<8xf32>) -> (f32, f32) {
  %before = affine.load %out[0] : memref<8xf32>
  %a = memref.alloca() : memref<8xf32>
  memref.copy %a, %out : memref<8xf32> to memref<8xf32>
  %after = affine.load %out[0] : memref<8xf32>
  return %before, %after : f32, f32
}

memref.global "private" @table : memref<8xf32> = dense<0.0>

func.func @global() -> f32 {
  %table = memref.get_global @table : memref<8xf32>
  %a = memref.alloca() : memref<8xf32>
  memref.copy %a, %table : memref<8xf32> to memref<8xf32>
  %x = affine.load %table[0] : memref<8xf32>
  return %x : f32
}
