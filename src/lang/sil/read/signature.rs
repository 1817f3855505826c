//! The conventions that a function type spells out for its parameters, results and yields.

use smallvec::SmallVec;

use super::cursor::is_word_byte;

/// How one value is handed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Convention {
    /// Nothing is written: the value is trivial or unowned.
    Plain,
    Owned,
    Guaranteed,
    In,
    InGuaranteed,
    Inout,
    /// An address that a closure may or may not look at.
    InoutAliasable,
    /// Any other address that stays its owner's.
    Address,
    /// A result that is written to an address, which the caller passes before the parameters.
    Out,
    /// Such a result that is an address even with opaque values.
    PackOut,
    /// An error that is written to an address, which the caller passes after those of the results.
    ErrorOut,
}

impl Convention {
    /// Whether the value is passed as an address.
    pub(crate) fn is_indirect(self) -> bool {
        !matches!(self, Self::Plain | Self::Owned | Self::Guaranteed)
    }

    /// Whether the caller passes an address for a result with this convention.
    pub(crate) fn is_output(self) -> bool {
        matches!(self, Self::Out | Self::PackOut | Self::ErrorOut)
    }
}

/// One parameter, result or yield.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot<'t> {
    pub(crate) convention: Convention,
    /// It starts with the type, and for a sole result runs on to the end of the text.
    pub(crate) type_text: &'t str,
}

