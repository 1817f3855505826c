// FORALL and WHERE save values on stacks of the runtime.
func.func private @_FortranACreateValueStack(!fir.ref<i8>, i32) -> !fir.llvm_ptr<i8>
func.func private @_FortranAPushValue(!fir.llvm_ptr<i8>, !fir.box<none>)
func.func private @_FortranADestroyValueStack(!fir.llvm_ptr<i8>)
func.func private @_FortranACreateDescriptorStack(!fir.ref<i8>, i32) -> !fir.llvm_ptr<i8>
func.func private @_FortranAPushDescriptor(!fir.llvm_ptr<i8>, !fir.box<none>)
func.func private @_FortranADestroyDescriptorStack(!fir.llvm_ptr<i8>)

func.func @destroyed(%file: !fir.ref<i8>, %line: i32, %value: !fir.box<none>) {
  %stack = fir.call @_FortranACreateValueStack(%file, %line) : (!fir.ref<i8>, i32) -> !fir.llvm_ptr<i8>
  fir.call @_FortranAPushValue(%stack, %value) : (!fir.llvm_ptr<i8>, !fir.box<none>) -> ()
  fir.call @_FortranADestroyValueStack(%stack) : (!fir.llvm_ptr<i8>) -> ()
  return
}

func.func @forgotten(%file: !fir.ref<i8>, %line: i32, %value: !fir.box<none>) {
  %stack = fir.call @_FortranACreateValueStack(%file, %line) : (!fir.ref<i8>, i32) -> !fir.llvm_ptr<i8>
  fir.call @_FortranAPushValue(%stack, %value) : (!fir.llvm_ptr<i8>, !fir.box<none>) -> ()
  return
}

func.func @destroyed_early(%file: !fir.ref<i8>, %line: i32, %value: !fir.box<none>) {
  %stack = fir.call @_FortranACreateDescriptorStack(%file, %line) : (!fir.ref<i8>, i32) -> !fir.llvm_ptr<i8>
  fir.call @_FortranADestroyDescriptorStack(%stack) : (!fir.llvm_ptr<i8>) -> ()
  fir.call @_FortranAPushDescriptor(%stack, %value) : (!fir.llvm_ptr<i8>, !fir.box<none>) -> ()
  return
}
