// Each `PEAK` gives the next function's peak, and that if each buffer were freed at its last use.

#rows = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>

// PEAK 300 300
func.func @arms_do_not_add_up(%c: i1) {
  scf.if %c {
    %a = memref.alloc() : memref<100xi8>
    memref.dealloc %a : memref<100xi8>
  } else {
    %b = memref.alloc() : memref<300xi8>
    memref.dealloc %b : memref<300xi8>
  }
  return
}

// PEAK 310 300
func.func @nor_with_no_frees_yet(%c: i1) {
  scf.if %c {
    %a = memref.alloc() : memref<100xi8>
  } else {
    %b = memref.alloc() : memref<300xi8>
  }
  %d = memref.alloc() : memref<10xi8>
  return
}

// PEAK 310 300
func.func @a_result_takes_either_over(%c: i1) {
  %r = scf.if %c -> memref<?xi8> {
    %a = memref.alloc() : memref<100xi8>
    %x = memref.cast %a : memref<100xi8> to memref<?xi8>
    scf.yield %x : memref<?xi8>
  } else {
    %b = memref.alloc() : memref<300xi8>
    %y = memref.cast %b : memref<300xi8> to memref<?xi8>
    scf.yield %y : memref<?xi8>
  }
  %d = memref.alloc() : memref<10xi8>
  memref.dealloc %r : memref<?xi8>
  memref.dealloc %d : memref<10xi8>
  %e = memref.alloc() : memref<200xi8>
  memref.dealloc %e : memref<200xi8>
  return
}

// PEAK 200 200
func.func @a_loop_replaces_its_buffer(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %seed = memref.alloc() : memref<100xi8>
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%old = %seed) -> (memref<100xi8>) {
    %new = memref.alloc() : memref<100xi8>
    memref.copy %old, %new : memref<100xi8> to memref<100xi8>
    memref.dealloc %old : memref<100xi8>
    scf.yield %new : memref<100xi8>
  }
  memref.dealloc %r : memref<100xi8>
  return
}

// PEAK 200 200
func.func @a_loop_swaps_two_buffers(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc() : memref<100xi8>
  %b = memref.alloc() : memref<100xi8>
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%x = %a, %y = %b) -> (memref<100xi8>, memref<100xi8>) {
    memref.copy %x, %y : memref<100xi8> to memref<100xi8>
    scf.yield %y, %x : memref<100xi8>, memref<100xi8>
  }
  memref.dealloc %a : memref<100xi8>
  memref.dealloc %b : memref<100xi8>
  return
}

// PEAK 110 100 loop
func.func @a_loop_never_frees(%c: i1) {
  cf.br ^head
^head:
  cf.cond_br %c, ^body, ^end
^body:
  %a = memref.alloc() : memref<100xi8>
  cf.br ^head
^end:
  %b = memref.alloc() : memref<10xi8>
  memref.dealloc %b : memref<10xi8>
  return
}

// PEAK 150 150
func.func @a_flag_says_who_frees(%c: i1, %given: memref<100xi8>) {
  %true = arith.constant true
  %false = arith.constant false
  %r:2 = scf.if %c -> (memref<100xi8>, i1) {
    %a = memref.alloc() : memref<100xi8>
    scf.yield %a, %true : memref<100xi8>, i1
  } else {
    scf.yield %given, %false : memref<100xi8>, i1
  }
  scf.if %r#1 {
    memref.dealloc %r#0 : memref<100xi8>
  }
  %b = memref.alloc() : memref<150xi8>
  bufferization.dealloc (%b : memref<150xi8>) if (%true)
  return
}

// PEAK 250 150
func.func @a_forgotten_path_keeps_its_bytes(%c: i1) {
  %a = memref.alloc() : memref<100xi8>
  scf.if %c {
    memref.dealloc %a : memref<100xi8>
  }
  %b = memref.alloc() : memref<150xi8>
  memref.dealloc %b : memref<150xi8>
  return
}

// PEAK 0 0
func.func private @frees(%x: memref<100xi8>) {
  memref.dealloc %x : memref<100xi8>
  return
}

// PEAK 0 0
func.func private @gives_back(%x: memref<100xi8>) -> memref<100xi8> {
  return %x : memref<100xi8>
}

// PEAK 140 140
func.func private @makes() -> memref<100xi8> {
  %t = memref.alloc() : memref<40xi8>
  %a = memref.alloc() : memref<100xi8>
  "test.fill"(%t, %a) : (memref<40xi8>, memref<100xi8>) -> ()
  memref.dealloc %t : memref<40xi8>
  return %a : memref<100xi8>
}

