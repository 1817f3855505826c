// A chain of 20 flags, as `mlir-opt --buffer-deallocation-pipeline` of LLVM 22.1.8 prints it. It has no fault.
module {
  func.func @f(%arg0: i1, %arg1: i1, %arg2: i1, %arg3: i1, %arg4: i1, %arg5: i1, %arg6: i1, %arg7: i1, %arg8: i1, %arg9: i1, %arg10: i1, %arg11: i1, %arg12: i1, %arg13: i1, %arg14: i1, %arg15: i1, %arg16: i1, %arg17: i1, %arg18: i1, %arg19: i1) {
    %c20 = arith.constant 20 : index
    %c19 = arith.constant 19 : index
    %c18 = arith.constant 18 : index
    %c17 = arith.constant 17 : index
    %c16 = arith.constant 16 : index
    %c15 = arith.constant 15 : index
    %c14 = arith.constant 14 : index
    %c13 = arith.constant 13 : index
    %c12 = arith.constant 12 : index
    %c11 = arith.constant 11 : index
    %c10 = arith.constant 10 : index
    %c9 = arith.constant 9 : index
    %c8 = arith.constant 8 : index
    %c7 = arith.constant 7 : index
    %c6 = arith.constant 6 : index
    %c5 = arith.constant 5 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %true = arith.constant true
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    %alloc = memref.alloc() : memref<4xf32>
    %0 = scf.if %arg0 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %alloc, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %alloc : memref<4xf32>
    }
    %1 = scf.if %arg1 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %0, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %0 : memref<4xf32>
    }
    %2 = scf.if %arg2 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %1, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %1 : memref<4xf32>
    }
    %3 = scf.if %arg3 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %2, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %2 : memref<4xf32>
    }
    %4 = scf.if %arg4 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %3, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %3 : memref<4xf32>
    }
    %5 = scf.if %arg5 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %4, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %4 : memref<4xf32>
    }
    %6 = scf.if %arg6 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %5, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %5 : memref<4xf32>
    }
    %7 = scf.if %arg7 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %6, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %6 : memref<4xf32>
    }
    %8 = scf.if %arg8 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %7, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %7 : memref<4xf32>
    }
    %9 = scf.if %arg9 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %8, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %8 : memref<4xf32>
    }
    %10 = scf.if %arg10 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %9, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %9 : memref<4xf32>
    }
    %11 = scf.if %arg11 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %10, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %10 : memref<4xf32>
    }
    %12 = scf.if %arg12 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %11, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %11 : memref<4xf32>
    }
    %13 = scf.if %arg13 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %12, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %12 : memref<4xf32>
    }
    %14 = scf.if %arg14 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %13, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %13 : memref<4xf32>
    }
    %15 = scf.if %arg15 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %14, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %14 : memref<4xf32>
    }
    %16 = scf.if %arg16 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %15, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %15 : memref<4xf32>
    }
    %17 = scf.if %arg17 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %16, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %16 : memref<4xf32>
    }
    %18 = scf.if %arg18 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %17, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %17 : memref<4xf32>
    }
    %19 = scf.if %arg19 -> (memref<4xf32>) {
      %alloc_105 = memref.alloc() : memref<4xf32>
      memref.copy %18, %alloc_105 : memref<4xf32> to memref<4xf32>
      scf.yield %alloc_105 : memref<4xf32>
    } else {
      scf.yield %18 : memref<4xf32>
    }
    memref.store %cst, %19[%c0] : memref<4xf32>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_0, %offset_1, %sizes_2, %strides_3 = memref.extract_strided_metadata %1 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_4, %offset_5, %sizes_6, %strides_7 = memref.extract_strided_metadata %2 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_8, %offset_9, %sizes_10, %strides_11 = memref.extract_strided_metadata %3 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_12, %offset_13, %sizes_14, %strides_15 = memref.extract_strided_metadata %4 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_16, %offset_17, %sizes_18, %strides_19 = memref.extract_strided_metadata %5 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_20, %offset_21, %sizes_22, %strides_23 = memref.extract_strided_metadata %6 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_24, %offset_25, %sizes_26, %strides_27 = memref.extract_strided_metadata %7 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_28, %offset_29, %sizes_30, %strides_31 = memref.extract_strided_metadata %8 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_32, %offset_33, %sizes_34, %strides_35 = memref.extract_strided_metadata %9 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_36, %offset_37, %sizes_38, %strides_39 = memref.extract_strided_metadata %10 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_40, %offset_41, %sizes_42, %strides_43 = memref.extract_strided_metadata %11 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_44, %offset_45, %sizes_46, %strides_47 = memref.extract_strided_metadata %12 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_48, %offset_49, %sizes_50, %strides_51 = memref.extract_strided_metadata %13 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_52, %offset_53, %sizes_54, %strides_55 = memref.extract_strided_metadata %14 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_56, %offset_57, %sizes_58, %strides_59 = memref.extract_strided_metadata %15 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_60, %offset_61, %sizes_62, %strides_63 = memref.extract_strided_metadata %16 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_64, %offset_65, %sizes_66, %strides_67 = memref.extract_strided_metadata %17 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_68, %offset_69, %sizes_70, %strides_71 = memref.extract_strided_metadata %18 : memref<4xf32> -> memref<f32>, index, index, index
    %base_buffer_72, %offset_73, %sizes_74, %strides_75 = memref.extract_strided_metadata %19 : memref<4xf32> -> memref<f32>, index, index, index
    %alloc_76 = memref.alloc() : memref<21xindex>
    %alloc_77 = memref.alloc() : memref<21xi1>
    %alloc_78 = memref.alloc() : memref<0xindex>
    %intptr = memref.extract_aligned_pointer_as_index %alloc : memref<4xf32> -> index
    memref.store %intptr, %alloc_76[%c0] : memref<21xindex>
    %intptr_79 = memref.extract_aligned_pointer_as_index %base_buffer : memref<f32> -> index
    memref.store %intptr_79, %alloc_76[%c1] : memref<21xindex>
    %intptr_80 = memref.extract_aligned_pointer_as_index %base_buffer_0 : memref<f32> -> index
    memref.store %intptr_80, %alloc_76[%c2] : memref<21xindex>
    %intptr_81 = memref.extract_aligned_pointer_as_index %base_buffer_4 : memref<f32> -> index
    memref.store %intptr_81, %alloc_76[%c3] : memref<21xindex>
    %intptr_82 = memref.extract_aligned_pointer_as_index %base_buffer_8 : memref<f32> -> index
    memref.store %intptr_82, %alloc_76[%c4] : memref<21xindex>
    %intptr_83 = memref.extract_aligned_pointer_as_index %base_buffer_12 : memref<f32> -> index
    memref.store %intptr_83, %alloc_76[%c5] : memref<21xindex>
    %intptr_84 = memref.extract_aligned_pointer_as_index %base_buffer_16 : memref<f32> -> index
    memref.store %intptr_84, %alloc_76[%c6] : memref<21xindex>
    %intptr_85 = memref.extract_aligned_pointer_as_index %base_buffer_20 : memref<f32> -> index
    memref.store %intptr_85, %alloc_76[%c7] : memref<21xindex>
    %intptr_86 = memref.extract_aligned_pointer_as_index %base_buffer_24 : memref<f32> -> index
    memref.store %intptr_86, %alloc_76[%c8] : memref<21xindex>
    %intptr_87 = memref.extract_aligned_pointer_as_index %base_buffer_28 : memref<f32> -> index
    memref.store %intptr_87, %alloc_76[%c9] : memref<21xindex>
    %intptr_88 = memref.extract_aligned_pointer_as_index %base_buffer_32 : memref<f32> -> index
    memref.store %intptr_88, %alloc_76[%c10] : memref<21xindex>
    %intptr_89 = memref.extract_aligned_pointer_as_index %base_buffer_36 : memref<f32> -> index
    memref.store %intptr_89, %alloc_76[%c11] : memref<21xindex>
    %intptr_90 = memref.extract_aligned_pointer_as_index %base_buffer_40 : memref<f32> -> index
    memref.store %intptr_90, %alloc_76[%c12] : memref<21xindex>
    %intptr_91 = memref.extract_aligned_pointer_as_index %base_buffer_44 : memref<f32> -> index
    memref.store %intptr_91, %alloc_76[%c13] : memref<21xindex>
    %intptr_92 = memref.extract_aligned_pointer_as_index %base_buffer_48 : memref<f32> -> index
    memref.store %intptr_92, %alloc_76[%c14] : memref<21xindex>
    %intptr_93 = memref.extract_aligned_pointer_as_index %base_buffer_52 : memref<f32> -> index
    memref.store %intptr_93, %alloc_76[%c15] : memref<21xindex>
    %intptr_94 = memref.extract_aligned_pointer_as_index %base_buffer_56 : memref<f32> -> index
    memref.store %intptr_94, %alloc_76[%c16] : memref<21xindex>
    %intptr_95 = memref.extract_aligned_pointer_as_index %base_buffer_60 : memref<f32> -> index
    memref.store %intptr_95, %alloc_76[%c17] : memref<21xindex>
    %intptr_96 = memref.extract_aligned_pointer_as_index %base_buffer_64 : memref<f32> -> index
    memref.store %intptr_96, %alloc_76[%c18] : memref<21xindex>
    %intptr_97 = memref.extract_aligned_pointer_as_index %base_buffer_68 : memref<f32> -> index
    memref.store %intptr_97, %alloc_76[%c19] : memref<21xindex>
    %intptr_98 = memref.extract_aligned_pointer_as_index %base_buffer_72 : memref<f32> -> index
    memref.store %intptr_98, %alloc_76[%c20] : memref<21xindex>
    memref.store %true, %alloc_77[%c0] : memref<21xi1>
    memref.store %arg0, %alloc_77[%c1] : memref<21xi1>
    memref.store %arg1, %alloc_77[%c2] : memref<21xi1>
    memref.store %arg2, %alloc_77[%c3] : memref<21xi1>
    memref.store %arg3, %alloc_77[%c4] : memref<21xi1>
    memref.store %arg4, %alloc_77[%c5] : memref<21xi1>
    memref.store %arg5, %alloc_77[%c6] : memref<21xi1>
    memref.store %arg6, %alloc_77[%c7] : memref<21xi1>
    memref.store %arg7, %alloc_77[%c8] : memref<21xi1>
    memref.store %arg8, %alloc_77[%c9] : memref<21xi1>
    memref.store %arg9, %alloc_77[%c10] : memref<21xi1>
    memref.store %arg10, %alloc_77[%c11] : memref<21xi1>
    memref.store %arg11, %alloc_77[%c12] : memref<21xi1>
    memref.store %arg12, %alloc_77[%c13] : memref<21xi1>
    memref.store %arg13, %alloc_77[%c14] : memref<21xi1>
    memref.store %arg14, %alloc_77[%c15] : memref<21xi1>
    memref.store %arg15, %alloc_77[%c16] : memref<21xi1>
    memref.store %arg16, %alloc_77[%c17] : memref<21xi1>
    memref.store %arg17, %alloc_77[%c18] : memref<21xi1>
    memref.store %arg18, %alloc_77[%c19] : memref<21xi1>
    memref.store %arg19, %alloc_77[%c20] : memref<21xi1>
    %cast = memref.cast %alloc_76 : memref<21xindex> to memref<?xindex>
    %cast_99 = memref.cast %alloc_77 : memref<21xi1> to memref<?xi1>
    %cast_100 = memref.cast %alloc_78 : memref<0xindex> to memref<?xindex>
    %alloc_101 = memref.alloc() : memref<21xi1>
    %alloc_102 = memref.alloc() : memref<0xi1>
    %cast_103 = memref.cast %alloc_101 : memref<21xi1> to memref<?xi1>
    %cast_104 = memref.cast %alloc_102 : memref<0xi1> to memref<?xi1>
    call @dealloc_helper(%cast, %cast_100, %cast_99, %cast_103, %cast_104) : (memref<?xindex>, memref<?xindex>, memref<?xi1>, memref<?xi1>, memref<?xi1>) -> ()
    %20 = memref.load %alloc_101[%c0] : memref<21xi1>
    scf.if %20 {
      memref.dealloc %alloc : memref<4xf32>
    }
    %21 = memref.load %alloc_101[%c1] : memref<21xi1>
    scf.if %21 {
      memref.dealloc %base_buffer : memref<f32>
    }
    %22 = memref.load %alloc_101[%c2] : memref<21xi1>
    scf.if %22 {
      memref.dealloc %base_buffer_0 : memref<f32>
    }
    %23 = memref.load %alloc_101[%c3] : memref<21xi1>
    scf.if %23 {
      memref.dealloc %base_buffer_4 : memref<f32>
    }
    %24 = memref.load %alloc_101[%c4] : memref<21xi1>
    scf.if %24 {
      memref.dealloc %base_buffer_8 : memref<f32>
    }
    %25 = memref.load %alloc_101[%c5] : memref<21xi1>
    scf.if %25 {
      memref.dealloc %base_buffer_12 : memref<f32>
    }
    %26 = memref.load %alloc_101[%c6] : memref<21xi1>
    scf.if %26 {
      memref.dealloc %base_buffer_16 : memref<f32>
    }
    %27 = memref.load %alloc_101[%c7] : memref<21xi1>
    scf.if %27 {
      memref.dealloc %base_buffer_20 : memref<f32>
    }
    %28 = memref.load %alloc_101[%c8] : memref<21xi1>
    scf.if %28 {
      memref.dealloc %base_buffer_24 : memref<f32>
    }
    %29 = memref.load %alloc_101[%c9] : memref<21xi1>
    scf.if %29 {
      memref.dealloc %base_buffer_28 : memref<f32>
    }
    %30 = memref.load %alloc_101[%c10] : memref<21xi1>
    scf.if %30 {
      memref.dealloc %base_buffer_32 : memref<f32>
    }
    %31 = memref.load %alloc_101[%c11] : memref<21xi1>
    scf.if %31 {
      memref.dealloc %base_buffer_36 : memref<f32>
    }
    %32 = memref.load %alloc_101[%c12] : memref<21xi1>
    scf.if %32 {
      memref.dealloc %base_buffer_40 : memref<f32>
    }
    %33 = memref.load %alloc_101[%c13] : memref<21xi1>
    scf.if %33 {
      memref.dealloc %base_buffer_44 : memref<f32>
    }
    %34 = memref.load %alloc_101[%c14] : memref<21xi1>
    scf.if %34 {
      memref.dealloc %base_buffer_48 : memref<f32>
    }
    %35 = memref.load %alloc_101[%c15] : memref<21xi1>
    scf.if %35 {
      memref.dealloc %base_buffer_52 : memref<f32>
    }
    %36 = memref.load %alloc_101[%c16] : memref<21xi1>
    scf.if %36 {
      memref.dealloc %base_buffer_56 : memref<f32>
    }
    %37 = memref.load %alloc_101[%c17] : memref<21xi1>
    scf.if %37 {
      memref.dealloc %base_buffer_60 : memref<f32>
    }
    %38 = memref.load %alloc_101[%c18] : memref<21xi1>
    scf.if %38 {
      memref.dealloc %base_buffer_64 : memref<f32>
    }
    %39 = memref.load %alloc_101[%c19] : memref<21xi1>
    scf.if %39 {
      memref.dealloc %base_buffer_68 : memref<f32>
    }
    %40 = memref.load %alloc_101[%c20] : memref<21xi1>
    scf.if %40 {
      memref.dealloc %base_buffer_72 : memref<f32>
    }
    memref.dealloc %alloc_76 : memref<21xindex>
    memref.dealloc %alloc_78 : memref<0xindex>
    memref.dealloc %alloc_77 : memref<21xi1>
    memref.dealloc %alloc_101 : memref<21xi1>
    memref.dealloc %alloc_102 : memref<0xi1>
    return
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
