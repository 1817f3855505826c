//! The editing API: what it builds, what it refuses, and what is solved again afterwards.

use tenure::Checker;
use tenure::ir::{
    At, BlockHandle, EditError, FunctionHandle, Language, MAX_NESTING, Module, NewFunction, NewOp,
    OpHandle, Source, ValueHandle,
};

fn read(text: &str) -> Module {
    let mut modules = Checker::new().read(Language::Mlir, Source::new("test.mlir", text));
    modules.remove(0).unwrap()
}

fn function(module: &Module, name: &str) -> FunctionHandle {
    module.function_named(name).unwrap().handle()
}

fn op(module: &Module, function: &str, name: &str) -> OpHandle {
    let mut ops = module
        .function_named(function)
        .unwrap_or(module.top())
        .walk()
        .skip(1);
    ops.find(|op| op.name() == name).unwrap().handle()
}

fn value(module: &Module, function: &str, name: &str) -> ValueHandle {
    let function = module.function_named(function).unwrap_or(module.top());
    function.value_named(name).unwrap().handle()
}

fn blocks(module: &Module, function: &str) -> Vec<BlockHandle> {
    let entry = module
        .function_named(function)
        .unwrap()
        .entry_block()
        .unwrap();
    entry
        .region()
        .blocks()
        .map(|block| block.handle())
        .collect()
}

fn rules(module: &Module) -> Vec<String> {
    let findings = Checker::new().check(module).unwrap().findings;
    findings
        .iter()
        .map(|finding| format!("{} {}", finding.certainty.as_str(), finding.rule))
        .collect()
}

const BUFFER: &str = "memref<4xf32>";

const TWO_BUFFERS: &str = "func.func @f(%i: index, %x: f32) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  memref.store %x, %b[%i] : memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return
}";

const LOOP: &str = "func.func @f(%n: i32) {
  return
^ping(%a: i32):
  %b = arith.addi %a, %d : i32
  cf.br ^pong(%b : i32)
^pong(%c: i32):
  %d = arith.addi %c, %b : i32
  cf.br ^ping(%d : i32)
}";

#[test]
fn a_function_built_without_text_is_checked_along_its_branches() -> Result<(), EditError> {
    let mut module = Module::new("built");
    let f = module.add_function(NewFunction::new("f").named_argument("%c", "i1"))?;
    let free = module.insert_block(At::End(f.body), &[])?.block;
    let join = module.insert_block(At::End(f.body), &[])?.block;
    let alloc = NewOp::new("memref.alloc").named_result("%buf", BUFFER);
    let buf = module.insert_op(At::End(f.entry), &alloc)?.results[0];
    let branch = NewOp::new("cf.cond_br")
        .segment(f.arguments)
        .successor(free, [])
        .successor(join, []);
    let branch = module.insert_op(At::End(f.entry), &branch)?.op;
    let dealloc = NewOp::new("memref.dealloc").operands([buf]);
    module.insert_op(At::End(free), &dealloc)?;
    module.insert_op(At::End(free), &NewOp::new("cf.br").successor(join, []))?;
    let exit = module
        .insert_op(At::End(join), &NewOp::new("func.return"))?
        .op;
    module.insert_op(At::Before(exit), &dealloc)?;

    assert_eq!(rules(&module), ["may double-free"]);
    assert!(
        Checker::new().check(&module).unwrap().findings[0]
            .message
            .contains("%buf")
    );
    let sizes = module.get(branch)?.attribute("operandSegmentSizes");
    assert_eq!(sizes, Some("array<i32: 1, 0, 0>"));

    module.set_successor(branch, 1, free)?;
    assert_eq!(rules(&module), ["must double-free"]);
    Ok(())
}

