//! Sorts rows of a fixed width. Most come sorted, or as the sorted results of a few rules.

/// So many rows are put in order by insertion.
const FEW_ROWS: usize = 8;

/// So many sorted runs are merged. More cost less to distribute.
const FEW_RUNS: usize = 3;

/// The cell at that place above the next, if there is one. Two at a time take fewer branches to compare.
#[inline(always)]
pub fn packed<const WIDTH: usize>(row: &[u32; WIDTH], at: usize) -> u64 {
    match row.get(at + 1) {
        Some(&next) => u64::from(row[at]) << 32 | u64::from(next),
        None => row[at].into(),
    }
}

#[inline(always)]
fn precedes<const WIDTH: usize>(left: &[u32; WIDTH], right: &[u32; WIDTH]) -> bool {
    let mut at = 0;
    while at + 2 < WIDTH {
        if packed(left, at) != packed(right, at) {
            return packed(left, at) < packed(right, at);
        }
        at += 2;
    }
    packed(left, at) < packed(right, at)
}

/// Sorts the rows in `cells`, of which there must be some, and removes duplicates.
pub fn normalise<const WIDTH: usize>(cells: &mut Vec<u32>) {
    let rows = cells.as_chunks_mut::<WIDTH>().0;
    let ends = ends_of_runs(rows, first_run);
    let kept = if ends[FEW_RUNS - 1] == rows.len() {
        merge_runs(rows, &ends, |run| run.len())
    } else if WIDTH == 1 {
        sort_by_bits(rows.as_flattened_mut()).unwrap_or_else(|| sort_any(rows))
    } else {
        // A rule's rows often ascend in their first cells only, and some rules give few.
        let [first, second, third] = ends_of_runs(rows, first_loose_run);
        match 4 * third > 3 * rows.len() {
            true => merge_runs(rows, &[first, second, third, rows.len()], sort_any),
            false => sort_any(rows),
        }
    };
    cells.truncate(kept * WIDTH);
}

/// Where the first few runs end, given the `length` of the one that some rows start with.
fn ends_of_runs<Row>(rows: &[Row], length: impl Fn(&[Row]) -> usize) -> [usize; FEW_RUNS] {
    let mut end = 0;
    std::array::from_fn(|_| {
        end += length(&rows[end..]);
        end
    })
}

/// Puts each run in order by `sort`, which counts the rows that it keeps, and merges them. Counts the result.
fn merge_runs<const WIDTH: usize>(
    rows: &mut [[u32; WIDTH]],
    ends: &[usize],
    sort: impl Fn(&mut [[u32; WIDTH]]) -> usize,
) -> usize {
    let first = sort(&mut rows[..ends[0]]);
    let runs = ends.windows(2).filter(|run| run[0] < run[1]);
    runs.fold(first, |kept, run| {
        let end = run[0] + sort(&mut rows[run[0]..run[1]]);
        merge(&mut rows[..end], kept, run[0])
    })
}

/// Sorts some rows in any order, and counts the different ones.
fn sort_any<const WIDTH: usize>(rows: &mut [[u32; WIDTH]]) -> usize {
    bring_near(rows, 0);
    insert_each(rows)
}

/// In how many rows from the first on the first cell does not descend.
fn first_loose_run<const WIDTH: usize>(rows: &[[u32; WIDTH]]) -> usize {
    let descent = rows.windows(2).position(|pair| pair[1][0] < pair[0][0]);
    descent.map_or(rows.len(), |last| last + 1)
}

/// Sorts distinct rows, of which those with the same first cell are in order already.
pub fn by_first_column<const WIDTH: usize>(cells: &mut [u32]) {
    let rows = cells.as_chunks_mut::<WIDTH>().0;
    if rows.is_sorted_by_key(|row| row[0]) {
        return;
    }
    let buckets = distribute(rows, 0);
    if buckets.1 > 0 {
        bring_groups_near(rows, 0, buckets);
        insert_each(rows);
    }
}

