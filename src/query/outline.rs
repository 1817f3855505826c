//! The named parts of a module.

use super::mentions::{locate, symbol_location, symbol_ops, written_functions};
use crate::check::Checker;
use crate::ir::{BlockId, Function, Module, OpId, Span, Symbol};
use crate::solve::Location;
use crate::tables::Trait;

/// A named part of the text. One that lies within another belongs to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Heading {
    /// A symbol without its `@`, or a block's label.
    pub name: String,
    /// What it is.
    pub kind: HeadingKind,
    /// The name of the op that defines it; empty for a block.
    pub op: &'static str,
    /// Where its name is.
    pub location: Location,
    /// All of its text.
    pub whole: Location,
}

/// What a [`Heading`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeadingKind {
    /// An op that holds symbols.
    Module,
    /// Any other symbol that is no function.
    Global,
    /// A function, declaration, named sequence or plan.
    Function,
    /// A block with a label.
    Block,
}

impl Checker {
    /// In text order, each before those within it.
    pub(crate) fn outline(&self, module: &Module) -> Vec<Heading> {
        let (context, top) = (self.bare_context(module), module.top());
        let of_op = |op: OpId| {
            let entry = self.tables.op(module.language, top[op].name);
            let kind = match entry.is(Trait::SymbolTable) {
                true => HeadingKind::Module,
                false => HeadingKind::Global,
            };
            Some(Heading {
                name: top.text(top.defined_symbol(op)?).into(),
                kind,
                op: top[op].name.as_str(),
                location: symbol_location(module, Symbol::Op(op))?,
                whole: locate(top, top[op].span),
            })
        };
        let of_function = |function: &Function| {
            Some(Heading {
                name: function.name().into(),
                kind: HeadingKind::Function,
                op: function.root().name(),
                location: symbol_location(module, Symbol::Function(function.handle().id()))?,
                whole: locate(function, function[OpId::ROOT].span),
            })
        };
        let mut headings: Vec<_> = symbol_ops(&context).filter_map(of_op).collect();
        headings.extend(written_functions(module).skip(1).filter_map(of_function));
        headings.extend(written_functions(module).flat_map(blocks));
        headings.sort_by_key(|it| (it.whole.span.start, std::cmp::Reverse(it.whole.span.end)));
        headings
    }
}

fn blocks(function: &Function) -> impl Iterator<Item = Heading> {
    let all = (0..function.blocks.len()).map(BlockId::new);
    let labelled = all.filter(|&id| function.has_block(id) && !function[id].label.is_empty());
    labelled.map(|id| {
        let label = function[id].label;
        let end = function[id].last_op.map_or(0, |op| function[op].span.end);
        let whole = Span {
            start: label.start,
            end: end.max(label.end),
        };
        Heading {
            name: function.text(label).into(),
            kind: HeadingKind::Block,
            op: "",
            location: locate(function, label),
            whole: locate(function, whole),
        }
    })
}
