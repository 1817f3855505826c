// Each function reads bytes that nothing has written.
func.func @accumulator(%in: memref<16xf32>) {
  %sum = memref.alloca() : memref<f32>
  affine.for %i = 0 to 16 {
    %old = affine.load %sum[] : memref<f32>
    %x = affine.load %in[%i] : memref<16xf32>
    %new = arith.addf %old, %x : f32
    affine.store %new, %sum[] : memref<f32>
  }
  return
}
func.func @body_uses_its_output(%in: memref<4x4xf32>) {
  %rows = memref.alloca() : memref<4xf32>
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%in : memref<4x4xf32>) outs(%rows : memref<4xf32>) {
  ^bb0(%x: f32, %old: f32):
    %new = arith.addf %x, %old : f32
    linalg.yield %new : f32
  }
  return
}
func.func @short_reduction(%in: memref<4x4xf32>) {
  %rows = memref.alloca() : memref<4xf32>
  linalg.reduce { arith.addf } ins(%in : memref<4x4xf32>) outs(%rows : memref<4xf32>) dimensions = [1]
  return
}
func.func @copy_over_written(%x: f32, %i: index) -> f32 {
  %blank = memref.alloca() : memref<4xf32>
  %a = memref.alloca() : memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  memref.copy %blank, %a : memref<4xf32> to memref<4xf32>
  %b = bufferization.clone %a : memref<4xf32> to memref<4xf32>
  %y = memref.load %b[%i] : memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return %y : f32
}
func.func @grown_tail(%x: f32) -> (f32, f32) {
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  %b = memref.realloc %a : memref<4xf32> to memref<8xf32>
  %kept = memref.load %b[%c3] : memref<8xf32>
  %new = memref.load %b[%c4] : memref<8xf32>
  memref.dealloc %b : memref<8xf32>
  return %kept, %new : f32, f32
}
func.func @dot_of_half(%x: f32, %in: memref<8xf32>, %out: memref<f32>) {
  %a = memref.alloca() : memref<8xf32>
  %low = memref.subview %a[0] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1]>>
  linalg.fill ins(%x : f32) outs(%low : memref<4xf32, strided<[1]>>)
  linalg.dot ins(%a, %in : memref<8xf32>, memref<8xf32>) outs(%out : memref<f32>)
  return
}
func.func @missing_row(%x: f32, %left: memref<4x4xf32>, %out: memref<4x4xf32>) {
  %right = memref.alloca() : memref<4x4xf32>
  %top = memref.subview %right[0, 0] [3, 4] [1, 1] : memref<4x4xf32> to memref<3x4xf32, strided<[4, 1]>>
  linalg.fill ins(%x : f32) outs(%top : memref<3x4xf32, strided<[4, 1]>>)
  linalg.matmul ins(%left, %right : memref<4x4xf32>, memref<4x4xf32>) outs(%out : memref<4x4xf32>)
  return
}
func.func @afresh_in_each_round(%x: f32, %n: index, %out: memref<f32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %last = memref.alloc() : memref<f32>
    %later = arith.cmpi sgt, %i, %c0 : index
    scf.if %later {
      %y = memref.load %last[] : memref<f32>
      memref.store %y, %out[] : memref<f32>
    }
    memref.store %x, %last[] : memref<f32>
    memref.dealloc %last : memref<f32>
  }
  return
}
func.func @written_where_not_chosen(%flag: i1, %x: f32, %lent: memref<f32>) -> f32 {
  %a = memref.alloca() : memref<f32>
  %chosen = scf.if %flag -> memref<f32> {
    scf.yield %a : memref<f32>
  } else {
    memref.store %x, %a[] : memref<f32>
    scf.yield %lent : memref<f32>
  }
  %y = memref.load %chosen[] : memref<f32>
  return %y : f32
}
func.func @histogram(%i: index, %one: i32) {
  %bins = memref.alloca() : memref<8xi32>
  %old = memref.atomic_rmw addi %one, %bins[%i] : (i32, memref<8xi32>) -> i32
  return
}
func.func @vectors(%v: vector<4xf32>, %mask: vector<4xi1>, %n: index) -> (vector<4xf32>, vector<4xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloca() : memref<8xf32>
  %b = memref.alloca(%n) : memref<?xf32>
  vector.store %v, %a[%c0] : memref<8xf32>, vector<4xf32>
  %high = vector.load %a[%c4] : memref<8xf32>, vector<4xf32>
  %some = vector.maskedload %b[%c0], %mask, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %high, %some : vector<4xf32>, vector<4xf32>
}
func.func @tenant(%x: f32, %i: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c16 = arith.constant 16 : index
  %arena = memref.alloca() : memref<32xi8>
  %a = memref.view %arena[%c0][] : memref<32xi8> to memref<4xf32>
  %b = memref.view %arena[%c16][] : memref<32xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  %y = memref.load %b[%i] : memref<4xf32>
  return %y : f32
}
func.func @loop_stops_short(%x: f32) -> f32 {
  %a = memref.alloca() : memref<8xf32>
  affine.for %i = 0 to 7 {
    affine.store %x, %a[%i] : memref<8xf32>
  }
  %y = affine.load %a[7] : memref<8xf32>
  return %y : f32
}
