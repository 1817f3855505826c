func.func @
// -----
func.func @() {
  return
}
// -----
func.func
// -----
func.func private @no_signature
// -----
func.func @argument(%: i32) {
  return
}
// -----
func.func @global() {
  %0 = memref.get_global @ : memref<f32>
  return
}
// -----
func.func @alias() {
  %0 = memref.alloca() : !
  return
}
// -----
func.func @""(%a: !my.remainder<a % b>) {
  return
}
