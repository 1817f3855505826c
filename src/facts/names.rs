//! What the strings in a query stand for: `"%buf"`, `"@main"`, `"memref.alloc"`, `"^bb1"`.

use crate::cfg::{Batch, Id, Member, Point, Site};
use crate::datalog::Name;
use crate::ir::{self, Form, FunctionId, Span, ValueId};

/// The cells that one string stands for in columns of one type.
pub(crate) struct Meaning {
    type_name: String,
    pub(crate) text: String,
    pub(crate) cells: Vec<u32>,
}

impl Meaning {
    pub(crate) fn new(name: Name<'_>, cells: Vec<u32>) -> Self {
        Self {
            type_name: name.outermost_type.into(),
            text: name.text.into(),
            cells,
        }
    }

    pub(super) fn is_of(&self, name: Name<'_>) -> bool {
        self.type_name == name.outermost_type && self.text == name.text
    }
}

/// `name[:line]`, where the name may be empty.
#[derive(Clone, Copy)]
struct Pattern<'a> {
    name: &'a str,
    line: Option<u32>,
}

impl<'a> Pattern<'a> {
    /// What `[@function:]name[:line]` asks of this function. A function's own name may have colons too.
    fn within(member: &Member<'_>, text: &'a str) -> Option<Self> {
        let Some(rest) = text.strip_prefix('@') else {
            return Some(Self::parse(text));
        };
        let own = Some(member.function.name()).filter(|_| member.id != FunctionId::TOP)?;
        let quoted = || rest.strip_prefix('"')?.strip_prefix(own)?.strip_prefix('"');
        let pattern = Self::parse(rest.strip_prefix(own).or_else(quoted)?);
        let name = pattern.name.strip_prefix(':');
        let name = name.or(pattern.name.is_empty().then_some(""))?;
        Some(Self { name, ..pattern })
    }

    fn parse(text: &'a str) -> Self {
        let with_line = text
            .rsplit_once(':')
            .and_then(|(rest, line)| Some((rest, Some(line.parse().ok()?))));
        let (name, line) = with_line.unwrap_or((text, None));
        Self { name, line }
    }

    fn is_on_line(&self, member: &Member<'_>, span: impl FnOnce() -> Span) -> bool {
        self.line.is_none_or(|line| {
            let span = span();
            span.is_in_source() && member.function.source.line_column(span.start).line == line
        })
    }

    fn names_value(&self, member: &Member<'_>, value: ValueId) -> bool {
        let (function, written) = (member.function, member.function[value].name);
        // `%r` is the cheap test for `%r#1`, and also names all of `%r:2`.
        let is_named = self.name.is_empty()
            || self.name == function.text(written)
            || self.name.contains('#') && self.name == function.value_name(value);
        is_named && self.is_on_line(member, || written)
    }
}

impl Batch<'_> {
    pub(crate) fn meaning(&self, name: Name<'_>) -> Meaning {
        let mut cells = Vec::new();
        for member in &self.members {
            let Some(pattern) = Pattern::within(member, name.text) else {
                continue;
            };
            let op_name = (name.outermost_type == "Op").then(|| ir::Name::new(pattern.name));
            let function = member.function;
            let is_named = |&point: &Point| {
                let site = self.site(point);
                let has_name = match site {
                    Site::Op(op) if function[op].form == Form::Implicit => false,
                    Site::Op(op) => op_name
                        .is_some_and(|name| pattern.name.is_empty() || name == function[op].name),
                    Site::Header(block) => {
                        pattern.name.is_empty() && op_name.is_none()
                            || !pattern.name.is_empty()
                                && pattern.name == function.text(function[block].label)
                    }
                    Site::Resume(_) => false,
                };
                has_name && pattern.is_on_line(member, || site.span(function))
            };
            match name.outermost_type {
                "Op" => cells.extend(member.points.clone().filter(is_named).map(Id::cell)),
                "Block" => cells.extend(
                    member
                        .points
                        .clone()
                        .filter(is_named)
                        .map(|point| self.block_of(point).cell()),
                ),
                "Value" => {
                    let values = (0..function.values.len()).map(ValueId::new);
                    cells.extend(
                        values
                            .filter(|&value| pattern.names_value(member, value))
                            .map(|value| member.value(value).cell()),
                    );
                }
                "Function" if pattern.name.is_empty() || pattern.name == function.name() => {
                    cells.extend(
                        pattern
                            .is_on_line(member, || function.name)
                            .then_some(member.number),
                    );
                }
                _ => {}
            }
        }
        Meaning::new(name, cells)
    }
}
