//! The rows that op tables state.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Providers;
use super::templates::Template;
use crate::cfg::{Batch, Id, Member, Point, Reads, cells};
use crate::datalog::{Column, MAX_COLUMNS, Program, RelationId, Sink};
use crate::ir::{OpId, Symbol, scan};
use crate::tables::{Argument, ColumnKind, Effect, Found, Item, OpEntry};

pub(super) const FACTS: Providers = &[("unstated_effect", unstated_effect)];

/// What a column of the type `MaybeConstant` holds where the op gives no constant.
pub(super) const DYNAMIC: i64 = i64::MIN;

/// One argument of an effect, found in an op.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cell<'a> {
    Part(Item<'a>),
    /// A position, or a `$local` as the rules' `Value`.
    Plain(u32),
}

impl<'m> Batch<'m> {
    /// Calls `visit` with the arguments of each row that `effect` states of the op at `point`.
    #[inline]
    pub(crate) fn for_each_row<'a>(
        &self,
        member: &Member<'m>,
        point: Point,
        op: OpId,
        effect: &'a Effect,
        mut visit: impl FnMut(&[Cell<'a>]),
    ) where
        'm: 'a,
    {
        let function = member.function;
        if !effect.applies(Some(self.context.module), function, op) {
            return;
        }
        if let [Argument::Part(only)] = effect.arguments.as_slice() {
            return only
                .find(function, op)
                .items()
                .for_each(|item| visit(&[Cell::Part(item)]));
        }
        let mut cells: SmallVec<[Cell<'a>; 4]> = SmallVec::new();
        let mut lists: SmallVec<[(usize, Found<'a>); 2]> = SmallVec::new();
        for argument in &effect.arguments {
            cells.push(match argument {
                Argument::Part(part) if part.is_single(function, op) => {
                    match part.find(function, op).get(0) {
                        Some(item) => Cell::Part(item),
                        None => return,
                    }
                }
                Argument::Part(part) => {
                    lists.push((cells.len(), part.find(function, op)));
                    Cell::Plain(0)
                }
                Argument::Enclosing(name) => match self.enclosing_attribute(member, name) {
                    Some(text) => Cell::Part(Item::Text(text)),
                    None => return,
                },
                Argument::Index => Cell::Plain(0),
                Argument::Literal(text) => Cell::Part(Item::Text(text)),
                Argument::Local(number) => Cell::Plain(
                    self.locals[self.locals.partition_point(|&(op, _)| op < point)]
                        .1
                        .cell()
                        + number,
                ),
            });
        }
        for index in 0..lists.iter().map(|(_, list)| list.len()).min().unwrap_or(1) {
            for (column, item) in lists
                .iter()
                .filter_map(|(column, list)| Some((*column, list.get(index)?)))
            {
                cells[column] = Cell::Part(item);
            }
            for (cell, argument) in cells.iter_mut().zip(&effect.arguments) {
                if let Argument::Index = argument {
                    *cell = Cell::Plain(index as u32);
                }
            }
            visit(&cells);
        }
    }

    fn enclosing_attribute(&self, member: &Member<'m>, name: &str) -> Option<&'m str> {
        let top = self.context.module.top();
        let mut around =
            std::iter::successors(Some(member.function.parent), |&op| top.parent_op(op));
        around.find_map(|op| top.attribute(op, name))
    }

    /// What an argument is in a column, or what it fails to be.
    #[inline]
    fn convert<'a>(
        &self,
        (member, op): (&Member<'m>, OpId),
        cell: Cell<'a>,
        kind: ColumnKind,
        column: &Column,
    ) -> Result<Converted<'a>, Cow<'static, str>>
    where
        'm: 'a,
    {
        match (kind, cell) {
            (ColumnKind::Value, Cell::Part(Item::Value(value))) => {
                Ok(Converted::Id(member.value(value).cell()))
            }
            (
                ColumnKind::Value | ColumnKind::Number | ColumnKind::MaybeConstant,
                Cell::Plain(cell),
            ) => Ok(Converted::Id(cell)),
            (ColumnKind::Value, _) => Err("it is not an SSA value".into()),
            (ColumnKind::Number, Cell::Part(item)) => {
                let number = self.constant(member, item);
                Ok(Converted::Number(
                    number.ok_or("it is not a constant integer of 64 bits")?,
                ))
            }
            (ColumnKind::MaybeConstant, Cell::Part(item)) => Ok(Converted::Number(
                self.constant(member, item).unwrap_or(DYNAMIC),
            )),
            (ColumnKind::SpaceName, Cell::Part(Item::Value(value))) => {
                Ok(Converted::Text(member.function.value_name(value)))
            }
            (ColumnKind::Symbol | ColumnKind::SpaceName, Cell::Part(Item::Text(text))) => {
                let text = scan::unquote(text);
                column
                    .admit(text)
                    .map_err(|unlisted| unlisted.to_string())?;
                Ok(Converted::Text(text.into()))
            }
            (ColumnKind::Function, Cell::Part(Item::Text(text))) => {
                let Some(Symbol::Function(id)) =
                    self.context.resolve(member.id, member.function, op, text)
                else {
                    return Err("it names no function of the module".into());
                };
                let callee = self.member(id).ok_or("its entry lacks the role `callee`")?;
                Ok(Converted::Id(callee.number))
            }
            _ => Err("it is an SSA value, and no text".into()),
        }
    }
}

/// An argument as its column holds it.
enum Converted<'a> {
    /// A value, a function or a position.
    Id(u32),
    Number(i64),
    Text(Cow<'a, str>),
}

/// The relation that an effect states rows of.
fn relation_of(effect: &Effect, program: &Program) -> Option<RelationId> {
    match effect.is_of_user {
        true => program.visible_relation(effect.relation.as_str()),
        false => program.relation(effect.relation.as_str()),
    }
}

/// Each effect that is not optional and loses a row.
fn unstated_effect(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    let program = batch.program;
    let doubtful = |effect: &Effect| -> Option<&[Column]> {
        let required = Some(effect).filter(|effect| !effect.is_optional)?;
        let relation = relation_of(required, program)?;
        let columns = program.declaration(relation).columns.get(1..)?;
        effect.may_not_fit(columns).then_some(columns)
    };
    let has_doubtful = |entry: &OpEntry| {
        entry
            .effects
            .iter()
            .any(|effect| doubtful(effect).is_some())
    };
    batch.for_each_op(has_doubtful, |member, point, op, entry| {
        for effect in &entry.effects {
            let Some(columns) = doubtful(effect) else {
                continue;
            };
            let mut lost = None;
            batch.for_each_row(member, point, op, effect, |cells| {
                for (&cell, column) in cells.iter().zip(columns) {
                    if let Err(why) =
                        batch.convert((member, op), cell, ColumnKind::of(column), column)
                    {
                        lost.get_or_insert((&column.name, why));
                    }
                }
            });
            if let Some((column, why)) = lost {
                let [effect, column, why] =
                    [&*effect.text, column, &why].map(|text| sink.symbol(text));
                sink.row(cells![point, effect, column, why]);
            }
        }
    });
}

/// The effects of a batch's entries by relation, each as the number of its entry and its place in that.
struct ByRelation(FxHashMap<RelationId, SmallVec<[(usize, usize); 4]>>);

impl ByRelation {
    fn new(batch: &Batch<'_>) -> Self {
        let mut all = FxHashMap::<_, SmallVec<_>>::default();
        for (number, entry) in batch.entries.entries().iter().enumerate() {
            for (place, effect) in entry.effects.iter().enumerate() {
                if let Some(relation) = relation_of(effect, batch.program) {
                    all.entry(relation).or_default().push((number, place));
                }
            }
        }
        Self(all)
    }
}

/// Some items for each of some entries.
struct PerEntry<T> {
    items: Vec<T>,
    /// By the number of an entry.
    ranges: Vec<Range<usize>>,
}

impl<T> Default for PerEntry<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            ranges: Vec::new(),
        }
    }
}

impl<T> PerEntry<T> {
    /// Entries come in the order of their numbers.
    fn push(&mut self, number: usize, item: T) {
        let len = self.items.len();
        self.ranges.resize(number + 1, len..len);
        self.ranges[number].end += 1;
        self.items.push(item);
    }

    fn numbers(&self) -> SmallVec<[usize; 16]> {
        let numbers = 0..self.ranges.len();
        numbers.filter(|&it| !self.ranges[it].is_empty()).collect()
    }

    #[inline]
    fn of(&mut self, number: usize) -> &mut [T] {
        &mut self.items[self.ranges[number].clone()]
    }
}

pub(super) fn state(batch: &Batch<'_>, relation: RelationId, sink: &mut Sink<'_>) {
    let by_relation = batch.shared(ByRelation::new);
    let Some(named) = by_relation.0.get(&relation) else {
        return;
    };
    let Some((_op, columns)) = batch.program.declaration(relation).columns.split_first() else {
        return;
    };
    let (mut templates, mut others) = (PerEntry::default(), PerEntry::default());
    for &(number, place) in named {
        let effect = &batch.entries.entries()[number].effects[place];
        if effect.fills(columns) {
            match Template::new(batch, effect, columns, sink) {
                Some(template) => templates.push(number, template),
                None => others.push(number, effect),
            }
        }
    }
    batch.for_values_of(&templates.numbers(), |point, number, counts, values| {
        for template in templates.of(number) {
            template.state(point, counts, values, sink);
        }
    });
    let kinds: SmallVec<[_; MAX_COLUMNS]> = columns.iter().map(ColumnKind::of).collect();
    let mut row = [0; MAX_COLUMNS];
    batch.for_each_op_of(&others.numbers(), Reads::Text, |member, point, op, _| {
        for &mut effect in others.of(batch.entry_number(point)) {
            batch.for_each_row(member, point, op, effect, |cells| {
                row[0] = point.cell();
                for (index, &cell) in cells.iter().enumerate() {
                    row[index + 1] =
                        match batch.convert((member, op), cell, kinds[index], &columns[index]) {
                            Ok(Converted::Id(id)) => id,
                            Ok(Converted::Number(number)) => sink.number(number),
                            Ok(Converted::Text(text)) => sink.symbol(&text),
                            Err(_) => return,
                        };
                }
                for left_out in &mut row[cells.len() + 1..=columns.len()] {
                    *left_out = sink.number(DYNAMIC);
                }
                sink.padded_row(&row);
            });
        }
    });
}
