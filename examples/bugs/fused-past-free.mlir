// The first loop reads `%input` through a view. Fusion moves that read into the second loop, below the free.
func.func @main() {
  %one = arith.constant 1.0 : f32
  %input = memref.alloc() : memref<8xf32>
  %doubled = memref.alloc() : memref<8xf32>
  %output = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    affine.store %one, %input[%i] : memref<8xf32>
  }
  %view = memref.cast %input : memref<8xf32> to memref<?xf32>
  affine.for %i = 0 to 8 {
    %x = affine.load %view[%i] : memref<?xf32>
    %y = arith.addf %x, %x : f32
    affine.store %y, %doubled[%i] : memref<8xf32>
  }
  memref.dealloc %input : memref<8xf32>
  affine.for %i = 0 to 8 {
    %y = affine.load %doubled[%i] : memref<8xf32>
    affine.store %y, %output[%i] : memref<8xf32>
  }
  %last = affine.load %output[7] : memref<8xf32>
  vector.print %last : f32
  memref.dealloc %doubled : memref<8xf32>
  memref.dealloc %output : memref<8xf32>
  return
}
