// Only the first three functions free a buffer that a handle still needs.
func.func @matrix(%n: index, %indexes: memref<?xi32>, %y: !gpu.sparse.dntensor_handle, %work: memref<?xi8>) {
  %values = gpu.alloc (%n) : memref<?xf64>
  %dense = gpu.alloc (%n) : memref<?xf64>
  %a = gpu.create_csr %n, %n, %n, %indexes, %indexes, %values : memref<?xi32>, memref<?xi32>, memref<?xf64>
  %x = gpu.create_dn_tensor %dense, %n : index into memref<?xf64>
  gpu.dealloc %values : memref<?xf64>
  gpu.spmv %a, %x, %y, %work : memref<?xi8> into f64
  gpu.dealloc %dense : memref<?xf64>
  gpu.destroy_sp_mat %a
  gpu.destroy_dn_tensor %x
  return
}

func.func @vector(%n: index, %indexes: memref<?xi32>, %y: !gpu.sparse.dntensor_handle, %work: memref<?xi8>) {
  %values = gpu.alloc (%n) : memref<?xf64>
  %dense = gpu.alloc (%n) : memref<?xf64>
  %a = gpu.create_csr %n, %n, %n, %indexes, %indexes, %values : memref<?xi32>, memref<?xi32>, memref<?xf64>
  %x = gpu.create_dn_tensor %dense, %n : index into memref<?xf64>
  gpu.dealloc %dense : memref<?xf64>
  gpu.spmv %a, %x, %y, %work : memref<?xi8> into f64
  gpu.dealloc %values : memref<?xf64>
  gpu.destroy_sp_mat %a
  gpu.destroy_dn_tensor %x
  return
}

!lds = memref<8xi32, #gpu.address_space<workgroup>>
func.func @descriptor(%global: memref<8xi32>, %i: index) {
  %lds = memref.alloc() : !lds
  %base = amdgpu.make_dma_base %global[%i], %lds[%i] : memref<8xi32>, !lds -> !amdgpu.tdm_base<i32>
  %d = amdgpu.make_dma_descriptor %base globalSize [2, 4] globalStride [4, 1] sharedSize [2, 4]
      : !amdgpu.tdm_base<i32> -> !amdgpu.tdm_descriptor
  memref.dealloc %lds : !lds
  amdgpu.tensor_load_to_lds %d : !amdgpu.tdm_descriptor
  return
}

func.func @freed_afterwards(%n: index, %indexes: memref<?xi32>, %y: !gpu.sparse.dntensor_handle, %work: memref<?xi8>) {
  %values = gpu.alloc (%n) : memref<?xf64>
  %dense = gpu.alloc (%n) : memref<?xf64>
  %a = gpu.create_csr %n, %n, %n, %indexes, %indexes, %values : memref<?xi32>, memref<?xi32>, memref<?xf64>
  %x = gpu.create_dn_tensor %dense, %n : index into memref<?xf64>
  gpu.spmv %a, %x, %y, %work : memref<?xi8> into f64
  gpu.dealloc %values : memref<?xf64>
  gpu.dealloc %dense : memref<?xf64>
  gpu.destroy_sp_mat %a
  gpu.destroy_dn_tensor %x
  return
}

func.func @replaced(%n: index, %indexes: memref<?xi32>, %new: memref<?xf64>, %x: !gpu.sparse.dntensor_handle,
    %work: memref<?xi8>) {
  %old = gpu.alloc (%n) : memref<?xf64>
  %a = gpu.create_csr %n, %n, %n, %indexes, %indexes, %old : memref<?xi32>, memref<?xi32>, memref<?xf64>
  gpu.set_csr_pointers %a, %indexes, %indexes, %new : memref<?xi32>, memref<?xi32>, memref<?xf64>
  gpu.dealloc %old : memref<?xf64>
  gpu.spmv %a, %x, %x, %work : memref<?xi8> into f64
  gpu.destroy_sp_mat %a
  return
}
