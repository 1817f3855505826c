//! Mistakes in op tables and in inputs are errors or gaps, and never pass in silence.

use tenure::ir::Language;
use tenure::{Checker, CheckerBuilder, Error, Term};

const RULES: &str = "
    .decl sized(Op: Op, Bytes: number)
    .decl runs(Op: Op, Callee: Function)
    .decl jumps(Op: Op, To: Block)
    .decl labelled(Op: Op, Label: symbol)";

/// A checker whose table gives `my.op` one effect.
fn with_effect(effect: &str) -> CheckerBuilder {
    let (relation, _) = effect.split_once('(').unwrap();
    let table = format!("[[op]]\nnames = ['my.op']\neffects = ['{effect}']");
    let rules = format!("{RULES}\n.input {relation}");
    let builder = Checker::builder().dialect("my.toml", table);
    if RULES.contains(relation) {
        builder.rules("my.dl", rules)
    } else {
        builder
    }
}

fn in_function(op: &str) -> String {
    format!(
        "func.func @f(%n: index) {{\n  %c = arith.constant 6000000000 : index\n  {op}\n  return\n}}"
    )
}

fn gaps(effect: &str, op: &str) -> Vec<String> {
    let checker = with_effect(effect).build().unwrap();
    let report = checker.check(&checker.read_mlir(&in_function(op)).unwrap());
    report
        .unwrap()
        .summary
        .gaps
        .into_iter()
        .map(|gap| gap.message)
        .collect()
}

/// The last cell of each row that the effect states.
fn stated(effect: &str, op: &str) -> Vec<String> {
    let checker = with_effect(effect).build().unwrap();
    let module = checker.read_mlir(&in_function(op)).unwrap();
    let (relation, _) = effect.split_once('(').unwrap();
    let rows = checker.analyse(&module).unwrap().query(relation).unwrap();
    let mut cells: Vec<_> = rows.iter().map(|row| row[1].to_string()).collect();
    cells.sort();
    cells
}

#[test]
fn a_share_is_one_of_equal_parts_of_the_operands() {
    let op = "my.op %n, %n, %c, %n";
    assert_eq!(stated("uses(share(0, 2))", op), ["%n"]);
    assert_eq!(stated("uses(share(1, 2))", op), ["%c", "%n"]);
    for share in ["0, 3", "2, 2", "0, 0"] {
        assert_eq!(stated(&format!("uses(share({share}))"), op), [""; 0]);
    }
}

