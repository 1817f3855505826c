//! The place in the user's program that a `loc` names.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::{Function, Module, scan};

/// A `"file":line:column`. The column is 0 if it is not given.
#[derive(Clone, Debug)]
pub(crate) struct FilePosition {
    pub(crate) file: String,
    pub(crate) line: u32,
    pub(crate) column: u32,
}

/// What the aliases that were looked into lead to. Inlining makes long chains of them, which many ops share.
#[derive(Debug, Default)]
pub(super) struct AliasPositions(Mutex<FxHashMap<Box<str>, Option<FilePosition>>>);

impl Module {
    /// The first position in a location of `function`, through aliases. Of a call site that is the callee's place.
    pub(crate) fn first_file_position(
        &self,
        function: &Function,
        location: &str,
    ) -> Option<FilePosition> {
        // A function from another file means that file's aliases, which have stayed behind.
        if function.source.name() != self.source.name() {
            let mut strings = scan::tokens(location).filter(|it| it.text.starts_with('"'));
            return strings.find_map(|it| position(it.text, &location[it.end()..]));
        }
        let known = self.alias_positions.0.lock();
        let mut known = known.unwrap_or_else(PoisonError::into_inner);
        let mut pending = vec![("", location, scan::tokens(location))];
        while let Some((_, text, tokens)) = pending.last_mut() {
            let Some(token) = tokens.next() else {
                pending.pop();
                continue;
            };
            let found = if token.text.starts_with('"') {
                position(token.text, &text[token.end()..])
            } else if let Some(earlier) = known.get(token.text) {
                earlier.clone()
            } else {
                if let Some(meaning) = self.alias(token.text).filter(|it| it.starts_with("loc")) {
                    known.insert(token.text.into(), None);
                    pending.push((token.text, meaning, scan::tokens(meaning)));
                }
                None
            };
            if found.is_some() {
                let aliases = pending[1..].iter().map(|&(alias, ..)| alias.into());
                known.extend(aliases.map(|alias| (alias, found.clone())));
                return found;
            }
        }
        None
    }
}

/// The position that a string starts, if `rest` goes on with a line.
fn position(string: &str, rest: &str) -> Option<FilePosition> {
    let mut tokens = scan::tokens(rest);
    let mut number = || {
        let colon = tokens.next().filter(|colon| colon.text == ":");
        colon.and(tokens.next()?.text.parse().ok())
    };
    Some(FilePosition {
        line: number().filter(|&line| line > 0)?,
        column: number().unwrap_or(0),
        file: scan::unescape(scan::unquote(string)),
    })
}
