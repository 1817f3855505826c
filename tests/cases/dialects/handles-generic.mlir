// `handles.mlir` in generic form.
"builtin.module"() ({
  "func.func"() <{function_type = (index, memref<?xi32>, !gpu.sparse.dntensor_handle, memref<?xi8>) -> (), sym_name = "matrix"}> ({
  ^bb0(%arg15: index, %arg16: memref<?xi32>, %arg17: !gpu.sparse.dntensor_handle, %arg18: memref<?xi8>):
    %13 = "gpu.alloc"(%arg15) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (index) -> memref<?xf64>
    %14 = "gpu.alloc"(%arg15) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (index) -> memref<?xf64>
    %15 = "gpu.create_csr"(%arg15, %arg15, %arg15, %arg16, %arg16, %13) : (index, index, index, memref<?xi32>, memref<?xi32>, memref<?xf64>) -> !gpu.sparse.spmat_handle
    %16 = "gpu.create_dn_tensor"(%14, %arg15) <{operandSegmentSizes = array<i32: 0, 1, 1>}> : (memref<?xf64>, index) -> !gpu.sparse.dntensor_handle
    "gpu.dealloc"(%13) : (memref<?xf64>) -> ()
    "gpu.spmv"(%15, %16, %arg17, %arg18) <{computeType = f64, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, memref<?xi8>) -> ()
    "gpu.dealloc"(%14) : (memref<?xf64>) -> ()
    "gpu.destroy_sp_mat"(%15) : (!gpu.sparse.spmat_handle) -> ()
    "gpu.destroy_dn_tensor"(%16) : (!gpu.sparse.dntensor_handle) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, memref<?xi32>, !gpu.sparse.dntensor_handle, memref<?xi8>) -> (), sym_name = "vector"}> ({
  ^bb0(%arg11: index, %arg12: memref<?xi32>, %arg13: !gpu.sparse.dntensor_handle, %arg14: memref<?xi8>):
    %9 = "gpu.alloc"(%arg11) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (index) -> memref<?xf64>
    %10 = "gpu.alloc"(%arg11) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (index) -> memref<?xf64>
    %11 = "gpu.create_csr"(%arg11, %arg11, %arg11, %arg12, %arg12, %9) : (index, index, index, memref<?xi32>, memref<?xi32>, memref<?xf64>) -> !gpu.sparse.spmat_handle
    %12 = "gpu.create_dn_tensor"(%10, %arg11) <{operandSegmentSizes = array<i32: 0, 1, 1>}> : (memref<?xf64>, index) -> !gpu.sparse.dntensor_handle
    "gpu.dealloc"(%10) : (memref<?xf64>) -> ()
    "gpu.spmv"(%11, %12, %arg13, %arg14) <{computeType = f64, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, memref<?xi8>) -> ()
    "gpu.dealloc"(%9) : (memref<?xf64>) -> ()
    "gpu.destroy_sp_mat"(%11) : (!gpu.sparse.spmat_handle) -> ()
    "gpu.destroy_dn_tensor"(%12) : (!gpu.sparse.dntensor_handle) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<8xi32>, index) -> (), sym_name = "descriptor"}> ({
  ^bb0(%arg9: memref<8xi32>, %arg10: index):
    %6 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<8xi32, #gpu.address_space<workgroup>>
    %7 = "amdgpu.make_dma_base"(%arg9, %arg10, %6, %arg10) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (memref<8xi32>, index, memref<8xi32, #gpu.address_space<workgroup>>, index) -> !amdgpu.tdm_base<i32>
    %8 = "amdgpu.make_dma_descriptor"(%7) <{global_static_sizes = array<i64: 2, 4>, global_static_strides = array<i64: 4, 1>, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0>, shared_static_sizes = array<i64: 2, 4>}> : (!amdgpu.tdm_base<i32>) -> !amdgpu.tdm_descriptor
    "memref.dealloc"(%6) : (memref<8xi32, #gpu.address_space<workgroup>>) -> ()
    "amdgpu.tensor_load_to_lds"(%8) : (!amdgpu.tdm_descriptor) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, memref<?xi32>, !gpu.sparse.dntensor_handle, memref<?xi8>) -> (), sym_name = "freed_afterwards"}> ({
  ^bb0(%arg5: index, %arg6: memref<?xi32>, %arg7: !gpu.sparse.dntensor_handle, %arg8: memref<?xi8>):
    %2 = "gpu.alloc"(%arg5) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (index) -> memref<?xf64>
    %3 = "gpu.alloc"(%arg5) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (index) -> memref<?xf64>
    %4 = "gpu.create_csr"(%arg5, %arg5, %arg5, %arg6, %arg6, %2) : (index, index, index, memref<?xi32>, memref<?xi32>, memref<?xf64>) -> !gpu.sparse.spmat_handle
    %5 = "gpu.create_dn_tensor"(%3, %arg5) <{operandSegmentSizes = array<i32: 0, 1, 1>}> : (memref<?xf64>, index) -> !gpu.sparse.dntensor_handle
    "gpu.spmv"(%4, %5, %arg7, %arg8) <{computeType = f64, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, memref<?xi8>) -> ()
    "gpu.dealloc"(%2) : (memref<?xf64>) -> ()
    "gpu.dealloc"(%3) : (memref<?xf64>) -> ()
    "gpu.destroy_sp_mat"(%4) : (!gpu.sparse.spmat_handle) -> ()
    "gpu.destroy_dn_tensor"(%5) : (!gpu.sparse.dntensor_handle) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, memref<?xi32>, memref<?xf64>, !gpu.sparse.dntensor_handle, memref<?xi8>) -> (), sym_name = "replaced"}> ({
  ^bb0(%arg0: index, %arg1: memref<?xi32>, %arg2: memref<?xf64>, %arg3: !gpu.sparse.dntensor_handle, %arg4: memref<?xi8>):
    %0 = "gpu.alloc"(%arg0) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (index) -> memref<?xf64>
    %1 = "gpu.create_csr"(%arg0, %arg0, %arg0, %arg1, %arg1, %0) : (index, index, index, memref<?xi32>, memref<?xi32>, memref<?xf64>) -> !gpu.sparse.spmat_handle
    "gpu.set_csr_pointers"(%1, %arg1, %arg1, %arg2) : (!gpu.sparse.spmat_handle, memref<?xi32>, memref<?xi32>, memref<?xf64>) -> ()
    "gpu.dealloc"(%0) : (memref<?xf64>) -> ()
    "gpu.spmv"(%1, %arg3, %arg3, %arg4) <{computeType = f64, modeA = #gpu<mat_transpose_mode NON_TRANSPOSE>}> : (!gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, memref<?xi8>) -> ()
    "gpu.destroy_sp_mat"(%1) : (!gpu.sparse.spmat_handle) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
