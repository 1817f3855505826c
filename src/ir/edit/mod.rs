//! Building and editing IR.

mod error;

pub use error::EditError;
