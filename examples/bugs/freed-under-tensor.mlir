// The tensor has the memory of `%cells`. The pass moves the free above the read of the tensor.
func.func @main() {
  %first = arith.constant 0 : index
  %one = arith.constant 1.0 : f32
  %cells = memref.alloc() : memref<8xf32>
  linalg.fill ins(%one : f32) outs(%cells : memref<8xf32>)
  %tensor = bufferization.to_tensor %cells restrict : memref<8xf32> to tensor<8xf32>
  %x = tensor.extract %tensor[%first] : tensor<8xf32>
  vector.print %x : f32
  memref.dealloc %cells : memref<8xf32>
  return
}
