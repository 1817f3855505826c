func.func @loop(%n: index, %flag: i1) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %buffer = memref.alloc() : memref<8xf32>
  %view = memref.cast %buffer : memref<8xf32> to memref<?xf32>
  scf.for %i = %zero to %n step %one {
    %x = memref.load %view[%i] : memref<?xf32>
  }
  cf.cond_br %flag, ^pass, ^trap
^pass:
  cf.br ^free(%buffer : memref<8xf32>)
^free(%argument: memref<8xf32>):
  memref.dealloc %argument : memref<8xf32>
  return
^trap:
  llvm.unreachable
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @script(%root: !transform.any_op {transform.readonly}) {
    %loops = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.print %loops : !transform.any_op
    transform.loop.unroll %loops {factor = 2} : !transform.any_op
    transform.yield
  }
}
