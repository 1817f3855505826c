//! What `.const` says, and which sources see it.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Definitions;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Constant {
    pub number: i64,
    pub source: usize,
    /// Whether `@public` stands before it.
    pub is_public: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Constants {
    earlier: FxHashMap<Box<str>, Constant>,
    /// Those of the shadowing sources, which no earlier source sees.
    later: FxHashMap<Box<str>, Constant>,
}

impl Definitions {
    pub fn may_be_constant(name: &str) -> bool {
        name.len() > 2 && !name.bytes().any(|byte| byte.is_ascii_lowercase())
    }

    /// Returns whether the name was free.
    pub fn add_constant(&mut self, name: &str, constant: Constant) -> bool {
        let own = match self.may_shadow(constant.source) {
            true => &mut self.constants.later,
            false => &mut self.constants.earlier,
        };
        own.insert(name.into(), constant).is_none()
    }

    /// The number that the first `.const` with this name gives it.
    pub fn first_constant(&self, name: &str) -> Option<i64> {
        let Constants { earlier, later } = &*self.constants;
        Some(earlier.get(name).or_else(|| later.get(name))?.number)
    }

    /// The number that `source` means by this name. A private constant would take the place of its variables.
    pub fn constant_in(&self, source: usize, name: &str) -> Option<i64> {
        Self::may_be_constant(name).then_some(())?;
        let Constants { earlier, later } = &*self.constants;
        let is_open =
            |it: &&Constant| it.is_public || it.source < self.options.first_private_source;
        let found = match self.may_shadow(source) {
            true => later.get(name).or(earlier.get(name).filter(is_open)),
            false => earlier.get(name),
        };
        Some(found?.number)
    }
}
