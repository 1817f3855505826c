//! The rules and op tables that ship inside the binary.

/// The path and the text of each file under `rules/`.
pub(crate) const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
