// The sum does not fit in 64 bits.
module {
  func.func @mix(%arg0: memref<i64>) {
    %c-7046029254386353131_i64 = arith.constant -7046029254386353131 : i64
    %0 = arith.addi %c-7046029254386353131_i64, %c-7046029254386353131_i64 : i64
    memref.store %0, %arg0[] : memref<i64>
    return
  }
}

// -----

// Neither does the product.
func.func @f(%a: memref<i64>) {
  %two = arith.constant 2 : i64
  %min = arith.constant -9223372036854775808 : i64
  %x = arith.muli %two, %min : i64
  memref.store %x, %a[] : memref<i64>
  return
}

// -----

// The loop never starts.
module {
  func.func @f(%arg0: memref<8xf32>, %arg1: f32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c10 = arith.constant 10 : index
    cf.br ^bb1(%c10 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi slt, %0, %c0 : index
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    memref.store %arg1, %arg0[%c10] : memref<8xf32>
    %2 = arith.addi %0, %c1 : index
    cf.br ^bb1(%2 : index)
  ^bb3:  // pred: ^bb1
    return
  }
}

// -----

func.func @least_bound(%all: memref<?xi32>, %value: i32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %least = arith.constant -9223372036854775808 : index
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i) : index = (%zero) to (%least) step (%one) {
        memref.store %value, %all[%i] : memref<?xi32>
        omp.yield
      }
    }
    omp.terminator
  }
  return
}