#[test]
fn an_edited_op_in_custom_syntax_keeps_its_roles_and_its_line() -> Result<(), EditError> {
    let mut module = read(TWO_BUFFERS);
    assert!(rules(&module).is_empty());
    module.set_operand(
        op(&module, "f", "memref.store"),
        1,
        value(&module, "f", "%a"),
    )?;
    let findings = Checker::new().check(&module).unwrap().findings;
    assert_eq!(
        (&*findings[0].rule, findings[0].location.line()),
        ("use-after-free", 5)
    );

    let (store, dealloc) = (
        op(&module, "f", "memref.store"),
        op(&module, "f", "memref.dealloc"),
    );
    module.move_op(store, At::Before(dealloc))?;
    assert!(rules(&module).is_empty());
    Ok(())
}

#[test]
fn an_op_that_is_moved_above_its_operand_is_found() -> Result<(), EditError> {
    let mut module = read(
        "func.func @f() -> i32 {
          %a = arith.constant 1 : i32
          %b = arith.addi %a, %a : i32
          return %b : i32
        }",
    );
    assert!(rules(&module).is_empty());
    let [constant, sum] = ["arith.constant", "arith.addi"].map(|name| op(&module, "f", name));
    module.move_op(sum, At::Before(constant))?;
    assert_eq!(rules(&module)[0], "must use-before-def");
    Ok(())
}

#[test]
fn what_follows_an_operand_is_found_when_its_value_has_a_longer_name() -> Result<(), EditError> {
    let mut module = read(
        "func.func @f(%a: memref<4xf32>, %another: memref<4xf32>) {
          %x = affine.load %a[4] : memref<4xf32>
          return
        }",
    );
    module.replace_all_uses(value(&module, "f", "%a"), value(&module, "f", "%another"))?;
    assert_eq!(rules(&module), ["must out-of-bounds"]);
    Ok(())
}

#[test]
fn what_is_still_used_is_not_erased_and_a_cycle_goes_at_once() -> Result<(), EditError> {
    let mut module = read(LOOP);
    let [_, ping, pong] = blocks(&module, "f")[..] else {
        panic!()
    };
    let add = op(&module, "f", "arith.addi");
    assert_eq!(
        module.erase_op(add).unwrap_err().to_string(),
        "`%b` is still used by `cf.br`"
    );
    assert!(matches!(
        module.erase_block(pong),
        Err(EditError::StillUsed { .. })
    ));

    module.erase(&[], &[ping, pong])?;
    assert_eq!(blocks(&module, "f").len(), 1);
    assert_eq!(module.get(add), Err(EditError::Erased));

    let mut module = read(LOOP);
    let add = op(&module, "f", "arith.addi");
    module.erase_function(function(&module, "f"))?;
    assert_eq!(module.get(add), Err(EditError::Erased));
    Ok(())
}

#[test]
fn handles_of_other_functions_and_modules_are_refused() {
    let mut module = read(&format!("{TWO_BUFFERS}\nfunc.func @g() {{ return }}"));
    let (a, exit) = (value(&module, "f", "%a"), op(&module, "g", "func.return"));
    let user = NewOp::new("my.use").operands([a]);
    assert_eq!(
        module.insert_op(At::Before(exit), &user).err(),
        Some(EditError::OtherFunction)
    );
    let store = op(&module, "f", "memref.store");
    assert_eq!(
        module.move_op(store, At::Before(exit)),
        Err(EditError::OtherFunction)
    );
    assert_eq!(
        module.set_operand(store, 3, a),
        Err(EditError::OutOfRange { index: 3, len: 3 })
    );
    assert_eq!(module.clone().erase_op(store), Err(EditError::OtherModule));
    let root = module.get(store.function()).unwrap().root().handle();
    assert_eq!(module.erase_op(root), Err(EditError::Fixed));
    assert_eq!(
        module.erase_function(module.top().handle()),
        Err(EditError::Fixed)
    );
}

#[test]
fn a_value_that_a_function_takes_from_outside_is_still_used() {
    let mut module = read("%c = arith.constant 1 : i32\nmy.func @f() { my.use %c }");
    let erased = module.erase_op(op(&module, "", "arith.constant"));
    assert_eq!(
        erased.unwrap_err().to_string(),
        "`%c` is still used by `my.use`"
    );
}

