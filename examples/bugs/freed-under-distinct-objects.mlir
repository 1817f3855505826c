// The pass does not see that `%same` is `%cell`, and moves the free above the accesses.
func.func @main() {
  %one = arith.constant 1.0 : f32
  %cell = memref.alloc() : memref<f32>
  %same = memref.distinct_objects %cell : memref<f32>
  memref.store %one, %same[] : memref<f32>
  %x = memref.load %same[] : memref<f32>
  vector.print %x : f32
  memref.dealloc %cell : memref<f32>
  return
}
