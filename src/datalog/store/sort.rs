//! Sorts rows of a fixed width.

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

/// Sorts the rows in `cells` and removes duplicates.
pub fn normalise<const WIDTH: usize>(cells: &mut Vec<u32>) {
    let rows = cells.as_chunks_mut::<WIDTH>().0;
    if rows.is_sorted_by(|left, right| compare(left, right).is_lt()) {
        return;
    }
    if !rows.is_sorted_by_key(|row| row[0]) && !distribute::<WIDTH>(cells) {
        cells.as_chunks_mut::<WIDTH>().0.sort_by_key(|row| row[0]);
    }
    let rows = cells.as_chunks_mut::<WIDTH>().0;
    if WIDTH > 1 {
        for group in rows.chunk_by_mut(|left, right| left[0] == right[0]) {
            if group.len() > 1 {
                group.sort_unstable_by(compare);
            }
        }
    }
    let mut kept = 1;
    for at in 1..rows.len() {
        let row = rows[at];
        let is_new = compare(&row, &rows[kept - 1]).is_ne();
        rows[kept] = row;
        kept += usize::from(is_new);
    }
    cells.truncate(kept * WIDTH);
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
