// Each function has buffers that share bytes, and none loses its contents by that.
func.func @in_step(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  affine.for %i = 0 to 4 {
    %y = affine.load %a[%i] : memref<4xf32>
    affine.store %y, %b[%i] : memref<4xf32>
  }
  linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @in_step_afresh(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  affine.for %t = 0 to 2 {
    linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
    affine.for %i = 0 to 4 {
      %y = affine.load %a[%i] : memref<4xf32>
      affine.store %y, %b[%i] : memref<4xf32>
    }
    linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  }
  return
}
func.func @tiled_in_place(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  scf.for %i = %c0 to %c4 step %c2 {
    %from = memref.subview %a[%i] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: ?>>
    %to = memref.subview %b[%i] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: ?>>
    linalg.exp ins(%from : memref<2xf32, strided<[1], offset: ?>>) outs(%to : memref<2xf32, strided<[1], offset: ?>>)
  }
  linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @equal_maps(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<2x2xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<2x2xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<2x2xf32>)
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(k, l) -> (k, l)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<2x2xf32>) outs(%b : memref<2x2xf32>) {
  ^bb0(%y: f32, %old: f32):
    linalg.yield %y : f32
  }
  %row = memref.collapse_shape %b [[0, 1]] : memref<2x2xf32> into memref<4xf32>
  linalg.add ins(%row, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func private @work(%pool: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %at = arith.constant 16 : index
  %own = memref.view %pool[%at][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%own : memref<4xf32>)
  linalg.add ins(%own, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @carved_by_callee(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  call @work(%arena, %x, %out) : (memref<64xi8>, f32, memref<4xf32>) -> ()
  linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func private @both(%p: memref<4xf32>, %q: memref<4xf32>, %x: f32, %out: memref<4xf32>) {
  linalg.add ins(%p, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%q : memref<4xf32>)
  return
}
func.func @inside_callee(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  call @both(%a, %b, %x, %out) : (memref<4xf32>, memref<4xf32>, f32, memref<4xf32>) -> ()
  linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @source_has_landed(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>, %tag: memref<1xi32>, %kept: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  memref.dma_start %a[%c0], %out[%c0], %c4, %tag[%c0] : memref<4xf32>, memref<4xf32>, memref<1xi32>
  memref.dma_wait %tag[%c0], %c4 : memref<1xi32>
  linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
  memref.copy %b, %kept : memref<4xf32> to memref<4xf32>
  return
}
func.func @other_case(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  scf.index_switch %n
  case 1 {
    linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
    linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
    scf.yield
  }
  default {
  }
  %other = arith.cmpi ne, %n, %c1 : index
  scf.if %other {
    linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  }
  return
}
func.func @opposite_flags(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>, %f: i1, %g: i1) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  %all = arith.andi %f, %g : i1
  scf.if %all {
    linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
    linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  }
  scf.if %f {
  } else {
    linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  }
  return
}
func.func @loops_with_one_bound(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
  linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  scf.for %i = %c0 to %n step %c1 {
    linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  }
  scf.for %i = %c0 to %n step %c1 {
    linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  }
  return
}
func.func @filled_in_first_round(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  scf.for %t = %c0 to %c2 step %c1 {
    scf.for %i = %c0 to %c4 step %c1 {
      %first = arith.cmpi eq, %i, %c0 : index
      scf.if %first {
        linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
      }
      linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
    }
    linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
    linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  }
  return
}
func.func @cleared_through_arena(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %zero = arith.constant 0 : i8
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
  linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  linalg.fill ins(%zero : i8) outs(%arena : memref<64xi8>)
  linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @padded_in_place(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c4][] : memref<64xi8> to memref<2xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%b : memref<2xf32>)
  linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @bits(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xi32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  %old = memref.load %b[%c0] : memref<4xi32>
  %new = arith.addi %old, %old : i32
  memref.store %new, %b[%c0] : memref<4xi32>
  linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @read_in_first_round(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  scf.for %i = %c0 to %n step %c1 {
    %first = arith.cmpi eq, %i, %c0 : index
    scf.if %first {
      linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
    }
    linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
    linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  }
  return
}
func.func @reused_in_last_round(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  %most = arith.subi %n, %c1 : index
  scf.for %i = %c0 to %n step %c1 {
    linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
    %last = arith.cmpi eq, %i, %most : index
    scf.if %last {
      linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
      linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
    }
  }
  return
}
func.func @only_the_free_half(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %a = memref.view %arena[%c8][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  affine.for %i = 0 to 2 {
    affine.store %x, %b[%i] : memref<4xf32>
  }
  %y = memref.load %b[%c0] : memref<4xf32>
  memref.store %y, %out[%c0] : memref<4xf32>
  linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
