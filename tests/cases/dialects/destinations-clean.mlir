// Each result is its destination with other elements, so freeing it frees that.
#sparse = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
!list = tensor<4xf32, #sparse>
!grid = tensor<2x2xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>

func.func @map(%in: tensor<4xf32>) {
  %out = bufferization.alloc_tensor() : !list
  %r = linalg.map { math.absf } ins(%in : tensor<4xf32>) outs(%out : !list)
  bufferization.dealloc_tensor %r : !list
  return
}

func.func @transpose(%in: tensor<2x2xf32>) {
  %out = bufferization.alloc_tensor() : !grid
  %r = linalg.transpose ins(%in : tensor<2x2xf32>) outs(%out : !grid) permutation = [1, 0]
  bufferization.dealloc_tensor %r : !grid
  return
}

func.func @reduce(%in: tensor<4x4xf32>) {
  %a = bufferization.alloc_tensor() : !list
  %b = bufferization.alloc_tensor() : !list
  %c = bufferization.alloc_tensor() : !list
  %r:3 = linalg.reduce ins(%in, %in, %in : tensor<4x4xf32>, tensor<4x4xf32>, tensor<4x4xf32>)
      outs(%a, %b, %c : !list, !list, !list) dimensions = [1]
    (%x: f32, %y: f32, %z: f32, %u: f32, %v: f32, %w: f32) { linalg.yield %x, %y, %z : f32, f32, f32 }
  bufferization.dealloc_tensor %r#0 : !list
  bufferization.dealloc_tensor %r#1 : !list
  bufferization.dealloc_tensor %r#2 : !list
  return
}

func.func @pack(%in: tensor<3xf32>, %zero: f32) {
  %out = bufferization.alloc_tensor() : !grid
  %r = linalg.pack %in padding_value(%zero : f32) inner_dims_pos = [0] inner_tiles = [2] into %out
      : tensor<3xf32> -> !grid
  bufferization.dealloc_tensor %r : !grid
  return
}

func.func @unpack(%in: tensor<2x2xf32>) {
  %out = bufferization.alloc_tensor() : !list
  %r = linalg.unpack %in inner_dims_pos = [0] inner_tiles = [2] into %out : tensor<2x2xf32> -> !list
  bufferization.dealloc_tensor %r : !list
  return
}

func.func @scatter(%at: index, %places: vector<4xi32>, %mask: vector<4xi1>, %v: vector<4xf32>) {
  %out = bufferization.alloc_tensor() : !list
  %r = vector.scatter %out[%at][%places], %mask, %v : !list, vector<4xi32>, vector<4xi1>, vector<4xf32> -> !list
  bufferization.dealloc_tensor %r : !list
  return
}

// A reduction writes each of its outputs.
func.func @reduce_buffers(%in: memref<4x4xf32>, %last: memref<4xf32>) {
  %first = memref.alloca() : memref<4xf32>
  linalg.reduce ins(%in, %in : memref<4x4xf32>, memref<4x4xf32>) outs(%first, %last : memref<4xf32>, memref<4xf32>)
      dimensions = [1]
    (%x: f32, %y: f32, %u: f32, %v: f32) { linalg.yield %x, %y : f32, f32 }
  linalg.abs ins(%first : memref<4xf32>) outs(%last : memref<4xf32>)
  return
}
