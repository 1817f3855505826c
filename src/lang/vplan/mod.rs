//! The plans of LLVM's loop vectorizer.

mod facts;
mod label;
mod log;
mod read;

use super::Definition;

pub(super) static DEFINITION: Definition = Definition {
    extensions: &["vplan"],
    telling_lines: &["VPlan '"],
    read: read::read,
    outlines: None,
    log: log::FORMAT,
    facts: &[facts::FACTS],
    module_wide_facts: &[],
    rules: &crate::embedded::VPLAN,
    follows_calls: false,
    ops_per_batch: 2000,
    location_comment: None,
};
