!box = !fir.box<!fir.heap<f32>>

module {
fir.local {type = local} @clean_local : !box init {
^bb0(%original: !fir.ref<!box>, %copy: !fir.ref<!box>):
  %data = fir.allocmem f32
  %box = fir.embox %data : (!fir.heap<f32>) -> !box
  fir.store %box to %copy : !fir.ref<!box>
  fir.yield(%copy : !fir.ref<!box>)
} dealloc {
^bb0(%copy: !fir.ref<!box>):
  %box = fir.load %copy : !fir.ref<!box>
  %data = fir.box_addr %box : (!box) -> !fir.heap<f32>
  fir.freemem %data : !fir.heap<f32>
  fir.yield
}

fir.local {type = local} @leaky_local : !box init {
^bb0(%original: !fir.ref<!box>, %copy: !fir.ref<!box>):
  %data = fir.allocmem f32
  %box = fir.embox %data : (!fir.heap<f32>) -> !box
  fir.store %box to %copy : !fir.ref<!box>
  fir.yield(%copy : !fir.ref<!box>)
} dealloc {
^bb0(%copy: !fir.ref<!box>):
  %box = fir.load %copy : !fir.ref<!box>
  %data = fir.box_addr %box : (!box) -> !fir.heap<f32>
  fir.yield
}

fir.local {type = local} @local_freed_twice : !box init {
^bb0(%original: !fir.ref<!box>, %copy: !fir.ref<!box>):
  %data = fir.allocmem f32
  %box = fir.embox %data : (!fir.heap<f32>) -> !box
  fir.store %box to %copy : !fir.ref<!box>
  fir.yield(%copy : !fir.ref<!box>)
} dealloc {
^bb0(%copy: !fir.ref<!box>):
  %box = fir.load %copy : !fir.ref<!box>
  %data = fir.box_addr %box : (!box) -> !fir.heap<f32>
  fir.freemem %data : !fir.heap<f32>
  fir.freemem %data : !fir.heap<f32>
  fir.yield
}

omp.declare_reduction @clean_sum : !fir.ref<!box> alloc {
  %slot = fir.alloca !box
  omp.yield(%slot : !fir.ref<!box>)
} init {
^bb0(%original: !fir.ref<!box>, %copy: !fir.ref<!box>):
  %data = fir.allocmem f32
  %box = fir.embox %data : (!fir.heap<f32>) -> !box
  fir.store %box to %copy : !fir.ref<!box>
  omp.yield(%copy : !fir.ref<!box>)
} combiner {
^bb0(%sum: !fir.ref<!box>, %part: !fir.ref<!box>):
  %temporary = fir.allocmem f32
  fir.freemem %temporary : !fir.heap<f32>
  omp.yield(%sum : !fir.ref<!box>)
} cleanup {
^bb0(%copy: !fir.ref<!box>):
  %box = fir.load %copy : !fir.ref<!box>
  %data = fir.box_addr %box : (!box) -> !fir.heap<f32>
  fir.freemem %data : !fir.heap<f32>
  omp.yield
}

// The combiner frees only its own buffer.
omp.declare_reduction @leaky_sum : !fir.ref<!box> alloc {
  %slot = fir.alloca !box
  omp.yield(%slot : !fir.ref<!box>)
} init {
^bb0(%original: !fir.ref<!box>, %copy: !fir.ref<!box>):
  %data = fir.allocmem f32
  %box = fir.embox %data : (!fir.heap<f32>) -> !box
  fir.store %box to %copy : !fir.ref<!box>
  omp.yield(%copy : !fir.ref<!box>)
} combiner {
^bb0(%sum: !fir.ref<!box>, %part: !fir.ref<!box>):
  %temporary = fir.allocmem f32
  fir.freemem %temporary : !fir.heap<f32>
  omp.yield(%sum : !fir.ref<!box>)
} cleanup {
^bb0(%copy: !fir.ref<!box>):
  %box = fir.load %copy : !fir.ref<!box>
  %data = fir.box_addr %box : (!box) -> !fir.heap<f32>
  omp.yield
}

fir.declare_reduction @leaky_concurrent_sum : !fir.ref<!box> alloc {
  %slot = fir.alloca !box
  fir.yield(%slot : !fir.ref<!box>)
} init {
^bb0(%original: !fir.ref<!box>, %copy: !fir.ref<!box>):
  %data = fir.allocmem f32
  %box = fir.embox %data : (!fir.heap<f32>) -> !box
  fir.store %box to %copy : !fir.ref<!box>
  fir.yield(%copy : !fir.ref<!box>)
} combiner {
^bb0(%sum: !fir.ref<!box>, %part: !fir.ref<!box>):
  fir.yield(%sum : !fir.ref<!box>)
} cleanup {
^bb0(%copy: !fir.ref<!box>):
  %box = fir.load %copy : !fir.ref<!box>
  %data = fir.box_addr %box : (!box) -> !fir.heap<f32>
  fir.yield
}

fir.declare_reduction @leaky_combiner : !fir.ref<!box> alloc {
  %slot = fir.alloca !box
  fir.yield(%slot : !fir.ref<!box>)
} init {
^bb0(%original: !fir.ref<!box>, %copy: !fir.ref<!box>):
  %data = fir.allocmem f32
  %box = fir.embox %data : (!fir.heap<f32>) -> !box
  fir.store %box to %copy : !fir.ref<!box>
  fir.yield(%copy : !fir.ref<!box>)
} combiner {
^bb0(%sum: !fir.ref<!box>, %part: !fir.ref<!box>):
  %temporary = fir.allocmem f32
  fir.yield(%sum : !fir.ref<!box>)
} cleanup {
^bb0(%copy: !fir.ref<!box>):
  %box = fir.load %copy : !fir.ref<!box>
  %data = fir.box_addr %box : (!box) -> !fir.heap<f32>
  fir.freemem %data : !fir.heap<f32>
  fir.yield
}
}
