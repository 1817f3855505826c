// Each function looks as if it read unwritten bytes, and does not.
func.func private @init(memref<4xf32>)
func.func @written_unseen(%i: index, %slot: memref<memref<4xf32>>) -> (f32, f32, f32) {
  %called = memref.alloca() : memref<4xf32>
  %stored = memref.alloca() : memref<4xf32>
  %pointed = memref.alloca() : memref<4xf32>
  call @init(%called) : (memref<4xf32>) -> ()
  memref.store %stored, %slot[] : memref<memref<4xf32>>
  %address = memref.extract_aligned_pointer_as_index %pointed : memref<4xf32> -> index
  %x = memref.load %called[%i] : memref<4xf32>
  %y = memref.load %stored[%i] : memref<4xf32>
  %z = memref.load %pointed[%i] : memref<4xf32>
  return %x, %y, %z : f32, f32, f32
}
func.func @arm_of_a_select(%first: i1, %x: f32, %in: memref<4xf32>) -> f32 {
  %a = memref.alloca() : memref<f32>
  %b = memref.alloca() : memref<4xf32>
  %old = memref.load %a[] : memref<f32>
  %y = arith.select %first, %x, %old : f32
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%in : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%new: f32, %kept: f32):
    %z = arith.select %first, %new, %kept : f32
    linalg.yield %z : f32
  }
  return %y : f32
}
func.func @padded_tile(%x: f32, %right: memref<4x4xf32>, %out: memref<4x4xf32>) {
  %tile = memref.alloca() : memref<4x4xf32>
  %top = memref.subview %tile[0, 0] [3, 4] [1, 1] : memref<4x4xf32> to memref<3x4xf32, strided<[4, 1]>>
  linalg.fill ins(%x : f32) outs(%top : memref<3x4xf32, strided<[4, 1]>>)
  linalg.exp ins(%tile : memref<4x4xf32>) outs(%out : memref<4x4xf32>)
  linalg.matmul ins(%tile, %right : memref<4x4xf32>, memref<4x4xf32>) outs(%out : memref<4x4xf32>)
  return
}
func.func @only_shapes(%in: memref<1x4x1xf32>, %out: memref<1x2x1xf32>, %row: memref<2xf32>, %x: f32) {
  %window = memref.alloca() : memref<2xf32>
  linalg.pooling_nwc_max {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>}
      ins(%in, %window : memref<1x4x1xf32>, memref<2xf32>) outs(%out : memref<1x2x1xf32>)
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%window : memref<2xf32>) outs(%row : memref<2xf32>) {
  ^bb0(%unused: f32, %old: f32):
    linalg.yield %x : f32
  }
  return
}
func.func @chosen_only_when_written(%flag: i1, %x: f32, %out: memref<f32>) {
  %a = memref.alloca() : memref<f32>
  %b = memref.alloca() : memref<f32>
  memref.store %x, %a[] : memref<f32>
  %chosen = arith.select %flag, %a, %b : memref<f32>
  scf.if %flag {
    %y = memref.load %chosen[] : memref<f32>
    memref.store %y, %out[] : memref<f32>
  }
  return
}
func.func @comes_with_a_flag(%flag: i1, %x: f32, %out: memref<f32>) {
  %true = arith.constant true
  %false = arith.constant false
  %a = memref.alloca() : memref<f32>
  %b = memref.alloca() : memref<f32>
  %r:2 = scf.if %flag -> (memref<f32>, i1) {
    memref.store %x, %a[] : memref<f32>
    scf.yield %a, %true : memref<f32>, i1
  } else {
    scf.yield %b, %false : memref<f32>, i1
  }
  scf.if %r#1 {
    %y = memref.load %r#0[] : memref<f32>
    memref.store %y, %out[] : memref<f32>
  }
  return
}
func.func @from_the_last_round(%n: index, %first: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%last = %first) -> memref<4xf32> {
    %next = memref.alloca() : memref<4xf32>
    linalg.exp ins(%last : memref<4xf32>) outs(%next : memref<4xf32>)
    scf.yield %next : memref<4xf32>
  }
  return
}
func.func @not_in_the_first_round(%n: index, %x: f32, %out: memref<f32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloca() : memref<f32>
  %b = memref.alloca() : memref<f32>
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%last = %a, %next = %b) -> (memref<f32>, memref<f32>) {
    %later = arith.cmpi ne, %i, %c0 : index
    scf.if %later {
      %y = memref.load %last[] : memref<f32>
      memref.store %y, %out[] : memref<f32>
    }
    memref.store %x, %next[] : memref<f32>
    scf.yield %next, %last : memref<f32>, memref<f32>
  }
  return
}
func.func @dead_code(%out: memref<f32>) {
  %false = arith.constant false
  %a = memref.alloca() : memref<f32>
  scf.if %false {
    %x = memref.load %a[] : memref<f32>
    memref.store %x, %out[] : memref<f32>
  }
  affine.for %i = 0 to 0 {
    %x = memref.load %a[] : memref<f32>
    memref.store %x, %out[] : memref<f32>
  }
  return
}
func.func @exchange(%i: index, %one: i32) {
  %slots = memref.alloca() : memref<8xi32>
  %old = memref.atomic_rmw assign %one, %slots[%i] : (i32, memref<8xi32>) -> i32
  return
}
func.func @another_thread_writes(%x: f32, %out: memref<f32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %box = gpu.alloc () : memref<f32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c2, %sy = %c1, %sz = %c1) {
    %reads = arith.cmpi eq, %tx, %c0 : index
    scf.if %reads {
      gpu.barrier
      %y = memref.load %box[] : memref<f32>
      memref.store %y, %out[] : memref<f32>
    } else {
      memref.store %x, %box[] : memref<f32>
      gpu.barrier
    }
    gpu.terminator
  }
  gpu.dealloc %box : memref<f32>
  return
}