// PEAK 240 240
func.func @calls() {
  %a = call @makes() : () -> memref<100xi8>
  %b = call @makes() : () -> memref<100xi8>
  %c = call @gives_back(%b) : (memref<100xi8>) -> memref<100xi8>
  call @frees(%a) : (memref<100xi8>) -> ()
  memref.dealloc %c : memref<100xi8>
  %d = memref.alloc() : memref<200xi8>
  memref.dealloc %d : memref<200xi8>
  return
}

// PEAK 100 100
func.func private @leaves() {
  %a = memref.alloc() : memref<100xi8>
  return
}

// PEAK 200 100
func.func @calls_what_never_frees() {
  call @leaves() : () -> ()
  call @leaves() : () -> ()
  return
}

// PEAK 100 100 recursive
func.func @calls_itself(%c: i1) {
  %a = memref.alloc() : memref<100xi8>
  scf.if %c {
    func.call @calls_itself(%c) : (i1) -> ()
  }
  memref.dealloc %a : memref<100xi8>
  return
}

// PEAK 8 8 dynamic
func.func @a_dynamic_size(%n: index) {
  %a = memref.alloc(%n) : memref<?xf32>
  %b = memref.alloc() : memref<f64>
  memref.dealloc %a : memref<?xf32>
  memref.dealloc %b : memref<f64>
  return
}

// PEAK 8 8 callee
func.func @calls_a_dynamic_size(%n: index) {
  call @a_dynamic_size(%n) : (index) -> ()
  return
}

memref.global @table : memref<100xi8>

// PEAK 0 0
func.func @owns_no_argument_or_global(%x: memref<100xi8>) {
  %g = memref.get_global @table : memref<100xi8>
  memref.copy %g, %x : memref<100xi8> to memref<100xi8>
  return
}

// PEAK 128 128
func.func @views_of_an_arena() {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %arena = memref.alloc() : memref<128xi8>
  %a = memref.view %arena[%c0][] : memref<128xi8> to memref<16xf32>
  %b = memref.view %arena[%c64][] : memref<128xi8> to memref<16xf32>
  memref.dealloc %arena : memref<128xi8>
  return
}

// PEAK 60 50
func.func @stack_scopes() {
  %a = memref.alloca() : memref<10xi8>
  memref.alloca_scope {
    %b = memref.alloca() : memref<50xi8>
  }
  memref.alloca_scope {
    %c = memref.alloca() : memref<40xi8>
  }
  return
}

// PEAK 60 50
func.func @a_frame_ends_with_its_call() {
  call @stack_scopes() : () -> ()
  call @stack_scopes() : () -> ()
  return
}

// PEAK 130 130
func.func @spaces_have_their_own_peaks() {
  %a = memref.alloc() : memref<100xi8>
  memref.dealloc %a : memref<100xi8>
  %b = memref.alloc() : memref<30xi8, 1>
  memref.dealloc %b : memref<30xi8, 1>
  return
}

// PEAK 12000000000 8000000000
func.func @sizes_past_32_bits() {
  %a = memref.alloc() : memref<1000000000xf32>
  %b = memref.alloc() : memref<1000000000xf64>
  return
}

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

// PEAK 308 308
llvm.func @a_pointer_in_a_slot(%c: i1) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %small = llvm.mlir.constant(100 : i64) : i64
  %large = llvm.mlir.constant(300 : i64) : i64
  %slot = llvm.alloca %one x !llvm.ptr : (i64) -> !llvm.ptr
  llvm.cond_br %c, ^left, ^right
^left:
  %a = llvm.call @malloc(%small) : (i64) -> !llvm.ptr
  llvm.store %a, %slot : !llvm.ptr, !llvm.ptr
  llvm.br ^both
^right:
  %b = llvm.call @malloc(%large) : (i64) -> !llvm.ptr
  llvm.store %b, %slot : !llvm.ptr, !llvm.ptr
  llvm.br ^both
^both:
  %p = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  %d = llvm.call @malloc(%small) : (i64) -> !llvm.ptr
  llvm.store %d, %slot : !llvm.ptr, !llvm.ptr
  %q = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%q) : (!llvm.ptr) -> ()
  llvm.return
}

// PEAK 400 400
func.func @fortran_temporaries() {
  %a = fir.allocmem !fir.array<100xf32>
  fir.freemem %a : !fir.heap<!fir.array<100xf32>>
  %b = fir.allocmem !fir.array<10xf64>
  fir.freemem %b : !fir.heap<!fir.array<10xf64>>
  return
}

