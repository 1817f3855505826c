memref.global "private" @table : memref<4xf32>
func.func private @pair(i32) -> (i32, f32)
llvm.func @print(!llvm.ptr, ...)

// The type of `%sum` comes from the faulty op, so its use is no second fault.
func.func @operand(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i64
  return %sum : i32
}

func.func @derived(%m: memref<4xf32>, %n: i32, %t: tensor<4xf32>) {
  %zero = arith.constant 0 : index
  %x = memref.load %m[%zero] : memref<4xf32>
  %y = arith.addf %x, %x : f64
  scf.for %i = %zero to %n step %zero {
    %wide = arith.extsi %i : i32 to i64
  }
  %filled = linalg.fill ins(%y : f64) outs(%t : tensor<8xf32>) -> tensor<8xf32>
  return
}

func.func @handed_over(%c: i1, %x: i32, %f: f32) -> (i32, i32) {
  %a:2 = call @pair(%f) : (f32) -> (i32, f32)
  %b:2 = call @pair(%x) : (i32) -> (i32, i32)
  %d = call @pair(%x) : (i32) -> i32
  llvm.call @print(%x, %f) vararg(!llvm.func<void (ptr, ...)>) : (i32, f32) -> ()
  %g = memref.get_global @table : memref<8xf32>
  %r = scf.if %c -> i32 {
    scf.yield %f : f32
  } else {
    scf.yield %x : i32
  }
  return %x : i32
}

"func.func"() <{function_type = (i32, i32) -> (), sym_name = "generic"}> ({
^bb0(%x: i32, %y: i64):
  %sum = "arith.addi"(%x, %y) : (i32, i64) -> i32
  "func.return"() : () -> ()
}) : () -> ()
