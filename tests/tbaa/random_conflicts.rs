//! Conflicts in random functions, against a search of all paths.

use std::collections::BTreeSet;
use std::fmt::Write;

use proptest::prelude::*;
use tenure::{Certainty, Checker};

const BLOCKS: usize = 5;
/// `char` is the parent of the others.
const TYPES: [&str; 3] = ["char", "int", "float"];

#[derive(Clone, Debug)]
struct Access {
    is_store: bool,
    bytes: std::ops::Range<i32>,
    kind: usize,
}

/// Its accesses, and two successors. The number after the last block's leaves the function.
type Block = (Vec<Access>, [usize; 2]);

fn block() -> impl Strategy<Value = Block> {
    // The offsets straddle 0 and a multiple of 16, where the rules split memory.
    let access = (
        any::<bool>(),
        -2..5,
        prop::sample::select(&[2, 4, 8][..]),
        0..TYPES.len(),
    );
    let access = access.prop_map(|(is_store, word, size, kind)| Access {
        is_store,
        bytes: 4 * word..4 * word + size,
        kind,
    });
    (
        prop::collection::vec(access, 0..5),
        [1..=BLOCKS, 1..=BLOCKS],
    )
}

/// The function, and the line of each access.
fn text(blocks: &[Block]) -> (String, Vec<Vec<u32>>) {
    let mut text = String::from("#root = #llvm.tbaa_root<id = \"C\">\n");
    for name in TYPES {
        let parent = if name == "char" { "root" } else { "char" };
        writeln!(
            text,
            "#{name} = #llvm.tbaa_type_desc<id = \"{name}\", members = {{<#{parent}, 0>}}>"
        )
        .unwrap();
        writeln!(
            text,
            "#as_{name} = #llvm.tbaa_tag<base_type = #{name}, access_type = #{name}, offset = 0>"
        )
        .unwrap();
    }
    text += "llvm.func @f(%p: !llvm.ptr, %i16: i16, %i32: i32, %i64: i64) {\n";
    let mut lines = vec![Vec::new(); blocks.len()];
    for (number, (accesses, [first, second])) in blocks.iter().enumerate() {
        for (position, access) in accesses.iter().enumerate() {
            let (name, bits) = (format!("{number}_{position}"), 8 * access.bytes.len());
            let (offset, tag) = (
                access.bytes.start,
                format!("{{tbaa = [#as_{}]}}", TYPES[access.kind]),
            );
            writeln!(
                text,
                "%p{name} = llvm.getelementptr %p[{offset}] : (!llvm.ptr) -> !llvm.ptr, i8"
            )
            .unwrap();
            text += &match access.is_store {
                true => format!("llvm.store %i{bits}, %p{name} {tag} : i{bits}, !llvm.ptr\n"),
                false => format!("%v{name} = llvm.load %p{name} {tag} : !llvm.ptr -> i{bits}\n"),
            };
            lines[number].push(text.lines().count() as u32);
        }
        writeln!(text, "%c{number} = llvm.call @coin() : () -> i1").unwrap();
        writeln!(
            text,
            "llvm.cond_br %c{number}, ^b{first}, ^b{second}\n^b{}:",
            number + 1
        )
        .unwrap();
    }
    (text + "llvm.return\n}\nllvm.func @coin() -> i1\n", lines)
}

/// The types that the byte can have been written as last, when control gets to an access; 0 if it never was.
fn last_written(blocks: &[Block], byte: i32, (block, position): (usize, usize)) -> BTreeSet<usize> {
    let after = |accesses: &[Access], before| {
        let mut stores = accesses
            .iter()
            .filter(|access| access.is_store && access.bytes.contains(&byte));
        stores.next_back().map_or(before, |store| store.kind)
    };
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![(0, 0)]);
    while let Some((number, kind)) = waiting.pop() {
        if let Some((accesses, successors)) = blocks.get(number)
            && seen.insert((number, kind))
        {
            waiting.extend(successors.map(|next| (next, after(accesses, kind))));
        }
    }
    let entries = seen.into_iter().filter(|&(number, _)| number == block);
    entries
        .map(|(_, kind)| after(&blocks[block].0[..position], kind))
        .collect()
}

fn conflict(blocks: &[Block], at: (usize, usize)) -> Option<Certainty> {
    let load = Some(&blocks[at.0].0[at.1]).filter(|access| !access.is_store)?;
    let is_denied = |&kind: &usize| kind != load.kind && kind.min(load.kind) != 0;
    let of_byte = |byte| {
        let kinds = last_written(blocks, byte, at);
        let certainty = if kinds.iter().all(is_denied) {
            Certainty::Must
        } else {
            Certainty::May
        };
        kinds.iter().any(is_denied).then_some(certainty)
    };
    load.bytes.clone().filter_map(of_byte).min()
}

proptest! {
    #[test]
    fn the_rules_agree_with_a_search_of_all_paths(blocks in prop::collection::vec(block(), BLOCKS)) {
        static CHECKER: std::sync::LazyLock<Checker> = std::sync::LazyLock::new(Checker::new);
        let (text, lines) = text(&blocks);
        let mut wanted = Vec::new();
        for (block, lines) in lines.iter().enumerate() {
            let lines = lines.iter().enumerate();
            wanted.extend(lines.filter_map(|(position, &line)| Some((line, conflict(&blocks, (block, position))?))));
        }
        let findings = CHECKER.check(&CHECKER.read_mlir(&text).unwrap()).unwrap().findings;
        let found: Vec<_> = findings.iter().map(|finding| (finding.location.line(), finding.certainty)).collect();
        prop_assert_eq!(found, wanted, "{}", text);
    }
}
