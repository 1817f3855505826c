func.func private @drop(%gone: memref<f32>) {
  memref.dealloc %gone : memref<f32>
  return
}
func.func @main(%c: i1, %n: index) {
  %a = memref.alloc() : memref<f32>
  %b = memref.alloc() : memref<f32>
  %view = memref.cast %a : memref<f32> to memref<f32>
  scf.for %i = %n to %n step %n {
    %x = memref.load %view[] : memref<f32>
  }
  scf.if %c {
    memref.dealloc %b : memref<f32>
  }
  call @drop(%a) : (memref<f32>) -> ()
  return
}
