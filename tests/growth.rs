//! Long chains and crowds of faults: every finding is there, and each shows a bounded part of its evidence.
#![cfg(feature = "cli")]

mod common;

use common::{Run, tenure_on};
use serde_json::Value;

const BUFFER: &str = "memref<8xf32>";
const MORE: &str = " (more like this are left out)";

fn repeated(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

/// The body starts on line 3, after the allocation of `%v0`.
fn function(body: &str) -> String {
    format!(
        "func.func @f(%i: index, %c: i1, %x: f32) {{\n%v0 = memref.alloc() : {BUFFER}\n{body}return\n}}
        func.func private @coin() -> i1"
    )
}

/// SIL whose body starts on line 5.
fn sil(body: &str) -> String {
    format!(
        "sil_stage raw\nclass Node {{}}\nsil [ossa] @f : $@convention(thin) (@owned Node, Builtin.Int1) -> () {{
        bb0(%o : @owned $Node, %c : $Builtin.Int1):\n{body}unreachable\n}}"
    )
}

fn check(text: &str) -> Run {
    let run = tenure_on(text, &["check", "--format", "json", "-"]);
    assert!(run.status < 2, "{run}");
    run
}

/// The same, where no relation may have more rows than that.
fn check_in_rows(text: &str, most: usize) -> Run {
    let limit = format!("rows={most}");
    let run = tenure_on(text, &["check", "--format", "json", "--max", &limit, "-"]);
    assert!(run.status < 2, "{run}");
    run
}

/// The line and message of each note that has these words.
fn notes(finding: &Value, words: &str) -> Vec<(u64, String)> {
    let all = finding["notes"].as_array().unwrap().iter();
    all.map(|note| {
        (
            note["line"].as_u64().unwrap(),
            note["message"].as_str().unwrap().to_owned(),
        )
    })
    .filter(|(_, message)| message.contains(words))
    .collect()
}

#[test]
fn a_long_chain_of_views_shows_its_last_links() {
    let views = repeated(100, |k| {
        format!("%v{} = memref.cast %v{k} : {BUFFER} to {BUFFER}", k + 1)
    });
    let uses = repeated(100, |k| {
        format!("memref.store %x, %v{}[%i] : {BUFFER}", k + 1)
    });
    let findings = check(&function(&format!(
        "{views}memref.dealloc %v0 : {BUFFER}\n{uses}"
    )))
    .json();
    assert_eq!(findings.len(), 100);
    assert_eq!(notes(&findings[11], "is a view").len(), 12);
    assert_eq!(notes(&findings[11], MORE), []);
    let last = notes(&findings[99], "is a view");
    assert_eq!(last.len(), 12);
    assert_eq!(last[0].1, format!("`%v89` is a view of `%v88`{MORE}"));
    assert_eq!(last[11].1, "`%v100` is a view of `%v99`");
}

#[test]
fn a_long_chain_of_projections_shows_its_last_links() {
    let casts = repeated(100, |k| {
        format!("%r{} = unchecked_ref_cast %r{k} to $Node", k + 1)
    });
    let findings = check(&sil(&format!(
        "%r0 = begin_borrow %o\n{casts}end_borrow %r0\nfix_lifetime %r100\n"
    )))
    .json();
    let chain = notes(&findings[0], "is forwarded");
    assert_eq!(chain.len(), 12);
    assert_eq!(chain[0].1, format!("`%r89` is forwarded from `%r88`{MORE}"));
}

/// One line.
fn perhaps(number: usize, ops: &str) -> String {
    format!("%p{number} = func.call @coin() : () -> i1 scf.if %p{number} {{ {ops} }}")
}

#[test]
fn of_many_earlier_frees_the_nearest_are_shown() {
    let free = format!("memref.dealloc %v0 : {BUFFER}");
    let findings = check(&function(
        &(repeated(100, |k| perhaps(k, &free)) + &free + "\n"),
    ))
    .json();
    assert_eq!(findings.len(), 100);
    let lines =
        |finding| -> Vec<_> { notes(finding, "freed here").iter().map(|it| it.0).collect() };
    assert_eq!(lines(&findings[2]), [3, 4, 5]);
    assert_eq!(lines(&findings[99]), Vec::from_iter(90..102));
    assert_eq!(notes(&findings[99], MORE).len(), 1);
}

