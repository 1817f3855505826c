#list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>

// The second round writes to the buffer that the first has freed.
func.func @freed_in_loop(%t: tensor<8xf32, #list>, %x: f32) {
  %buffer = memref.alloc() : memref<8xf32>
  %space = sparse_tensor.extract_iteration_space %t lvls = 0 : tensor<8xf32, #list> -> !sparse_tensor.iter_space<#list, lvls = 0>
  sparse_tensor.iterate %it in %space at(%i) : !sparse_tensor.iter_space<#list, lvls = 0> {
    memref.store %x, %buffer[%i] : memref<8xf32>
    memref.dealloc %buffer : memref<8xf32>
  }
  return
}

// The loop carries the buffer to its free.
func.func @carried(%t: tensor<8xf32, #list>, %x: f32) {
  %buffer = memref.alloc() : memref<8xf32>
  %space = sparse_tensor.extract_iteration_space %t lvls = 0 : tensor<8xf32, #list> -> !sparse_tensor.iter_space<#list, lvls = 0>
  %last = sparse_tensor.iterate %it in %space at(%i) iter_args(%current = %buffer) : !sparse_tensor.iter_space<#list, lvls = 0> -> memref<8xf32> {
    memref.store %x, %current[%i] : memref<8xf32>
    sparse_tensor.yield %current : memref<8xf32>
  }
  memref.dealloc %last : memref<8xf32>
  return
}
