//! Following `#attribute` and `!type` aliases.

use crate::ir::Module;

/// Malformed aliases can lead round in a circle.
const MOST_ALIASES: usize = 200;

/// What an alias stands for, or the text itself.
pub(super) fn unalias<'t>(module: &'t Module, text: &'t str) -> &'t str {
    let is_alias = |text: &str| text.starts_with(['!', '#']) && !text.ends_with('>');
    let meaning = |text: &&'t str| module.alias(Some(*text).filter(|it| is_alias(it))?);
    let chain = std::iter::successors(Some(text), meaning);
    chain.take(MOST_ALIASES).last().unwrap_or(text)
}
