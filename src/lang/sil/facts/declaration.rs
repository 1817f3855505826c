//! What a Swift type declaration says about the values of that type.

use super::shape::UNKNOWN;
use crate::ir::scan;
use crate::lang::sil::read::signature::{element_len, is_name_part, list};

/// Stands for the box that holds an indirect case's payload.
const BOX: &str = "{}";

#[derive(Debug, Default)]
pub(super) struct Declaration {
    /// The rows of `type_declared`.
    pub(super) words: Vec<&'static str>,
    /// The name and type of each stored property or enum case, in order.
    pub(super) members: Vec<(Box<str>, Box<str>)>,
    pub(super) generic_parameters: Vec<Box<str>>,
    /// What a protocol or its associated types must conform to.
    pub(super) bounds: Vec<Box<str>>,
    pub(super) has_hidden_members: bool,
    is_indirect: bool,
}

/// The names that `text` requires a conformance to, as `P` and `Q` in `T : P & Q`.
pub(super) fn bounds(text: &str) -> impl Iterator<Item = &str> {
    text.split(':')
        .skip(1)
        .flat_map(|listed| listed.split([',', '&']))
        .filter_map(|rest| {
            let rest = rest.trim_ascii_start();
            let (name, after) = rest.split_at(
                rest.find(|it| !is_name_part(it) && it != '.')
                    .unwrap_or(rest.len()),
            );
            let is_subject = name.starts_with("Self.") || after.starts_with(" ==");
            (!name.is_empty() && !is_subject).then_some(name)
        })
}

/// The name of the generic parameter that `clause` declares, as in `each T : P`.
pub(super) fn parameter_name(clause: &str) -> Option<&str> {
    let declared = clause.split(':').next()?.split(" where ").next()?;
    declared.split_ascii_whitespace().last()
}

impl Declaration {
    pub(super) fn parse(text: &str) -> Self {
        let mut declaration = Self::default();
        let (head, body) = text.split_once('{').unwrap_or((text, ""));
        let direct = head.strip_prefix("indirect ");
        declaration.is_indirect = direct.is_some();
        declaration.head(direct.unwrap_or(head));
        let mut depth = 0_usize;
        let lines = body
            .lines()
            .map(|line| line.split("//").next().unwrap_or(line));
        for piece in lines.flat_map(|line| line.split_inclusive(['{', '}', ';'])) {
            if depth == 0 {
                declaration.member(piece);
            }
            depth = (depth + usize::from(piece.ends_with('{')))
                .saturating_sub(piece.ends_with('}').into());
        }
        declaration
    }

    fn head(&mut self, head: &str) {
        let keywords = ["class", "actor", "struct", "enum", "protocol"].into_iter();
        self.words
            .extend(keywords.filter(|word| head.starts_with(word)));
        if head.starts_with("protocol") {
            self.bounds.extend(bounds(head).map(Box::from));
            return;
        }
        let mut rest = &head[head.find(['<', ':']).unwrap_or(head.len())..];
        if let Some(parameters) = rest.strip_prefix('<') {
            self.words.push("generic");
            rest = list(parameters, |text| {
                self.generic_parameters
                    .extend(parameter_name(text).map(Box::from))
            })
            .unwrap_or("");
        }
        let inherited = rest.split("where ").next().unwrap_or(rest);
        let suppressed = ["~Copyable", "~Escapable"].into_iter();
        self.words
            .extend(suppressed.filter(|word| inherited.contains(word)));
    }

    /// `piece` is a line of the body, or its part up to a brace.
    fn member(&mut self, piece: &str) {
        if self.words == ["protocol"] {
            let associated = piece
                .split_once("associatedtype ")
                .map_or("", |(_, rest)| rest);
            return self.bounds.extend(bounds(associated).map(Box::from));
        }
        let mut words = scan::tokens(piece).filter(|token| token.depth == 0);
        let is_keyword =
            |word| ["var", "let", "case", "func", "init", "static", "class"].contains(&word);
        let Some(keyword) = words.find(|token| is_keyword(token.text)) else {
            return;
        };
        let (modifiers, rest) = (&piece[..keyword.at], &piece[keyword.end()..]);
        let rest = rest.trim_end_matches(['{', '}', ';']);
        match keyword.text {
            "case" => {
                for case in scan::comma_separated(rest) {
                    let (name, payload) = case.split_at(case.find('(').unwrap_or(case.len()));
                    let is_boxed =
                        (self.is_indirect || modifiers.contains("indirect")) && !payload.is_empty();
                    let payload = if payload.is_empty() { "()" } else { payload };
                    self.add(name, if is_boxed { BOX } else { payload });
                }
            }
            "var" | "let" if modifiers.contains("@_hasStorage") || !piece.ends_with('{') => {
                let (name, rest) = rest.split_once(':').unwrap_or((rest, UNKNOWN));
                let written = rest[..element_len(rest.as_bytes())]
                    .split(" = ")
                    .next()
                    .unwrap_or(rest);
                self.add(
                    name,
                    if modifiers.contains("unowned(unsafe)") {
                        UNKNOWN
                    } else {
                        written
                    },
                );
            }
            // What stores a lazy or wrapped property need not be printed.
            "var" if modifiers.contains("lazy ") || has_wrapper(modifiers) => {
                self.has_hidden_members = true
            }
            _ => {}
        }
    }

    fn add(&mut self, name: &str, written: &str) {
        let name = name.trim_ascii().trim_matches('`');
        self.members
            .push((name.into(), written.trim_ascii().into()));
    }
}

fn has_wrapper(modifiers: &str) -> bool {
    (modifiers.split('@').skip(1)).any(|attribute| attribute.starts_with(char::is_uppercase))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_stored_properties_are_members() {
        let declaration = Declaration::parse(
            "struct Row<Item : ~Copyable> : ~Escapable {
              @_hasStorage public var items: [Item] { get set }
              @_hasStorage let first: Item? { get }
              var count: Int { get }
              static var shared: Node
              static func < (a: Row, b: Row) -> Bool
              struct Inner { var node: Node }
              unowned(unsafe) var parent: Node
              let name: String // var other: Int
            }",
        );
        assert_eq!(declaration.words, ["struct", "generic", "~Escapable"]);
        let members = [
            ("items", "[Item]"),
            ("first", "Item?"),
            ("parent", "_"),
            ("name", "String"),
        ];
        assert_eq!(
            declaration.members,
            members.map(|(name, text)| (name.into(), text.into()))
        );
    }
}
