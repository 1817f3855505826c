util.func @a_slice_is_a_copy_and_nothing_leaks(%n: index, %i: index) -> i32 {
  %whole = util.buffer.alloc uninitialized : !util.buffer{%n}
  %copy = util.buffer.slice %whole[%i] : !util.buffer{%n} -> !util.buffer{%n}
  util.buffer.dealloc %whole : !util.buffer{%n}
  %x = util.buffer.load %copy[%i for %n] : !util.buffer{%n} -> i32
  util.return %x : i32
}

util.func @a_subspan_is_a_view(%n: index, %i: index) -> i32 {
  %whole = util.buffer.alloc uninitialized : !util.buffer{%n}
  %part = util.buffer.subspan %whole[%i] : !util.buffer{%n} -> !util.buffer{%n}
  util.buffer.dealloc %whole : !util.buffer{%n}
  %x = util.buffer.load %part[%i for %n] : !util.buffer{%n} -> i32
  util.return %x : i32
}
