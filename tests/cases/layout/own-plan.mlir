// ARGS: --dialect own-plan.toml
module attributes {npu.sram = 1024} {
  func.func @f(%arena: memref<64xi8>) {
    %c32 = arith.constant 32 : index
    %a = "npu.tile"() {offset = 512, bytes = 512} : () -> !npu.tile
    %b = "npu.tile"() {offset = 768, bytes = 512} : () -> !npu.tile // out-of-bounds
    %c = "npu.window"(%arena, %c32) : (memref<64xi8>, index) -> memref<8xf32>
    %d = "npu.window"(%arena, %c32) : (memref<64xi8>, index) -> memref<9xf32> // out-of-bounds
    return
  }
}
