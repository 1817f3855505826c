// Each function has a plan that gives two live buffers the same bytes.
func.func @reversed(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  affine.for %i = 0 to 4 {
    %y = affine.load %a[%i] : memref<4xf32>
    affine.store %y, %b[3 - %i] : memref<4xf32>
  }
  linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @in_step_twice(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  affine.for %t = 0 to 2 {
    affine.for %i = 0 to 4 {
      %y = affine.load %a[%i] : memref<4xf32>
      affine.store %y, %b[%i] : memref<4xf32>
    }
    linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  }
  return
}
func.func @transposed(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<2x2xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<2x2xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<2x2xf32>)
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(k, l) -> (l, k)>], iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<2x2xf32>) outs(%b : memref<2x2xf32>) {
  ^bb0(%y: f32, %old: f32):
    linalg.yield %y : f32
  }
  %row = memref.collapse_shape %b [[0, 1]] : memref<2x2xf32> into memref<4xf32>
  linalg.add ins(%row, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @shifted(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c4][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.exp ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func private @work(%pool: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %at = arith.constant 8 : index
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
  linalg.fill ins(%x : f32) outs(%q : memref<4xf32>)
  linalg.add ins(%p, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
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
func.func @source_in_flight(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>, %tag: memref<1xi32>, %kept: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  memref.dma_start %a[%c0], %out[%c0], %c4, %tag[%c0] : memref<4xf32>, memref<4xf32>, memref<1xi32>
  linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
  memref.copy %b, %kept : memref<4xf32> to memref<4xf32>
  memref.dma_wait %tag[%c0], %c4 : memref<1xi32>
  return
}
func.func @same_case(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>, %n: index) {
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
  %one = arith.cmpi eq, %n, %c1 : index
  scf.if %one {
    linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  }
  return
}
func.func @through_nested_view(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c16 = arith.constant 16 : index
  %c24 = arith.constant 24 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<32xi8>
  %b = memref.view %arena[%c24][] : memref<64xi8> to memref<4xf32>
  %inner = memref.view %a[%c16][] : memref<32xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%inner : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
  linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  linalg.add ins(%inner, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @refilled_if_it_runs(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
  linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  scf.for %i = %c0 to %n step %c1 {
    linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  }
  linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @tiles() {
  %near = aie.tile(1, 2)
  %far = aie.tile(1, 3)
  %a = aie.buffer(%near) {address = 1024 : i32, sym_name = "a"} : memref<16xi32>
  %b = aie.buffer(%near) {address = 1056 : i32, sym_name = "b"} : memref<16xi32>
  %c = aie.buffer(%near) {address = 1120 : i32, sym_name = "c"} : memref<16xi32>
  %d = aie.buffer(%far) {address = 1024 : i32, sym_name = "d"} : memref<16xi32>
  return
}
