//! Slices that leap over the rungs of a ladder get the same verdicts, from a number of states that is linear.

use tenure::Checker;

use crate::program::Features;
use crate::{FLAGS, POINTERS, bounds, check, faults, programs};

fn with_settings(settings: &[&str]) -> Checker {
    let builder = Checker::builder().engine(bounds(100_000, 100_000, 10_000_000));
    let builder = settings.iter().fold(builder, |all, &one| all.setting(one));
    builder.build().unwrap()
}

#[test]
fn leaps_change_no_verdict() {
    let stepping = with_settings(&["slice-all"]);
    let leaping = with_settings(&["slice-all", "leap-all"]);
    let mut compared = 0;
    for (features, detours) in [(FLAGS, false), (POINTERS, true)] {
        for (_, text) in programs(Features {
            detours,
            ..features
        }) {
            let expected = faults(&check(&stepping, &text));
            assert_eq!(faults(&check(&leaping, &text)), expected, "\n{text}");
            compared += expected.len();
        }
    }
    assert!(compared > 300, "{compared} findings are too few to tell");
}

/// Unoptimised C for `p = malloc(n); if (!p) goto fail;`. The rung numbered `forgetful` lacks its `free`, and the
/// exit of the one numbered `hasty` skips the `free` of the rung before.
fn ladder(rungs: usize, forgetful: Option<usize>, hasty: Option<usize>) -> String {
    let slot = |rung| format!("%slot{rung} = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr\n");
    let climb = |rung: usize| {
        let exit = rung - usize::from(hasty == Some(rung));
        format!(
            "%new{rung} = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
            llvm.store %new{rung}, %slot{rung} : !llvm.ptr, !llvm.ptr
            %got{rung} = llvm.load %slot{rung} : !llvm.ptr -> !llvm.ptr
            %ok{rung} = llvm.icmp \"ne\" %got{rung}, %null : !llvm.ptr
            llvm.cond_br %ok{rung}, ^on{rung}, ^fail{exit}
            ^on{rung}:\n"
        )
    };
    let descend = |rung| {
        let free = format!("llvm.call @free(%old{rung}) : (!llvm.ptr) -> ()");
        let free = if forgetful == Some(rung) { "" } else { &free };
        format!(
            "%old{rung} = llvm.load %slot{rung} : !llvm.ptr -> !llvm.ptr
            {free}
            llvm.br ^fail{rung}
            ^fail{rung}:\n"
        )
    };
    let steps = (0..rungs).map(slot).chain((0..rungs).map(climb));
    let body: String = steps.chain((0..rungs).rev().map(descend)).collect();
    format!(
        "llvm.func @malloc(i64) -> !llvm.ptr
        llvm.func @free(!llvm.ptr)
        llvm.func @ladder(%n: i64) {{
        %one = llvm.mlir.constant(1 : i32) : i32
        %null = llvm.mlir.zero : !llvm.ptr
        {body}llvm.return\n}}"
    )
}

#[test]
fn ten_times_the_rungs_take_ten_times_the_states() {
    let checker = Checker::new();
    let [few, many] = [40, 400].map(|rungs| {
        let module = checker.read_mlir(&ladder(rungs, None, None)).unwrap();
        let analysis = checker.analyse(&module).unwrap();
        let report = analysis.report().unwrap();
        assert!(report.findings.is_empty() && report.summary.unchecked.is_empty());
        analysis.query("path_state").unwrap().iter().count()
    });
    assert!(many <= 11 * few, "{few} and {many} states");
}

#[test]
fn a_long_ladder_has_the_leaks_of_its_faulty_rungs() {
    let text = ladder(40, Some(10), Some(30));
    let report = check(&Checker::new(), &text);
    let line_of = |rung: usize| {
        let name = format!("%new{rung} =");
        1 + text.lines().position(|line| line.contains(&name)).unwrap() as u32
    };
    let leak = |rung, is_must| ((line_of(rung), "leak".to_owned()), is_must);
    assert_eq!(faults(&report), [leak(10, true), leak(29, false)].into());
    let last = report.findings[1].path.last().unwrap();
    assert_eq!(last.message, "when `%ok30` is false");
}
