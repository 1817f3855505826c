//! Hints for reading an op's custom syntax.

use serde::Deserialize;

/// An entry's `syntax` table.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Syntax {
    /// The dialect of the bare op names in its regions.
    pub(crate) default_dialect: Option<String>,
}

impl Syntax {
    /// Takes over each hint that `later` gives.
    pub(super) fn update(&mut self, later: &Self) {
        if later.default_dialect.is_some() {
            self.default_dialect.clone_from(&later.default_dialect);
        }
    }
}
