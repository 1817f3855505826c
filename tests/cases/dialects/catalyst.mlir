func.func @threaded_through_a_loop(%lb: index, %ub: index) {
  %first = quantum.alloc( 1) : !quantum.reg
  %last = scf.for %i = %lb to %ub step %ub iter_args(%r = %first) -> !quantum.reg {
    %q = quantum.extract %r[ 0] : !quantum.reg -> !quantum.bit
    %h = quantum.custom "Hadamard"() %q : !quantum.bit
    %next = quantum.insert %r[ 0], %h : !quantum.reg, !quantum.bit
    scf.yield %next : !quantum.reg
  }
  quantum.dealloc %last : !quantum.reg
  return
}

func.func @freed_by_its_first_name() {
  %first = quantum.alloc( 1) : !quantum.reg
  %last = quantum.adjoint(%first) : !quantum.reg {
  ^bb0(%r: !quantum.reg):
    quantum.yield %r : !quantum.reg
  }
  %q = quantum.extract %last[ 0] : !quantum.reg -> !quantum.bit
  quantum.dealloc %first : !quantum.reg
  return
}

func.func @stale(%q: !quantum.bit, %c: i1) {
  %old = quantum.alloc( 1) : !quantum.reg
  scf.if %c {
    %lost = quantum.insert %old[ 0], %q : !quantum.reg, !quantum.bit
  }
  %new = quantum.insert %old[ 0], %q : !quantum.reg, !quantum.bit
  %stale = quantum.extract %old[ 0] : !quantum.reg -> !quantum.bit
  quantum.dealloc %new : !quantum.reg
  %late = quantum.extract %new[ 0] : !quantum.reg -> !quantum.bit
  return
}

func.func @never_freed(%q: !quantum.bit) {
  %old = quantum.alloc( 1) : !quantum.reg
  %new = quantum.insert %old[ 0], %q : !quantum.reg, !quantum.bit
  return
}
