// Each function but the last has a fault.
!p = !llvm.ptr
llvm.func @closedir(!p) -> i32
llvm.func @free(!p)
llvm.func @getenv(!p) -> !p
llvm.func @pthread_create(!p, !p, !p, !p) -> i32
llvm.func @readdir(!p) -> !p
llvm.func @strtok_r(!p, !p, !p) -> !p

llvm.func @entry_of_closed_directory(%directory: !p) -> i8 {
  %entry = llvm.call @readdir(%directory) : (!p) -> !p
  %status = llvm.call @closedir(%directory) : (!p) -> i32
  %byte = llvm.load %entry : !p -> i8
  llvm.return %byte : i8
}

llvm.func @freed_variable(%name: !p) {
  %value = llvm.call @getenv(%name) : (!p) -> !p
  llvm.call @free(%value) : (!p) -> ()
  llvm.return
}

llvm.func @freed_argument(%thread: !p, %options: !p, %start: !p, %argument: !p) {
  llvm.call @free(%argument) : (!p) -> ()
  %status = llvm.call @pthread_create(%thread, %options, %start, %argument) : (!p, !p, !p, !p) -> i32
  llvm.return
}

llvm.func @token_of_freed_text(%text: !p, %commas: !p) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %null = llvm.mlir.zero : !p
  %rest = llvm.alloca %one x !p : (i32) -> !p
  %first = llvm.call @strtok_r(%text, %commas, %rest) : (!p, !p, !p) -> !p
  %second = llvm.call @strtok_r(%null, %commas, %rest) : (!p, !p, !p) -> !p
  llvm.call @free(%text) : (!p) -> ()
  %byte = llvm.load %second : !p -> i8
  llvm.return %byte : i8
}

llvm.func @token_in_time(%text: !p, %commas: !p) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %null = llvm.mlir.zero : !p
  %rest = llvm.alloca %one x !p : (i32) -> !p
  %first = llvm.call @strtok_r(%text, %commas, %rest) : (!p, !p, !p) -> !p
  %second = llvm.call @strtok_r(%null, %commas, %rest) : (!p, !p, !p) -> !p
  %byte = llvm.load %second : !p -> i8
  llvm.call @free(%text) : (!p) -> ()
  llvm.return %byte : i8
}
