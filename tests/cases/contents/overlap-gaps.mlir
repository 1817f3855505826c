// Plans that cannot be judged.
func.func @unknown_writer(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  "npu.run"(%b) : (memref<4xf32>) -> ()
  linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @unknown_offset(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%n][] : memref<64xi8> to memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
  linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @stored(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>, %slot: memref<memref<4xf32>>) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  memref.store %a, %slot[] : memref<memref<4xf32>>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%b : memref<4xf32>)
  linalg.add ins(%b, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  %same = memref.load %slot[] : memref<memref<4xf32>>
  linalg.fill ins(%x : f32) outs(%same : memref<4xf32>)
  linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  return
}
func.func @unknown_slice(%arena: memref<64xi8>, %x: f32, %out: memref<4xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %a = memref.view %arena[%c0][] : memref<64xi8> to memref<4xf32>
  %b = memref.view %arena[%c0][] : memref<64xi8> to memref<8xf32>
  %half = memref.subview %b[%n] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: ?>>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  linalg.fill ins(%x : f32) outs(%half : memref<4xf32, strided<[1], offset: ?>>)
  linalg.add ins(%a, %half : memref<4xf32>, memref<4xf32, strided<[1], offset: ?>>) outs(%out : memref<4xf32>)
  return
}
