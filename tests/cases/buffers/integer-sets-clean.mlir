// One integer set on the same operands gives one answer.

#large = affine_set<()[n] : (n - 4 >= 0)>
#small = affine_set<()[n] : (3 - n >= 0)>
#inside = affine_set<()[a, b, c] : (a - b >= 0, c - a * 2 >= 0)>

func.func @either_arm(%n: index) {
  %a = memref.alloc() : memref<8xf32>
  affine.if #large()[%n] {
    memref.dealloc %a : memref<8xf32>
  }
  affine.if #large()[%n] {
  } else {
    memref.dealloc %a : memref<8xf32>
  }
  return
}

func.func @opposite_sets(%n: index) {
  %a = memref.alloc() : memref<8xf32>
  affine.if #large()[%n] {
    memref.dealloc %a : memref<8xf32>
  }
  affine.if #small()[%n] {
    memref.dealloc %a : memref<8xf32>
  }
  return
}

func.func @two_operands(%x: index, %y: index) {
  %a = memref.alloc() : memref<8xf32>
  affine.if affine_set<()[a, b] : (a - b >= 0)>()[%x, %y] {
    memref.dealloc %a : memref<8xf32>
  }
  affine.if affine_set<()[a, b] : (b - a - 1 >= 0)>()[%x, %y] {
    memref.dealloc %a : memref<8xf32>
  }
  return
}

func.func @several_constraints(%x: index, %y: index, %z: index) {
  %a = memref.alloc() : memref<8xf32>
  affine.if #inside()[%x, %y, %z] {
    memref.dealloc %a : memref<8xf32>
  }
  affine.if affine_set<()[p, q, r] : (p - q >= 0, r - p * 2 >= 0)>()[%x, %y, %z] {
  } else {
    memref.dealloc %a : memref<8xf32>
  }
  return
}

func.func @first_and_last_trip() {
  %a = memref.alloc() : memref<8xf32>
  %b = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    affine.if affine_set<(i) : (i == 0)>(%i) {
      memref.dealloc %a : memref<8xf32>
    }
    affine.if affine_set<(i) : (i - 7 == 0)>(%i) {
      memref.dealloc %b : memref<8xf32>
    }
  }
  return
}

func.func @started_and_awaited(%x: index, %y: index, %z: index, %in: memref<8xf32>, %tag: memref<1xi32>) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %a = memref.alloc() : memref<8xf32, 1>
  affine.if #inside()[%x, %y, %z] {
    memref.dma_start %in[%c0], %a[%c0], %c8, %tag[%c0] : memref<8xf32>, memref<8xf32, 1>, memref<1xi32>
  }
  affine.if #inside()[%x, %y, %z] {
    memref.dma_wait %tag[%c0], %c8 : memref<1xi32>
  }
  memref.dealloc %a : memref<8xf32, 1>
  return
}

func.func @tenants_take_turns(%n: index, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %arena = memref.alloca() : memref<16xi8>
  %a = memref.view %arena[%c0][] : memref<16xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<16xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  affine.if #inside()[%n, %n, %n] {
    linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
    memref.copy %b, %out : memref<4xf32> to memref<4xf32>
  }
  affine.if #inside()[%n, %n, %n] {
  } else {
    memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  }
  return
}
