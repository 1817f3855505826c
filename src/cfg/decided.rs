//! What constants decide about control flow: the way that a switch takes, and how often a loop runs.

use std::sync::LazyLock;

use super::constants::{KnownConstants, switched_type};
use super::{Batch, Id, Member, Point, Value};
use crate::ir::{Name, OpId, scan};
use crate::tables::{Argument, Case, Found, Item, Role};

/// What constants say about an edge that no flag guards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Taken {
    /// It can be taken whenever no `Case` or `Range` from its block is.
    Otherwise,
    /// When the value is this number.
    Case(Value, i64),
    /// When the value is from one number to the other, both included. An open end is the last number.
    Range(Value, i64, i64),
    /// It leads into a loop whose bounds say that it does not run.
    Never,
    /// When the `$local` for whether the op's operands are in its integer set is true, or false.
    InSet(Value, bool),
}

/// How often constant bounds let a loop run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trips {
    None,
    One,
    AtLeastOne,
    Any,
}

impl Trips {
    /// For a counter that stays below an end which is `width` past its start. With no `step`, it may reach that end.
    fn below(width: i128, step: Option<i128>) -> Self {
        match (width, step) {
            (..=0, Some(1..)) => Self::None,
            (..=0, _) | (_, Some(..=-1)) => Self::Any,
            (_, Some(step)) if step >= width => Self::One,
            _ => Self::AtLeastOne,
        }
    }

    /// For a counter that goes up or down as far as that end itself.
    fn through(width: i128, step: Option<i128>) -> Self {
        match step.and_then(|step| (width + step).checked_div(step)) {
            None => Self::Any,
            Some(..=0) => Self::None,
            Some(1) => Self::One,
            Some(_) => Self::AtLeastOne,
        }
    }
}

impl<'m> Batch<'m> {
    /// When a switch takes each of its `ways`. Empty unless it has a case for each way but the default.
    pub(super) fn cases(
        &self,
        member: &Member<'m>,
        op: OpId,
        ways: usize,
        is_default_first: bool,
    ) -> Vec<Taken> {
        let read = || {
            let entry = self.entry(self.point_of(member, op)?);
            let switched = entry.find(Role::Switched, member.function, op);
            let switched = switched.values().next()?;
            let switched = (
                member.value(switched),
                switched_type(member.function, op, switched),
            );
            let mut cases = entry.cases(member.function, op)?;
            if !cases.iter().any(|case| matches!(case, Case::Default)) {
                cases.retain(|&case| self.taken_in(member, switched, case).is_some());
                let place = if is_default_first { 0 } else { cases.len() };
                cases.insert(place, Case::Default);
            }
            let taken = |&case| {
                self.taken_in(member, switched, case)
                    .unwrap_or(Taken::Otherwise)
            };
            (cases.len() == ways).then(|| cases.iter().map(taken).collect())
        };
        (ways > 1).then(read).flatten().unwrap_or_default()
    }

    /// `None` for the default, and where a number is not a constant.
    fn taken_in(
        &self,
        member: &Member<'m>,
        (switched, its_type): (Value, &str),
        case: Case<'m>,
    ) -> Option<Taken> {
        let number = |item| self.label(member, item, its_type);
        let end = |item: Option<Item<'m>>, open| item.map_or(Some(open), number);
        match case {
            Case::Default => None,
            Case::Equal(item) => Some(Taken::Case(switched, number(item)?)),
            Case::Range(least, most) => Some(Taken::Range(
                switched,
                end(least, i64::MIN)?,
                end(most, i64::MAX)?,
            )),
        }
    }

    /// The `$local` that the op's effect `tests_set` has for that argument.
    pub(crate) fn set_local(
        &self,
        member: &Member<'m>,
        (point, op): (Point, OpId),
        position: usize,
    ) -> Option<Value> {
        static TESTS_SET: LazyLock<Name> = LazyLock::new(|| Name::new("tests_set"));
        let entry = Some(self.entry(point)).filter(|entry| entry.locals > 0)?;
        let arguments = entry.arguments(*TESTS_SET, Some(self.context.module), member.function, op);
        let &Argument::Local(number) = arguments.get(position)? else {
            return None;
        };
        let (_, first) = self
            .locals
            .get(self.locals.partition_point(|&(at, _)| at < point))?;
        Some(first.plus(number as usize))
    }

    /// The results of the affine map that holds the bounds of all dimensions, if it has one for each.
    fn bounds_in_map(&self, map: &Found<'m>, dimensions: usize) -> Option<Found<'m>> {
        let text = map.get(0)?.text()?;
        let text = self.context.module.alias(text).unwrap_or(text);
        let (_, results) = text.strip_prefix("affine_map")?.split_once("->")?;
        let results = scan::between('(', results.strip_suffix('>')?.trim(), ')');
        let items = Vec::from_iter(scan::comma_separated(results).map(Item::Text));
        (items.len() == dimensions).then_some(Found::Items(items))
    }

    pub(super) fn trips(&self, member: &Member<'m>, op: OpId, constants: &KnownConstants) -> Trips {
        /// In a list of constant bounds, this stands for an operand.
        const DYNAMIC: i64 = i64::MIN;
        let [mut lower, mut upper, step] =
            [Role::Lower, Role::Upper, Role::Step].map(|role| self.role(member, op, role));
        if upper.len() == 1 && step.len() > 1 {
            match [&lower, &upper].map(|map| self.bounds_in_map(map, step.len())) {
                [Some(starts), Some(ends)] => (lower, upper) = (starts, ends),
                _ => return Trips::Any,
            }
        }
        let number = |bounds: &Found<'m>, index| {
            let number = constants.of(self, member, bounds.get(index)?)?;
            match number < 0 && self.role(member, op, Role::Unsigned).len() > 0 {
                false => (number != DYNAMIC).then_some(i128::from(number)),
                true => Some(i128::from(number.cast_unsigned())),
            }
        };
        let or_else = |bounds: &Found<'m>, index, usual| match bounds.len() {
            0 => Some(usual),
            _ => number(bounds, index),
        };
        let point = self.point_of(member, op);
        let has = |role| point.is_some_and(|point| self.entry(point).has_role(role));
        let trips_along = |index| {
            let width = number(&upper, index).zip(or_else(&lower, index, 0));
            let Some(width) = width.map(|(end, start)| end - start) else {
                return Trips::Any;
            };
            if has(Role::SignedStep) {
                let step = self.role(member, op, Role::SignedStep);
                return Trips::through(width, or_else(&step, index, 1));
            }
            Trips::below(width, or_else(&step, index, 1).filter(|_| has(Role::Step)))
        };
        let each = (0..upper.len()).map(trips_along);
        let all = each.reduce(|one, other| match (one, other) {
            (Trips::None, _) | (_, Trips::None) => Trips::None,
            (Trips::Any, _) | (_, Trips::Any) => Trips::Any,
            (Trips::One, Trips::One) => Trips::One,
            _ => Trips::AtLeastOne,
        });
        all.unwrap_or(Trips::Any)
    }
}
