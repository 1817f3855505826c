//! Joins over tables that are large enough for several frames, directories and partial indexes.

use std::collections::BTreeSet;

use tenure::datalog::{Database, Options};

use crate::support::{Tables, compile, rows};

const RULES: &str = "
    .decl few(A: number)
    .decl pair(A: number, B: number)
    .decl triple(A: number, B: number, C: number)
    .input few, pair, triple
    .decl by_first(A: number, C: number)
    by_first(A, C) :- pair(A, B), triple(B, _, C).
    .decl by_last(C: number, A: number)
    by_last(C, A) :- few(C), triple(A, _, C).
    .decl by_two(A: number, B: number)
    by_two(A, B) :- pair(A, C), triple(A, B, C).
    .decl unmatched(A: number, B: number)
    unmatched(A, B) :- pair(A, B), !triple(_, A, B), !few(B).
    .decl next_above(B: number, Next: number)
    next_above(B, Next) :- few(B), Next = min A : { triple(A, B, _), A > B }.
    .decl united(A: number, B: number)
    united(A, B) :- pair(A, B); pair(B, A); triple(A, B, _).
    .decl screened(A: number, B: number, C: number)
    screened(A, B, C) :- triple(A, B, C), (few(C); B = 0; pair(A, _)).
    .decl reached(A: number)
    reached(A) :- few(A).
    reached(C) :- reached(A), triple(A, B, C), !pair(B, C).";

type Set = BTreeSet<Vec<i32>>;

fn check(mut cell: impl FnMut() -> i32) {
    let mut table = |count, width| -> Set {
        let row = |_| (0..width).map(|_| cell()).collect();
        (0..count).map(row).collect()
    };
    let (few, pair, triple) = (table(12, 1), table(1300, 2), table(2500, 3));
    let stated = [("few", &few), ("pair", &pair), ("triple", &triple)];
    let tables = Tables((stated.map(|(name, rows)| (name, rows.iter().cloned().collect()))).into());
    let mut database = Database::new(compile(RULES, Options::default()));
    let mut expect = |name: &str, expected: Set| {
        let found = rows(&mut database, name, &tables);
        assert_eq!(found.len(), expected.len(), "{name}");
        assert_eq!(Set::from_iter(found), expected, "{name}");
    };
    let from = |first: i32| triple.range(vec![first]..vec![first + 1]);
    let is_few = |cell: i32| few.contains(&vec![cell]);

    let by_first = |it: &Vec<i32>| Vec::from_iter(from(it[1]).map(|row| vec![it[0], row[2]]));
    expect("by_first", pair.iter().flat_map(by_first).collect());
    let by_last = triple.iter().filter(|row| is_few(row[2]));
    expect("by_last", by_last.map(|row| vec![row[2], row[0]]).collect());
    let by_two = (triple.iter()).filter(|row| pair.contains(&vec![row[0], row[2]]));
    expect("by_two", by_two.map(|row| row[..2].to_vec()).collect());
    let ends: Set = triple.iter().map(|row| row[1..].to_vec()).collect();
    let unmatched = pair.difference(&ends).filter(|row| !is_few(row[1]));
    expect("unmatched", unmatched.cloned().collect());
    let next_above = |it: &Vec<i32>| {
        let next = triple.iter().find(|row| row[1] == it[0] && row[0] > it[0]);
        next.map(|row| vec![it[0], row[0]])
    };
    expect("next_above", few.iter().filter_map(next_above).collect());
    let swapped = pair.iter().map(|row| vec![row[1], row[0]]);
    let starts = pair.iter().chain(&triple).map(|row| row[..2].to_vec());
    expect("united", starts.chain(swapped).collect());
    let firsts = BTreeSet::from_iter(pair.iter().map(|row| row[0]));
    let passes = |row: &&Vec<i32>| is_few(row[2]) || row[1] == 0 || firsts.contains(&row[0]);
    expect("screened", triple.iter().filter(passes).cloned().collect());
    let (mut reached, mut pending) = (Set::new(), Vec::from_iter(few.iter().map(|row| row[0])));
    while let Some(node) = pending.pop() {
        if reached.insert(vec![node]) {
            let open = from(node).filter(|row| !pair.contains(&row[1..]));
            pending.extend(open.map(|row| row[2]));
        }
    }
    expect("reached", reached);
}

#[test]
fn joins_agree_with_sets_however_the_cells_are_spread() {
    let mut random = fastrand::Rng::with_seed(1);
    check(|| random.i32(0..60));
    check(|| random.i32(-3..700));
    check(|| random.i32(0..200) * 1_000_003);
    check(|| random.i32(-2..100) + random.i32(0..2) * (1 << 30));
    // One cell has more rows than fit in a frame.
    check(|| random.i32(-3000..3000).max(0));
}
