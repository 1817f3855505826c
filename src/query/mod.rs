//! Questions about a module: queries, derivations, live ranges, alias tags, memory and pictures.

mod analysis;
mod catalog;
mod description;
mod entries;
mod export;
mod liveness;
pub(crate) mod memory;
mod mentions;
mod outline;
pub(crate) mod picture;
mod questions;
mod rows;
pub(crate) mod tags;
mod why;

pub use analysis::Analysis;
pub use catalog::{Catalog, RelationDoc};
pub use description::{Description, State};
pub use entries::CheckEntry;
pub(crate) use export::push_escaped;
pub use liveness::{LiveRange, Liveness, Overlap, Point, PointerStatus, Values};
pub use mentions::Mention;
pub use outline::{Heading, HeadingKind};
pub use picture::{Picture, Subject};
pub use rows::Rows;
pub use why::{Derivation, Reason, Step};
