//! Sorts rows of a fixed width. Most come nearly sorted, or with a dense first column.

use std::cmp::Ordering;

/// Compares two cells at a time, which takes fewer branches than comparing arrays.
#[inline(always)]
fn compare<const WIDTH: usize>(left: &[u32; WIDTH], right: &[u32; WIDTH]) -> Ordering {
    let packed = |row: &[u32; WIDTH], at: usize| {
        u64::from(row[at]) << 32 | u64::from(if at + 1 < WIDTH { row[at + 1] } else { 0 })
    };
    let mut at = 0;
    while at + 2 < WIDTH && packed(left, at) == packed(right, at) {
        at += 2;
    }
    packed(left, at).cmp(&packed(right, at))
}

/// Sorts the rows in `cells`, of which there must be some, and removes duplicates.
pub fn normalise<const WIDTH: usize>(cells: &mut Vec<u32>) {
    if insert_each::<WIDTH>(cells, 48) {
        return;
    }
    if !distribute::<WIDTH>(cells) {
        cells.as_chunks_mut::<WIDTH>().0.sort_by_key(|row| row[0]);
    }
    if !insert_each::<WIDTH>(cells, cells.len() / WIDTH) {
        let groups = cells
            .as_chunks_mut::<WIDTH>()
            .0
            .chunk_by_mut(|left, right| left[0] == right[0]);
        groups.for_each(|group| group.sort_unstable_by(compare));
        insert_each::<WIDTH>(cells, 0);
    }
}

/// An insertion sort that drops duplicates. It gives up, and returns `false`, once it has moved
/// `allowance` rows and one more for every two rows placed, or if a row is far out of place.
#[inline(never)]
fn insert_each<const WIDTH: usize>(cells: &mut Vec<u32>, allowance: usize) -> bool {
    const REACH: usize = 32;
    let rows = cells.as_chunks_mut::<WIDTH>().0;
    let ordered = rows
        .windows(2)
        .position(|pair| compare(&pair[0], &pair[1]).is_ge());
    let Some(last_ordered) = ordered else {
        return true;
    };
    let (mut kept, mut moved) = (last_ordered + 1, 0);
    for at in last_ordered + 1..rows.len() {
        let row = rows[at];
        let order = compare(&row, &rows[kept - 1]);
        if order.is_ge() {
            rows[kept] = row;
            kept += usize::from(order.is_gt());
            continue;
        }
        let above = rows[..kept]
            .iter()
            .rev()
            .take(REACH)
            .take_while(|other| compare(other, &row).is_gt())
            .count();
        moved += above;
        if above == REACH || moved > allowance + at / 2 {
            cells.drain(kept * WIDTH..at * WIDTH);
            return false;
        }
        let place = kept - above;
        if place == 0 || compare(&rows[place - 1], &row).is_ne() {
            let mut carried = row;
            rows[place..=kept]
                .iter_mut()
                .for_each(|other| std::mem::swap(other, &mut carried));
            kept += 1;
        }
    }
    cells.truncate(kept * WIDTH);
    true
}

/// A counting sort on the first column, if its values are dense enough.
fn distribute<const WIDTH: usize>(cells: &mut Vec<u32>) -> bool {
    let rows = cells.as_chunks::<WIDTH>().0;
    let (low, high) = rows.iter().fold((u32::MAX, 0), |(low, high), row| {
        (low.min(row[0]), high.max(row[0]))
    });
    let span = (high - low) as usize + 1;
    if rows.len() < 24 || span > 12 * rows.len() {
        return false;
    }
    let mut next = vec![0u32; span];
    for row in rows {
        next[(row[0] - low) as usize] += 1;
    }
    let mut total = 0;
    for count in &mut next {
        total += std::mem::replace(count, total);
    }
    let mut sorted = vec![0; cells.len()];
    let places = sorted.as_chunks_mut::<WIDTH>().0;
    for row in rows {
        let place = &mut next[(row[0] - low) as usize];
        places[*place as usize] = *row;
        *place += 1;
    }
    *cells = sorted;
    true
}
