//! Where the text names values, blocks and symbols, and which of those names mean the same.

use std::iter::successors;
use std::sync::Arc;

use crate::cfg::Context;
use crate::check::Checker;
use crate::ir::{
    BlockId, Definition, Function, FunctionId, Module, OpId, OpRef, Span, Symbol, ValueId, scan,
};
use crate::solve::Location;

/// One place where the text names a value, a block or a symbol.
#[derive(Clone)]
pub struct Mention<'m> {
    context: Arc<Context<'m>>,
    pub(super) function: &'m Function,
    pub(super) named: Named,
    /// The op that uses the name here. A definition has none.
    pub(super) user: Option<OpId>,
    span: Span,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Named {
    Value(ValueId),
    Block(BlockId),
    Symbol(Symbol),
}

/// A name, what it means, and the op that uses it there.
type Found = (Span, Named, Option<OpId>);

impl Checker {
    /// The name that is written at a byte of the module's source, or that ends there.
    pub(crate) fn mention_at<'m>(&'m self, module: &'m Module, at: u32) -> Option<Mention<'m>> {
        let context = Arc::new(self.bare_context(module));
        let holds = |span: Span| span.start <= at && at <= span.end;
        let mut functions = written_functions(module).skip(1);
        let inside = functions.find(|function| holds(function[OpId::ROOT].span));
        let function = inside.unwrap_or(module.top());
        let all = local_names(function).chain(symbols(&context, function));
        let (span, named, user) = all
            .filter(|&(span, ..)| holds(span))
            .min_by_key(|&(span, ..)| span.end == at)?;
        Some(Mention {
            context,
            function,
            named,
            user,
            span,
        })
    }
}

impl<'m> Mention<'m> {
    pub(crate) fn module(&self) -> &'m Module {
        self.context.module
    }

    /// Where it is.
    pub fn location(&self) -> Location {
        locate(self.function, self.span)
    }

    /// Where the name is defined, if it is. That may be in a library.
    pub fn definition(&self) -> Option<Location> {
        let Named::Symbol(symbol) = self.named else {
            let mut own = local_names(self.function).filter(|it| self.is_same(it.1));
            let (span, ..) = own.find(|(_, _, user)| user.is_none())?;
            return Some(locate(self.function, span));
        };
        symbol_location(self.context.module, symbol)
    }

    /// Every use of the name in its module, in text order.
    pub fn uses(&self) -> Vec<Location> {
        let mut found: Vec<_> = match self.named {
            Named::Symbol(_) => written_functions(self.context.module)
                .flat_map(|function| symbols(&self.context, function))
                .collect(),
            _ => local_names(self.function).collect(),
        };
        found.retain(|&(_, named, user)| user.is_some() && self.is_same(named));
        found.sort_by_key(|&(span, ..)| span);
        found.dedup_by_key(|&mut (span, ..)| span);
        let locations = found.iter().map(|&(span, ..)| locate(self.function, span));
        locations.collect()
    }

    /// The results of `%r:2` count as one, since they have one name.
    fn is_same(&self, other: Named) -> bool {
        match (self.named, other) {
            (Named::Value(one), Named::Value(other)) => {
                self.function[one].name == self.function[other].name
            }
            (one, other) => one == other,
        }
    }
}

pub(super) fn locate(function: &Function, span: Span) -> Location {
    Location {
        source: function.source.clone(),
        span,
    }
}

/// The top function, and then those that no library has brought in.
pub(super) fn written_functions(module: &Module) -> impl Iterator<Item = &Function> {
    let all = module.functions().map(|(_, function)| function);
    all.filter(|function| Arc::ptr_eq(&function.source, &module.source))
}

/// The values and blocks of a function: first the uses, then the definitions.
fn local_names(function: &Function) -> impl Iterator<Item = Found> {
    let uses = function.nested_ops(OpId::ROOT).flat_map(move |op| {
        let values = function.operands(op).iter().map(move |operand| {
            let span = function.operand_span(op, operand);
            (span, Named::Value(operand.value), Some(op))
        });
        let blocks = function.successors(op).iter().map(move |successor| {
            let (start, label) = (successor.at as usize, function[successor.block].label);
            let span = Span::new(start, start + label.range().len());
            (span, Named::Block(successor.block), Some(op))
        });
        values.chain(blocks)
    });
    let values = (0..function.values.len()).map(ValueId::new);
    let values = values
        .filter(|&value| is_defined_in_text(function, value))
        .map(|value| (function[value].name, Named::Value(value), None));
    let blocks = (0..function.blocks.len()).map(BlockId::new);
    let blocks = blocks
        .filter(|&block| function.has_block(block))
        .map(|block| (function[block].label, Named::Block(block), None));
    let all = uses.chain(values).chain(blocks);
    all.filter(|(span, ..)| !span.is_empty())
}

