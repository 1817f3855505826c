// Each function has one access that fits and, after it, one that does not.
#transposed = affine_map<(d0, d1) -> (d1, d0)>
!row = memref<8xf32>

func.func @elements(%a: memref<4x8xf32>, %n: index, %x: f32) {
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  memref.store %x, %a[%n, %c7] : memref<4x8xf32>
  memref.store %x, %a[%n, %c8] : memref<4x8xf32> // out-of-bounds
  return
}

func.func @negative(%a: memref<?xi32>, %x: i32) {
  %c0 = arith.constant 0 : index
  %before = arith.constant -1 : index
  %0 = memref.atomic_rmw addi %x, %a[%c0] : (i32, memref<?xi32>) -> i32
  %1 = memref.atomic_rmw addi %x, %a[%before] : (i32, memref<?xi32>) -> i32 // out-of-bounds
  return
}

func.func @extent_that_the_type_hides(%row: !row, %x: f32) {
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %cast = memref.cast %row : !row to memref<?xf32>
  %own = memref.alloca(%c7) : memref<2x?xf32>
  %c1 = arith.constant 1 : index
  memref.store %x, %cast[%c7] : memref<?xf32>
  memref.store %x, %cast[%c8] : memref<?xf32> // out-of-bounds
  memref.store %x, %own[%c1, %c1] : memref<2x?xf32>
  memref.store %x, %own[%c1, %c7] : memref<2x?xf32> // out-of-bounds
  return
}

func.func @maps(%a: memref<4x8xf32>, %x: f32) {
  %c9 = arith.constant 9 : index
  affine.for %i = 0 to 4 {
    affine.store %x, %a[%i, %c9 - 2] : memref<4x8xf32>
    affine.store %x, %a[%i, 8] : memref<4x8xf32> // out-of-bounds
    %0 = affine.load %a[symbol(%c9) floordiv 3, %i] : memref<4x8xf32>
    %1 = affine.load %a[symbol(%c9) floordiv 2, %i] : memref<4x8xf32> // out-of-bounds
  }
  return
}

func.func @vectors(%a: memref<4x8xf32>, %rows: memref<4xvector<8xf32>>, %v: vector<4xf32>) {
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %row = vector.load %rows[%c3] : memref<4xvector<8xf32>>, vector<8xf32>
  %c2 = arith.constant 2 : index
  %into_the_next_row = vector.load %a[%c2, %c5] : memref<4x8xf32>, vector<4xf32>
  vector.store %v, %a[%c3, %c4] : memref<4x8xf32>, vector<4xf32>
  vector.store %v, %a[%c3, %c5] : memref<4x8xf32>, vector<4xf32> // out-of-bounds
  %0 = affine.vector_load %a[3, 4] : memref<4x8xf32>, vector<4xf32>
  %1 = affine.vector_load %a[3, 5] : memref<4x8xf32>, vector<4xf32> // out-of-bounds
  return
}

func.func @transfers(%a: memref<4x8xf32>, %pad: f32, %mask: vector<8xi1>, %v: vector<8xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %clipped = vector.transfer_read %a[%c0, %c2], %pad : memref<4x8xf32>, vector<8xf32>
  %masked = vector.transfer_read %a[%c0, %c2], %pad, %mask {in_bounds = [true]} : memref<4x8xf32>, vector<8xf32>
  vector.mask %mask { vector.transfer_write %v, %a[%c0, %c2] {in_bounds = [true]} : vector<8xf32>, memref<4x8xf32> } : vector<8xi1>
  vector.transfer_write %v, %a[%c0, %c2] {in_bounds = [true]} : vector<8xf32>, memref<4x8xf32> // out-of-bounds
  %no_such_row = vector.transfer_read %a[%c4, %c0], %pad : memref<4x8xf32>, vector<8xf32> // out-of-bounds
  %0 = vector.transfer_read %a[%c0, %c0], %pad {in_bounds = [true, true], permutation_map = #transposed} : memref<4x8xf32>, vector<8x4xf32>
  %1 = vector.transfer_read %a[%c0, %c0], %pad {in_bounds = [false, true], permutation_map = #transposed} : memref<4x8xf32>, vector<4x8xf32> // out-of-bounds
  return
}
