func.func @freed_shape(%in: tensor<4xf32>, %sizes: memref<1xindex>) -> tensor<?xf32> {
  %shape = bufferization.to_tensor %sizes restrict : memref<1xindex> to tensor<1xindex>
  memref.dealloc %sizes : memref<1xindex>
  %r = tensor.reshape %in(%shape) : (tensor<4xf32>, tensor<1xindex>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

func.func @read_while_materialized(%m: memref<f32>, %in: tensor<f32>) -> f32 {
  %done = async.execute {
    bufferization.materialize_in_destination %in in writable %m : (tensor<f32>, memref<f32>) -> ()
    async.yield
  }
  %x = memref.load %m[] : memref<f32>
  async.await %done : !async.token
  return %x : f32
}
