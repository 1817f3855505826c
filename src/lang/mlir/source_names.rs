//! What the user's program calls a value: by Flang's attributes, or by a name location.

use memchr::arch::all::packedpair::HeuristicFrequencyRank;
use memchr::memmem::FinderBuilder;

use crate::cfg::{Batch, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::{Function, Module, OpId, Span, ValueId, scan};

pub(super) const FACTS: Providers = &[("named_in_source", named_in_source)];

/// Makes a search look for the bytes that are no letters first. The usual choice stops at every `alloc(`.
struct Marks;

impl HeuristicFrequencyRank for Marks {
    fn rank(&self, byte: u8) -> u8 {
        byte.is_ascii_alphabetic().into()
    }
}

fn named_in_source(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let module = batch.context.module;
    // Most IR has no such names, which shows without a look at each op.
    let [name, location] =
        ["_name", " loc("].map(|sign| FinderBuilder::new().build_forward_with_ranker(Marks, sign));
    let may_have_names = |text: &str| {
        let is_flangs = |at| text[..at].ends_with("bindc") || text[..at].ends_with("uniq");
        name.find_iter(text.as_bytes()).any(is_flangs) || location.find(text.as_bytes()).is_some()
    };
    for member in &batch.members {
        let function = member.function;
        if !may_have_names(function.whole_text()) && !may_have_names(&function.built_text) {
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
