// None of these reads can run.
func.func @constant_switch() -> f32 {
  %k = arith.constant 0 : i32
  %a = memref.alloca() : memref<f32>
  %z = arith.constant 0.0 : f32
  cf.switch %k : i32, [default: ^read, 0: ^done]
^read:
  %x = memref.load %a[] : memref<f32>
  return %x : f32
^done:
  return %z : f32
}

func.func @computed_false(%m: memref<4xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.addi %c1, %c1 : index
  %p = arith.cmpi eq, %c2, %c1 : index
  %a = memref.alloca() : memref<f32>
  scf.if %p { %x = memref.load %a[] : memref<f32>
    memref.store %x, %m[%c1] : memref<4xf32> }
  return
}

func.func @after_abort(%m: memref<f32>) {
  %a = memref.alloca() : memref<f32>
  func.call @abort() : () -> ()
  %x = memref.load %a[] : memref<f32>
  memref.store %x, %m[] : memref<f32>
  return
}

func.func private @abort()
