func.func @dead(%a: memref<16xf32>, %x: f32, %flag: i1) {
  %false = arith.constant false
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  scf.if %false {
    memref.store %x, %a[%c16] : memref<16xf32>
  }
  scf.for %i = %c16 to %c16 step %c1 {
    memref.store %x, %a[%c16] : memref<16xf32>
  }
  affine.for %i = 4 to 4 {
    affine.store %x, %a[16] : memref<16xf32>
  }
  scf.index_switch %c1
  case 0 {
    memref.store %x, %a[%c16] : memref<16xf32>
    scf.yield
  }
  case 1 {
    scf.yield
  }
  default {
    memref.store %x, %a[%c16] : memref<16xf32>
  }
  cf.assert %false, "never"
  memref.store %x, %a[%c16] : memref<16xf32>
  return
}

func.func @guarded_by_its_size(%a: memref<16xf32>, %x: f32) {
  %c0 = arith.constant 0 : index
  %c16 = arith.constant 16 : index
  %size = memref.dim %a, %c0 : memref<16xf32>
  %fits = arith.cmpi ult, %c16, %size : index
  scf.if %fits {
    memref.store %x, %a[%c16] : memref<16xf32>
  } else {
    memref.store %x, %a[%c16] : memref<16xf32> // out-of-bounds
  }
  return
}

// Whether these run is not worked out, so each is a gap.
func.func @guarded_in_other_ways(%a: memref<16xf32>, %x: f32, %length: index, %flag: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c16 = arith.constant 16 : index
  %fits = arith.cmpi ult, %c16, %length : index
  scf.if %fits {
    memref.store %x, %a[%c16] : memref<16xf32>
  }
  %never = arith.cmpi slt, %c16, %c1 : index
  %both = arith.andi %flag, %never : i1
  scf.if %both {
    memref.store %x, %a[%c16] : memref<16xf32>
  }
  affine.if affine_set<()[s0] : (s0 - 17 >= 0)>()[%length] {
    affine.store %x, %a[16] : memref<16xf32>
  }
  %c-17 = arith.constant -17 : index
  %spare = arith.addi %length, %c-17 : index
  %enough = arith.cmpi sge, %spare, %c0 : index
  scf.if %enough {
    memref.store %x, %a[%c16] : memref<16xf32>
  }
  scf.for %i = %c0 to %c16 step %c1 {
    %past = arith.cmpi eq, %i, %c16 : index
    scf.if %past {
      memref.store %x, %a[%c16] : memref<16xf32>
    }
  }
  %mask = vector.create_mask %length : vector<32xi1>
  %lane = vector.extract %mask[16] : i1 from vector<32xi1>
  scf.if %lane {
    memref.store %x, %a[%c16] : memref<16xf32>
  }
  %left = arith.remui %c16, %c16 : index
  scf.for %i = %c0 to %left step %c1 {
    memref.store %x, %a[%c16] : memref<16xf32>
  }
  return
}

func.func @not_guarded(%a: memref<16xf32>, %x: f32, %n: index, %flag: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c16 = arith.constant 16 : index
  scf.if %flag {
    memref.store %x, %a[%c16] : memref<16xf32> // out-of-bounds
  }
  %some = arith.cmpi sgt, %n, %c0 : index
  scf.if %some {
    memref.store %x, %a[%c16] : memref<16xf32> // out-of-bounds
  }
  scf.for %i = %c0 to %n step %c1 {
    memref.store %x, %a[%c16] : memref<16xf32> // out-of-bounds
  }
  scf.for %i = %c0 to %c4 step %c1 {
    %first = arith.cmpi eq, %i, %c0 : index
    scf.if %first {
      memref.store %x, %a[%c16] : memref<16xf32> // out-of-bounds
    }
  }
  memref.store %x, %a[%c16] : memref<16xf32> // out-of-bounds
  return
}
