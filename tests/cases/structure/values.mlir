// One finding for each value, however many uses it has.
func.func @misspelt(%x: f32) -> f32 {
  %a = arith.addf %y, %x : f32
  %b = arith.addf %y, %a : f32
  return %b : f32
}

func.func @one_arm(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^left, ^join
^left:
  %twice = arith.addi %x, %x : i32
  cf.br ^join
^join:
  return %twice : i32
}

func.func @own_result(%c: i1, %x: i32) -> i32 {
  %r = scf.if %c -> i32 {
    scf.yield %r : i32
  } else {
    scf.yield %x : i32
  }
  return %r : i32
}

// The block cannot be reached, but the region in it has an entry of its own.
func.func @region_in_dead_block(%c: i1) {
  return
^dead:
  scf.if %c {
    %sum = arith.addi %one, %one : i32
    %one = arith.constant 1 : i32
  }
  return
}

func.func @captures_later_value() -> i32 {
  return %limit : i32
}
%limit = arith.constant 255 : i32

// The double free could follow from the misplaced definition, so it is not reported.
func.func @hides_lifetimes() {
  %m = memref.alloc(%n) : memref<?xf32>
  %n = arith.constant 4 : index
  memref.dealloc %m : memref<?xf32>
  memref.dealloc %m : memref<?xf32>
  return
}
