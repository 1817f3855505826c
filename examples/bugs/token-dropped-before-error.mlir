// If `%failed` is an error, the last task drops the reference to its own token before it sets that token's error.
func.func @main() {
  %false = arith.constant false
  %failed = async.execute {
    cf.assert %false, "the first task fails"
    async.yield
  }
  %fine = async.execute {
    async.yield
  }
  %last = async.execute [%failed, %fine] {
    async.yield
  }
  %microseconds = arith.constant 500000 : i32
  %status = call @usleep(%microseconds) : (i32) -> i32
  async.runtime.await %last : !async.token
  return
}

func.func private @usleep(i32) -> i32
