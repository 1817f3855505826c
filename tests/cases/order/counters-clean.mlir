// Writes of parallel loops whose indexes do not name every counter.

func.func @one_value(%in: memref<4x1xf32>, %out: memref<4xf32>) {
  affine.parallel (%i, %k) = (0, 0) to (4, 1) {
    %x = affine.load %in[%i, %k] : memref<4x1xf32>
    affine.store %x, %out[%i] : memref<4xf32>
  }
  return
}

func.func @flattened(%in: memref<4x4xf32>, %out: memref<16xf32>, %places: memref<4x4xindex>) {
  scf.forall (%i, %k) in (4, 4) {
    %x = memref.load %in[%i, %k] : memref<4x4xf32>
    %at = affine.apply affine_map<(i, k) -> (i * 4 + k)>(%i, %k)
    memref.store %x, %out[%at] : memref<16xf32>
    %given = memref.load %places[%i, %k] : memref<4x4xindex>
    memref.store %x, %out[%given] : memref<16xf32>
  }
  return
}

func.func @own_scratch(%in: memref<4x4xf32>) {
  scf.forall (%i, %k) in (4, 4) {
    %scratch = memref.alloca() : memref<4xf32>
    %x = memref.load %in[%i, %k] : memref<4x4xf32>
    memref.store %x, %scratch[%i] : memref<4xf32>
  }
  return
}

func.func @tiled(%in: memref<16xf32>, %out: memref<16xf32>) {
  affine.parallel (%tile) = (0) to (16) step (4) {
    affine.parallel (%i) = (%tile) to (%tile + 4) {
      %x = affine.load %in[%i] : memref<16xf32>
      affine.store %x, %out[%i] : memref<16xf32>
    }
  }
  return
}

func.func @same_data(%in: memref<4xf32>, %out: memref<4xf32>) {
  scf.forall (%i, %k) in (4, 4) {
    %x = memref.load %in[%i] : memref<4xf32>
    memref.store %x, %out[%i] : memref<4xf32>
  }
  return
}