/// A value from outside that no line declares has its first use as its name.
fn is_defined_in_text(function: &Function, value: ValueId) -> bool {
    let is_name = |(op, index): (OpRef<'_>, usize)| {
        function.operands(op.id)[index].at == function[value].name.start
    };
    match function[value].definition {
        Definition::Result(_) | Definition::Argument(_) => true,
        Definition::Outside => !function.value_ref(value).uses().any(is_name),
        Definition::Missing => false,
    }
}

/// Where a symbol is defined, with its `@`.
pub(super) fn symbol_location(module: &Module, symbol: Symbol) -> Option<Location> {
    let (function, name) = match symbol {
        Symbol::Function(id) => module.function(id).map(|it| (it, it.name))?,
        Symbol::Op(op) => (module.top(), module.top().defined_symbol(op)?),
    };
    let before = function.source.text().get(..name.start as usize)?;
    let span = match before.as_bytes() {
        _ if name.is_empty() => return None,
        [.., b'@'] => Span::new(before.len() - 1, name.end as usize),
        [.., b'@', b'"'] => Span::new(before.len() - 2, name.end as usize + 1),
        _ => name,
    };
    Some(locate(function, span))
}

/// The symbols that a function defines, and then those that it uses.
fn symbols(context: &Context<'_>, function: &Function) -> Vec<Found> {
    let (module, id) = (context.module, function.handle().id());
    let defined = match id {
        FunctionId::TOP => symbol_ops(context).map(Symbol::Op).collect(),
        _ => vec![Symbol::Function(id)],
    };
    let definition = |symbol| {
        let span = symbol_location(module, symbol)?.span;
        Some((span, Named::Symbol(symbol), None))
    };
    let mut found: Vec<Found> = defined.into_iter().filter_map(definition).collect();
    let mut definitions: Vec<_> = found.iter().map(|&(span, ..)| span.start).collect();
    definitions.sort_unstable();
    let in_ops = function.nested_ops(OpId::ROOT).flat_map(|op| {
        let references = function.placed_references(op);
        references.map(move |reference| (op, reference.span))
    });
    let outside = (id == FunctionId::TOP).then(|| references_outside_ops(module));
    for (op, reference) in in_ops.chain(outside.into_iter().flatten()) {
        // Each name of `@kernels::@f` is a mention of its own.
        let (text, start) = (function.text(reference), reference.start as usize);
        for name in scan::tokens(text).filter(|token| token.text.starts_with('@')) {
            let span = Span::new(start + name.at, start + name.end());
            if definitions.binary_search(&span.start).is_err()
                && let Some(symbol) = resolve(context, function, op, &text[..name.end()])
            {
                found.push((span, Named::Symbol(symbol), Some(op)));
            }
        }
    }
    found
}

/// What a reference names in the nearest symbol table that has it.
fn resolve(context: &Context<'_>, function: &Function, op: OpId, text: &str) -> Option<Symbol> {
    let (module, top) = (context.module, context.module.top());
    let nearest = context.symbol_table(function.handle().id(), function, op);
    successors(Some(nearest), |&table| top.parent_op(table))
        .find_map(|table| module.resolve_symbol(table, text))
}

/// The ops outside functions that define a symbol, such as globals and modules.
pub(super) fn symbol_ops(context: &Context<'_>) -> impl Iterator<Item = OpId> {
    let top = context.module.top();
    top.nested_ops(OpId::ROOT).filter(move |&op| {
        let entry = context.tables.op(context.module.language, top[op].name);
        // The first symbol of an op in custom syntax may also be one that it refers to.
        let refers = |name: Span| {
            let reference = format!("@\"{}\"", top.text(name));
            !entry.structure.symbols.is_empty()
                || resolve(context, top, op, &reference).is_some_and(|it| it != Symbol::Op(op))
        };
        top.attribute(op, "sym_name").is_some()
            || top.defined_symbol(op).is_some_and(|name| !refers(name))
    })
}

/// The references in what a reader leaves as text, such as aliases and SIL's tables of methods.
fn references_outside_ops(module: &Module) -> Vec<(OpId, Span)> {
    let top = module.top();
    let ops = top.entry().into_iter().flat_map(|block| top.ops(block));
    let functions = written_functions(module).skip(1);
    let mut read: Vec<_> = (ops.map(|op| top[op].span))
        .chain(functions.map(|function| function[OpId::ROOT].span))
        .collect();
    read.sort_unstable();
    let (mut found, mut start) = (Vec::new(), module.span.start as usize);
    let end = module.span.end as usize;
    for next in read.into_iter().chain([Span::new(end, end)]) {
        while let Some(at) = scan::first_reference(top.text(Span::new(start, next.start as usize)))
        {
            found.push((OpId::ROOT, Span::new(start + at.start, start + at.end)));
            start += at.end;
        }
        start = start.max(next.end as usize);
    }
    found
}
