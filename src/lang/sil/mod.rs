//! Swift's intermediate language.

mod facts;
mod log;
mod read;
mod structure;

use super::Definition;

pub(super) static DEFINITION: Definition = Definition {
    extensions: &["sil"],
    telling_lines: &[
        "sil ",
        "sil_",
        "import Builtin",
        "import Swift",
        "  *** SIL ",
    ],
    read: read::read,
    outlines: None,
    log: log::FORMAT,
    facts: &[
        facts::FACTS,
        facts::arguments::FACTS,
        facts::members::FACTS,
        structure::FACTS,
    ],
    module_wide_facts: &[],
    rules: &crate::embedded::SIL,
    follows_calls: false,
    // Many rules run for every batch, and each batch works out its types again.
    ops_per_batch: 8000,
    location_comment: Some("; loc "),
};
