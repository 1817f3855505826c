//! Chooses the order in which a body's literals are evaluated.

use crate::datalog::definitions::rule::{Builtin, Literal, Operator, Predicate};

/// The indexes of `body` in evaluation order, given the variables that are `bound` on entry.
///
/// Tests and cheap computations run as soon as they can, unless they await a guard. The rest keep their written order,
/// except that an atom which shares no variable with those before it waits for one that does.
pub fn join_order(body: &[Literal], first: Option<usize>, bound: &[bool]) -> Vec<usize> {
    order_by(body, first, bound, |literal, bound| {
        usize::from(!is_connected(literal, bound))
    })
}

/// Takes tests and cheap computations first, and otherwise the first literal of the lowest `cost`.
pub fn order_by(
    body: &[Literal],
    mut first: Option<usize>,
    bound: &[bool],
    cost: impl Fn(&Literal, &[bool]) -> usize,
) -> Vec<usize> {
    let mut bound = bound.to_vec();
    let mut waiting: Vec<usize> = (0..body.len()).collect();
    let mut order = Vec::with_capacity(body.len());
    loop {
        let ready = || {
            waiting
                .iter()
                .copied()
                .filter(|&index| body[index].is_ready(&bound))
                .filter(|&index| !awaits_guard(body, index, &waiting))
        };
        let next = (first.take())
            .or_else(|| ready().find(|&index| is_cheap(&body[index], &bound)))
            .or_else(|| ready().min_by_key(|&index| cost(&body[index], &bound)));
        let Some(next) = next else { return order };
        body[next].bind(&mut bound);
        waiting.retain(|&index| index != next);
        order.push(next);
    }
}

/// Whether the literal can stop a solve, and an atom that is written before it may still rule out one of its inputs.
fn awaits_guard(body: &[Literal], index: usize, waiting: &[usize]) -> bool {
    use Operator::{Add, Divide, Multiply, Subtract};
    let literal = &body[index];
    let (
        Predicate::Builtin(
            Builtin::Arithmetic(Add | Subtract | Multiply | Divide) | Builtin::ToNumber,
        ),
        [inputs @ .., _],
    ) = (&literal.predicate, &literal.terms[..])
    else {
        return false;
    };
    let is_input = |variable| inputs.iter().any(|it| it.variable() == Some(variable));
    let earlier = waiting.iter().take_while(|&&other| other < index);
    let mut atoms = earlier
        .map(|&it| &body[it])
        .filter(|it| it.positive().is_some());
    atoms.any(|atom| atom.variables().any(is_input))
}

fn is_cheap(literal: &Literal, bound: &[bool]) -> bool {
    match &literal.predicate {
        Predicate::Relation(_) => literal.is_test(bound),
        Predicate::Builtin(Builtin::Compare(_) | Builtin::Cast(_) | Builtin::Arithmetic(_)) => true,
        Predicate::Builtin(Builtin::Contains | Builtin::StartsWith | Builtin::Match) => true,
        Predicate::Builtin(_) => false,
        // One that shares no variable has the same result for every row.
        Predicate::Aggregate(_) => literal.terms.len() == 1,
    }
}

fn is_connected(literal: &Literal, bound: &[bool]) -> bool {
    literal.positive().is_none() || literal.variables().any(|variable| bound[variable as usize])
}
