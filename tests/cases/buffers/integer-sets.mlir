// Tests of integer sets that may disagree.

#above = affine_set<(a)[b] : (b - a >= 0, a >= 0)>

func.func @other_operands(%x: index, %y: index, %z: index) {
  %a = memref.alloc() : memref<8xf32>
  affine.if #above(%x)[%y] {
    memref.dealloc %a : memref<8xf32>
  }
  affine.if #above(%x)[%z] {
  } else {
    memref.dealloc %a : memref<8xf32>
  }
  return
}

// The second operand changes from one iteration to the next.
func.func @next_iteration(%x: index, %y: f32) {
  %a = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    affine.if affine_set<(a, b) : (b - a >= 0, a >= 0)>(%x, %i) {
      affine.store %y, %a[0] : memref<8xf32>
    }
    affine.if affine_set<(a, b) : (b - a >= 0, a >= 0)>(%x, %i) {
    } else {
      memref.dealloc %a : memref<8xf32>
    }
  }
  return
}

// Both sets hold 4, so nothing leaks.
func.func @sets_that_meet(%n: index) {
  %a = memref.alloc() : memref<8xf32>
  affine.if affine_set<()[n] : (n - 4 >= 0)>()[%n] {
    memref.dealloc %a : memref<8xf32>
  }
  affine.if affine_set<()[n] : (4 - n >= 0)>()[%n] {
    memref.dealloc %a : memref<8xf32>
  }
  return
}
