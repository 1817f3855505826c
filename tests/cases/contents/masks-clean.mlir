// Reads that touch nothing.

func.func @no_lane(%pad: f32, %rest: vector<4xf32>) {
  %c0 = arith.constant 0 : index
  %c6 = arith.constant 6 : index
  %c8 = arith.constant 8 : index
  %a = memref.alloca() : memref<16xf32>
  %none = arith.constant dense<false> : vector<4xi1>
  %0 = vector.transfer_read %a[%c0], %pad, %none : memref<16xf32>, vector<4xf32>
  vector.print %0 : vector<4xf32>
  %left = arith.subi %c6, %c8 : index
  %past = vector.create_mask %left : vector<4xi1>
  %1 = vector.mask %past { vector.transfer_read %a[%c8], %pad : memref<16xf32>, vector<4xf32> }
      : vector<4xi1> -> vector<4xf32>
  vector.print %1 : vector<4xf32>
  %zero = vector.constant_mask [0] : vector<4xi1>
  %2 = vector.maskedload %a[%c0], %zero, %rest : memref<16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.print %2 : vector<4xf32>
  return
}

func.func @past_the_end(%pad: f32) -> vector<4xf32> {
  %c8 = arith.constant 8 : index
  %a = memref.alloca() : memref<8xf32>
  %v = vector.transfer_read %a[%c8], %pad : memref<8xf32>, vector<4xf32>
  return %v : vector<4xf32>
}

// This is a gap: the mask may be off wherever nothing was written.
func.func @unknown_tail(%x: f32, %n: index) -> vector<4xf32> {
  %c8 = arith.constant 8 : index
  %a = memref.alloca() : memref<16xf32>
  affine.for %i = 0 to 6 {
    affine.store %x, %a[%i] : memref<16xf32>
  }
  %mask = vector.create_mask %n : vector<4xi1>
  %v = vector.transfer_read %a[%c8], %x, %mask : memref<16xf32>, vector<4xf32>
  return %v : vector<4xf32>
}