#[test]
fn a_far_cause_is_shown_where_no_near_one_leads_to_the_fault() {
    let exits = repeated(50, |k| {
        let (exit, next) = (2 * k + 1, 2 * k + 2);
        format!(
            "cond_br %c, bb{exit}, bb{next}\nbb{exit}:\ndestroy_value %o\nunreachable\nbb{next}:"
        )
    });
    let findings = check(&sil(&format!("destroy_value %o\n{exits}fix_lifetime %o\n"))).json();
    assert_eq!(findings.len(), 51);
    assert_eq!(
        notes(&findings[50], "consumed"),
        [(5, "consumed here".into())]
    );
}

#[test]
fn paths_are_left_out_once_a_function_has_too_many_long_ones() {
    let branches = repeated(400, |k| {
        let (first, second, join) = (3 * k + 1, 3 * k + 2, 3 * k + 3);
        let op = if k == 0 {
            "destroy_value"
        } else {
            "fix_lifetime"
        };
        format!(
            "cond_br %c, bb{first}, bb{second}\nbb{first}:\n{op} %o\nbr bb{join}\nbb{second}:\nbr bb{join}\nbb{join}:"
        )
    });
    let findings = check(&sil(&branches)).json();
    assert_eq!(findings.len(), 399);
    assert_eq!(notes(&findings[100], "when it branches").len(), 1);
    assert_eq!(notes(&findings[100], "left out"), []);
    assert_eq!(
        notes(&findings[398], "the path to here is left out").len(),
        1
    );
    assert_eq!(notes(&findings[398], "consumed here").len(), 1);
}

#[test]
fn faults_on_one_long_line_have_their_columns_and_heed_its_comment() {
    let leak = |k| format!("%b{k:03} = memref.alloc() : {BUFFER} ");
    let line: String = (0..200).map(leak).collect();
    let findings = check(&function(&format!(
        "{line}\n{} // tenure: ignore[leak]\n",
        line.replace("%b", "%a")
    )))
    .json();
    let columns: Vec<_> = findings[1..]
        .iter()
        .map(|it| it["column"].as_u64().unwrap() as usize)
        .collect();
    assert_eq!(
        columns,
        Vec::from_iter((0..200).map(|k| 1 + k * leak(0).len()))
    );
}

#[test]
fn each_fault_finds_its_origin_through_a_shared_chain_of_locations() {
    let aliases = repeated(50, |k| {
        format!("#l{} = loc(callsite(#l{k} at #outer))", k + 1)
    });
    let leaks = repeated(50, |k| {
        format!(
            "%b{k} = memref.alloc() : {BUFFER} loc(fused[#none, #l{}])",
            k * 7 % 50
        )
    });
    let start =
        "#none = loc(unknown)\n#outer = loc(\"outer.py\":9:9)\n#l0 = loc(\"inner.py\":3:4)\n";
    let findings = check(&format!("{start}{aliases}{}", function(&leaks))).json();
    assert_eq!(findings.len(), 51);
    assert!(
        findings[1..]
            .iter()
            .all(|it| it["origin"]["file"] == "inner.py" && it["origin"]["line"] == 3)
    );
}

#[test]
fn consuming_any_of_nested_matches_invalidates_the_others() {
    const TYPE: &str = "!transform.any_op";
    let matches = repeated(40, |k| {
        format!(
            "%h{} = transform.structured.match ops{{[\"scf.for\"]}} in %h{k} : ({TYPE}) -> {TYPE}",
            k + 1
        )
    });
    let fault = |consumed: usize, used: usize| {
        let findings = check(&format!(
            "transform.named_sequence @s(%h0: {TYPE} {{transform.readonly}}) {{\n{matches}\
            transform.loop.unroll %h{consumed} {{factor = 2}} : {TYPE}\ntransform.print %h{used} : {TYPE}
            transform.yield\n}}"
        ))
        .json();
        assert_eq!(findings.len(), 1);
        assert_eq!(findings[0]["rule"], "invalidated-handle");
        notes(&findings[0], "too long").len()
    };
    assert_eq!(
        [fault(1, 5), fault(5, 1), fault(1, 40), fault(40, 1)],
        [0, 0, 1, 1]
    );
}

