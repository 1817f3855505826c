//! The languages. Each is one folder with one [`Definition`]; no other code asks which it has.

mod definition;
mod error;
pub(crate) mod layout;
pub(crate) mod log;
pub(crate) mod mlir;
mod sil;
mod vplan;

pub(crate) use definition::{Definition, Outline, ReadLater, Reference};
pub use error::ReadError;
pub use log::Pass;

use crate::ir::Language;

impl Language {
    pub(crate) fn definition(self) -> &'static Definition {
        match self {
            Self::Mlir => &mlir::DEFINITION,
            Self::Sil => &sil::DEFINITION,
            Self::VPlan => &vplan::DEFINITION,
        }
    }
}