/// How many rows ascend from the first on.
#[inline(never)]
fn first_run<const WIDTH: usize>(rows: &[[u32; WIDTH]]) -> usize {
    /// Narrow rows are compared so many at a time, which the processor can do side by side.
    const BLOCK: usize = 16;
    let mut checked = 0;
    while WIDTH <= 2
        && let Some(block) = rows[checked..].first_chunk::<{ BLOCK + 1 }>()
        && (0..BLOCK).fold(0, |descents, at| {
            let (row, next, last) = (block[at], block[at + 1], WIDTH - 1);
            let ascends = (row[0] < next[0]) | (row[0] == next[0]) & (row[last] < next[last]);
            descents | u32::from(!ascends)
        }) == 0
    {
        checked += BLOCK;
    }
    let mut pairs = rows[checked..].windows(2);
    let descent = pairs.position(|pair| pair[0][0] >= pair[1][0] && !precedes(&pair[0], &pair[1]));
    descent.map_or(rows.len(), |last| checked + last + 1)
}

/// Merges the runs `..first_end` and `second_start..` to the start of `rows`, and counts the result.
fn merge<const WIDTH: usize>(
    rows: &mut [[u32; WIDTH]],
    first_end: usize,
    second_start: usize,
) -> usize {
    let mut kept = rows[..first_end].partition_point(|row| precedes(row, &rows[second_start]));
    let (first, mut next) = (rows[kept..first_end].to_vec(), second_start);
    for row in &first {
        while let Some(&other) = rows.get(next).filter(|other| !precedes(row, other)) {
            next += 1;
            if other == *row {
                break;
            }
            rows[kept] = other;
            kept += 1;
        }
        rows[kept] = *row;
        kept += 1;
    }
    rows.copy_within(next.., kept);
    kept + rows.len() - next
}

fn extremes(cells: impl Iterator<Item = u32>) -> (u32, u32) {
    cells.fold((u32::MAX, 0), |(low, high), cell| {
        (low.min(cell), high.max(cell))
    })
}

/// Sorts cells that lie close together through a bit set, and counts the different ones.
fn sort_by_bits(cells: &mut [u32]) -> Option<usize> {
    let (low, high) = extremes(cells.iter().copied());
    if low >> 30 != high >> 30 {
        return Some(sort_by_kinds(cells, high >> 30 << 30));
    }
    let words = (high - low) as usize / 64 + 1;
    let mut bits = (words <= 2 * cells.len()).then(|| vec![0u64; words])?;
    for cell in &*cells {
        bits[(cell - low) as usize / 64] |= 1 << ((cell - low) % 64);
    }
    let mut kept = 0;
    for (index, mut word) in (0..).zip(bits) {
        while word != 0 {
            cells[kept] = low + 64 * index + word.trailing_zeros();
            kept += 1;
            word &= word - 1;
        }
    }
    Some(kept)
}

/// Ids, pair ids and negative numbers each lie close together, so those from `border` on are sorted apart.
fn sort_by_kinds(cells: &mut [u32], border: u32) -> usize {
    let mut lower = 0;
    for at in 0..cells.len() {
        cells.swap(at, lower);
        lower += usize::from(cells[lower] < border);
    }
    let sort = |part: &mut [[u32; 1]]| {
        sort_by_bits(part.as_flattened_mut()).unwrap_or_else(|| sort_any(part))
    };
    let ends = [lower, cells.len()];
    merge_runs(cells.as_chunks_mut().0, &ends, sort)
}

/// A radix sort of rows that agree before `column`. It stops once each is a few rows from its place.
fn bring_near<const WIDTH: usize>(rows: &mut [[u32; WIDTH]], column: usize) {
    if rows.len() <= FEW_ROWS || column >= WIDTH {
        return;
    }
    let buckets = match rows.is_sorted_by_key(|row| row[column]) {
        true => (0, 0),
        false => distribute(rows, column),
    };
    bring_groups_near(rows, column, buckets);
}