/// `p = malloc(n); if (!p) goto fail;` for each rung, and then what `undo` says in the opposite order.
fn ladder(predicate: &str, undo: impl Fn(usize) -> Vec<usize>) -> String {
    let rungs = repeated(40, |k| {
        format!(
            "%p{k} = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
            %c{k} = llvm.icmp \"{predicate}\" %p{k}, %null : !llvm.ptr\nllvm.cond_br %c{k}, ^fail{k}, ^ok{k}\n^ok{k}:"
        )
    });
    let frees = repeated(40, |step| {
        let k = 39 - step;
        let frees = undo(k)
            .into_iter()
            .map(|p| format!("llvm.call @free(%p{p}) : (!llvm.ptr) -> ()\n"));
        format!(
            "^fail{}:\n{}llvm.br ^fail{k}",
            k + 1,
            frees.collect::<String>()
        )
    });
    format!(
        "llvm.func @malloc(i64) -> !llvm.ptr\nllvm.func @free(!llvm.ptr)\nllvm.func @f(%n: i64) {{
        %null = llvm.mlir.zero : !llvm.ptr\n{rungs}llvm.br ^fail40\n{frees}^fail0:\nllvm.return\n}}"
    )
}

#[test]
fn a_ladder_of_null_tests_has_the_faults_that_its_paths_have() {
    let but = |frees: &'static [usize]| move |k| if k == 20 { frees.to_vec() } else { vec![k] };
    let cases = [
        (ladder("eq", |k| vec![k]), vec![]),
        (ladder("eq", but(&[])), vec!["leak"]),
        (ladder("eq", but(&[20, 20])), vec!["double-free"]),
        (ladder("ne", |k| vec![k]), vec!["leak"; 40]),
    ];
    for (text, rules) in cases {
        let found = |more: &[&str]| -> Vec<_> {
            let run = tenure_on(&text, &[&["check", "--format", "json", "-"], more].concat());
            let key = |it: &Value| ["rule", "line", "certainty"].map(|field| it[field].clone());
            run.json().iter().map(key).collect()
        };
        let findings = found(&[]);
        assert_eq!(
            Vec::from_iter(findings.iter().map(|it| it[0].as_str().unwrap())),
            rules
        );
        assert_eq!(findings, found(&["--setting", "follow-every-buffer"]));
    }
}

#[test]
fn the_right_rungs_of_a_ladder_need_no_paths() {
    let text = ladder("eq", |k| Vec::from_iter((k != 20).then_some(k)));
    let run = tenure_on(
        text,
        &["query", "--format", "json", "-", "followed_by_path(Buffer)"],
    );
    assert_eq!(run.json().len(), 1, "{run}");
}

#[test]
fn a_read_of_one_of_too_many_buffers_is_a_gap() {
    let growing = |steps: usize| {
        let replaced = repeated(steps, |k| {
            format!(
                "%p{k} = func.call @coin() : () -> i1\n%v{} = scf.if %p{k} -> {BUFFER} {{
                %new = memref.alloc() : {BUFFER}\nmemref.dealloc %v{k} : {BUFFER}\nscf.yield %new : {BUFFER}
                }} else {{\nscf.yield %v{k} : {BUFFER}\n}}",
                k + 1
            )
        });
        check(&function(&format!(
            "{replaced}%y = memref.load %v{steps}[%i] : {BUFFER}\n%z = arith.addf %y, %y : f32
            memref.dealloc %v{steps} : {BUFFER}\n"
        )))
    };
    assert_eq!(growing(5).json()[0]["rule"], "uninitialized-read");
    let run = growing(150);
    assert!(
        run.stdout.is_empty() && run.stderr.contains("one of too many buffers"),
        "{run}"
    );
}

