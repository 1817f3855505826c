//! The outermost structure of a type, in SIL's spelling or in Swift's.

use std::borrow::Cow;

use crate::lang::sil::read::signature::{attribute, element_len, is_name_part, list};

/// A longer type counts as unknown, which keeps nested types from taking quadratic time.
pub(super) const LONGEST_TYPE: usize = 2000;

/// Stands for a type that the text does not settle.
pub(super) const UNKNOWN: &str = "_";

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Shape<'t> {
    /// Without generic arguments, or else `tuple`, `function`, `box`, `any` or `moveOnly`.
    pub(super) name: Cow<'t, str>,
    /// A tuple's elements, or the generic arguments of all names in a path.
    pub(super) parts: Vec<&'t str>,
}

/// The type that `text` starts with, without `$` or `*`, up to where a list or an instruction goes on.
pub(super) fn leading_type(text: &str) -> &str {
    let text = text.trim_ascii_start().trim_start_matches(['$', '*']);
    let text = &text[..text.floor_char_boundary(LONGEST_TYPE + 1)];
    text[..element_len(text.as_bytes())].trim_ascii_end()
}

impl<'t> Shape<'t> {
    fn named(name: &'t str) -> Option<Self> {
        let (name, parts) = (name.into(), Vec::new());
        Some(Self { name, parts })
    }

    /// The shape of the type that `text` starts with; `None` for a metatype, a thin function and the like.
    pub(super) fn of(mut text: &'t str) -> Option<Self> {
        if text.len() > LONGEST_TYPE || text == UNKNOWN {
            return None;
        }
        while let Some((name, rest)) = attribute(text) {
            text = match name {
                "callee_guaranteed" | "callee_owned" => return Self::named("function"),
                "noescape" | "escaping" | "async" | "isolated" | "Sendable" | "MainActor" => rest,
                "moveOnly" => {
                    let (name, parts) = (name.into(), vec![rest]);
                    return Some(Self { name, parts });
                }
                _ => return None,
            };
        }
        if text.ends_with(".Type") && !text.contains("->") {
            return None;
        }
        let (mut shape, rest) = match text.as_bytes().first()? {
            b'{' | b'<' => return Self::named("box"),
            b'[' if text.contains(" of ") => return None,
            b'[' => {
                let mut array = Self::named("Array")?;
                let rest = list(&text[1..], |element| array.parts.push(element))?;
                if array.parts.iter().any(|element| element.contains(':')) {
                    array = Self::named("Dictionary")?;
                }
                (array, rest)
            }
            b'(' => {
                let mut tuple = Self::named("tuple")?;
                let rest = list(&text[1..], |element| {
                    tuple.parts.push(without_label(element))
                })?;
                if ["->", "throws", "async"]
                    .iter()
                    .any(|word| rest.starts_with(word))
                {
                    return Self::named("function");
                }
                (tuple, rest)
            }
            _ if text.starts_with("any ") => return Self::named("any"),
            _ => Self::nominal(text)?,
        };
        // In `[Int].Index`, the sugar is only the start of a path.
        if rest.trim_start_matches(['?', '!']).starts_with('.') {
            return None;
        }
        if rest.starts_with(['?', '!']) {
            shape = Self::named("Optional")?;
            shape.parts.push(&text[..text.len() - rest.len()]);
        }
        Some(shape)
    }

    /// Reads a path such as `Outer<Int>.Inner`.
    fn nominal(mut text: &'t str) -> Option<(Self, &'t str)> {
        let mut shape = Self::named("")?;
        loop {
            let is_name = |c: char| is_name_part(c) || c == '.';
            let (name, rest) = text.split_at(text.find(|c| !is_name(c)).unwrap_or(text.len()));
            shape.name += name.strip_prefix("Swift.").unwrap_or(name);
            text = match rest.strip_prefix('<') {
                Some(arguments) => list(arguments, |argument| shape.parts.push(argument))?,
                None => rest,
            };
            if !text.starts_with('.') {
                return Some((shape, text));
            }
        }
    }
}

/// The text with each type name that starts a path replaced by what `meaning` gives for it.
pub(super) fn substitute<'a>(text: &str, meaning: impl Fn(&str) -> Option<&'a str>) -> String {
    let mut result = String::new();
    for piece in text.split_inclusive(|letter| !is_name_part(letter)) {
        let (name, rest) = piece.split_at(piece.trim_end_matches(|it| !is_name_part(it)).len());
        result += match meaning(name).filter(|_| !result.ends_with('.')) {
            // Only the conformance says what `T.Element` is.
            Some(_) if rest == "." => UNKNOWN,
            Some(argument) => argument,
            None => name,
        };
        result += rest;
    }
    result
}

fn without_label(element: &str) -> &str {
    let is_label = |label: &str| {
        label
            .chars()
            .all(|c| c.is_alphanumeric() || "_ ".contains(c))
    };
    match element.split_once(':') {
        Some((label, rest)) if is_label(label) => rest.trim_ascii_start(),
        _ => element,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_has_a_name_and_parts() {
        let shape = |text| Shape::of(text).map(|shape| format!("{} {:?}", shape.name, shape.parts));
        assert_eq!(shape("Node?").unwrap(), r#"Optional ["Node"]"#);
        assert_eq!(
            shape("(key: Int, [K : V])").unwrap(),
            r#"tuple ["Int", "[K : V]"]"#
        );
        assert_eq!(shape("Array<Int>.Index").unwrap(), r#"Array.Index ["Int"]"#);
        assert_eq!(shape("Unmanaged<Node>").unwrap(), r#"Unmanaged ["Node"]"#);
        assert_eq!(shape("(Int) throws -> Node?").unwrap(), "function []");
        assert_eq!(shape("[Int].Index"), None);
        assert_eq!(shape("[Int : Node].Index?"), None);
        assert_eq!(shape("any Shape.Type"), None);
        assert_eq!(shape("@convention(c) () -> ()"), None);
    }
}
