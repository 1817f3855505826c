//! From a stream of text to modules: telling its language, and splitting it into chunks and dumps.

mod detect;
mod entries;
mod file;
mod margin;
mod parts;
mod salvage;
mod stop;
mod tidy;

pub use detect::Unreadable;
pub use entries::Input;
pub(crate) use entries::{Dump, Entries, Entry};
pub(crate) use file::File;
pub(crate) use stop::Stop;
pub use stop::TRUNCATED;
