// Only the first three functions have a fault. In the others, ALLOCATE with STAT= may fail.
!pointer = !fir.box<!fir.ptr<f32>>
!slot = !fir.ref<!fir.box<none>>
!text = !fir.ref<i8>
func.func private @_FortranACUFMemAlloc(i64, i32, !text, i32) -> !fir.llvm_ptr<i8>
func.func private @_FortranACUFMemFree(!fir.llvm_ptr<i8>, i32, !text, i32)
func.func private @_FortranACUFPointerAllocate(!slot, !fir.ref<i64>, !fir.ref<i1>, i1, !fir.box<none>, !text, i32, i1) -> i32
func.func private @_FortranACUFAllocatableDeallocate(!slot, i1, !fir.box<none>, !text, i32) -> i32
func.func private @_FortranACUFDataTransferDescDesc(!slot, !slot, i32, !text, i32)

func.func @freed_twice(%bytes: i64, %kind: i32, %file: !text, %line: i32) {
  %a = fir.call @_FortranACUFMemAlloc(%bytes, %kind, %file, %line) : (i64, i32, !text, i32) -> !fir.llvm_ptr<i8>
  fir.call @_FortranACUFMemFree(%a, %kind, %file, %line) : (!fir.llvm_ptr<i8>, i32, !text, i32) -> ()
  fir.call @_FortranACUFMemFree(%a, %kind, %file, %line) : (!fir.llvm_ptr<i8>, i32, !text, i32) -> ()
  return
}

func.func @transfer_from_freed(%to: !slot, %kind: i32, %file: !text, %line: i32) {
  %data = fir.allocmem f32
  %box = fir.embox %data : (!fir.heap<f32>) -> !fir.box<f32>
  %from = fir.alloca !fir.box<f32>
  fir.store %box to %from : !fir.ref<!fir.box<f32>>
  %slot = fir.convert %from : (!fir.ref<!fir.box<f32>>) -> !slot
  fir.freemem %data : !fir.heap<f32>
  fir.call @_FortranACUFDataTransferDescDesc(%to, %slot, %kind, %file, %line) : (!slot, !slot, i32, !text, i32) -> ()
  return
}

func.func @allocated_twice() {
  %null = fir.zero_bits !fir.ptr<f32>
  %nowhere = fir.embox %null : (!fir.ptr<f32>) -> !pointer
  %p = fir.alloca !pointer
  fir.store %nowhere to %p : !fir.ref<!pointer>
  %first = cuf.allocate %p : !fir.ref<!pointer> {data_attr = #cuf.cuda<device>, pointer} -> i32
  %second = cuf.allocate %p : !fir.ref<!pointer> {data_attr = #cuf.cuda<device>, pointer} -> i32
  %freed = cuf.deallocate %p : !fir.ref<!pointer> {data_attr = #cuf.cuda<device>, pointer} -> i32
  return
}

func.func @op_may_fail() {
  %null = fir.zero_bits !fir.ptr<f32>
  %nowhere = fir.embox %null : (!fir.ptr<f32>) -> !pointer
  %p = fir.alloca !pointer
  fir.store %nowhere to %p : !fir.ref<!pointer>
  %zero = arith.constant 0 : i32
  %stat = cuf.allocate %p : !fir.ref<!pointer> {data_attr = #cuf.cuda<device>, hasStat, pointer} -> i32
  %done = arith.cmpi eq, %stat, %zero : i32
  fir.if %done {
    %freed = cuf.deallocate %p : !fir.ref<!pointer> {data_attr = #cuf.cuda<device>, pointer} -> i32
  }
  return
}

func.func @call_may_fail(%stream: !fir.ref<i64>, %pinned: !fir.ref<i1>, %message: !fir.box<none>, %file: !text, %line: i32) {
  %null = fir.zero_bits !fir.ptr<f32>
  %nowhere = fir.embox %null : (!fir.ptr<f32>) -> !pointer
  %p = fir.alloca !pointer
  fir.store %nowhere to %p : !fir.ref<!pointer>
  %zero = arith.constant 0 : i32
  %yes = arith.constant true
  %no = arith.constant false
  %slot = fir.convert %p : (!fir.ref<!pointer>) -> !slot
  %stat = fir.call @_FortranACUFPointerAllocate(%slot, %stream, %pinned, %yes, %message, %file, %line, %no)
      : (!slot, !fir.ref<i64>, !fir.ref<i1>, i1, !fir.box<none>, !text, i32, i1) -> i32
  %done = arith.cmpi eq, %stat, %zero : i32
  fir.if %done {
    %freed = fir.call @_FortranACUFAllocatableDeallocate(%slot, %no, %message, %file, %line)
        : (!slot, i1, !fir.box<none>, !text, i32) -> i32
  }
  return
}