#[test]
fn text_that_would_spill_into_its_neighbours_is_refused() {
    let mut module = Module::new("built");
    let end = At::End(module.add_function(NewFunction::new("f")).unwrap().entry);
    for text in [
        "[1, 2",
        "1, other = 2",
        "\"open",
        "1 // note",
        "a) (b",
        "dense<1",
        "%value",
        "}",
    ] {
        for new in [
            NewOp::new("my.op").attribute("key", text),
            NewOp::new("my.op").result(text),
        ] {
            assert!(
                matches!(
                    module.insert_op(end, &new),
                    Err(EditError::Malformed { .. })
                ),
                "{text}"
            );
        }
    }
    for text in [
        "[1, 2]",
        "\"a, }\"",
        "affine_set<(d0) : (d0 <= 8, d0 >= 0)>",
        "(i1, i8) -> ()",
        "",
    ] {
        let built = module
            .insert_op(
                end,
                &NewOp::new("my.op")
                    .attribute("key", text)
                    .attribute("after", "1"),
            )
            .unwrap();
        let op = module.get(built.op).unwrap();
        assert_eq!(
            (op.attribute("key"), op.attribute("after")),
            (Some(text), Some("1"))
        );
    }
}

#[test]
fn built_regions_nest_up_to_the_limit_of_text() -> Result<(), EditError> {
    let mut module = Module::new("built");
    let f = module.add_function(NewFunction::new("f"))?;
    let wrapper = NewOp::new("my.scope").region();
    let (mut block, mut ops) = (f.entry, Vec::new());
    for _ in 1..MAX_NESTING {
        let built = module.insert_op(At::End(block), &wrapper)?;
        block = module.insert_block(At::End(built.regions[0]), &[])?.block;
        ops.push(built.op);
    }
    assert_eq!(
        module.insert_op(At::End(block), &wrapper).err(),
        Some(EditError::TooDeep)
    );
    assert_eq!(
        module.move_op(ops[0], At::End(block)),
        Err(EditError::IntoItself)
    );
    let beside = module.insert_op(At::End(f.entry), &wrapper)?.op;
    assert_eq!(
        module.move_op(beside, At::End(block)),
        Err(EditError::TooDeep)
    );
    let mut nested = read("module {}");
    assert_eq!(
        module.transfer_function(f.function, &mut nested),
        Err(EditError::TooDeep)
    );
    Checker::new().check(&module).unwrap();
    module.erase_op(ops[0])
}

#[test]
fn a_clashing_function_is_renamed_and_still_calls_itself() -> Result<(), EditError> {
    let mut from =
        read("!t = !u\n!u = i32\nfunc.func @f(%a: !t) { call @f(%a) : (!t) -> ()\n return }");
    let mut to = read("module { func.func private @f()\n func.func private @f_0() }");
    let moved = from.transfer_function(function(&from, "f"), &mut to)?;
    assert_eq!(to.get(moved)?.name(), "f_1");
    assert_eq!(
        to.get(moved)?.container(),
        Some(op(&to, "", "builtin.module"))
    );
    assert!(from.function_named("f").is_none());
    let call = to.get(op(&to, "f_1", "func.call"))?;
    assert_eq!(call.operands().next().unwrap().name(), "%a");
    assert!(rules(&to).is_empty());

    // Were the call still of the declaration, this would leave it dangling.
    to.erase_function(function(&to, "f"))?;
    assert!(rules(&to).is_empty());

    let mut other = read("!u = f32");
    assert_eq!(
        to.transfer_function(moved, &mut other),
        Err(EditError::AliasClash("!u".into()))
    );
    assert_eq!(to.get(moved)?.name(), "f_1");
    Ok(())
}

