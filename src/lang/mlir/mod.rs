//! MLIR of any dialect, Flang's FIR included.

mod aliases;
mod handles;
mod layout;
mod log;
mod read;
mod scopes;
mod source_names;
mod stated;
pub(crate) mod tags;
pub(crate) mod tbaa;
mod types;
mod unknown;

use super::Definition;

pub(super) static DEFINITION: Definition = Definition {
    extensions: &["mlir", "fir", "ttir", "ttgir"],
    telling_lines: &[
        "module ",
        "func.func ",
        "\"builtin.module\"",
        "// -----// IR Dump",
    ],
    read: read::read,
    outlines: Some(read::outlines),
    log: log::FORMAT,
    facts: &[
        scopes::FACTS,
        types::FACTS,
        layout::types::FACTS,
        layout::ops::FACTS,
        layout::loops::FACTS,
        layout::sets::FACTS,
        layout::members::FACTS,
        layout::initialisers::FACTS,
        tags::FACTS,
        tags::indexed::FACTS,
        handles::FACTS,
        unknown::FACTS,
        source_names::FACTS,
    ],
    module_wide_facts: &["storage_slot", "storage_member"],
    rules: &crate::embedded::MLIR,
    follows_calls: true,
    ops_per_batch: 8000,
    location_comment: None,
};
