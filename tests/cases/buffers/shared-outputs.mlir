// A `scf.forall` uses the tensors that its threads share.

func.func @freed_before(%a: memref<8xf32>) -> tensor<8xf32> {
  %t = bufferization.to_tensor %a restrict writable : memref<8xf32> to tensor<8xf32>
  memref.dealloc %a : memref<8xf32>
  %r = scf.forall (%i) in (2) shared_outs(%s = %t) -> tensor<8xf32> {
    %x = tensor.extract %s[%i] : tensor<8xf32>
    vector.print %x : f32
    scf.forall.in_parallel {}
  }
  return %r : tensor<8xf32>
}

func.func @freed_after(%a: memref<8xf32>) {
  %t = bufferization.to_tensor %a restrict writable : memref<8xf32> to tensor<8xf32>
  %r = scf.forall (%i) = (0) to (8) step (4) shared_outs(%s = %t) -> tensor<8xf32> {
    %x = tensor.extract %s[%i] : tensor<8xf32>
    vector.print %x : f32
    scf.forall.in_parallel {}
  }
  memref.dealloc %a : memref<8xf32>
  return
}
