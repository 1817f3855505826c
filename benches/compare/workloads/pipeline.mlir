// What `mlir-opt --one-shot-bufferize --buffer-deallocation-pipeline` of LLVM 22.1.8 prints for small tensor programs,
// a module for each. None has a fault.
module {
  func.func @f(%arg0: memref<16xf32, strided<[?], offset: ?>>, %arg1: index) -> f32 {
    %c1 = arith.constant 1 : index
    %false = arith.constant false
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    linalg.add ins(%arg0, %arg0 : memref<16xf32, strided<[?], offset: ?>>, memref<16xf32, strided<[?], offset: ?>>) outs(%alloc : memref<16xf32>)
    %0:2 = scf.index_switch %arg1 -> memref<16xf32, strided<[?], offset: ?>>, i1 
    case 0 {
      %cast_10 = memref.cast %alloc : memref<16xf32> to memref<16xf32, strided<[?], offset: ?>>
      scf.yield %cast_10, %false : memref<16xf32, strided<[?], offset: ?>>, i1
    }
    case 1 {
      %alloc_10 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.mul ins(%alloc, %alloc : memref<16xf32>, memref<16xf32>) outs(%alloc_10 : memref<16xf32>)
      %cast_11 = memref.cast %alloc_10 : memref<16xf32> to memref<16xf32, strided<[?], offset: ?>>
      scf.yield %cast_11, %true : memref<16xf32, strided<[?], offset: ?>>, i1
    }
    default {
      scf.yield %arg0, %false : memref<16xf32, strided<[?], offset: ?>>, i1
    }
    %1 = memref.load %0#0[%c0] : memref<16xf32, strided<[?], offset: ?>>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<16xf32, strided<[?], offset: ?>> -> memref<f32>, index, index, index
    %alloc_0 = memref.alloc() : memref<2xindex>
    %alloc_1 = memref.alloc() : memref<2xi1>
    %alloc_2 = memref.alloc() : memref<0xindex>
    %intptr = memref.extract_aligned_pointer_as_index %alloc : memref<16xf32> -> index
    memref.store %intptr, %alloc_0[%c0] : memref<2xindex>
    %intptr_3 = memref.extract_aligned_pointer_as_index %base_buffer : memref<f32> -> index
    memref.store %intptr_3, %alloc_0[%c1] : memref<2xindex>
    memref.store %true, %alloc_1[%c0] : memref<2xi1>
    memref.store %0#1, %alloc_1[%c1] : memref<2xi1>
    %cast = memref.cast %alloc_0 : memref<2xindex> to memref<?xindex>
    %cast_4 = memref.cast %alloc_1 : memref<2xi1> to memref<?xi1>
    %cast_5 = memref.cast %alloc_2 : memref<0xindex> to memref<?xindex>
    %alloc_6 = memref.alloc() : memref<2xi1>
    %alloc_7 = memref.alloc() : memref<0xi1>
    %cast_8 = memref.cast %alloc_6 : memref<2xi1> to memref<?xi1>
    %cast_9 = memref.cast %alloc_7 : memref<0xi1> to memref<?xi1>
    call @dealloc_helper(%cast, %cast_5, %cast_4, %cast_8, %cast_9) : (memref<?xindex>, memref<?xindex>, memref<?xi1>, memref<?xi1>, memref<?xi1>) -> ()
    %2 = memref.load %alloc_6[%c0] : memref<2xi1>
    scf.if %2 {
      memref.dealloc %alloc : memref<16xf32>
    }
    %3 = memref.load %alloc_6[%c1] : memref<2xi1>
    scf.if %3 {
      memref.dealloc %base_buffer : memref<f32>
    }
    memref.dealloc %alloc_0 : memref<2xindex>
    memref.dealloc %alloc_2 : memref<0xindex>
    memref.dealloc %alloc_1 : memref<2xi1>
    memref.dealloc %alloc_6 : memref<2xi1>
    memref.dealloc %alloc_7 : memref<0xi1>
    return %1 : f32
  }
  func.func private @dealloc_helper(%arg0: memref<?xindex>, %arg1: memref<?xindex>, %arg2: memref<?xi1>, %arg3: memref<?xi1>, %arg4: memref<?xi1>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %true = arith.constant true
    %false = arith.constant false
    %dim = memref.dim %arg0, %c0 : memref<?xindex>
    %dim_0 = memref.dim %arg1, %c0 : memref<?xindex>
    scf.for %arg5 = %c0 to %dim_0 step %c1 {
      memref.store %false, %arg4[%arg5] : memref<?xi1>
    }
    scf.for %arg5 = %c0 to %dim step %c1 {
      %0 = memref.load %arg0[%arg5] : memref<?xindex>
      %1 = memref.load %arg2[%arg5] : memref<?xi1>
      %2 = scf.for %arg6 = %c0 to %dim_0 step %c1 iter_args(%arg7 = %true) -> (i1) {
        %5 = memref.load %arg1[%arg6] : memref<?xindex>
        %6 = arith.cmpi eq, %5, %0 : index
        scf.if %6 {
          %9 = memref.load %arg4[%arg6] : memref<?xi1>
          %10 = arith.ori %9, %1 : i1
          memref.store %10, %arg4[%arg6] : memref<?xi1>
        }
        %7 = arith.cmpi ne, %5, %0 : index
        %8 = arith.andi %arg7, %7 : i1
        scf.yield %8 : i1
      }
      %3 = scf.for %arg6 = %c0 to %arg5 step %c1 iter_args(%arg7 = %2) -> (i1) {
        %5 = memref.load %arg0[%arg6] : memref<?xindex>
        %6 = arith.cmpi ne, %5, %0 : index
        %7 = arith.andi %arg7, %6 : i1
        scf.yield %7 : i1
      }
      %4 = arith.andi %3, %1 : i1
      memref.store %4, %arg3[%arg5] : memref<?xi1>
    }
    return
  }
}
module {
  memref.global "private" constant @__constant_16xf32 : memref<16xf32> = dense<2.000000e+00> {alignment = 64 : i64}
  func.func @f(%arg0: memref<16xf32, strided<[?], offset: ?>>, %arg1: i1) -> f32 {
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %0 = memref.get_global @__constant_16xf32 : memref<16xf32>
    %1 = arith.xori %arg1, %true : i1
    %2 = scf.if %arg1 -> (memref<16xf32>) {
      scf.yield %0 : memref<16xf32>
    } else {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.mul ins(%arg0, %0 : memref<16xf32, strided<[?], offset: ?>>, memref<16xf32>) outs(%alloc : memref<16xf32>)
      scf.yield %alloc : memref<16xf32>
    }
    %3 = memref.load %2[%c0] : memref<16xf32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %2 : memref<16xf32> -> memref<f32>, index, index, index
    scf.if %1 {
      memref.dealloc %base_buffer : memref<f32>
    }
    return %3 : f32
  }
}
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: i1) -> f32 {
    %false = arith.constant false
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    linalg.add ins(%arg0, %arg0 : memref<16xf32>, memref<16xf32>) outs(%alloc : memref<16xf32>)
    %0 = arith.xori %arg1, %true : i1
    scf.if %0 {
      memref.dealloc %alloc : memref<16xf32>
    }
    cf.cond_br %arg1, ^bb1(%alloc, %arg1 : memref<16xf32>, i1), ^bb2(%arg0, %false : memref<16xf32>, i1)
  ^bb1(%1: memref<16xf32>, %2: i1):  // pred: ^bb0
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    linalg.mul ins(%1, %1 : memref<16xf32>, memref<16xf32>) outs(%alloc_0 : memref<16xf32>)
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %1 : memref<16xf32> -> memref<f32>, index, index, index
    scf.if %2 {
      memref.dealloc %base_buffer : memref<f32>
    }
    cf.br ^bb2(%alloc_0, %true : memref<16xf32>, i1)
  ^bb2(%3: memref<16xf32>, %4: i1):  // 2 preds: ^bb0, ^bb1
    %5 = memref.load %3[%c0] : memref<16xf32>
    %base_buffer_1, %offset_2, %sizes_3, %strides_4 = memref.extract_strided_metadata %3 : memref<16xf32> -> memref<f32>, index, index, index
    scf.if %4 {
      memref.dealloc %base_buffer_1 : memref<f32>
    }
    return %5 : f32
  }
}
module {
  func.func @f(%arg0: index) -> memref<16xf32> {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %false = arith.constant false
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 1.000000e+00 : f32
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    linalg.fill ins(%cst : f32) outs(%alloc : memref<16xf32>)
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    linalg.fill ins(%cst : f32) outs(%alloc_0 : memref<16xf32>)
    %0:3 = scf.for %arg1 = %c0 to %arg0 step %c1 iter_args(%arg2 = %alloc, %arg3 = %alloc_0, %arg4 = %false) -> (memref<16xf32>, memref<16xf32>, i1) {
      %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.add ins(%arg2, %arg3 : memref<16xf32>, memref<16xf32>) outs(%alloc_18 : memref<16xf32>)
      %alloc_19 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      memref.copy %arg3, %alloc_19 : memref<16xf32> to memref<16xf32>
      %base_buffer_20, %offset_21, %sizes_22, %strides_23 = memref.extract_strided_metadata %arg2 : memref<16xf32> -> memref<f32>, index, index, index
      %base_buffer_24, %offset_25, %sizes_26, %strides_27 = memref.extract_strided_metadata %arg3 : memref<16xf32> -> memref<f32>, index, index, index
      scf.if %arg4 {
        memref.dealloc %base_buffer_20 : memref<f32>
        memref.dealloc %base_buffer_24 : memref<f32>
      }
      scf.yield %alloc_19, %alloc_18, %true : memref<16xf32>, memref<16xf32>, i1
    }
    %1 = scf.if %0#2 -> (memref<16xf32>) {
      scf.yield %0#1 : memref<16xf32>
    } else {
      %6 = bufferization.clone %0#1 : memref<16xf32> to memref<16xf32>
      scf.yield %6 : memref<16xf32>
    }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<16xf32> -> memref<f32>, index, index, index
    %base_buffer_1, %offset_2, %sizes_3, %strides_4 = memref.extract_strided_metadata %0#1 : memref<16xf32> -> memref<f32>, index, index, index
    %alloc_5 = memref.alloc() : memref<4xindex>
    %alloc_6 = memref.alloc() : memref<4xi1>
    %alloc_7 = memref.alloc() : memref<1xindex>
    %intptr = memref.extract_aligned_pointer_as_index %alloc : memref<16xf32> -> index
    memref.store %intptr, %alloc_5[%c0] : memref<4xindex>
    %intptr_8 = memref.extract_aligned_pointer_as_index %alloc_0 : memref<16xf32> -> index
    memref.store %intptr_8, %alloc_5[%c1] : memref<4xindex>
    %intptr_9 = memref.extract_aligned_pointer_as_index %base_buffer : memref<f32> -> index
    memref.store %intptr_9, %alloc_5[%c2] : memref<4xindex>
    %intptr_10 = memref.extract_aligned_pointer_as_index %base_buffer_1 : memref<f32> -> index
    memref.store %intptr_10, %alloc_5[%c3] : memref<4xindex>
    memref.store %true, %alloc_6[%c0] : memref<4xi1>
    memref.store %true, %alloc_6[%c1] : memref<4xi1>
    memref.store %0#2, %alloc_6[%c2] : memref<4xi1>
    memref.store %0#2, %alloc_6[%c3] : memref<4xi1>
    %intptr_11 = memref.extract_aligned_pointer_as_index %1 : memref<16xf32> -> index
    memref.store %intptr_11, %alloc_7[%c0] : memref<1xindex>
    %cast = memref.cast %alloc_5 : memref<4xindex> to memref<?xindex>
    %cast_12 = memref.cast %alloc_6 : memref<4xi1> to memref<?xi1>
    %cast_13 = memref.cast %alloc_7 : memref<1xindex> to memref<?xindex>
    %alloc_14 = memref.alloc() : memref<4xi1>
    %alloc_15 = memref.alloc() : memref<1xi1>
    %cast_16 = memref.cast %alloc_14 : memref<4xi1> to memref<?xi1>
    %cast_17 = memref.cast %alloc_15 : memref<1xi1> to memref<?xi1>
    call @dealloc_helper(%cast, %cast_13, %cast_12, %cast_16, %cast_17) : (memref<?xindex>, memref<?xindex>, memref<?xi1>, memref<?xi1>, memref<?xi1>) -> ()
    %2 = memref.load %alloc_14[%c0] : memref<4xi1>
    scf.if %2 {
      memref.dealloc %alloc : memref<16xf32>
    }
    %3 = memref.load %alloc_14[%c1] : memref<4xi1>
    scf.if %3 {
      memref.dealloc %alloc_0 : memref<16xf32>
    }
    %4 = memref.load %alloc_14[%c2] : memref<4xi1>
    scf.if %4 {
      memref.dealloc %base_buffer : memref<f32>
    }
    %5 = memref.load %alloc_14[%c3] : memref<4xi1>
    scf.if %5 {
      memref.dealloc %base_buffer_1 : memref<f32>
    }
    memref.dealloc %alloc_5 : memref<4xindex>
    memref.dealloc %alloc_7 : memref<1xindex>
    memref.dealloc %alloc_6 : memref<4xi1>
    memref.dealloc %alloc_14 : memref<4xi1>
    memref.dealloc %alloc_15 : memref<1xi1>
    return %1 : memref<16xf32>
  }
  func.func private @dealloc_helper(%arg0: memref<?xindex>, %arg1: memref<?xindex>, %arg2: memref<?xi1>, %arg3: memref<?xi1>, %arg4: memref<?xi1>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %true = arith.constant true
    %false = arith.constant false
    %dim = memref.dim %arg0, %c0 : memref<?xindex>
    %dim_0 = memref.dim %arg1, %c0 : memref<?xindex>
    scf.for %arg5 = %c0 to %dim_0 step %c1 {
      memref.store %false, %arg4[%arg5] : memref<?xi1>
    }
    scf.for %arg5 = %c0 to %dim step %c1 {
      %0 = memref.load %arg0[%arg5] : memref<?xindex>
      %1 = memref.load %arg2[%arg5] : memref<?xi1>
      %2 = scf.for %arg6 = %c0 to %dim_0 step %c1 iter_args(%arg7 = %true) -> (i1) {
        %5 = memref.load %arg1[%arg6] : memref<?xindex>
        %6 = arith.cmpi eq, %5, %0 : index
        scf.if %6 {
          %9 = memref.load %arg4[%arg6] : memref<?xi1>
          %10 = arith.ori %9, %1 : i1
          memref.store %10, %arg4[%arg6] : memref<?xi1>
        }
        %7 = arith.cmpi ne, %5, %0 : index
        %8 = arith.andi %arg7, %7 : i1
        scf.yield %8 : i1
      }
      %3 = scf.for %arg6 = %c0 to %arg5 step %c1 iter_args(%arg7 = %2) -> (i1) {
        %5 = memref.load %arg0[%arg6] : memref<?xindex>
        %6 = arith.cmpi ne, %5, %0 : index
        %7 = arith.andi %arg7, %6 : i1
        scf.yield %7 : i1
      }
      %4 = arith.andi %3, %1 : i1
      memref.store %4, %arg3[%arg5] : memref<?xi1>
    }
    return
  }
}
module {
  func.func @f(%arg0: index) -> f32 {
    %false = arith.constant false
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 1.000000e+00 : f32
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<1xf32>
    %cast = memref.cast %alloc : memref<1xf32> to memref<?xf32>
    linalg.fill ins(%cst : f32) outs(%alloc : memref<1xf32>)
    %0:2 = scf.for %arg1 = %c0 to %arg0 step %c1 iter_args(%arg2 = %cast, %arg3 = %false) -> (memref<?xf32>, i1) {
      %dim = memref.dim %arg2, %c0 : memref<?xf32>
      %4 = arith.addi %dim, %c1 : index
      %alloc_11 = memref.alloc(%4) {alignment = 64 : i64} : memref<?xf32>
      %subview = memref.subview %alloc_11[0] [%dim] [1] : memref<?xf32> to memref<?xf32, strided<[1]>>
      memref.copy %arg2, %subview : memref<?xf32> to memref<?xf32, strided<[1]>>
      memref.store %cst, %alloc_11[%dim] : memref<?xf32>
      %base_buffer_12, %offset_13, %sizes_14, %strides_15 = memref.extract_strided_metadata %arg2 : memref<?xf32> -> memref<f32>, index, index, index
      scf.if %arg3 {
        memref.dealloc %base_buffer_12 : memref<f32>
      }
      scf.yield %alloc_11, %true : memref<?xf32>, i1
    }
    %1 = memref.load %0#0[%c0] : memref<?xf32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<?xf32> -> memref<f32>, index, index, index
    %alloc_0 = memref.alloc() : memref<2xindex>
    %alloc_1 = memref.alloc() : memref<2xi1>
    %alloc_2 = memref.alloc() : memref<0xindex>
    %intptr = memref.extract_aligned_pointer_as_index %alloc : memref<1xf32> -> index
    memref.store %intptr, %alloc_0[%c0] : memref<2xindex>
    %intptr_3 = memref.extract_aligned_pointer_as_index %base_buffer : memref<f32> -> index
    memref.store %intptr_3, %alloc_0[%c1] : memref<2xindex>
    memref.store %true, %alloc_1[%c0] : memref<2xi1>
    memref.store %0#1, %alloc_1[%c1] : memref<2xi1>
    %cast_4 = memref.cast %alloc_0 : memref<2xindex> to memref<?xindex>
    %cast_5 = memref.cast %alloc_1 : memref<2xi1> to memref<?xi1>
    %cast_6 = memref.cast %alloc_2 : memref<0xindex> to memref<?xindex>
    %alloc_7 = memref.alloc() : memref<2xi1>
    %alloc_8 = memref.alloc() : memref<0xi1>
    %cast_9 = memref.cast %alloc_7 : memref<2xi1> to memref<?xi1>
    %cast_10 = memref.cast %alloc_8 : memref<0xi1> to memref<?xi1>
    call @dealloc_helper(%cast_4, %cast_6, %cast_5, %cast_9, %cast_10) : (memref<?xindex>, memref<?xindex>, memref<?xi1>, memref<?xi1>, memref<?xi1>) -> ()
    %2 = memref.load %alloc_7[%c0] : memref<2xi1>
    scf.if %2 {
      memref.dealloc %alloc : memref<1xf32>
    }
    %3 = memref.load %alloc_7[%c1] : memref<2xi1>
    scf.if %3 {
      memref.dealloc %base_buffer : memref<f32>
    }
    memref.dealloc %alloc_0 : memref<2xindex>
    memref.dealloc %alloc_2 : memref<0xindex>
    memref.dealloc %alloc_1 : memref<2xi1>
    memref.dealloc %alloc_7 : memref<2xi1>
    memref.dealloc %alloc_8 : memref<0xi1>
    return %1 : f32
  }
  func.func private @dealloc_helper(%arg0: memref<?xindex>, %arg1: memref<?xindex>, %arg2: memref<?xi1>, %arg3: memref<?xi1>, %arg4: memref<?xi1>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %true = arith.constant true
    %false = arith.constant false
    %dim = memref.dim %arg0, %c0 : memref<?xindex>
    %dim_0 = memref.dim %arg1, %c0 : memref<?xindex>
    scf.for %arg5 = %c0 to %dim_0 step %c1 {
      memref.store %false, %arg4[%arg5] : memref<?xi1>
    }
    scf.for %arg5 = %c0 to %dim step %c1 {
      %0 = memref.load %arg0[%arg5] : memref<?xindex>
      %1 = memref.load %arg2[%arg5] : memref<?xi1>
      %2 = scf.for %arg6 = %c0 to %dim_0 step %c1 iter_args(%arg7 = %true) -> (i1) {
        %5 = memref.load %arg1[%arg6] : memref<?xindex>
        %6 = arith.cmpi eq, %5, %0 : index
        scf.if %6 {
          %9 = memref.load %arg4[%arg6] : memref<?xi1>
          %10 = arith.ori %9, %1 : i1
          memref.store %10, %arg4[%arg6] : memref<?xi1>
        }
        %7 = arith.cmpi ne, %5, %0 : index
        %8 = arith.andi %arg7, %7 : i1
        scf.yield %8 : i1
      }
      %3 = scf.for %arg6 = %c0 to %arg5 step %c1 iter_args(%arg7 = %2) -> (i1) {
        %5 = memref.load %arg0[%arg6] : memref<?xindex>
        %6 = arith.cmpi ne, %5, %0 : index
        %7 = arith.andi %arg7, %6 : i1
        scf.yield %7 : i1
      }
      %4 = arith.andi %3, %1 : i1
      memref.store %4, %arg3[%arg5] : memref<?xi1>
    }
    return
  }
}
module {
  func.func @f(%arg0: memref<16xf32, strided<[?], offset: ?>>, %arg1: index) -> memref<16xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 1.000000e+00 : f32
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    linalg.fill ins(%cst : f32) outs(%alloc : memref<16xf32>)
    scf.for %arg2 = %c0 to %arg1 step %c1 {
      %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.mul ins(%arg0, %arg0 : memref<16xf32, strided<[?], offset: ?>>, memref<16xf32, strided<[?], offset: ?>>) outs(%alloc_0 : memref<16xf32>)
      linalg.add ins(%alloc, %alloc_0 : memref<16xf32>, memref<16xf32>) outs(%alloc : memref<16xf32>)
      memref.dealloc %alloc_0 : memref<16xf32>
    }
    return %alloc : memref<16xf32>
  }
}
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: i1) -> memref<16xf32> {
    %0 = call @layer(%arg0, %arg1) : (memref<16xf32>, i1) -> memref<16xf32>
    %1 = call @layer(%0, %arg1) : (memref<16xf32>, i1) -> memref<16xf32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0 : memref<16xf32> -> memref<f32>, index, index, index
    %intptr = memref.extract_aligned_pointer_as_index %base_buffer : memref<f32> -> index
    %intptr_0 = memref.extract_aligned_pointer_as_index %1 : memref<16xf32> -> index
    %2 = arith.cmpi ne, %intptr, %intptr_0 : index
    scf.if %2 {
      memref.dealloc %base_buffer : memref<f32>
    }
    return %1 : memref<16xf32>
  }
  func.func private @layer(%arg0: memref<16xf32>, %arg1: i1) -> memref<16xf32> {
    %0:2 = scf.if %arg1 -> (memref<16xf32>, memref<16xf32>) {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.mul ins(%arg0, %arg0 : memref<16xf32>, memref<16xf32>) outs(%alloc : memref<16xf32>)
      scf.yield %alloc, %alloc : memref<16xf32>, memref<16xf32>
    } else {
      %3 = bufferization.clone %arg0 : memref<16xf32> to memref<16xf32>
      scf.yield %arg0, %3 : memref<16xf32>, memref<16xf32>
    }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<16xf32> -> memref<f32>, index, index, index
    %intptr = memref.extract_aligned_pointer_as_index %base_buffer : memref<f32> -> index
    %intptr_0 = memref.extract_aligned_pointer_as_index %0#1 : memref<16xf32> -> index
    %1 = arith.cmpi ne, %intptr, %intptr_0 : index
    %2 = arith.andi %1, %arg1 : i1
    scf.if %2 {
      memref.dealloc %base_buffer : memref<f32>
    }
    return %0#1 : memref<16xf32>
  }
}
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: index) -> memref<16xf32> {
    %false = arith.constant false
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant 1.000000e+00 : f32
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    linalg.fill ins(%cst : f32) outs(%alloc : memref<16xf32>)
    %0:2 = scf.while (%arg2 = %c0, %arg3 = %alloc, %arg4 = %false) : (index, memref<16xf32>, i1) -> (index, memref<16xf32>) {
      %2 = arith.cmpi ult, %arg2, %arg1 : index
      %alloc_1 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      memref.copy %arg3, %alloc_1 : memref<16xf32> to memref<16xf32>
      %base_buffer_2, %offset_3, %sizes_4, %strides_5 = memref.extract_strided_metadata %arg3 : memref<16xf32> -> memref<f32>, index, index, index
      scf.if %arg4 {
        memref.dealloc %base_buffer_2 : memref<f32>
      }
      scf.condition(%2) %arg2, %alloc_1 : index, memref<16xf32>
    } do {
    ^bb0(%arg2: index, %arg3: memref<16xf32>):
      %alloc_1 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.div ins(%arg0, %arg3 : memref<16xf32>, memref<16xf32>) outs(%alloc_1 : memref<16xf32>)
      %alloc_2 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.add ins(%alloc_1, %arg3 : memref<16xf32>, memref<16xf32>) outs(%alloc_2 : memref<16xf32>)
      %2 = arith.addi %arg2, %c1 : index
      %base_buffer_3, %offset_4, %sizes_5, %strides_6 = memref.extract_strided_metadata %arg3 : memref<16xf32> -> memref<f32>, index, index, index
      memref.dealloc %base_buffer_3 : memref<f32>
      memref.dealloc %alloc_1 : memref<16xf32>
      scf.yield %2, %alloc_2, %true : index, memref<16xf32>, i1
    }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#1 : memref<16xf32> -> memref<f32>, index, index, index
    memref.dealloc %alloc : memref<16xf32>
    %intptr = memref.extract_aligned_pointer_as_index %base_buffer : memref<f32> -> index
    %intptr_0 = memref.extract_aligned_pointer_as_index %0#1 : memref<16xf32> -> index
    %1 = arith.cmpi ne, %intptr, %intptr_0 : index
    scf.if %1 {
      memref.dealloc %base_buffer : memref<f32>
    }
    return %0#1 : memref<16xf32>
  }
}
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: memref<16xf32>, %arg2: i1) -> f32 {
    %c0 = arith.constant 0 : index
    %0 = scf.if %arg2 -> (memref<16xf32>) {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.add ins(%arg0, %arg1 : memref<16xf32>, memref<16xf32>) outs(%alloc : memref<16xf32>)
      scf.yield %alloc : memref<16xf32>
    } else {
      scf.yield %arg0 : memref<16xf32>
    }
    %1 = memref.load %0[%c0] : memref<16xf32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0 : memref<16xf32> -> memref<f32>, index, index, index
    scf.if %arg2 {
      memref.dealloc %base_buffer : memref<f32>
    }
    return %1 : f32
  }
}
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: memref<16xf32>, %arg2: i1) -> memref<16xf32> {
    %0:2 = scf.if %arg2 -> (memref<16xf32>, memref<16xf32>) {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.add ins(%arg0, %arg1 : memref<16xf32>, memref<16xf32>) outs(%alloc : memref<16xf32>)
      scf.yield %alloc, %alloc : memref<16xf32>, memref<16xf32>
    } else {
      %3 = bufferization.clone %arg0 : memref<16xf32> to memref<16xf32>
      scf.yield %arg0, %3 : memref<16xf32>, memref<16xf32>
    }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<16xf32> -> memref<f32>, index, index, index
    %intptr = memref.extract_aligned_pointer_as_index %base_buffer : memref<f32> -> index
    %intptr_0 = memref.extract_aligned_pointer_as_index %0#1 : memref<16xf32> -> index
    %1 = arith.cmpi ne, %intptr, %intptr_0 : index
    %2 = arith.andi %1, %arg2 : i1
    scf.if %2 {
      memref.dealloc %base_buffer : memref<f32>
    }
    return %0#1 : memref<16xf32>
  }
}
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: index) -> f32 {
    %true = arith.constant true
    %false = arith.constant false
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg2 = %c0 to %arg1 step %c1 iter_args(%arg3 = %arg0, %arg4 = %false) -> (memref<16xf32>, i1) {
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.mul ins(%arg3, %arg3 : memref<16xf32>, memref<16xf32>) outs(%alloc : memref<16xf32>)
      %base_buffer_0, %offset_1, %sizes_2, %strides_3 = memref.extract_strided_metadata %arg3 : memref<16xf32> -> memref<f32>, index, index, index
      scf.if %arg4 {
        memref.dealloc %base_buffer_0 : memref<f32>
      }
      scf.yield %alloc, %true : memref<16xf32>, i1
    }
    %1 = memref.load %0#0[%c0] : memref<16xf32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0#0 : memref<16xf32> -> memref<f32>, index, index, index
    scf.if %0#1 {
      memref.dealloc %base_buffer : memref<f32>
    }
    return %1 : f32
  }
}
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: i1) -> memref<16xf32> {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    linalg.add ins(%arg0, %arg0 : memref<16xf32>, memref<16xf32>) outs(%alloc : memref<16xf32>)
    %0 = scf.if %arg1 -> (memref<16xf32, strided<[?], offset: ?>>) {
      %alloc_1 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.mul ins(%alloc, %arg0 : memref<16xf32>, memref<16xf32>) outs(%alloc_1 : memref<16xf32>)
      %cast = memref.cast %alloc_1 : memref<16xf32> to memref<16xf32, strided<[?], offset: ?>>
      scf.yield %cast : memref<16xf32, strided<[?], offset: ?>>
    } else {
      %alloc_1 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.sub ins(%alloc, %arg0 : memref<16xf32>, memref<16xf32>) outs(%alloc_1 : memref<16xf32>)
      %cast = memref.cast %alloc_1 : memref<16xf32> to memref<16xf32, strided<[?], offset: ?>>
      scf.yield %cast : memref<16xf32, strided<[?], offset: ?>>
    }
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    memref.copy %0, %alloc_0 : memref<16xf32, strided<[?], offset: ?>> to memref<16xf32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0 : memref<16xf32, strided<[?], offset: ?>> -> memref<f32>, index, index, index
    memref.dealloc %alloc : memref<16xf32>
    memref.dealloc %base_buffer : memref<f32>
    return %alloc_0 : memref<16xf32>
  }
}
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: i1) -> memref<16xf32> {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    linalg.add ins(%arg0, %arg0 : memref<16xf32>, memref<16xf32>) outs(%alloc : memref<16xf32>)
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    linalg.mul ins(%arg0, %arg0 : memref<16xf32>, memref<16xf32>) outs(%alloc_0 : memref<16xf32>)
    %0 = arith.select %arg1, %alloc, %alloc_0 : memref<16xf32>
    %intptr = memref.extract_aligned_pointer_as_index %alloc : memref<16xf32> -> index
    %intptr_1 = memref.extract_aligned_pointer_as_index %0 : memref<16xf32> -> index
    %1 = arith.cmpi ne, %intptr, %intptr_1 : index
    scf.if %1 {
      memref.dealloc %alloc : memref<16xf32>
    }
    %intptr_2 = memref.extract_aligned_pointer_as_index %alloc_0 : memref<16xf32> -> index
    %2 = arith.cmpi ne, %intptr_2, %intptr_1 : index
    scf.if %2 {
      memref.dealloc %alloc_0 : memref<16xf32>
    }
    return %0 : memref<16xf32>
  }
}
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: i1) -> f32 {
    %c1 = arith.constant 1 : index
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    linalg.mul ins(%arg0, %arg0 : memref<16xf32>, memref<16xf32>) outs(%alloc : memref<16xf32>)
    %0 = scf.if %arg1 -> (memref<16xf32>) {
      %alloc_10 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.add ins(%alloc, %arg0 : memref<16xf32>, memref<16xf32>) outs(%alloc_10 : memref<16xf32>)
      scf.yield %alloc_10 : memref<16xf32>
    } else {
      scf.yield %alloc : memref<16xf32>
    }
    %1 = memref.load %0[%c0] : memref<16xf32>
    %2 = memref.load %alloc[%c0] : memref<16xf32>
    %3 = arith.addf %1, %2 : f32
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0 : memref<16xf32> -> memref<f32>, index, index, index
    %alloc_0 = memref.alloc() : memref<2xindex>
    %alloc_1 = memref.alloc() : memref<2xi1>
    %alloc_2 = memref.alloc() : memref<0xindex>
    %intptr = memref.extract_aligned_pointer_as_index %alloc : memref<16xf32> -> index
    memref.store %intptr, %alloc_0[%c0] : memref<2xindex>
    %intptr_3 = memref.extract_aligned_pointer_as_index %base_buffer : memref<f32> -> index
    memref.store %intptr_3, %alloc_0[%c1] : memref<2xindex>
    memref.store %true, %alloc_1[%c0] : memref<2xi1>
    memref.store %arg1, %alloc_1[%c1] : memref<2xi1>
    %cast = memref.cast %alloc_0 : memref<2xindex> to memref<?xindex>
    %cast_4 = memref.cast %alloc_1 : memref<2xi1> to memref<?xi1>
    %cast_5 = memref.cast %alloc_2 : memref<0xindex> to memref<?xindex>
    %alloc_6 = memref.alloc() : memref<2xi1>
    %alloc_7 = memref.alloc() : memref<0xi1>
    %cast_8 = memref.cast %alloc_6 : memref<2xi1> to memref<?xi1>
    %cast_9 = memref.cast %alloc_7 : memref<0xi1> to memref<?xi1>
    call @dealloc_helper(%cast, %cast_5, %cast_4, %cast_8, %cast_9) : (memref<?xindex>, memref<?xindex>, memref<?xi1>, memref<?xi1>, memref<?xi1>) -> ()
    %4 = memref.load %alloc_6[%c0] : memref<2xi1>
    scf.if %4 {
      memref.dealloc %alloc : memref<16xf32>
    }
    %5 = memref.load %alloc_6[%c1] : memref<2xi1>
    scf.if %5 {
      memref.dealloc %base_buffer : memref<f32>
    }
    memref.dealloc %alloc_0 : memref<2xindex>
    memref.dealloc %alloc_2 : memref<0xindex>
    memref.dealloc %alloc_1 : memref<2xi1>
    memref.dealloc %alloc_6 : memref<2xi1>
    memref.dealloc %alloc_7 : memref<0xi1>
    return %3 : f32
  }
  func.func private @dealloc_helper(%arg0: memref<?xindex>, %arg1: memref<?xindex>, %arg2: memref<?xi1>, %arg3: memref<?xi1>, %arg4: memref<?xi1>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %true = arith.constant true
    %false = arith.constant false
    %dim = memref.dim %arg0, %c0 : memref<?xindex>
    %dim_0 = memref.dim %arg1, %c0 : memref<?xindex>
    scf.for %arg5 = %c0 to %dim_0 step %c1 {
      memref.store %false, %arg4[%arg5] : memref<?xi1>
    }
    scf.for %arg5 = %c0 to %dim step %c1 {
      %0 = memref.load %arg0[%arg5] : memref<?xindex>
      %1 = memref.load %arg2[%arg5] : memref<?xi1>
      %2 = scf.for %arg6 = %c0 to %dim_0 step %c1 iter_args(%arg7 = %true) -> (i1) {
        %5 = memref.load %arg1[%arg6] : memref<?xindex>
        %6 = arith.cmpi eq, %5, %0 : index
        scf.if %6 {
          %9 = memref.load %arg4[%arg6] : memref<?xi1>
          %10 = arith.ori %9, %1 : i1
          memref.store %10, %arg4[%arg6] : memref<?xi1>
        }
        %7 = arith.cmpi ne, %5, %0 : index
        %8 = arith.andi %arg7, %7 : i1
        scf.yield %8 : i1
      }
      %3 = scf.for %arg6 = %c0 to %arg5 step %c1 iter_args(%arg7 = %2) -> (i1) {
        %5 = memref.load %arg0[%arg6] : memref<?xindex>
        %6 = arith.cmpi ne, %5, %0 : index
        %7 = arith.andi %arg7, %6 : i1
        scf.yield %7 : i1
      }
      %4 = arith.andi %3, %1 : i1
      memref.store %4, %arg3[%arg5] : memref<?xi1>
    }
    return
  }
}
module {
  func.func @f(%arg0: memref<16xf32, strided<[?], offset: ?>>, %arg1: i1) -> memref<16xf32> {
    %c4 = arith.constant 4 : index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    scf.forall (%arg2) in (4) {
      %0 = arith.muli %arg2, %c4 : index
      %subview = memref.subview %arg0[%0] [4] [1] : memref<16xf32, strided<[?], offset: ?>> to memref<4xf32, strided<[?], offset: ?>>
      %1 = scf.if %arg1 -> (memref<4xf32, strided<[?], offset: ?>>) {
        %alloc_1 = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
        linalg.mul ins(%subview, %subview : memref<4xf32, strided<[?], offset: ?>>, memref<4xf32, strided<[?], offset: ?>>) outs(%alloc_1 : memref<4xf32>)
        %cast = memref.cast %alloc_1 : memref<4xf32> to memref<4xf32, strided<[?], offset: ?>>
        scf.yield %cast : memref<4xf32, strided<[?], offset: ?>>
      } else {
        scf.yield %subview : memref<4xf32, strided<[?], offset: ?>>
      }
      %subview_0 = memref.subview %alloc[%0] [4] [1] : memref<16xf32> to memref<4xf32, strided<[1], offset: ?>>
      memref.copy %1, %subview_0 : memref<4xf32, strided<[?], offset: ?>> to memref<4xf32, strided<[1], offset: ?>>
      %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %1 : memref<4xf32, strided<[?], offset: ?>> -> memref<f32>, index, index, index
      scf.if %arg1 {
        memref.dealloc %base_buffer : memref<f32>
      }
    }
    return %alloc : memref<16xf32>
  }
}
module {
  func.func @f(%arg0: memref<16xf32>, %arg1: i1) -> (memref<16xf32>, memref<16xf32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %true = arith.constant true
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    linalg.add ins(%arg0, %arg0 : memref<16xf32>, memref<16xf32>) outs(%alloc : memref<16xf32>)
    %0 = arith.xori %arg1, %true : i1
    %1:4 = scf.if %arg1 -> (memref<16xf32>, memref<16xf32>, memref<16xf32>, memref<16xf32>) {
      %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.mul ins(%alloc, %alloc : memref<16xf32>, memref<16xf32>) outs(%alloc_17 : memref<16xf32>)
      %6 = bufferization.clone %alloc : memref<16xf32> to memref<16xf32>
      scf.yield %alloc_17, %alloc, %alloc_17, %6 : memref<16xf32>, memref<16xf32>, memref<16xf32>, memref<16xf32>
    } else {
      %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
      linalg.sub ins(%alloc, %arg0 : memref<16xf32>, memref<16xf32>) outs(%alloc_17 : memref<16xf32>)
      %6 = bufferization.clone %arg0 : memref<16xf32> to memref<16xf32>
      scf.yield %arg0, %alloc_17, %6, %alloc_17 : memref<16xf32>, memref<16xf32>, memref<16xf32>, memref<16xf32>
    }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %1#0 : memref<16xf32> -> memref<f32>, index, index, index
    %base_buffer_0, %offset_1, %sizes_2, %strides_3 = memref.extract_strided_metadata %1#1 : memref<16xf32> -> memref<f32>, index, index, index
    %intptr = memref.extract_aligned_pointer_as_index %base_buffer : memref<f32> -> index
    %intptr_4 = memref.extract_aligned_pointer_as_index %1#2 : memref<16xf32> -> index
    %2 = arith.cmpi ne, %intptr, %intptr_4 : index
    %3 = arith.andi %2, %arg1 : i1
    scf.if %3 {
      memref.dealloc %base_buffer : memref<f32>
    }
    %alloc_5 = memref.alloc() : memref<2xindex>
    %alloc_6 = memref.alloc() : memref<2xi1>
    %alloc_7 = memref.alloc() : memref<1xindex>
    %intptr_8 = memref.extract_aligned_pointer_as_index %alloc : memref<16xf32> -> index
    memref.store %intptr_8, %alloc_5[%c0] : memref<2xindex>
    %intptr_9 = memref.extract_aligned_pointer_as_index %base_buffer_0 : memref<f32> -> index
    memref.store %intptr_9, %alloc_5[%c1] : memref<2xindex>
    memref.store %true, %alloc_6[%c0] : memref<2xi1>
    memref.store %0, %alloc_6[%c1] : memref<2xi1>
    %intptr_10 = memref.extract_aligned_pointer_as_index %1#3 : memref<16xf32> -> index
    memref.store %intptr_10, %alloc_7[%c0] : memref<1xindex>
    %cast = memref.cast %alloc_5 : memref<2xindex> to memref<?xindex>
    %cast_11 = memref.cast %alloc_6 : memref<2xi1> to memref<?xi1>
    %cast_12 = memref.cast %alloc_7 : memref<1xindex> to memref<?xindex>
    %alloc_13 = memref.alloc() : memref<2xi1>
    %alloc_14 = memref.alloc() : memref<1xi1>
    %cast_15 = memref.cast %alloc_13 : memref<2xi1> to memref<?xi1>
    %cast_16 = memref.cast %alloc_14 : memref<1xi1> to memref<?xi1>
    call @dealloc_helper(%cast, %cast_12, %cast_11, %cast_15, %cast_16) : (memref<?xindex>, memref<?xindex>, memref<?xi1>, memref<?xi1>, memref<?xi1>) -> ()
    %4 = memref.load %alloc_13[%c0] : memref<2xi1>
    scf.if %4 {
      memref.dealloc %alloc : memref<16xf32>
    }
    %5 = memref.load %alloc_13[%c1] : memref<2xi1>
    scf.if %5 {
      memref.dealloc %base_buffer_0 : memref<f32>
    }
    memref.dealloc %alloc_5 : memref<2xindex>
    memref.dealloc %alloc_7 : memref<1xindex>
    memref.dealloc %alloc_6 : memref<2xi1>
    memref.dealloc %alloc_13 : memref<2xi1>
    memref.dealloc %alloc_14 : memref<1xi1>
    return %1#2, %1#3 : memref<16xf32>, memref<16xf32>
  }
  func.func private @dealloc_helper(%arg0: memref<?xindex>, %arg1: memref<?xindex>, %arg2: memref<?xi1>, %arg3: memref<?xi1>, %arg4: memref<?xi1>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %true = arith.constant true
    %false = arith.constant false
    %dim = memref.dim %arg0, %c0 : memref<?xindex>
    %dim_0 = memref.dim %arg1, %c0 : memref<?xindex>
    scf.for %arg5 = %c0 to %dim_0 step %c1 {
      memref.store %false, %arg4[%arg5] : memref<?xi1>
    }
    scf.for %arg5 = %c0 to %dim step %c1 {
      %0 = memref.load %arg0[%arg5] : memref<?xindex>
      %1 = memref.load %arg2[%arg5] : memref<?xi1>
      %2 = scf.for %arg6 = %c0 to %dim_0 step %c1 iter_args(%arg7 = %true) -> (i1) {
        %5 = memref.load %arg1[%arg6] : memref<?xindex>
        %6 = arith.cmpi eq, %5, %0 : index
        scf.if %6 {
          %9 = memref.load %arg4[%arg6] : memref<?xi1>
          %10 = arith.ori %9, %1 : i1
          memref.store %10, %arg4[%arg6] : memref<?xi1>
        }
        %7 = arith.cmpi ne, %5, %0 : index
        %8 = arith.andi %arg7, %7 : i1
        scf.yield %8 : i1
      }
      %3 = scf.for %arg6 = %c0 to %arg5 step %c1 iter_args(%arg7 = %2) -> (i1) {
        %5 = memref.load %arg0[%arg6] : memref<?xindex>
        %6 = arith.cmpi ne, %5, %0 : index
        %7 = arith.andi %arg7, %6 : i1
        scf.yield %7 : i1
      }
      %4 = arith.andi %3, %1 : i1
      memref.store %4, %arg3[%arg5] : memref<?xi1>
    }
    return
  }
}
