// A small image classifier on tensors. The harness repeats it with another prefix than `@net_`.

func.func private @net_dense(%x: tensor<?x32xf32>, %w: tensor<32x32xf32>, %b: tensor<32xf32>) -> tensor<?x32xf32> {
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %x, %c0 : tensor<?x32xf32>
  %empty = tensor.empty(%rows) : tensor<?x32xf32>
  %bias = linalg.broadcast ins(%b : tensor<32xf32>) outs(%empty : tensor<?x32xf32>) dimensions = [0]
  %y = linalg.matmul ins(%x, %w : tensor<?x32xf32>, tensor<32x32xf32>) outs(%bias : tensor<?x32xf32>) -> tensor<?x32xf32>
  return %y : tensor<?x32xf32>
}

func.func private @net_softmax(%x: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %x, %c0 : tensor<?x?xf32>
  %columns = tensor.dim %x, %c1 : tensor<?x?xf32>
  %empty = tensor.empty(%rows, %columns) : tensor<?x?xf32>
  %powers = linalg.exp ins(%x : tensor<?x?xf32>) outs(%empty : tensor<?x?xf32>) -> tensor<?x?xf32>
  %column = tensor.empty(%rows) : tensor<?xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%column : tensor<?xf32>) -> tensor<?xf32>
  %sums = linalg.reduce { arith.addf } ins(%powers : tensor<?x?xf32>) outs(%zeros : tensor<?xf32>) dimensions = [1]
  %wide = linalg.broadcast ins(%sums : tensor<?xf32>) outs(%empty : tensor<?x?xf32>) dimensions = [1]
  %y = linalg.div ins(%powers, %wide : tensor<?x?xf32>, tensor<?x?xf32>) outs(%empty : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %y : tensor<?x?xf32>
}

func.func private @net_attend(%x: tensor<?x32xf32>, %w: tensor<3x32x32xf32>, %b: tensor<32xf32>) -> tensor<?x32xf32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %x, %c0 : tensor<?x32xf32>
  %wq = tensor.extract_slice %w[0, 0, 0] [1, 32, 32] [1, 1, 1] : tensor<3x32x32xf32> to tensor<32x32xf32>
  %wk = tensor.extract_slice %w[1, 0, 0] [1, 32, 32] [1, 1, 1] : tensor<3x32x32xf32> to tensor<32x32xf32>
  %wv = tensor.extract_slice %w[2, 0, 0] [1, 32, 32] [1, 1, 1] : tensor<3x32x32xf32> to tensor<32x32xf32>
  %q = call @net_dense(%x, %wq, %b) : (tensor<?x32xf32>, tensor<32x32xf32>, tensor<32xf32>) -> tensor<?x32xf32>
  %k = call @net_dense(%x, %wk, %b) : (tensor<?x32xf32>, tensor<32x32xf32>, tensor<32xf32>) -> tensor<?x32xf32>
  %v = call @net_dense(%x, %wv, %b) : (tensor<?x32xf32>, tensor<32x32xf32>, tensor<32xf32>) -> tensor<?x32xf32>
  %turned = tensor.empty(%rows) : tensor<32x?xf32>
  %kt = linalg.transpose ins(%k : tensor<?x32xf32>) outs(%turned : tensor<32x?xf32>) permutation = [1, 0]
  %square = tensor.empty(%rows, %rows) : tensor<?x?xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%square : tensor<?x?xf32>) -> tensor<?x?xf32>
  %scores = linalg.matmul ins(%q, %kt : tensor<?x32xf32>, tensor<32x?xf32>) outs(%zeros : tensor<?x?xf32>) -> tensor<?x?xf32>
  %weights = call @net_softmax(%scores) : (tensor<?x?xf32>) -> tensor<?x?xf32>
  %y = linalg.matmul ins(%weights, %v : tensor<?x?xf32>, tensor<?x32xf32>) outs(%x : tensor<?x32xf32>) -> tensor<?x32xf32>
  return %y : tensor<?x32xf32>
}

func.func private @net_patches(%image: tensor<1x16x16x3xf32>, %filter: tensor<3x3x3x32xf32>) -> tensor<64x32xf32> {
  %zero = arith.constant 0.0 : f32
  %padded = tensor.pad %image low[0, 1, 1, 0] high[0, 1, 1, 0] {
  ^bb0(%n: index, %h: index, %w: index, %c: index):
    tensor.yield %zero : f32
  } : tensor<1x16x16x3xf32> to tensor<1x18x18x3xf32>
  %large = tensor.empty() : tensor<1x16x16x32xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%large : tensor<1x16x16x32xf32>) -> tensor<1x16x16x32xf32>
  %features = linalg.conv_2d_nhwc_hwcf ins(%padded, %filter : tensor<1x18x18x3xf32>, tensor<3x3x3x32xf32>)
      outs(%zeros : tensor<1x16x16x32xf32>) -> tensor<1x16x16x32xf32>
  %window = tensor.empty() : tensor<2x2xf32>
  %small = tensor.empty() : tensor<1x8x8x32xf32>
  %floor = linalg.fill ins(%zero : f32) outs(%small : tensor<1x8x8x32xf32>) -> tensor<1x8x8x32xf32>
  %pooled = linalg.pooling_nhwc_max {strides = dense<2> : tensor<2xi64>}
      ins(%features, %window : tensor<1x16x16x32xf32>, tensor<2x2xf32>)
      outs(%floor : tensor<1x8x8x32xf32>) -> tensor<1x8x8x32xf32>
  %patches = tensor.collapse_shape %pooled [[0, 1, 2], [3]] : tensor<1x8x8x32xf32> into tensor<64x32xf32>
  return %patches : tensor<64x32xf32>
}

func.func @net_classify(%image: tensor<1x16x16x3xf32>, %filter: tensor<3x3x3x32xf32>, %w: tensor<?x3x32x32xf32>,
                        %b: tensor<32xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %layers = tensor.dim %w, %c0 : tensor<?x3x32x32xf32>
  %patches = call @net_patches(%image, %filter) : (tensor<1x16x16x3xf32>, tensor<3x3x3x32xf32>) -> tensor<64x32xf32>
  %first = tensor.cast %patches : tensor<64x32xf32> to tensor<?x32xf32>
  %last = scf.for %layer = %c0 to %layers step %c1 iter_args(%x = %first) -> tensor<?x32xf32> {
    %own = tensor.extract_slice %w[%layer, 0, 0, 0] [1, 3, 32, 32] [1, 1, 1, 1] : tensor<?x3x32x32xf32> to tensor<3x32x32xf32>
    %mixed = func.call @net_attend(%x, %own, %b) : (tensor<?x32xf32>, tensor<3x32x32xf32>, tensor<32xf32>) -> tensor<?x32xf32>
    %next = linalg.tanh ins(%mixed : tensor<?x32xf32>) outs(%x : tensor<?x32xf32>) -> tensor<?x32xf32>
    scf.yield %next : tensor<?x32xf32>
  }
  %scores = tensor.cast %last : tensor<?x32xf32> to tensor<?x?xf32>
  %classes = call @net_softmax(%scores) : (tensor<?x?xf32>) -> tensor<?x?xf32>
  return %classes : tensor<?x?xf32>
}
