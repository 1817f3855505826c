//! The order in which a table entry lists its effects, which the rows of their relations do not keep.

use crate::cfg::{Batch, Id, Reads, cells};
use crate::datalog::Sink;
use crate::facts::effects::Cell;
use crate::facts::templates::{Filler, Filling, Fitted, Template};
use crate::tables::{Argument, Counts, Effect, Item};

/// The rules' `NO_VALUE`.
const NO_VALUE: u32 = u32::MAX;

/// An effect, the symbol for its relation, and its position.
type Listed<'e> = (&'e Effect, u32, u32);

pub(super) fn state(batch: &Batch<'_>, sink: &mut Sink<'_>) {
    // Both go by the number of an entry.
    let (mut plain, mut others) = (Vec::new(), Vec::new());
    for entry in batch.entries.entries() {
        let effects = Some(entry.ordered_effects()).filter(|it| it.len() > 1);
        let listed = (effects.unwrap_or_default().iter().zip(0..))
            .map(|(effect, position)| (effect, sink.symbol(effect.relation.as_str()), position));
        let (own_plain, own_others): (Vec<_>, Vec<_>) = listed.partition(|it| is_plain(it.0));
        plain.push(own_plain);
        others.push(own_others);
    }
    let with_some =
        |all: &[Vec<_>]| Vec::from_iter((0..all.len()).filter(|&it| !all[it].is_empty()));

    let (filler, mut fitted) = (Filler::new(batch), Vec::new());
    fitted.resize_with(plain.len(), Fitted::default);
    batch.for_values_of(&with_some(&plain), |point, number, counts, values| {
        let template = fitted[number].to(counts, |it| fill(it, &plain[number], counts));
        filler.state(template, point, |place| values[place as usize], sink);
    });
    batch.for_each_op_of(&with_some(&others), Reads::Text, |member, point, op, _| {
        for &(effect, relation, position) in &others[batch.entry_number(point)] {
            batch.for_each_row(member, point, op, effect, |cells| {
                let mut values = cells.iter().filter_map(|cell| match *cell {
                    Cell::Part(Item::Value(value)) => Some(member.value(value).cell()),
                    Cell::Part(Item::Text(_)) => None,
                    Cell::Plain(local) => Some(local),
                });
                let first = values.next().unwrap_or(NO_VALUE);
                let last = values.next_back().unwrap_or(first);
                sink.row(cells![point, relation, first, last, position]);
            });
        }
    });
}

/// Whether its values follow from the number of an op's operands and results.
fn is_plain(effect: &Effect) -> bool {
    let is_simple = |it: &Argument| matches!(it, Argument::Part(_) | Argument::Literal(_));
    effect.is_by_position() && effect.arguments.iter().all(is_simple)
}

fn fill(template: &mut Template, effects: &[Listed<'_>], counts: Counts) {
    for &(effect, relation, position) in effects {
        effect.for_each_row_of_places(counts, |places| {
            let parts = places.iter().zip(&effect.arguments);
            let parts = parts.filter(|it| matches!(it.1, Argument::Part(_)));
            let mut values = parts.map(|(&place, _)| Filling::ValueAt(place as u32));
            let first = values.next().unwrap_or(Filling::Fixed(NO_VALUE));
            let last = values.next_back().unwrap_or(first);
            let [relation, position] = [relation, position].map(Filling::Fixed);
            for filling in [Filling::Op, relation, first, last, position] {
                template.push(filling);
            }
        });
    }
}
