// ARGS: --dialect own-traits.toml
func.func @host(%x: f32) {
  %v = kernel.splat %x : vector<4xi32>
  kernel.launch {
    %w = kernel.splat %x : vector<4xf32>
  }
  return
}
