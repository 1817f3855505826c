// The default leads where a case does, so both of these reads can run.
func.func @shared_default(%k: i32) -> f32 {
  %a = memref.alloca() : memref<f32>
  %z = arith.constant 0.0 : f32
  cf.switch %k : i32, [default: ^next, 0: ^next, 1: ^done]
^next:
  cf.switch %k : i32, [default: ^read, 0: ^done]
^read:
  %x = memref.load %a[] : memref<f32>
  return %x : f32
^done:
  return %z : f32
}

func.func @shared_default_constant(%m: memref<4xf32>) -> f32 {
  %k = arith.constant 7 : i32
  %i = arith.constant 9 : index
  %z = arith.constant 0.0 : f32
  cf.switch %k : i32, [default: ^read, 0: ^read, 1: ^done]
^read:
  %x = memref.load %m[%i] : memref<4xf32>
  return %x : f32
^done:
  return %z : f32
}