#[test]
fn one_conflict_is_found_among_many_tags_of_one_address() {
    let tags = repeated(50, |k| {
        format!(
            "#t{k} = #llvm.tbaa_type_desc<id = \"t{k}\", members = {{<#root, 0>}}> \
            #g{k} = #llvm.tbaa_tag<base_type = #t{k}, access_type = #t{k}, offset = 0>"
        )
    });
    for distance in [1, 30] {
        let accesses = repeated(50, |k| {
            let (read, blocks) = if k == 20 { (7, distance) } else { (k, 1) };
            let way = (0..blocks).map(|step| format!("llvm.br ^b{k}_{step} ^b{k}_{step}: "));
            format!(
                "llvm.store %x, %p {{tbaa = [#g{k}]}} : i32, !llvm.ptr\n{}\n\
                %v{k} = llvm.load %p {{tbaa = [#g{read}]}} : !llvm.ptr -> i32",
                way.collect::<String>()
            )
        });
        let findings = check(&format!(
            "#root = #llvm.tbaa_root<id = \"r\">\n{tags}\
            llvm.func @f(%p: !llvm.ptr, %x: i32) {{\n{accesses}llvm.return\n}}"
        ))
        .json();
        assert_eq!(findings.len(), 1);
        assert_eq!(findings[0]["line"], 55 + 3 * 20);
        assert_eq!(findings[0]["certainty"], "must");
    }
}

#[test]
fn writes_of_a_parallel_loop_share_the_chain_of_their_indexes() {
    let writes = repeated(1000, |k| {
        format!(
            "%u{} = arith.addi %u{k}, %u0 : index\n%w{k} = arith.addi %u{}, %j : index
            memref.store %x, %v0[%w{k}] : {BUFFER}",
            k + 1,
            k + 1
        )
    });
    let body = format!(
        "scf.forall (%u0, %j) in (8, 8) {{\n{writes}memref.store %j, %all[%u0] : memref<8xindex>\n}}
        memref.dealloc %v0 : {BUFFER}\n"
    );
    let text = function(&body).replacen("%i: index", "%all: memref<8xindex>", 1);
    let findings = check_in_rows(&text, 20_000).json();
    let is_race = |it: &&Value| it["rule"] == "data-race";
    assert_eq!(findings.iter().filter(is_race).count(), 1);
}

#[test]
fn parameters_that_get_blank_bytes_are_not_paired_with_each_write() {
    let parameters = repeated(300, |k| format!("%p{k}: {BUFFER},"));
    let reads = repeated(300, |k| {
        format!(
            "memref.copy %v0, %p{k} : {BUFFER} to {BUFFER}
            %y{k} = memref.load %p{k}[%i] : {BUFFER}\nvector.print %y{k} : f32"
        )
    });
    let text = function(&format!("{reads}memref.dealloc %v0 : {BUFFER}\n"));
    let text = text.replacen("@f(", &format!("@f({parameters}"), 1);
    assert_eq!(check_in_rows(&text, 20_000).json().len(), 300);
}

#[test]
fn denied_stores_are_not_each_followed_past_each_allowed_one() {
    let blocks = repeated(1500, |k| {
        format!(
            "llvm.cond_br %c, ^a{k}, ^b{k} ^a{k}: llvm.store %x, %p {{tbaa = [#g{}]}} : i32, !llvm.ptr \
            llvm.br ^b{k} ^b{k}:\n%v{k} = llvm.load %p {{tbaa = [#g0]}} : !llvm.ptr -> i32",
            k % 2
        )
    });
    let tags = repeated(2, |k| {
        format!(
            "#t{k} = #llvm.tbaa_type_desc<id = \"t{k}\", members = {{<#root, 0>}}> \
            #g{k} = #llvm.tbaa_tag<base_type = #t{k}, access_type = #t{k}, offset = 0>"
        )
    });
    let text = format!(
        "#root = #llvm.tbaa_root<id = \"r\">\n{tags}\
        llvm.func @f(%p: !llvm.ptr, %x: i32, %c: i1) {{\n{blocks}llvm.return\n}}"
    );
    assert_eq!(check_in_rows(&text, 20_000).json().len(), 1499);
}

