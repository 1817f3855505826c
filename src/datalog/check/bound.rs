//! Checks that the settings of a `.bound` fit its relation.

use crate::datalog::definitions::Definitions;
use crate::datalog::definitions::bound::Bound;
use crate::datalog::definitions::declaration::{BaseType, RelationId};
use crate::datalog::error::{Checked, Mistake, closest};

pub fn check_settings(program: &Definitions, bound: &Bound, relation: RelationId) -> Checked {
    let definition = &program.relations[relation.index()];
    let columns = &definition.declaration.columns;
    let fail = |message| Err(Mistake::new(bound.position, message));
    let Some((_, place)) = columns
        .split_last()
        .filter(|(last, _)| last.base == BaseType::Map)
    else {
        return fail("the last column of a bounded relation must be a `map`");
    };
    let types = |other: RelationId| &program.relations[other.index()].types[..];
    if bound
        .overflow
        .is_some_and(|overflow| types(overflow) != &definition.types[..place.len()])
    {
        return fail("`overflow` needs the columns of the bounded relation, without the last");
    }
    if bound
        .overflow
        .is_some_and(|overflow| program.relations[overflow.index()].bound.is_some())
    {
        return fail("the relation in `overflow` cannot be bounded itself");
    }
    if let Some(listed) = bound.varying_in
        && !matches!(&program.declaration(listed).columns[..], [only] if only.base == BaseType::Symbol)
    {
        return fail("the relation in `vary` must have one column, of symbols");
    }
    let is_no_pair = |read: RelationId| program.arity(read) != 2;
    if bound.through.is_some_and(is_no_pair) {
        return fail("the relation in `per` must have two columns");
    }
    if bound.scale.is_some_and(is_no_pair) {
        return fail("the relation in `scale` must have two columns");
    }
    if let Some(pool) = bound.pool
        && !matches!(&program.declaration(pool).columns[..], [_, _, factor] if factor.base == BaseType::Number)
    {
        return fail("the relation in `pool` must have three columns, the last of numbers");
    }
    if let Some((name, _)) = &bound.apart
        && !(place.iter()).any(|column| column.name == *name && column.base == BaseType::Map)
    {
        return fail("`apart` needs a column of maps, other than the last");
    }
    if bound.pool.is_some() != (bound.crowd != u32::MAX) {
        return fail("`pool` and `crowd` need each other");
    }
    if bound.pool.is_some() && (bound.budget == u32::MAX || bound.overflow.is_none()) {
        return fail("a `pool` needs a `budget` and an `overflow`");
    }
    match &bound.per {
        Some((name, position)) if place.iter().all(|column| column.name != *name) => {
            let mistake = Mistake::new(
                *position,
                format!("no column before the map is named `{name}`"),
            );
            Err(mistake.suggest(closest(name, place.iter().map(|column| &*column.name))))
        }
        None if bound.budget != u32::MAX => {
            fail("a `budget` needs `per`, to say what it is counted by")
        }
        None if bound.entries != u32::MAX => {
            fail("`entries` needs `per`, to say what they are counted by")
        }
        None if bound.apart.is_some() => fail("`apart` needs `per`, whose keys it divides"),
        _ => Ok(()),
    }
}
