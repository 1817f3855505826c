// The pass takes the start of the task for the last use of `%cell`, and moves the free above the wait.
func.func @main() {
  %one = arith.constant 1.0 : f32
  %cell = memref.alloc() : memref<f32>
  %done = async.execute {
    %microseconds = arith.constant 100000 : i32
    %status = func.call @usleep(%microseconds) : (i32) -> i32
    memref.store %one, %cell[] : memref<f32>
    async.yield
  }
  async.await %done : !async.token
  memref.dealloc %cell : memref<f32>
  return
}

func.func private @usleep(i32) -> i32
