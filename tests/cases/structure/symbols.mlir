memref.global "private" @table : memref<4xf32>
llvm.func @lowered()

func.func @twice() {
  call @missing() : () -> ()
  call @missing() : () -> ()
  "func.call"() {callee = @absent, note = @anything} : () -> ()
  return
}

func.func @kinds() {
  call @table() : () -> ()
  call @lowered() : () -> ()
  %m = memref.get_global @twice : memref<4xf32>
  return
}

module @inner {
  func.func @sees_only_its_module() {
    %m = memref.get_global @table : memref<4xf32>
    return
  }
}
