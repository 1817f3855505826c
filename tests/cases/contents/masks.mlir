// Masked reads of what nothing has written.

func.func @some_lanes(%x: f32) -> (vector<4xf32>, vector<4xf32>) {
  %c8 = arith.constant 8 : index
  %a = memref.alloca() : memref<16xf32>
  affine.store %x, %a[0] : memref<16xf32>
  %two = vector.constant_mask [2] : vector<4xi1>
  %v = vector.transfer_read %a[%c8], %x, %two : memref<16xf32>, vector<4xf32>
  %odd = arith.constant dense<[false, true, false, true]> : vector<4xi1>
  %w = vector.transfer_read %a[%c8], %x, %odd : memref<16xf32>, vector<4xf32>
  return %v, %w : vector<4xf32>, vector<4xf32>
}

func.func @nothing_written(%x: f32, %mask: vector<4xi1>) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %a = memref.alloca() : memref<16xf32>
  %v = vector.transfer_read %a[%c0], %x, %mask : memref<16xf32>, vector<4xf32>
  return %v : vector<4xf32>
}

func.func @partly_past_the_end(%x: f32) -> vector<4xf32> {
  %c7 = arith.constant 7 : index
  %a = memref.alloca() : memref<8xf32>
  %v = vector.transfer_read %a[%c7], %x : memref<8xf32>, vector<4xf32>
  return %v : vector<4xf32>
}
