//! What constants decide about control flow: the way that a switch takes, and how often a loop runs.

use super::{Batch, Member, Value};
use crate::ir::OpId;
use crate::tables::{Case, Found, Item, Role};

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
}

/// How often constant bounds let a loop run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trips {
    None,
    One,
    AtLeastOne,
    Any,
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
            let switched = member.value(switched.values().next()?);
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
    fn taken_in(&self, member: &Member<'m>, switched: Value, case: Case<'m>) -> Option<Taken> {
        let number = |item| self.constant(member, item);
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

    pub(super) fn trips(&self, member: &Member<'m>, op: OpId) -> Trips {
        /// In a list of constant bounds, this stands for an operand.
        const DYNAMIC: i64 = i64::MIN;
        let [lower, upper, step] =
            [Role::Lower, Role::Upper, Role::Step].map(|role| self.role(member, op, role));
        let number = |bounds: &Found<'m>, index| {
            let number = self.constant(member, bounds.get(index)?)?;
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
        let has_step = point.is_some_and(|point| self.entry(point).has_role(Role::Step));
        let trips_along = |index| {
            let width = number(&upper, index).zip(or_else(&lower, index, 0));
            let step = or_else(&step, index, 1).filter(|&step| has_step && step > 0);
            match (width.map(|(end, start)| end - start), step) {
                (Some(..=0), Some(_)) => Trips::None,
                (Some(..=0) | None, _) => Trips::Any,
                (Some(width), Some(step)) if step >= width => Trips::One,
                _ => Trips::AtLeastOne,
            }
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