#[test]
fn symbols_are_renamed_only_within_one_table() -> Result<(), EditError> {
    let mut module = read("func.func private @g()\nmodule @inner { func.func private @f() }");
    let (inner, f) = (op(&module, "", "builtin.module"), function(&module, "f"));
    let outer_f = module.declare_function(NewFunction::new("f"))?;
    assert_eq!(module.get(outer_f)?.name(), "f");
    let global = NewOp::new("memref.global").attribute("sym_name", "\"g\"");
    let global = module.insert_op(At::Before(inner), &global)?.op;
    assert_eq!(module.get(global)?.attribute("sym_name"), Some("\"g_0\""));

    module.move_function(outer_f, inner)?;
    assert_eq!(module.get(outer_f)?.name(), "f_1");
    module.erase_op(inner)?;
    assert_eq!(module.get(f).err(), Some(EditError::Erased));
    Ok(())
}

#[test]
fn only_what_an_edit_concerns_is_solved_again() -> Result<(), Box<dyn std::error::Error>> {
    let mut module = read(
        "func.func @callee() { return }
         func.func @caller() { call @callee() : () -> ()\n return }
         func.func @alone() { call @later() : () -> ()\n return }
         func.func @bystander() { return }",
    );
    let checker = Checker::new();
    let mut incremental = checker.incremental();
    let mut solved = |module: &Module| {
        assert_eq!(
            *incremental.check(module).unwrap(),
            checker.check(module).unwrap()
        );
        let names = incremental
            .solved()
            .iter()
            .map(|&id| module.function(id).unwrap().name());
        names.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(solved(&module), " callee caller alone bystander");
    assert_eq!(solved(&module), "");

    module.insert_op(
        At::Before(op(&module, "callee", "func.return")),
        &NewOp::new("my.op"),
    )?;
    assert_eq!(solved(&module), "callee caller");
    module.erase_op(op(&module, "caller", "func.call"))?;
    assert_eq!(solved(&module), "callee caller");
    module.erase_op(op(&module, "callee", "my.op"))?;
    assert_eq!(solved(&module), "callee");
    module.declare_function(NewFunction::new("later"))?;
    assert_eq!(solved(&module), "alone later");
    assert_eq!(solved(&module.clone()), "");
    Ok(())
}

#[test]
fn text_that_is_read_again_is_solved_only_where_it_changed() {
    let leaky = "func.func @leaky() {\n  %m = memref.alloc() : memref<f32>\n  return\n}\n";
    let checker = Checker::new();
    let mut incremental = checker.incremental();
    let mut check = |text: String| {
        let module = read(&text);
        let report = incremental.check(&module).unwrap().clone();
        assert_eq!(report, checker.check(&module).unwrap());
        let solved = incremental.solved().iter();
        let names = solved.map(|&id| module.function(id).unwrap().name());
        let lines = report.findings.iter().map(|it| it.location.line());
        (
            names.collect::<Vec<_>>().join(" "),
            lines.collect::<Vec<_>>(),
        )
    };
    let first = |body: &str| format!("func.func @first() {{\n{body}  return\n}}\n{leaky}");
    assert_eq!(check(first("")), (" first leaky".into(), vec![5]));
    assert_eq!(check(first("  my.op\n")), ("first".into(), vec![6]));
    assert_eq!(check(leaky.into()), (String::new(), vec![2]));
    // The same key, but the columns have moved.
    assert_eq!(check(leaky.replace("  ", "\t")), ("leaky".into(), vec![2]));
}

#[test]
fn an_alias_that_is_named_like_a_location_is_a_dependency() {
    let checker = Checker::new();
    let mut incremental = checker.incremental();
    let counts = [3, 4].map(|index| {
        let module = read(&format!(
            r#"#local = affine_map<() -> ({index})>
            func.func @f(%a: memref<4xf32>) {{
              %x = "affine.load"(%a) <{{map = #local}}> : (memref<4xf32>) -> f32
              return
            }}"#
        ));
        incremental.check(&module).unwrap().findings.len()
    });
    assert_eq!(counts, [0, 1]);
}
