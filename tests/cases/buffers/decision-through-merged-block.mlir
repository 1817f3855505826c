// Block merging passes the array of a decision's outcomes as an argument. Which frees run is then a gap, and no leak.
func.func private @dealloc_helper(memref<?xindex>, memref<?xindex>, memref<?xi1>, memref<?xi1>, memref<?xi1>)

func.func @merged(%skip: i1, %others: memref<?xi1>, %other: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %true = arith.constant true
  cf.cond_br %skip, ^free(%others, %other : memref<?xi1>, memref<4xf32>), ^decide
^decide:
  %buffer = memref.alloc() : memref<4xf32>
  %address = memref.extract_aligned_pointer_as_index %buffer : memref<4xf32> -> index
  %addresses = memref.alloca(%c1) : memref<?xindex>
  %retained = memref.alloca(%c0) : memref<?xindex>
  %flags = memref.alloca(%c1) : memref<?xi1>
  %to_free = memref.alloca(%c1) : memref<?xi1>
  %owned = memref.alloca(%c0) : memref<?xi1>
  memref.store %address, %addresses[%c0] : memref<?xindex>
  memref.store %true, %flags[%c0] : memref<?xi1>
  call @dealloc_helper(%addresses, %retained, %flags, %to_free, %owned)
    : (memref<?xindex>, memref<?xindex>, memref<?xi1>, memref<?xi1>, memref<?xi1>) -> ()
  cf.br ^free(%to_free, %buffer : memref<?xi1>, memref<4xf32>)
^free(%outcomes: memref<?xi1>, %candidate: memref<4xf32>):
  %must_free = memref.load %outcomes[%c0] : memref<?xi1>
  cf.cond_br %must_free, ^release, ^done
^release:
  memref.dealloc %candidate : memref<4xf32>
  cf.br ^done
^done:
  return
}
