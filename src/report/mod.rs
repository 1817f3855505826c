//! Findings as text, JSON and the other formats that people and tools read.

mod excerpt;
pub mod json;
pub mod text;
mod totals;

pub use text::Style;
pub use totals::Totals;
pub mod rows;
