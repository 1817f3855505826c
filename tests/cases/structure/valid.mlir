!row = memref<4xf32>
%sum = arith.addi %one, %one : i32
%one = arith.constant 1 : i32

"netlist.circuit"() ({
  %q = "netlist.reg"(%d) {clock = @undeclared} : (i1) -> i1
  %d = "netlist.not"(%q) : (i1) -> i1
}) : () -> ()

func.func private @take(memref<4 x f32, affine_map<(i) -> (i)>, 0>)
func.func @spellings(%m: !row) {
  call @take(%m) : (memref<4xf32>) -> ()
  return
}

func.func @order(%x: i32) -> i32 {
  cf.br ^first
^second:
  return %a : i32
^dead:
  %b = arith.addi %c, %a : i32
  %c = arith.addi %x, %x : i32
  "other.leave"() : () -> ()
^first:
  %a = arith.addi %x, %x : i32
  cf.br ^second
}

llvm.func @declared_with_braces() {}
llvm.func @print(!llvm.ptr, ...)
llvm.func @extra_operands(%p: !llvm.ptr, %x: i32) {
  llvm.call @print(%p, %x) vararg(!llvm.func<void (ptr, ...)>) : (!llvm.ptr, i32) -> ()
  llvm.call @declared_with_braces() ["tag"(%x : i32)] : () -> ()
  llvm.return
}

module attributes {gpu.container_module} {
  gpu.binary @compiled [#gpu.object<#nvvm.target, "">]
  func.func @launch(%n: index) {
    gpu.launch_func @compiled::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

func.func @where(%mask: !fir.ref<!fir.array<4x!fir.logical<4>>>, %a: !fir.ref<!fir.array<4xf32>>) {
  hlfir.where {
    hlfir.yield %mask : !fir.ref<!fir.array<4x!fir.logical<4>>>
  } do {
    hlfir.region_assign {
      hlfir.yield %a : !fir.ref<!fir.array<4xf32>>
    } to {
      hlfir.yield %a : !fir.ref<!fir.array<4xf32>>
    }
  }
  return
}
