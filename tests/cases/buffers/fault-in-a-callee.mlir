func.func @f(%c: i1, %i: index) {
  %a = memref.alloc() : memref<4xf32>
  scf.if %c {
    memref.dealloc %a : memref<4xf32>
  }
  call @outer(%a, %i) : (memref<4xf32>, index) -> ()
  scf.if %c {
  } else {
    memref.dealloc %a : memref<4xf32>
  }
  return
}

func.func private @outer(%m: memref<4xf32>, %i: index) {
  call @inner(%m, %i) : (memref<4xf32>, index) -> ()
  return
}

func.func private @inner(%m: memref<4xf32>, %i: index) {
  %x = memref.load %m[%i] : memref<4xf32>
  return
}
