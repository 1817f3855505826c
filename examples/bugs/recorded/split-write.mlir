module {
  func.func @main() {
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %true = arith.constant true
    %false = arith.constant false
    %cst = arith.constant dense<1.000000e+00> : vector<4x4xf32>
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c16 = arith.constant 16 : index
    %c0 = arith.constant 0 : index
    %alloca = memref.alloca() {alignment = 32 : i64} : memref<4x4xf32>
    %alloc = memref.alloc() : memref<18x18xf32>
    linalg.fill ins(%cst_0 : f32) outs(%alloc : memref<18x18xf32>)
    %0:3 = scf.if %false -> (memref<?x?xf32, strided<[?, 1]>>, index, index) {
      %cast = memref.cast %alloc : memref<18x18xf32> to memref<?x?xf32, strided<[?, 1]>>
      scf.yield %cast, %c16, %c0 : memref<?x?xf32, strided<[?, 1]>>, index, index
    } else {
      %cast = memref.cast %alloca : memref<4x4xf32> to memref<?x?xf32, strided<[?, 1]>>
      scf.yield %cast, %c0, %c0 : memref<?x?xf32, strided<[?, 1]>>, index, index
    }
    vector.transfer_write %cst, %0#0[%0#1, %0#2] {in_bounds = [true, true]} : vector<4x4xf32>, memref<?x?xf32, strided<[?, 1]>>
    scf.if %true {
      %subview = memref.subview %alloca[%c16, %c0] [%c2, %c4] [1, 1] : memref<4x4xf32> to memref<?x?xf32, strided<[4, 1], offset: ?>>
      %subview_1 = memref.subview %alloc[0, 0] [%c2, %c4] [1, 1] : memref<18x18xf32> to memref<?x?xf32, strided<[18, 1]>>
      memref.copy %subview, %subview_1 : memref<?x?xf32, strided<[4, 1], offset: ?>> to memref<?x?xf32, strided<[18, 1]>>
    }
    %1 = memref.load %alloc[%c16, %c0] : memref<18x18xf32>
    vector.print %1 : f32
    memref.dealloc %alloc : memref<18x18xf32>
    return
  }
}

