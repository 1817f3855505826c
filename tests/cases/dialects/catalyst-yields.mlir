// The loop hands the old state to its next round.
func.func @yields_old_state(%q: !quantum.bit, %lb: index, %ub: index) {
  %r = quantum.alloc(2) : !quantum.reg
  %last = scf.for %i = %lb to %ub step %ub iter_args(%old = %r) -> !quantum.reg {
    %new = quantum.insert %old[0], %q : !quantum.reg, !quantum.bit
    scf.yield %old : !quantum.reg
  }
  quantum.dealloc %last : !quantum.reg
  return
}

// Clean: it hands on the new one.
func.func @yields_new_state(%q: !quantum.bit, %lb: index, %ub: index) {
  %r = quantum.alloc(2) : !quantum.reg
  %last = scf.for %i = %lb to %ub step %ub iter_args(%old = %r) -> !quantum.reg {
    %new = quantum.insert %old[0], %q : !quantum.reg, !quantum.bit
    scf.yield %new : !quantum.reg
  }
  %bit = quantum.extract %last[0] : !quantum.reg -> !quantum.bit
  quantum.dealloc %last : !quantum.reg
  return
}

// Clean: the old state is only freed.
func.func @frees_old_state(%q: !quantum.bit) {
  %r = quantum.alloc(2) : !quantum.reg
  %new = quantum.insert %r[0], %q : !quantum.reg, !quantum.bit
  cf.br ^end(%r : !quantum.reg)
^end(%old: !quantum.reg):
  quantum.dealloc %old : !quantum.reg
  return
}
