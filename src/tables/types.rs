//! Hints that tie the types in an op's custom syntax to its values: `: T to U | T | U`.

use serde::{Deserialize, Serialize};

use crate::ir::Name;

/// How an op writes its types, and then the types of its operands, results and region arguments.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct TypeHint {
    /// The op's text from its first `:` or `->` outside brackets.
    pub(crate) written: Vec<Piece>,
    /// Operands in the order of the text, results, and the arguments of the first region.
    pub(crate) lists: [Vec<Term>; 3],
    text: String,
}

/// A capital letter, as a number below [`VARIABLES`].
pub(crate) type Variable = usize;

pub(crate) const VARIABLES: usize = 26;

/// A part of what an op writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// A keyword or a punctuation mark.
    Token(Box<str>),
    /// `T`
    One(Variable),
    /// `T...`: types with commas between them, in parentheses or not.
    List(Variable),
    /// `..`: whatever follows, up to the last place where the next piece stands.
    Rest,
}

/// The types of one value or of several.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Term {
    pub(crate) types: Types,
    /// `T*`: for as many values as the other terms leave.
    pub(crate) repeats: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Types {
    /// `_`
    Unknown,
    /// A type that the op does not write, such as `index`.
    Fixed(Name),
    /// `T` or `T...`
    Written(Variable),
    /// `element(T)`
    Element(Variable),
    /// `bool(T)`: `i1` where `T` is a scalar.
    Bool(Variable),
    /// `parameter(T)`: what stands first in its angle brackets.
    Parameter(Variable),
    /// `!fir.ref<T>`: the type with this name around it.
    Around(Name, Variable),
}

fn variable(word: &str) -> Option<Variable> {
    match word.as_bytes() {
        [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
        _ => None,
    }
}

impl Piece {
    fn parse(word: &str) -> Self {
        match (variable(word), word.strip_suffix("...").and_then(variable)) {
            (Some(one), _) => Self::One(one),
            (_, Some(list)) => Self::List(list),
            _ if word == ".." => Self::Rest,
            _ => Self::Token(word.into()),
        }
    }
}

impl Term {
    fn parse(word: &str, written: &[Piece]) -> Result<Self, String> {
        let bare = word.strip_suffix('*').unwrap_or(word);
        let bound = |name: &str| match Piece::parse(name) {
            ref piece @ (Piece::One(variable) | Piece::List(variable))
                if written.contains(piece) =>
            {
                Ok(variable)
            }
            _ => Err(format!("`{name}` does not stand before the first `|`")),
        };
        let around = bare.strip_suffix('>').and_then(|it| it.split_once('<'));
        let around = around.filter(|&(_, inside)| variable(inside).is_some());
        let types = match bare.strip_suffix(')').and_then(|call| call.split_once('(')) {
            Some(("element", of)) => Types::Element(bound(of)?),
            Some(("bool", of)) => Types::Bool(bound(of)?),
            Some(("parameter", of)) => Types::Parameter(bound(of)?),
            Some((other, _)) => {
                return Err(format!(
                    "`{other}` is none of `element`, `bool` and `parameter`"
                ));
            }
            None if let Some((name, inside)) = around => {
                Types::Around(Name::new(name), bound(inside)?)
            }
            None if bare == "_" => Types::Unknown,
            None if bare.starts_with(char::is_uppercase) => Types::Written(bound(bare)?),
            None => Types::Fixed(Name::new(bare)),
        };
        let repeats = bare.len() < word.len();
        Ok(Self { types, repeats })
    }
}

impl TryFrom<String> for TypeHint {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parts: Vec<_> = text.split('|').collect();
        if !(3..=4).contains(&parts.len()) {
            return Err(
                "expected `WRITTEN | OPERANDS | RESULTS`, and perhaps `| ARGUMENTS`".into(),
            );
        }
        let written: Vec<_> = parts[0].split_whitespace().map(Piece::parse).collect();
        let mut lists: [Vec<Term>; 3] = Default::default();
        for (list, part) in lists.iter_mut().zip(&parts[1..]) {
            for word in part.split_whitespace() {
                list.push(Term::parse(word, &written)?);
            }
            if list.iter().filter(|term| term.repeats).count() > 1 {
                return Err("only one term of a list may end in `*`".into());
            }
        }
        Ok(Self {
            written,
            lists,
            text,
        })
    }
}

impl From<TypeHint> for String {
    fn from(hint: TypeHint) -> Self {
        hint.text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_hints_that_make_no_sense() {
        for (hint, why) in [
            (": T | T", "expected `WRITTEN"),
            (": T | U | T", "`U` does not stand"),
            (": T | T... | T", "`T...` does not stand"),
            (": T | T* index* | T", "only one term"),
            (": T | shape(T) | T", "`shape` is none"),
        ] {
            let error = TypeHint::try_from(hint.to_string()).unwrap_err();
            assert!(error.starts_with(why), "{hint}: {error}");
        }
    }
}
