// The use after free takes all five flags, and their states are not yet merged.
func.func @flags(%c0: i1, %c1: i1, %c2: i1, %c3: i1, %c4: i1) {
  %a = memref.alloc() : memref<f32>
  scf.if %c0 { %x = memref.load %a[] : memref<f32> }
  scf.if %c1 { %x = memref.load %a[] : memref<f32> }
  scf.if %c2 { %x = memref.load %a[] : memref<f32> }
  scf.if %c3 { %x = memref.load %a[] : memref<f32> }
  scf.if %c4 { %x = memref.load %a[] : memref<f32> }
  %all1 = arith.andi %c0, %c1 : i1
  %all2 = arith.andi %all1, %c2 : i1
  %all3 = arith.andi %all2, %c3 : i1
  %all4 = arith.andi %all3, %c4 : i1
  scf.if %all4 { memref.dealloc %a : memref<f32> }
  %late = memref.load %a[] : memref<f32>
  scf.if %all4 {} else { memref.dealloc %a : memref<f32> }
  return
}
