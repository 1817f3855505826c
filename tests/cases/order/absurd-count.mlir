// The count would not fit in 64 bits.
func.func @f() {
  %t = async.runtime.create : !async.token
  async.runtime.add_ref %t {count = 9223372036854775807 : i64} : !async.token
  async.runtime.drop_ref %t {count = 1 : i64} : !async.token
  return
}