#[test]
fn an_effect_that_no_op_could_state_is_refused() {
    for (effect, why) in [
        (
            r#"storage(result, "stak")"#,
            r#"the values are "stack", "global""#,
        ),
        ("storage(result, operands[0])", "argument 2 of `storage`"),
        ("storage(result)", "takes 2 after the op, but 1 are given"),
        ("frees(attribute(buffer))", "needs an operand"),
        ("frees(index)", "needs an operand"),
        ("frees(0)", "needs an operand"),
        ("sized(symbols[0])", "needs an integer"),
        ("sized($size)", "needs an integer"),
        (r#"sized("large")"#, "needs an integer"),
        ("sized(9223372036854775808)", "needs an integer of 64 bits"),
        ("runs(operands[0])", "needs a reference"),
        ("jumps(0)", "no table can give"),
    ] {
        let message = with_effect(effect).build().err().expect(effect).to_string();
        assert!(
            message.starts_with("my.toml:3:12: ") && message.contains(why),
            "{message}"
        );
    }
}

#[test]
fn a_row_that_is_lost_is_a_gap_unless_its_effect_is_optional() {
    for (effect, op, why) in [
        ("sized(operands)", "my.op %c, %n", "not a constant"),
        ("sized(words[0])", "my.op 9223372036854775808", "64 bits"),
        ("runs(symbols[0])", "my.op @nowhere", "names no function"),
        ("uses(next(into))", "my.op into 3", "not an SSA value"),
        ("labelled(next(with))", "my.op with %n", "no text"),
        (
            "storage(result, words[0])",
            "%m = my.op stak",
            "the values are",
        ),
    ] {
        let found = gaps(effect, op);
        let names_all = |gap: &String| {
            ["`my.op`", effect, why]
                .iter()
                .all(|part| gap.contains(part))
        };
        assert!(
            found.len() == 1 && names_all(&found[0]),
            "{effect}: {found:?}"
        );
        assert_eq!(gaps(&format!("{effect}?"), op), [""; 0]);
    }
    assert_eq!(gaps("sized(operands)", "my.op %c"), [""; 0]);
}

#[test]
fn integers_are_stated_in_64_bits() {
    assert_eq!(stated("sized(operands)?", "my.op %c, %n"), ["6000000000"]);
    assert_eq!(stated("sized(-5000000000)", "my.op"), ["-5000000000"]);
}

#[test]
fn a_number_is_a_whole_integer_in_its_type() {
    for (effect, op, numbers) in [
        ("sized(entries(to))?", "my.op to (4 + %n, 5)", &["5"][..]),
        ("sized(attribute(n))?", "my.op {n = 0x7F800000 : f32}", &[]),
        ("sized(attribute(n))?", "my.op {n = 255 : i8}", &["-1"]),
        ("sized(attribute(n))?", "my.op {n = 255 : ui8}", &["255"]),
        ("sized(literal())?", "my.op {other = 1} 255 : i8", &["-1"]),
        ("sized(words[0])?", "my.op 255 : i8", &["255"]),
        (
            "sized(operands)?",
            "%b = fir.convert %c : (index) -> i16\n my.op %b",
            &["-17408"],
        ),
        (
            "sized(operands)?",
            "%b = fir.convert %c : (index) -> ui16 loc(unknown)\n my.op %b",
            &["48128"],
        ),
        (
            "sized(operands)?",
            "%b = fir.convert %c : (index) -> f16\n my.op %b",
            &[],
        ),
    ] {
        assert_eq!(stated(effect, op), numbers, "{op}");
    }
}

/// The messages of the findings, and then those of the gaps.
fn messages(builder: CheckerBuilder, text: &str) -> Vec<String> {
    let checker = builder.build().unwrap();
    let report = checker.check(&checker.read_mlir(text).unwrap()).unwrap();
    let gaps = report.summary.gaps.into_iter().map(|it| it.message);
    report
        .findings
        .into_iter()
        .map(|it| it.message)
        .chain(gaps)
        .collect()
}

#[test]
fn a_column_may_be_of_a_subtype_of_value() {
    let rules = r#"
        .type Lock <: Value
        .type Locker <: Op
        .decl locks(Op: Locker, Lock: Lock)
        .input locks
        @check(name = "locked", message = "{Lock}")
        .decl locked(Op: Locker, Lock: Lock)
        locked(Op, Lock) :- locks(Op, Lock)."#;
    let builder = with_effect("locks(operands[0])").rules("locks.dl", rules);
    assert_eq!(
        messages(builder, &in_function("my.op %n\n my.op %c")),
        ["%n", "%c"]
    );
}

#[test]
fn every_condition_sees_through_aliases() {
    let aliased = |op| format!("#kind = #my.kind<owned>\n{}", in_function(op));
    let text = aliased("my.op %n {kind = #kind}");
    let found = messages(with_effect("frees(operands[1]) if kind = owned"), &text);
    assert!(
        found.len() == 1 && found[0].contains("lacks a part"),
        "{found:?}"
    );
    assert_eq!(
        messages(with_effect("frees(operands[1]) unless kind = owned"), &text),
        [""; 0]
    );

    let checker = with_effect(r#"accessed_type(written_types[0], "value") if kind = owned"#)
        .build()
        .unwrap();
    let module = checker
        .read_mlir(&aliased("my.op %n {kind = #kind} : i16"))
        .unwrap();
    let sizes = checker
        .analyse(&module)
        .unwrap()
        .query("access_size")
        .unwrap();
    assert_eq!(
        Vec::from_iter(sizes.iter().map(|row| row[1].to_string())),
        ["2"]
    );
}

#[test]
fn a_later_key_counts_alone_and_when_it_is_empty() {
    let defined = "llvm.func @free(%p: !llvm.ptr) { llvm.return }
        llvm.func @f(%p: !llvm.ptr) {
          llvm.call @free(%p) : (!llvm.ptr) -> ()
          llvm.call @free(%p) : (!llvm.ptr) -> ()
          llvm.return
        }";
    let misplaced = "func.func @f(%c: i1) {
          scf.execute_region { scf.condition(%c) }
          return
        }";
    for (entry, key, text) in [
        (
            "[[function]]\nnames = ['free']",
            "unless-defined = true",
            defined,
        ),
        (
            "[[op]]\nnames = ['scf.condition']",
            "structure.parents = []",
            misplaced,
        ),
    ] {
        let count = |table| messages(Checker::builder().dialect("my.toml", table), text).len();
        assert_eq!(
            [entry.into(), format!("{entry}\n{key}")].map(count),
            [1, 0],
            "{key}"
        );
    }
}

#[test]
fn selectors_find_types_strings_and_subscripts() {
    let op = r#"%r = my.op %n[1, %c] {ops = ["a", "b"], other = "c"} : (index) -> f32, i8"#;
    assert_eq!(
        stated("labelled(written_types)", op),
        ["f32", "i8", "index"]
    );
    assert_eq!(stated("labelled(strings(ops))", op), ["a", "b"]);
    let generic = r#""my.op"(%n, %c) <{at = array<i32: 1, -2147483648>}> : (index, index) -> ()"#;
    for op in [op, generic] {
        assert_eq!(stated("sized(subscripts(at))", op), ["1", "6000000000"]);
    }
}

#[test]
fn an_input_needs_a_provider() -> Result<(), Error> {
    const INPUT: &str = ".decl pinned(Op: Op)\n.input pinned\n";
    let check = |builder: CheckerBuilder| {
        let checker = builder.build()?;
        let module = checker.read_mlir(&in_function(""))?;
        let (asked, checked) = (checker.analyse(&module).map(drop), checker.check(&module));
        assert_eq!(asked.is_ok(), checked.is_ok());
        checked.map(drop)
    };
    let declared = || Checker::builder().rules("my.dl", INPUT);
    let message = check(declared()).unwrap_err().to_string();
    assert!(
        message.contains("nothing states the input `pinned`"),
        "{message}"
    );
    let entry = "[[op]]\nnames = ['my.op']\nfacts = ['pinned()']";
    check(declared().dialect("my.toml", entry))?;
    check(declared().dialect("my.toml", format!("language = 'sil'\n{entry}")))?;
    check(declared().rules("more.dl", "pinned(Op) :- exit(Op)."))?;
    declared()
        .build()?
        .supply(Language::Mlir)?
        .add("pinned", [0])?
        .check()?;
    Ok(())
}

#[test]
fn a_supplied_symbol_must_be_listed() -> Result<(), Error> {
    let checker = Checker::new();
    let mut facts = checker.supply(Language::Mlir)?;
    let row = |kind: &str| [Term::from(0), Term::from(0), kind.into()];
    facts.add("storage", row("stack"))?;
    let message = facts.add("storage", row("stak")).err().unwrap().to_string();
    assert!(
        message.contains(r#"the values are "stack", "global""#),
        "{message}"
    );
    Ok(())
}

#[test]
fn a_users_input_type_and_constant_may_have_built_in_names() {
    let rules = r#"
        .type Step <: symbol
        .const NO_VALUE = 7
        .decl storage(Op: Op, Step: Step)
        .input storage
        @check(name = "staged", message = "{Step} {Number}")
        .decl buffer_leaked(Op: Op, Step: Step, Number: number)
        buffer_leaked(Op, Step, NO_VALUE) :- storage(Op, Step)."#;
    let table = "[[op]]\nnames = ['my.stage']\neffects = ['storage(\"early\")']";
    let builder = tenure::Checker::builder().rules("own.dl", rules);
    let checker = builder.dialect("own.toml", table).build().unwrap();
    let text = "func.func @f() -> memref<f32> {
        my.stage
        %a = memref.alloca() : memref<f32>
        return %a : memref<f32>
    }";
    let report = checker.check(&checker.read_mlir(text).unwrap()).unwrap();
    let found: Vec<_> = report.findings.iter().map(|it| &*it.rule).collect();
    // The built-in tables still state the built-in `storage`.
    assert_eq!(found, ["staged", "stack-escape"]);
    assert_eq!(report.findings[0].message, "early 7");
}

#[test]
fn no_upstream_op_that_allocates_frees_or_views_is_unknown() {
    let listed = include_str!("inputs/buffer-ops.tsv").lines();
    let names: Vec<_> = listed
        .filter_map(|line| Some(line.split_once('\t')?.0))
        .collect();
    assert!(names.contains(&"memref.subview"));
    let checker = Checker::new();
    let is_unknown = |name: &&str| {
        let op = format!("%r:3 = \"{name}\"(%n, %n, %n) : (index, index, index) -> (i1, i1, i1)");
        let module = checker.read_mlir(&in_function(&op)).unwrap();
        let analysis = checker.analyse(&module).unwrap();
        !analysis.query("unknown_operand").unwrap().is_empty()
    };
    assert!(is_unknown(&"my.op"));
    assert_eq!(
        names.into_iter().filter(is_unknown).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn a_table_says_what_the_tags_of_a_switch_mean() {
    let text = "func.func @f(%k: i32) {
      %c1 = arith.constant 1 : i32
      %c4 = arith.constant 4 : i32
      %a = memref.alloc() : memref<f32>
      my.pick %k [#my.tag, %c1, %c4, ^early, unit, ^join]
    ^early:
      memref.dealloc %a : memref<f32>
      cf.br ^join
    ^join:
      %late = arith.cmpi ne, %k, %c1 : i32
      scf.if %late {
        memref.dealloc %a : memref<f32>
      }
      return
    }";
    for (meaning, faults) in [
        ("equal", &[][..]),
        ("at-least", &["double-free"]),
        ("at-most", &["double-free"]),
        ("between", &["double-free"]),
    ] {
        let table = format!(
            "[[op]]
            names = ['my.pick']
            effects = []
            roles = {{ switched = 'operands[0]', cases = 'cases(tags)', compared = 'listed' }}
            case-tags = {{ '#my.tag' = '{meaning}' }}"
        );
        let checker = Checker::builder()
            .dialect("my.toml", table)
            .build()
            .unwrap();
        let report = checker.check(&checker.read_mlir(text).unwrap()).unwrap();
        let found: Vec<_> = report.findings.iter().map(|it| &it.rule).collect();
        assert_eq!(found, faults, "{meaning}");
    }
}