// PEAK 1088 1088
llvm.func @a_lowered_size_with_room_to_align() {
  %null = llvm.mlir.zero : !llvm.ptr
  %end = llvm.getelementptr %null[256] : (!llvm.ptr) -> !llvm.ptr, f32
  %bytes = llvm.ptrtoint %end : !llvm.ptr to i64
  %alignment = llvm.mlir.constant(64 : index) : i64
  %size = llvm.add %bytes, %alignment : i64
  %a = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.call @free(%a) : (!llvm.ptr) -> ()
  llvm.return
}

// PEAK 40 40
llvm.func @a_loop_restores_the_stack(%c: i1) {
  %ten = llvm.mlir.constant(10 : i64) : i64
  llvm.br ^body
^body:
  %saved = llvm.intr.stacksave : !llvm.ptr
  %a = llvm.alloca %ten x f32 : (i64) -> !llvm.ptr
  llvm.intr.stackrestore %saved : !llvm.ptr
  llvm.cond_br %c, ^body, ^end
^end:
  %b = llvm.alloca %ten x i8 : (i64) -> !llvm.ptr
  llvm.return
}

// PEAK 1024 1024
tt.func @shared_memory_ends_at_its_last_use(%x: tensor<16x16xf32>) {
  %a = ttg.local_alloc %x : (tensor<16x16xf32>) -> !ttg.memdesc<16x16xf32, #rows, #ttg.shared_memory>
  %y = ttg.local_load %a : !ttg.memdesc<16x16xf32, #rows, #ttg.shared_memory> -> tensor<16x16xf32>
  %b = ttg.local_alloc %y : (tensor<16x16xf32>) -> !ttg.memdesc<16x16xf32, #rows, #ttg.shared_memory>
  tt.return
}

// PEAK 800 800
func.func @an_allocate_statement_with_constant_extents() {
  %c0 = arith.constant 0 : index
  %c20 = arith.constant 20 : index
  %ten = arith.constant 10 : i32
  %rows = fir.convert %ten : (i32) -> index
  %is_positive = arith.cmpi sgt, %rows, %c0 : index
  %extent = arith.select %is_positive, %rows, %c0 : index
  %a = fir.allocmem !fir.array<?x?xf32>, %extent, %c20
  fir.freemem %a : !fir.heap<!fir.array<?x?xf32>>
  return
}

// PEAK 600 500
func.func @a_flag_of_the_free_may_spare_it(%owns: i1) {
  %a = memref.alloc() : memref<100xi8>
  bufferization.dealloc (%a : memref<100xi8>) if (%owns)
  %b = memref.alloc() : memref<500xi8>
  memref.dealloc %b : memref<500xi8>
  return
}

// PEAK 200 200
func.func @what_is_not_freed_is_kept(%fails: i1, %out: memref<memref<100xi8>>) {
  %a = memref.alloc() : memref<100xi8>
  scf.if %fails {
    memref.dealloc %a : memref<100xi8>
  } else {
    memref.store %a, %out[] : memref<memref<100xi8>>
  }
  %b = memref.alloc() : memref<100xi8>
  memref.dealloc %b : memref<100xi8>
  return
}

// PEAK 100 100
func.func @one_buffer_twice() -> (memref<100xi8>, memref<100xi8>) {
  %a = memref.alloc() : memref<100xi8>
  return %a, %a : memref<100xi8>, memref<100xi8>
}

// PEAK 150 150
func.func @a_repeated_result_counts_once() {
  %a, %same = call @one_buffer_twice() : () -> (memref<100xi8>, memref<100xi8>)
  memref.dealloc %same : memref<100xi8>
  %b = memref.alloc() : memref<150xi8>
  memref.dealloc %b : memref<150xi8>
  return
}

// PEAK 200 200
func.func @one_buffer_or_two(%c: i1) -> (memref<100xi8>, memref<100xi8>) {
  %a = memref.alloc() : memref<100xi8>
  cf.cond_br %c, ^one, ^two
^one:
  return %a, %a : memref<100xi8>, memref<100xi8>
^two:
  %b = memref.alloc() : memref<100xi8>
  return %a, %b : memref<100xi8>, memref<100xi8>
}

// PEAK 250 250
func.func @results_that_may_differ_count_apart(%c: i1) -> (memref<100xi8>, memref<100xi8>) {
  %a, %other = call @one_buffer_or_two(%c) : (i1) -> (memref<100xi8>, memref<100xi8>)
  %b = memref.alloc() : memref<50xi8>
  memref.dealloc %b : memref<50xi8>
  return %a, %other : memref<100xi8>, memref<100xi8>
}