/// A SIL function type.
#[derive(Debug, Default)]
pub(crate) struct Signature<'t> {
    /// How a call takes the function value itself, if that has a context.
    pub(crate) callee: Option<Convention>,
    pub(crate) parameters: SmallVec<[Slot<'t>; 6]>,
    /// Without the error, unless that is written to an address.
    pub(crate) results: SmallVec<[Slot<'t>; 2]>,
    pub(crate) yields: SmallVec<[Slot<'t>; 1]>,
}

impl<'t> Signature<'t> {
    /// Reads the function type that `text` starts with.
    pub(crate) fn parse(text: &'t str) -> Option<Self> {
        let mut signature = Self::default();
        let mut rest = text.trim_ascii_start().strip_prefix('$')?;
        while !rest.starts_with('(') {
            rest = match attribute(rest) {
                Some((name, rest)) => {
                    match name {
                        "callee_owned" => signature.callee = Some(Convention::Owned),
                        "callee_guaranteed" => signature.callee = Some(Convention::Guaranteed),
                        _ => {}
                    }
                    rest
                }
                None => list(rest.strip_prefix('<')?, |_| {})?,
            };
        }
        rest = list(&rest[1..], |text| signature.parameters.push(slot(text).1))?;
        rest = rest.strip_prefix("->")?.trim_ascii_start();
        if let Some(("lifetime", after)) = attribute(rest) {
            rest = after;
        }
        let mut add = |text| match slot(text) {
            (Place::Result, slot) => signature.results.push(slot),
            (Place::Yield, slot) => signature.yields.push(slot),
            (Place::DirectError, _) => {}
        };
        match rest.strip_prefix('(') {
            Some(inside) => drop(list(inside, add)?),
            None => add(rest),
        }
        Some(signature)
    }

    /// The conventions of a call's arguments: the addresses for results, and then the parameters.
    pub(crate) fn arguments(&self) -> impl DoubleEndedIterator<Item = Convention> + Clone {
        let outputs = self.results.iter().filter(|it| it.convention.is_output());
        outputs.chain(&self.parameters).map(|slot| slot.convention)
    }

    pub(crate) fn has_result(&self, convention: Convention) -> bool {
        (self.results.iter()).any(|slot| slot.convention == convention)
    }
}

/// Where a slot after the arrow belongs.
enum Place {
    Result,
    Yield,
    DirectError,
}

fn slot(text: &str) -> (Place, Slot<'_>) {
    let mut place = Place::Result;
    let (mut rest, mut type_text) = (text, text);
    let convention = loop {
        let Some((name, after)) = attribute(rest) else {
            break Convention::Plain;
        };
        rest = after;
        let convention = match name {
            "owned" | "autoreleased" => Convention::Owned,
            "guaranteed" => Convention::Guaranteed,
            "in" => Convention::In,
            "in_guaranteed" | "in_constant" => Convention::InGuaranteed,
            "out" => Convention::Out,
            "pack_out" => Convention::PackOut,
            "error_indirect" => Convention::ErrorOut,
            "inout" => Convention::Inout,
            "inout_aliasable" => Convention::InoutAliasable,
            "in_cxx" | "guaranteed_address" | "guaranteed_addr" | "pack_owned"
            | "pack_guaranteed" | "pack_inout" => Convention::Address,
            "yields" => {
                (place, type_text) = (Place::Yield, rest);
                continue;
            }
            "error" | "error_unowned" => {
                place = Place::DirectError;
                continue;
            }
            _ => continue,
        };
        type_text = rest;
        break convention;
    };
    (
        place,
        Slot {
            convention,
            type_text,
        },
    )
}

pub(crate) fn is_name_part(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The name of the `@attribute(...)` that `text` starts with, and the text after it.
pub(crate) fn attribute(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('@')?;
    let (name, rest) = text.split_at(text.bytes().take_while(|&byte| is_word_byte(byte)).count());
    let Some(inside) = rest.strip_prefix('(') else {
        return Some((name, rest.trim_ascii_start()));
    };
    // In `@yield_once(Int) -> ()`, the brackets hold the parameters.
    let after = list(inside, |_| {})?;
    Some((name, if after.starts_with("->") { rest } else { after }))
}

/// The parameters and requirements in the `<...>` of the function type that `text` starts with.
pub(crate) fn generic_clauses(text: &str) -> Vec<&str> {
    let mut clauses = Vec::new();
    let mut rest = text.trim_ascii_start().strip_prefix('$');
    while let Some(text) = rest {
        rest = match (attribute(text), text.strip_prefix('<')) {
            (Some(("substituted", _)), _) | (None, None) => None,
            (Some((_, after)), _) => Some(after),
            (None, Some(inside)) => list(inside, |clause| clauses.push(clause)),
        };
    }
    clauses
}

/// Visits the elements of a list whose opening bracket has been passed, and gives the text after it.
pub(crate) fn list<'t>(mut text: &'t str, mut visit: impl FnMut(&'t str)) -> Option<&'t str> {
    loop {
        let (element, rest) = text.split_at(element_len(text.as_bytes()));
        if !element.trim_ascii().is_empty() {
            visit(element.trim_ascii());
        }
        text = rest.get(1..)?;
        if !rest.starts_with(',') {
            return Some(text.trim_ascii_start());
        }
    }
}

/// How far `text` runs before a comma or a closing bracket that is outside its own brackets.
pub(crate) fn element_len(text: &[u8]) -> usize {
    const MATTERS: [bool; 256] = {
        let (mut table, mut marks) = ([false; 256], b"([{<>}]),".as_slice());
        while let [mark, rest @ ..] = marks {
            (table[*mark as usize], marks) = (true, rest);
        }
        table
    };
    let mut depth = 0_usize;
    for (at, &byte) in text.iter().enumerate() {
        if !MATTERS[byte as usize] {
            continue;
        }
        match byte {
            b'(' | b'[' | b'{' | b'<' => depth += 1,
            b'>' if text[..at].ends_with(b"-") => {}
            b')' | b']' | b'}' | b'>' | b',' if depth == 0 => return at,
            b')' | b']' | b'}' | b'>' => depth -= 1,
            _ => {}
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::Convention::{Guaranteed, InGuaranteed, Inout, Out, Owned, Plain};
    use super::*;

    fn conventions(slots: &[Slot]) -> Vec<Convention> {
        slots.iter().map(|slot| slot.convention).collect()
    }

    #[test]
    fn conventions_inside_a_parameter_are_not_its_own() {
        let text = "$@convention(witness_method: P) <T where T : P, T.A == (Int, Int)> \
            (@noescape @callee_guaranteed (@owned A) -> @owned B, @sil_isolated @guaranteed Map<K, V>, \
            @in_guaranteed T) -> (@out T, @owned A, @error any Error) for <Int>";
        let signature = Signature::parse(text).unwrap();
        assert_eq!(
            conventions(&signature.parameters),
            [Plain, Guaranteed, InGuaranteed]
        );
        assert_eq!(signature.parameters[1].type_text, "Map<K, V>");
        assert_eq!(conventions(&signature.results), [Out, Owned]);
    }

    #[test]
    fn a_sole_result_may_be_a_yield_or_have_a_lifetime() {
        let coroutine =
            Signature::parse("$@yield_once @callee_owned() -> @yields @inout A").unwrap();
        assert!(coroutine.callee == Some(Owned) && coroutine.results.is_empty());
        assert_eq!(conventions(&coroutine.yields), [Inout]);
        let view = Signature::parse("$(@guaranteed A) -> @lifetime(borrow 0) @owned View").unwrap();
        assert_eq!(conventions(&view.results), [Owned]);
    }
}
