// The functions that start with `bad` have a fault.
!p = !llvm.ptr
llvm.func @free(!p)
llvm.func @strdup(!p) -> !p
llvm.func @strtok(!p, !p) -> !p
llvm.func @strtol(!p, !p, i32) -> i64

llvm.func @bad_end_of_freed_number(%text: !p, %base: i32) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !p : (i32) -> !p
  %number = llvm.call @strtol(%text, %slot, %base) : (!p, !p, i32) -> i64
  llvm.call @free(%text) : (!p) -> ()
  %end = llvm.load %slot : !p -> !p
  %byte = llvm.load %end : !p -> i8
  llvm.return %byte : i8
}

llvm.func @bad_leak_without_digits(%given: !p, %base: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !p : (i32) -> !p
  %text = llvm.call @strdup(%given) : (!p) -> !p
  %number = llvm.call @strtol(%text, %slot, %base) : (!p, !p, i32) -> i64
  %end = llvm.load %slot : !p -> !p
  %is_empty = llvm.icmp "eq" %end, %text : !p
  llvm.cond_br %is_empty, ^done, ^parsed
^parsed:
  llvm.call @free(%text) : (!p) -> ()
  llvm.br ^done
^done:
  llvm.return
}

llvm.func @bad_leak_with_no_slot(%given: !p, %base: i32) -> i64 {
  %null = llvm.mlir.zero : !p
  %text = llvm.call @strdup(%given) : (!p) -> !p
  %number = llvm.call @strtol(%text, %null, %base) : (!p, !p, i32) -> i64
  llvm.return %number : i64
}

llvm.func @bad_token_of_freed_text(%text: !p, %commas: !p) -> i8 {
  %null = llvm.mlir.zero : !p
  %first = llvm.call @strtok(%text, %commas) : (!p, !p) -> !p
  %second = llvm.call @strtok(%null, %commas) : (!p, !p) -> !p
  llvm.call @free(%text) : (!p) -> ()
  %byte = llvm.load %second : !p -> i8
  llvm.return %byte : i8
}

llvm.func @bad_going_on_in_freed_text(%text: !p, %commas: !p) {
  %null = llvm.mlir.zero : !p
  %first = llvm.call @strtok(%text, %commas) : (!p, !p) -> !p
  llvm.call @free(%text) : (!p) -> ()
  %second = llvm.call @strtok(%null, %commas) : (!p, !p) -> !p
  llvm.return
}

llvm.func @either_text(%old: !p, %new: !p, %commas: !p, %is_stale: i1) {
  %null = llvm.mlir.zero : !p
  llvm.cond_br %is_stale, ^replace, ^keep
^replace:
  llvm.call @free(%old) : (!p) -> ()
  %of_new = llvm.call @strtok(%new, %commas) : (!p, !p) -> !p
  llvm.br ^next
^keep:
  %of_old = llvm.call @strtok(%old, %commas) : (!p, !p) -> !p
  llvm.br ^next
^next:
  %second = llvm.call @strtok(%null, %commas) : (!p, !p) -> !p
  llvm.return
}

llvm.func @text_replaced_in_loop(%old: !p, %new: !p, %commas: !p) {
  %null = llvm.mlir.zero : !p
  %true = llvm.mlir.constant(true) : i1
  %false = llvm.mlir.constant(false) : i1
  %first = llvm.call @strtok(%old, %commas) : (!p, !p) -> !p
  llvm.br ^next(%true : i1)
^next(%is_old: i1):
  %second = llvm.call @strtok(%null, %commas) : (!p, !p) -> !p
  llvm.cond_br %is_old, ^replace, ^done
^replace:
  llvm.call @free(%old) : (!p) -> ()
  %again = llvm.call @strtok(%new, %commas) : (!p, !p) -> !p
  llvm.br ^next(%false : i1)
^done:
  llvm.return
}