#[test]
fn a_conflict_is_found_behind_many_tags_that_the_load_allows() {
    let tags = repeated(50, |k| {
        format!(
            "#t{k} = #llvm.tbaa_type_desc<id = \"t{k}\", members = {{<#wide, 0>}}> \
            #g{k} = #llvm.tbaa_tag<base_type = #t{k}, access_type = #t{k}, offset = 0>"
        )
    });
    let stores = repeated(50, |k| {
        format!(
            "llvm.cond_br %c, ^a{k}, ^b{k} ^a{k}: llvm.store %x, %p {{tbaa = [#g{k}]}} : i32, !llvm.ptr \
            llvm.br ^b{k} ^b{k}:"
        )
    });
    let lines = |first: &str| -> Vec<_> {
        let text = format!(
            "#root = #llvm.tbaa_root<id = \"r\">
            #wide = #llvm.tbaa_type_desc<id = \"wide\", members = {{<#root, 0>}}>
            #other = #llvm.tbaa_type_desc<id = \"other\", members = {{<#root, 0>}}>
            #as_wide = #llvm.tbaa_tag<base_type = #wide, access_type = #wide, offset = 0>
            #as_other = #llvm.tbaa_tag<base_type = #other, access_type = #other, offset = 0>
            {tags}llvm.func @f(%p: !llvm.ptr, %x: i32, %c: i1) {{
            llvm.store %x, %p {{tbaa = [{first}]}} : i32, !llvm.ptr
            {stores}%v = llvm.load %p {{tbaa = [#as_wide]}} : !llvm.ptr -> i32\nllvm.return\n}}"
        );
        let findings = check(&text).json();
        findings.iter().map(|it| it["line"].clone()).collect()
    };
    assert_eq!(lines("#as_other"), [108]);
    assert!(lines("#as_wide").is_empty());
}

#[test]
fn many_live_views_take_no_row_for_each_pair_of_a_view_and_an_op() {
    let views = repeated(500, |k| {
        format!("%w{k} = memref.cast %v0 : {BUFFER} to {BUFFER}")
    });
    let uses = repeated(500, |k| format!("memref.store %x, %w{k}[%i] : {BUFFER}"));
    let text = function(&(views + &uses));
    let run = tenure_on(
        &text,
        &["query", "-", "live_at(\"%v0\", Op)", "--max", "rows=10000"],
    );
    assert_eq!((run.status, run.stdout.lines().count()), (0, 1001), "{run}");
}

#[test]
fn buffers_held_across_tangled_branches_take_no_row_for_each_branch() {
    let buffers = repeated(300, |k| format!("%a{k} = memref.alloc() : {BUFFER}"));
    let blocks = repeated(300, |k| {
        let (next, far) = (k + 1, (7 * k + 3) % 300);
        format!("^b{k}:\nmemref.store %x, %a{k}[%i] : {BUFFER}\ncf.cond_br %c, ^b{next}, ^b{far}")
    });
    let frees = repeated(300, |k| format!("memref.dealloc %a{k} : {BUFFER}"));
    let text = function(&format!("{buffers}cf.br ^b0\n{blocks}^b300:\n{frees}"));
    let run = tenure_on(
        &text,
        &[
            "query",
            "-",
            "memory_total(_, Peak, Least), Peak > 0",
            "--max",
            "rows=10000",
        ],
    );
    assert_eq!(run.stdout, "Peak\tLeast\n9632\t9600\n", "{run}");
}

#[test]
fn states_that_near_the_limit_on_rows_cost_no_other_finding() {
    let choices = repeated(5, |k| {
        let flag = format!("%p{k} = func.call @coin() : () -> i1");
        format!("{flag}\n%n{k} = arith.select %p{k}, %v0, %m0 : {BUFFER}")
    });
    let moves = repeated(400, |k| {
        format!("%m{} = arith.select %c, %m{k}, %m{k} : {BUFFER}", k + 1)
    });
    let uses = repeated(5, |k| format!("memref.store %x, %n{k}[%i] : {BUFFER}"));
    let frees = format!("memref.dealloc %v0 : {BUFFER}\nmemref.dealloc %m400 : {BUFFER}\n");
    let body = format!("%m0 = memref.alloc() : {BUFFER}\n{choices}{moves}{uses}{frees}");
    let leaky = format!("\nfunc.func @g() {{\n%a = memref.alloc() : {BUFFER}\nreturn\n}}");
    let text = function(&body) + &leaky;
    for (limit, status) in [("rows=10000", 2), ("rows=10000000", 1)] {
        let run = tenure_on(&text, &["check", "--format", "json", "--max", limit, "-"]);
        let findings = run.json();
        assert_eq!((run.status, findings.len()), (status, 1), "{run}");
        assert_eq!(findings[0]["function"], "g");
        let is_undecided = run.stderr.contains("`@f` has too many paths");
        assert_eq!(is_undecided, status == 2, "{run}");
    }
}
