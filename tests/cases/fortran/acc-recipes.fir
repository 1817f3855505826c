// The second recipe has no region that frees its copy.
!array = !fir.array<?xf32>
module {
acc.private.recipe @freed : !fir.box<!array> init {
^bb0(%original: !fir.box<!array>):
  %count = arith.constant 4 : index
  %shape = fir.shape %count : (index) -> !fir.shape<1>
  %data = fir.allocmem !array, %count
  %copy = fir.embox %data(%shape) : (!fir.heap<!array>, !fir.shape<1>) -> !fir.box<!array>
  acc.yield %copy : !fir.box<!array>
} destroy {
^bb0(%original: !fir.box<!array>, %copy: !fir.box<!array>):
  %address = fir.box_addr %copy : (!fir.box<!array>) -> !fir.ref<!array>
  %data = fir.convert %address : (!fir.ref<!array>) -> !fir.heap<!array>
  fir.freemem %data : !fir.heap<!array>
  acc.terminator
}

acc.private.recipe @leaky : !fir.box<!array> init {
^bb0(%original: !fir.box<!array>):
  %count = arith.constant 4 : index
  %shape = fir.shape %count : (index) -> !fir.shape<1>
  %data = fir.allocmem !array, %count
  %copy = fir.embox %data(%shape) : (!fir.heap<!array>, !fir.shape<1>) -> !fir.box<!array>
  acc.yield %copy : !fir.box<!array>
}
}
