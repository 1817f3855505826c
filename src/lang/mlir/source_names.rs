//! What the user's program calls a value: by Flang's attributes, or by a name location.

use crate::cfg::{Batch, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::{Function, Memo, Module, OpId, Span, ValueId, scan};

pub(super) const FACTS: Providers = &[("named_in_source", named_in_source)];

/// Tells which ops may have such names. Most have none, and one look serves all of a likeness.
#[derive(Default)]
struct Sieve(Memo<bool>);

impl Sieve {
    #[inline(always)]
    fn may_have_names(&mut self, function: &Function, op: OpId) -> bool {
        let known = self.0.get(function.likeness(op)).copied();
        known.unwrap_or_else(|| self.has_sign(function, op))
    }

    #[inline(never)]
    fn has_sign(&mut self, function: &Function, op: OpId) -> bool {
        let mut texts = function.own_text(op).map(|span| function.text(span));
        let has_sign = texts.any(|text| text.contains("_name") || text.contains(" loc"));
        self.0.offer(function.likeness(op), |_| Some(has_sign));
        has_sign
    }
}

fn named_in_source(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let (module, mut sieve) = (batch.context.module, Sieve::default());
    for member in &batch.members {
        let function = member.function;
        let mut state = |value: ValueId, name: &str| {
            let name = sink.symbol(name);
            sink.row(cells![member.value(value), name]);
        };
        for op in (1..function.ops.len()).map(OpId::new) {
            if function[op].results.len > 0
                && sieve.may_have_names(function, op)
                && let Some(name) = result_name(module, function, op)
            {
                function.results(op).for_each(|result| state(result, name));
            }
        }
        let Some(entry) = function.entry() else {
            continue;
        };
        // Parameters stand in the function's own text, or else after a label.
        if function[entry].label.is_empty() && !sieve.may_have_names(function, OpId::ROOT) {
            continue;
        }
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
