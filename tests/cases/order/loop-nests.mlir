// Only the first four loops have several iterations, which race.
func.func @down(%out: memref<index>, %n: index) {
  %back = arith.constant -1 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i) : index = (%c9) to (%c1) inclusive step (%back) {
        memref.store %i, %out[] : memref<index>
        omp.yield
      }
    }
    omp.terminator
  }
  return
}

func.func @inclusive(%out: memref<index>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i) : index = (%c0) to (%c1) inclusive step (%c1) {
        memref.store %i, %out[] : memref<index>
        omp.yield
      }
    }
    omp.terminator
  }
  return
}

func.func @from_below_zero(%out: memref<index>, %n: index) {
  %back = arith.constant -1 : index
  %c1 = arith.constant 1 : index
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i) : index = (%back) to (%c1) step (%c1) {
        memref.store %i, %out[] : memref<index>
        omp.yield
      }
    }
    omp.terminator
  }
  return
}

func.func @one_by_any(%out: memref<index>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i, %j) : index = (%c0, %c0) to (%c1, %n) step (%c1, %c1) collapse(2) {
        memref.store %i, %out[] : memref<index>
        omp.yield
      }
    }
    omp.terminator
  }
  return
}

func.func @one_by_one(%out: memref<index>, %n: index) {
  %back = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i, %j) : index = (%c0, %c1) to (%c1, %c0) step (%c1, %back) collapse(2) {
        memref.store %i, %out[] : memref<index>
        omp.yield
      }
    }
    omp.terminator
  }
  return
}

func.func @same_bounds(%out: memref<index>, %n: index) {
  %c1 = arith.constant 1 : index
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i) : index = (%n) to (%n) inclusive step (%c1) {
        memref.store %i, %out[] : memref<index>
        omp.yield
      }
    }
    omp.terminator
  }
  return
}

func.func @none_by_any(%out: memref<index>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i, %j) : index = (%c9, %c0) to (%c1, %n) inclusive step (%c1, %c1) collapse(2) {
        memref.store %i, %out[] : memref<index>
        omp.yield
      }
    }
    omp.terminator
  }
  return
}
