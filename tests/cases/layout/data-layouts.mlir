// The nearest data layout that lists a type gives its size. Only the functions named `too_large` have faults.

#narrow = #dlti.dl_entry<index, 32 : i64>
module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<i8, dense<8> : vector<2xi64>>, #narrow>} {
  func.func @fits(%bytes: memref<16xi8>) {
    %c0 = arith.constant 0 : index
    %view = memref.view %bytes[%c0][] : memref<16xi8> to memref<4xindex>
    return
  }
}

// -----

func.func @too_large(%bytes: memref<16xi8>) {
  %c0 = arith.constant 0 : index
  %view = memref.view %bytes[%c0][] : memref<16xi8> to memref<4xindex>
  return
}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  func.func @fits(%bytes: memref<16xi8>) {
    %c0 = arith.constant 0 : index
    %view = memref.view %bytes[%c0][] : memref<16xi8> to memref<4xindex>
    return
  }
  module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi64>>} {
    func.func @fits(%bytes: memref<16xi8>) {
      %c0 = arith.constant 0 : index
      %view = memref.view %bytes[%c0][] : memref<16xi8> to memref<4xindex>
      return
    }
  }
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  func.func @fits(%bytes: memref<16xi8>) {
    %c0 = arith.constant 0 : index
    %view = memref.view %bytes[%c0][] : memref<16xi8> to memref<4xindex>
    return
  }
}
func.func @too_large(%bytes: memref<16xi8>) {
  %c0 = arith.constant 0 : index
  %view = memref.view %bytes[%c0][] : memref<16xi8> to memref<4xindex>
  return
}