/// Goes on with each large bucket of distributed rows.
fn bring_groups_near<const WIDTH: usize>(
    rows: &mut [[u32; WIDTH]],
    column: usize,
    (low, shift): (u32, u32),
) {
    assert!(column < WIDTH);
    let bucket = |row: &[u32; WIDTH]| (row[column] - low) >> shift;
    let mut at = 0;
    while let Some(later) = rows.get(at + FEW_ROWS).map(bucket) {
        if bucket(&rows[at]) != later {
            at += FEW_ROWS;
            continue;
        }
        let is_inside = |row: &&[u32; WIDTH]| bucket(row) == later;
        let start = at - rows[..at].iter().rev().take_while(is_inside).count();
        at += FEW_ROWS + rows[at + FEW_ROWS..].iter().take_while(is_inside).count();
        bring_near(&mut rows[start..at], column + usize::from(shift == 0));
    }
}

/// A stable counting sort by `(cell - low) >> shift`, with a few buckets a row. Returns those two.
fn distribute<const WIDTH: usize>(rows: &mut [[u32; WIDTH]], column: usize) -> (u32, u32) {
    assert!(column < WIDTH);
    let (low, high) = extremes(rows.iter().map(|row| row[column]));
    let crowding = (high - low) as usize / (4 * rows.len());
    let shift = crowding.checked_ilog2().map_or(0, |log| log + 1);
    // Ids, pair ids and negative numbers lie far apart, so more buckets than one for each kind would stay empty.
    let (low, shift) = match low >> 30 == high >> 30 {
        true => (low, shift),
        false => (0, 30),
    };
    let bucket = |row: &[u32; WIDTH]| ((row[column] - low) >> shift) as usize;
    let mut counts = vec![0u32; ((high - low) >> shift) as usize + 1];
    let (unsorted, next) = (rows.to_vec(), &mut counts[..]);
    for row in &unsorted {
        next[bucket(row)] += 1;
    }
    let mut total = 0;
    for count in &mut *next {
        total += std::mem::replace(count, total);
    }
    for row in &unsorted {
        let place = &mut next[bucket(row)];
        rows[*place as usize] = *row;
        *place += 1;
    }
    (low, shift)
}

/// An insertion sort that drops duplicates, and counts the rows that are left.
#[inline(never)]
fn insert_each<const WIDTH: usize>(rows: &mut [[u32; WIDTH]]) -> usize {
    let (mut kept, mut greatest) = (1, rows[0]);
    for at in 1..rows.len() {
        let row = rows[at];
        if precedes(&greatest, &row) {
            (rows[kept], greatest) = (row, row);
            kept += 1;
            continue;
        }
        let below = rows[..kept].iter().rposition(|it| !precedes(&row, it));
        if below.is_none_or(|below| rows[below] != row) {
            let mut carried = row;
            for other in &mut rows[below.map_or(0, |below| below + 1)..kept + 1] {
                carried = std::mem::replace(other, carried);
            }
            kept += 1;
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn agrees_with_a_set<const WIDTH: usize>() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..400 {
            let spreads: [u32; WIDTH] = std::array::from_fn(|_| 1 << random.u32(..32));
            let below_zero = random.u32(..3);
            let mut rows = Vec::new();
            for _ in 0..random.usize(1..6) {
                let count = random.usize(1..200);
                let row = |_| spreads.map(|spread| random.u32(..spread).wrapping_sub(below_zero));
                let mut run: Vec<_> = (0..count).map(row).collect();
                match random.u32(..3) {
                    0 => run = Vec::from_iter(BTreeSet::from_iter(run)),
                    1 => run.sort_by_key(|row| row[0]),
                    _ => {}
                }
                rows.extend(run);
            }
            let mut cells = rows.concat();
            normalise::<WIDTH>(&mut cells);
            assert_eq!(cells, Vec::from_iter(BTreeSet::from_iter(rows)).concat());
        }
    }

    #[test]
    fn rows_come_out_as_from_an_ordered_set() {
        agrees_with_a_set::<1>();
        agrees_with_a_set::<2>();
        agrees_with_a_set::<5>();
    }
}
