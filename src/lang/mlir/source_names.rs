//! What the user's program calls a value: by Flang's attributes, or by a name location.

use memchr::arch::all::packedpair::HeuristicFrequencyRank;
use memchr::memmem::{Finder, FinderBuilder};

use crate::cfg::{Batch, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::{Function, FunctionId, Module, OpId, Source, Span, ValueId, scan};

pub(super) const FACTS: Providers = &[("named_in_source", named_in_source)];

/// Makes a search look for the bytes that are no letters first. The usual choice stops at every `alloc(`.
struct Marks;

impl HeuristicFrequencyRank for Marks {
    fn rank(&self, byte: u8) -> u8 {
        byte.is_ascii_alphabetic().into()
    }
}

/// Tells which functions may have such names. Most have none, which shows without a look at each op.
struct Sieve<'m> {
    name: Finder<'static>,
    location: Finder<'static>,
    /// A part of a text that is known to have none.
    plain: Option<(&'m Source, Span)>,
}

impl<'m> Sieve<'m> {
    fn new() -> Self {
        let finder = |sign| FinderBuilder::new().build_forward_with_ranker(Marks, sign);
        Self {
            name: finder("_name"),
            location: finder(" loc("),
            plain: None,
        }
    }

    fn first_sign(&self, text: &[u8]) -> Option<usize> {
        let is_flangs =
            |&at: &usize| text[..at].ends_with(b"bindc") || text[..at].ends_with(b"uniq");
        let name = self.name.find_iter(text).find(is_flangs);
        self.location
            .find(&text[..name.unwrap_or(text.len())])
            .or(name)
    }

    fn may_have_names(&mut self, function: &'m Function) -> bool {
        /// One search serves the small functions in so many bytes.
        const STEP: usize = 1 << 14;
        /// More than a sign has.
        const OVERLAP: usize = 16;
        let (source, own) = (&*function.source, function[OpId::ROOT].span);
        let is_of_use = |(of, plain): &(&Source, Span)| {
            std::ptr::eq(*of, source) && (plain.start..=plain.end).contains(&own.start)
        };
        let known = self.plain.filter(is_of_use).map(|(_, plain)| plain);
        let mut plain = known.unwrap_or(Span {
            end: own.start,
            ..own
        });
        while plain.end < own.end && own.is_in_source() {
            source.note_reading(plain.end);
            let start = (plain.end as usize)
                .saturating_sub(OVERLAP)
                .max(plain.start as usize);
            let text = &source.text().as_bytes()[start..];
            let text = &text[..text.len().min(STEP)];
            let sign = self.first_sign(text);
            plain.end = (start + sign.unwrap_or(text.len())) as u32;
            if sign.is_some() {
                break;
            }
        }
        self.plain = Some((source, plain));
        let built = function.unusual().built_text.as_bytes();
        plain.end < own.end || !built.is_empty() && self.first_sign(built).is_some()
    }
}

fn named_in_source(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let (module, mut sieve) = (batch.context.module, Sieve::new());
    for member in &batch.members {
        let function = member.function;
        // The text of the top function holds that of all others.
        if member.id != FunctionId::TOP && !sieve.may_have_names(function) {
            continue;
        }
        let mut state = |value: ValueId, name: &str| {
            let name = sink.symbol(name);
            sink.row(cells![member.value(value), name]);
        };
        for op in (1..function.ops.len()).map(OpId::new) {
            if function[op].results.len > 0
                && let Some(name) = result_name(module, function, op)
            {
                function.results(op).for_each(|result| state(result, name));
            }
        }
        let Some(entry) = function.entry() else {
            continue;
        };
        for (index, attribute, text) in function.parameter_attributes() {
            let parameter = function.arguments(entry).nth(index as usize);
            if let Some(parameter) = parameter.filter(|_| attribute == "fir.bindc_name") {
                state(parameter, scan::unquote(text));
            }
        }
        for parameter in function.arguments(entry) {
            let after = Span {
                start: function[parameter].type_text.end,
                end: function[OpId::ROOT].span.end,
            };
            let location = scan::tokens(function.text(after))
                .take_while(|it| it.depth > 0 || ["{", "}", "loc"].contains(&it.text))
                .find(|it| it.depth == 0 && it.text == "loc");
            let name =
                location.and_then(|it| location_name(module, &function.text(after)[it.at..]));
            name.into_iter().for_each(|name| state(parameter, name));
        }
    }
}

fn result_name<'m>(module: &'m Module, function: &'m Function, op: OpId) -> Option<&'m str> {
    let attribute = |name| function.attribute(op, name).map(scan::unquote);
    let written = attribute("bindc_name").filter(|name| is_identifier(name));
    written
        .or_else(|| variable_in(attribute("uniq_name")?))
        .or_else(|| location_name(module, function.location_text(op)?))
}

/// `a` for `_QMmodFsubEa` or `_QFsubEa.alloc`. Flang writes names in lower case, and the tag before each in upper case.
/// Its temporaries have names such as `.tmp.array`, which mean nothing to a user.
fn variable_in(unique: &str) -> Option<&str> {
    let path = unique.strip_prefix("_Q")?.split('.').next()?;
    let name = path.rsplit(|c: char| c.is_ascii_uppercase()).next()?;
    let tag = &path[..path.len() - name.len()];
    ((tag.ends_with('E') || tag.ends_with("EC")) && is_identifier(name)).then_some(name)
}

/// The name in `loc("name")` or `loc("name"(...))`, which may be behind an alias.
fn location_name<'m>(module: &'m Module, text: &'m str) -> Option<&'m str> {
    let inside = |text: &'m str| {
        let mut tokens = scan::tokens(text).skip(2).map(|token| token.text);
        tokens.next().zip(tokens.next())
    };
    let own = inside(text)?;
    let (first, next) = module.alias(own.0).map_or(Some(own), inside)?;
    let name = first.strip_prefix('"')?.strip_suffix('"')?;
    (next != ":" && is_identifier(name)).then_some(name)
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && name
            .chars()
            .all(|c| c.is_alphanumeric() || "_$.".contains(c))
}
