memref.global "private" @dynamic_shared : memref<0xi8, 3>

func.func @slices(%a: memref<16xf32>, %n: index) {
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c16 = arith.constant 16 : index
  %0 = memref.subview %a[%c3] [4] [4] : memref<16xf32> to memref<4xf32, strided<[4], offset: ?>>
  %1 = memref.subview %a[%c4] [4] [4] : memref<16xf32> to memref<4xf32, strided<[4], offset: ?>> // out-of-bounds
  %perhaps_empty = memref.subview %a[%c16] [%n] [1] : memref<16xf32> to memref<?xf32, strided<[1], offset: ?>>
  %2 = memref.subview %a[%c3] [4] [-1] : memref<16xf32> to memref<4xf32, strided<[-1], offset: ?>>
  %3 = memref.subview %a[%c3] [5] [-1] : memref<16xf32> to memref<5xf32, strided<[-1], offset: ?>> // out-of-bounds
  return
}

func.func @carved(%n: index) {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c64 = arith.constant 64 : index
  %far = arith.constant 9223372036854775807 : index
  %arena = memref.alloca() : memref<128xi8>
  %0 = memref.view %arena[%c64][%c2] : memref<128xi8> to memref<?x2xcomplex<f64>>
  %1 = memref.view %arena[%c64][%c3] : memref<128xi8> to memref<?x2xcomplex<f64>> // out-of-bounds
  %2 = memref.view %arena[%c64][] : memref<128xi8> to memref<4xvector<3xf32>>
  %3 = memref.view %arena[%c64][] : memref<128xi8> to memref<5xvector<3xf32>> // out-of-bounds
  %4 = memref.view %arena[%n][] : memref<128xi8> to memref<16xindex>
  %5 = memref.view %arena[%far][] : memref<128xi8> to memref<1xf8E5M2> // out-of-bounds
  %inner = memref.view %arena[%c64][] : memref<128xi8> to memref<32xi8>
  %6 = memref.view %inner[%c2][] : memref<32xi8> to memref<16xbf16> // out-of-bounds
  %shared = memref.get_global @dynamic_shared : memref<0xi8, 3>
  %7 = memref.view %shared[%c64][] : memref<0xi8, 3> to memref<64xf32, 3>
  return
}

func.func @beyond_32_bits(%arena: memref<8589934592xi8>) {
  %half = arith.constant 4294967296 : index
  %0 = memref.view %arena[%half][] : memref<8589934592xi8> to memref<1073741824xf32>
  %1 = memref.view %arena[%half][] : memref<8589934592xi8> to memref<1073741825xf32> // out-of-bounds
  %unknown = memref.view %arena[%half][] : memref<8589934592xi8> to memref<4611686018427387904x4611686018427387904xf32>
  return
}

// The offset counts from the base address, and a parameter may be a part of something larger.
func.func @reinterpreted(%given: memref<f32>) {
  %a = memref.alloca() : memref<16xf32>
  %end = memref.subview %a[12] [4] [1] : memref<16xf32> to memref<4xf32, strided<[1], offset: 12>>
  %0 = memref.reinterpret_cast %end to offset: [0], sizes: [4, 4], strides: [4, 1] : memref<4xf32, strided<[1], offset: 12>> to memref<4x4xf32>
  %1 = memref.reinterpret_cast %a to offset: [1], sizes: [4, 4], strides: [4, 1] : memref<16xf32> to memref<4x4xf32, strided<[4, 1], offset: 1>> // out-of-bounds
  %2 = memref.reinterpret_cast %given to offset: [0], sizes: [64], strides: [1] : memref<f32> to memref<64xf32>
  return
}

// As `flatten-memref` writes a 2x2 slice at [2, 4] of a 4x8 buffer. Its last row ends outside, and is not read there.
func.func @flattened(%i: index) {
  %c11 = arith.constant 11 : index
  %c12 = arith.constant 12 : index
  %a = memref.alloca() : memref<32xf32>
  %0 = memref.reinterpret_cast %a to offset: [20], sizes: [16], strides: [1] : memref<32xf32> to memref<16xf32, strided<[1], offset: 20>>
  %row = affine.apply affine_map<()[s0] -> (s0 * 8)>()[%i]
  %x = memref.load %0[%row] : memref<16xf32, strided<[1], offset: 20>>
  %y = memref.load %0[%c11] : memref<16xf32, strided<[1], offset: 20>>
  %1 = memref.reinterpret_cast %a to offset: [20], sizes: [16], strides: [1] : memref<32xf32> to memref<16xf32, strided<[1], offset: 20>> // out-of-bounds
  %z = memref.load %1[%c12] : memref<16xf32, strided<[1], offset: 20>>
  return
}
