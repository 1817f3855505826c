//! The rules and op tables that ship inside the binary, as `build.rs` has compiled them.

/// The path and the text of each of some files.
pub(crate) type Files = &'static [(&'static str, &'static str)];

/// The rules of one language.
pub(crate) struct Rules {
    pub(crate) files: Files,
    /// Those files, compiled.
    pub(crate) image: &'static [u8],
    /// What their annotations ask for.
    pub(crate) annotated: &'static [u8],
}

/// An op table.
pub(crate) struct Table {
    /// Its path in `rules/tables/` without the extension, such as `mlir/memref`.
    pub(crate) name: &'static str,
    pub(crate) image: &'static [u8],
}

/// A part of `NAMES`.
const fn name(start: usize, len: usize) -> &'static str {
    NAMES.split_at(start).1.split_at(len).0
}

// `NAMES`, `TABLES`, and the rules of each language under its name.
include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
