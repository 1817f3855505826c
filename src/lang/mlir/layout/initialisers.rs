//! The integers in a constant global, from which compilers copy the first content of a struct or an array.

use rustc_hash::FxHashMap;

use super::bytes::{Layouts, extents};
use super::members::{LARGEST_AGGREGATE, Member};
use crate::cfg::{Batch, cells};
use crate::datalog::Sink;
use crate::facts::Providers;
use crate::ir::{FunctionId, Module, OpId, Span, Symbol, ValueId, scan};
use crate::lang::mlir::stated::{CASTS, CONSTANT_GLOBAL, EQUALS, GLOBAL_ADDRESS, INSERTS, VIEWS};
use crate::tables::EntryCache;

pub(crate) const FACTS: Providers = &[("constant_data", constant_data)];

/// An integer in some bytes of an aggregate.
#[derive(Clone, Copy)]
struct Piece {
    offset: i64,
    size: i64,
    number: i64,
}

/// What is known of a value in an initialiser.
enum Data {
    /// An integer, or an aggregate that is all zeros.
    Number(i64),
    Pieces(Vec<Piece>),
}

/// A global's own op is in another batch, so its data is stated of each op that takes its address.
fn constant_data(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let (context, module) = (&batch.context, batch.context.module);
    let new_reader = || Reader {
        module,
        entries: EntryCache::new(context.tables, module.language),
        layouts: Layouts::new(context),
    };
    let (top, mut entries) = (
        module.top(),
        EntryCache::new(context.tables, module.language),
    );
    let (mut reader, mut known) = (None, FxHashMap::default());
    GLOBAL_ADDRESS.for_each_op(batch, |member, point, op, entry| {
        if member.id != FunctionId::TOP
            && let Some(reference) = GLOBAL_ADDRESS
                .of(module, entry, member.function, op)
                .text(1)
            && let Some(Symbol::Op(global)) =
                context.resolve(member.id, member.function, op, reference)
        {
            let pieces = known.entry(global).or_insert_with(|| {
                let entry = entries.get(top[global].name);
                CONSTANT_GLOBAL
                    .holds(module, entry, top, global)
                    .then_some(())?;
                reader.get_or_insert_with(new_reader).global(global)
            });
            for piece in pieces.iter().flatten() {
                let [offset, size, number] =
                    [piece.offset, piece.size, piece.number].map(|it| sink.number(it));
                sink.row(cells![point, offset, size, number]);
            }
        }
    });
}

/// Reads the ops of the top function.
struct Reader<'m> {
    module: &'m Module,
    entries: EntryCache<'m>,
    layouts: Layouts<'m>,
}

impl Reader<'_> {
    fn global(&mut self, global: OpId) -> Option<Vec<Piece>> {
        let top = self.module.top();
        self.layouts.at(FunctionId::TOP, top, global);
        let Some(body) = top.regions(global).find_map(|it| top.blocks(it).next()) else {
            return self.elements(global);
        };
        let mut values = FxHashMap::default();
        for op in top.ops(body) {
            if let Some(result) = top.results(op).next()
                && let Some(data) = self.result(op, &mut values)
            {
                values.insert(result, data);
            }
        }
        let whole = top.operands(top.ops(body).last()?).first()?.value;
        match values.remove(&whole)? {
            Data::Pieces(pieces) => Some(pieces),
            Data::Number(_) => None,
        }
    }

    /// An insertion takes over the pieces of the aggregate before it, so a long chain copies nothing.
    fn result(&mut self, op: OpId, values: &mut FxHashMap<ValueId, Data>) -> Option<Data> {
        let (module, top) = (self.module, self.module.top());
        let entry = self.entries.get(top[op].name);
        if let Some(text) = EQUALS.of(module, entry, top, op).text(1) {
            let number = scan::integer(text).map(Data::Number);
            return number.or_else(|| self.elements(op).map(Data::Pieces));
        }
        if let Some(from) = CASTS.of(module, entry, top, op).value(1) {
            // Every type has these two.
            let &Data::Number(number @ (0 | 1)) = values.get(&from)? else {
                return None;
            };
            return Some(Data::Number(number));
        }
        // A descriptor counts as the address of what it describes.
        if let Some(from) = VIEWS.of(module, entry, top, op).value(1) {
            return matches!(values.get(&from)?, Data::Number(0)).then_some(Data::Number(0));
        }
        let inserts = INSERTS.of(module, entry, top, op);
        let (from, inserted) = (inserts.value(1)?, inserts.value(2)?);
        let Member { offset, size, .. } = Member::of(module, entry, top, op, &mut self.layouts)?;
        let mut pieces = match values.remove(&from) {
            Some(Data::Pieces(pieces)) => pieces,
            _ => Vec::new(),
        };
        pieces.retain(|it| it.offset + it.size <= offset || offset + size <= it.offset);
        match values.get(&inserted) {
            Some(&Data::Number(number)) if size > 0 => pieces.push(Piece {
                offset,
                size,
                number,
            }),
            Some(Data::Pieces(inner)) => {
                let fitting = inner.iter().filter(|it| it.offset + it.size <= size);
                pieces.extend(fitting.map(|&it| Piece {
                    offset: offset + it.offset,
                    ..it
                }));
            }
            _ => {}
        }
        Some(Data::Pieces(pieces))
    }

    /// Those of the op's `dense<[1, 0]> : tensor<2xi32>`. One number stands for all.
    fn elements(&mut self, op: OpId) -> Option<Vec<Piece>> {
        let top = self.module.top();
        let mut tokens = top.own_tokens(op).skip_while(|it| it.text != "dense");
        let depth = tokens.next()?.depth;
        let written = (tokens
            .by_ref()
            .take_while(|it| it.depth > depth || it.text != ":"))
        .filter(|it| !["<", ">", "[", "]", ","].contains(&it.text));
        let numbers: Vec<_> = written
            .take(LARGEST_AGGREGATE as usize + 1)
            .map(|it| it.text)
            .collect();
        tokens.next().filter(|it| it.text == "tensor")?;
        let start = tokens.next().filter(|it| it.text == "<")?.end();
        let end = tokens.find(|it| it.depth == depth && it.text == ">")?.at;
        let (extents, element) = extents(top.text(Span::new(start, end)));
        let size = self.layouts.of(element).size.filter(|&size| size > 0)?;
        let total = (extents.iter()).try_fold(size, |total, &it| total.checked_mul(it?))?;
        if total > LARGEST_AGGREGATE {
            return None;
        }
        let offsets = (0..total).step_by(size as usize);
        (offsets.zip(numbers.iter().cycle()))
            .map(|(offset, text)| {
                let number = scan::in_type(scan::integer_and_type(text)?.0, element)?;
                Some(Piece {
                    offset,
                    size,
                    number,
                })
            })
            .collect()
    }
}
