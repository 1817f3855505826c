//! The rows that op tables state.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Providers;
use super::by_likeness::{ByLikeness, value_at};
use super::templates::{ByPosition, Filler};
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
    pub(super) fn convert<'a>(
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
pub(super) enum Converted<'a> {
    /// A value, a function or a position.
    Id(u32),
    Number(i64),
    Text(Cow<'a, str>),
}

impl Converted<'_> {
    #[inline]
    pub(super) fn cell(self, sink: &mut Sink<'_>) -> u32 {
        match self {
            Self::Id(id) => id,
            Self::Number(number) => sink.number(number),
            Self::Text(text) => sink.symbol(&text),
        }
    }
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

pub(super) fn state(batch: &Batch<'_>, relation: RelationId, sink: &mut Sink<'_>) {
    let by_relation = batch.shared(ByRelation::new);
    let Some(named) = by_relation.0.get(&relation) else {
        return;
    };
    let Some((_op, columns)) = batch.program.declaration(relation).columns.split_first() else {
        return;
    };
    // Both go by the number of an entry. Those ascend.
    let count = named.last().map_or(0, |last| last.0 + 1);
    let mut plain = Vec::from_iter((0..count).map(|_| ByPosition::default()));
    let mut others = Vec::from_iter((0..count).map(|_| Vec::new()));
    for &(number, place) in named {
        let effect = &batch.entries.entries()[number].effects[place];
        if effect.fills(columns) && plain[number].add(effect, columns, sink).is_none() {
            others[number].push(ByLikeness::new(effect, columns));
        }
    }
    let filler = Filler::new(batch);
    let numbers = Vec::from_iter((0..count).filter(|&it| !plain[it].is_empty()));
    // A few ops give several rows.
    sink.reserve(batch.count_ops_of(&numbers) * 5 / 4);
    batch.for_values_of(&numbers, |point, number, counts, values| {
        let value_at = |place| values[place as usize];
        filler.state(plain[number].template(counts), point, value_at, sink);
    });
    let numbers = Vec::from_iter((0..count).filter(|&it| !others[it].is_empty()));
    let kinds = Vec::from_iter(columns.iter().map(|it| (it, ColumnKind::of(it))));
    batch.for_each_op_of(&numbers, Reads::NewText, |member, point, op, _| {
        for own in &mut others[batch.entry_number(point)] {
            let value_at = |place| member.value(value_at(member.function, op, place)).cell();
            match own.template(batch, (member, point, op), sink) {
                Some(template) => filler.state(template, point, value_at, sink),
                None => state_from_text(batch, (member, point, op), (own.effect, &kinds), sink),
            }
        }
    });
}

fn state_from_text<'m>(
    batch: &Batch<'m>,
    (member, point, op): (&Member<'m>, Point, OpId),
    (effect, columns): (&Effect, &[(&Column, ColumnKind)]),
    sink: &mut Sink<'_>,
) {
    batch.for_each_row(member, point, op, effect, |cells| {
        let mut row = [point.cell(); MAX_COLUMNS];
        for (at, &(column, kind)) in columns.iter().enumerate() {
            let convert = |&cell| batch.convert((member, op), cell, kind, column);
            row[at + 1] = match cells.get(at).map(convert) {
                Some(Ok(converted)) => converted.cell(sink),
                Some(Err(_)) => return,
                None => sink.number(DYNAMIC),
            };
        }
        sink.row(&row[..=columns.len()]);
    });
}
