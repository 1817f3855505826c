// ARGS: --dialect own-flow.toml
// Nothing runs after a call that does not return, wherever it stands in its block.

func.func private @die()
func.func @in_a_region(%c: i1) -> f32 {
  %m = memref.alloc() : memref<f32>
  %z = arith.constant 0.0 : f32
  memref.store %z, %m[] : memref<f32>
  scf.if %c {
    memref.dealloc %m : memref<f32>
    func.call @die() : () -> ()
    scf.yield
  }
  %x = memref.load %m[] : memref<f32>
  memref.dealloc %m : memref<f32>
  return %x : f32
}

func.func @before_a_branch(%c: i1) {
  %m = memref.alloc() : memref<f32>
  cf.cond_br %c, ^bad, ^ok
^bad:
  memref.dealloc %m : memref<f32>
  func.call @die() : () -> ()
  cf.br ^ok
^ok:
  memref.dealloc %m : memref<f32>
  return
}
