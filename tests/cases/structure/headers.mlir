// An undefined name before a region is not taken for one of its arguments.
func.func @headers(%n: index, %p: !llvm.ptr) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %grid, %gy = %n, %gz = %n)
             threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  omp.target_data if(%flag) use_device_ptr(%p -> %device : !llvm.ptr) {
    %x = llvm.load %device : !llvm.ptr -> i32
    omp.terminator
  }
  acc.parallel async(%queue : i32) {
    acc.yield
  }
  return
}
