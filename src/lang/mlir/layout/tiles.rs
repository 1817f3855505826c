//! Reading Triton's types for tiles in shared memory.

use super::shaped::{Order, Shaped};
use crate::ir::scan;

/// The names that the type has had.
pub(super) const TYPES: [&str; 3] = ["!ttg.memdesc", "!tt.memdesc", "!triton_gpu.memdesc"];

/// The encodings that store a tile in just the bytes of its elements.
const UNPADDED_ENCODINGS: [&str; 5] = [
    "shared",
    "swizzled_shared",
    "nvmma_shared",
    "amd_rotating_shared",
    "shared_linear",
];

impl<'t> Shaped<'t> {
    /// An encoding, a memory space, perhaps `mutable`, and the shape of the whole if the type is of a part of a tile.
    pub(super) fn read_tile_parameters(&mut self, parameters: &[&'t str]) {
        self.space = Some(parameters.get(1).copied().unwrap_or_default());
        let extents = self.extents.as_deref().unwrap_or_default();
        let is_part = parameters.iter().skip(2).any(|whole| {
            let inner = whole.rsplit('x').map(|extent| extent.trim().parse().ok());
            *whole != "mutable" && inner.zip(extents.iter().rev()).any(|(a, &b)| a != b)
        });
        let is_packed = scan::scalar_bits(self.element).is_some_and(|bits| bits < 8);
        if is_part || is_packed || !parameters.first().is_some_and(|it| is_plain_encoding(it)) {
            self.order = Order::Other;
        }
    }
}

/// Whether a tile is neither padded nor shared out among the blocks of a cluster.
fn is_plain_encoding(encoding: &str) -> bool {
    let name = encoding.split(['.', '<']).nth(1).unwrap_or_default();
    let numbers = |key| scan::sizes(scan::value_of(encoding, key).unwrap_or_default());
    UNPADDED_ENCODINGS.contains(&name)
        && scan::value_of(encoding, "fp4Padded") != Some("true")
        && numbers("CTASplitNum").all(|parts| parts == 1)
        && (numbers("CGALayout").chain(numbers("block"))).all(|step| step == 0)
}
