//! Random edits keep every link right, and leave the same findings as a fresh analysis has.

use std::collections::BTreeMap;
use std::fmt::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tenure::Checker;
use tenure::ir::{
    At, BlockHandle, EditError, FunctionHandle, Language, Module, NewFunction, NewOp, OpHandle,
    Origin, RegionHandle, Source, ValueHandle,
};

const BUFFER: &str = "memref<f32>";

const START: &str = "
func.func private @external(memref<f32>)
func.func @drop(%m: memref<f32>) {
  memref.dealloc %m : memref<f32>
  return
}
func.func @branches(%c: i1) {
  %m = memref.alloc() : memref<f32>
  cf.cond_br %c, ^free(%m : memref<f32>), ^end
^free(%n: memref<f32>):
  call @drop(%n) : (memref<f32>) -> ()
  cf.br ^end
^end:
  return
}
module @inner {
  func.func @regions(%c: i1, %m: memref<f32>) {
    scf.if %c {
      memref.dealloc %m : memref<f32>
    }
    %x = memref.load %m[] : memref<f32>
    return
  }
}";

const NAMES: [&str; 4] = ["drop", "external", "branches", "new"];

/// Every handle that was ever seen, stale ones too, and the numbers that choose among them.
#[derive(Default)]
struct Editor {
    functions: Vec<FunctionHandle>,
    ops: Vec<OpHandle>,
    values: Vec<ValueHandle>,
    blocks: Vec<BlockHandle>,
    regions: Vec<RegionHandle>,
    choices: Vec<usize>,
    /// Most edits are within this function.
    focus: Option<FunctionHandle>,
}

fn remember<T: PartialEq>(known: &mut Vec<T>, found: impl Iterator<Item = T>) {
    for item in found {
        if !known.contains(&item) {
            known.push(item);
        }
    }
}

macro_rules! pick {
    ($editor:ident.$list:ident) => {{
        let is_stray = $editor.choose(16) == 0;
        let mut near = $editor.$list.clone();
        near.retain(|handle| is_stray || Some(handle.function()) == $editor.focus);
        let index = $editor.choose(near.len().max(1));
        near.get(index).copied().unwrap_or($editor.$list[0])
    }};
}

impl Editor {
    fn look_at(&mut self, module: &Module) {
        for (_, function) in module.functions() {
            let regions = || function.walk().flat_map(|op| op.regions());
            let blocks = || regions().flat_map(|region| region.blocks());
            let results = function.walk().flat_map(|op| op.results());
            let values = results.chain(blocks().flat_map(|block| block.arguments()));
            remember(&mut self.functions, [function.handle()].into_iter());
            remember(&mut self.ops, function.walk().map(|op| op.handle()));
            remember(&mut self.regions, regions().map(|region| region.handle()));
            remember(&mut self.blocks, blocks().map(|block| block.handle()));
            remember(&mut self.values, values.map(|value| value.handle()));
        }
    }

    fn choose(&mut self, count: usize) -> usize {
        self.choices.pop().unwrap_or(1) % count
    }

    fn op_place(&mut self) -> At<OpHandle, BlockHandle> {
        match self.choose(6) {
            0 => At::After(pick!(self.ops)),
            1 => At::End(pick!(self.blocks)),
            2 => At::Start(pick!(self.blocks)),
            _ => At::Before(pick!(self.ops)),
        }
    }

    fn block_place(&mut self) -> At<BlockHandle, RegionHandle> {
        match self.choose(4) {
            0 => At::Before(pick!(self.blocks)),
            1 => At::After(pick!(self.blocks)),
            2 => At::Start(pick!(self.regions)),
            _ => At::End(pick!(self.regions)),
        }
    }

    fn new_op(&mut self) -> NewOp {
        let (value, name) = (pick!(self.values), NAMES[self.choose(NAMES.len())]);
        match self.choose(9) {
            0 | 1 => NewOp::new("memref.alloc").result(BUFFER),
            2 => NewOp::new("memref.dealloc").operands([value]),
            3 => NewOp::new("memref.load").operands([value]).result("f32"),
            4 => NewOp::new("func.call")
                .operands([value])
                .attribute("callee", format!("@{name}")),
            5 => NewOp::new("cf.br").successor(pick!(self.blocks), []),
            6 => NewOp::new("scf.if").operands([value]).region().region(),
            7 => NewOp::new("memref.global").attribute("sym_name", format!("\"{name}\"")),
            _ => NewOp::new("func.return"),
        }
    }

    fn edit(&mut self, module: &mut Module, other: &mut Module) -> Result<(), EditError> {
        let live: Vec<_> = module
            .functions()
            .map(|(_, function)| function.handle())
            .collect();
        let focus = live[self.choose(live.len())];
        self.focus = Some(focus);
        let stray = self.choose(self.functions.len());
        let function = if self.choose(4) == 0 {
            self.functions[stray]
        } else {
            focus
        };
        let new = NewFunction::new(NAMES[self.choose(NAMES.len())]).argument(BUFFER);
        match self.choose(24) {
            0..=6 => module.insert_op(self.op_place(), &self.new_op()).map(drop),
            7 | 8 => module.erase_op(pick!(self.ops)),
            9 | 10 => module.move_op(pick!(self.ops), self.op_place()),
            11 => module
                .insert_block(self.block_place(), &[BUFFER][..self.choose(2)])
                .map(drop),
            12 => module.move_block(pick!(self.blocks), self.block_place()),
            13 => module.erase_block(pick!(self.blocks)),
            14 => module.erase(&[pick!(self.ops), pick!(self.ops)], &[pick!(self.blocks)]),
            15 | 16 => module.replace_all_uses(pick!(self.values), pick!(self.values)),
            17 => module.set_operand(pick!(self.ops), self.choose(2), pick!(self.values)),
            18 => module.set_successor(pick!(self.ops), self.choose(2), pick!(self.blocks)),
            19 => module.add_function(new).map(drop),
            20 => module.declare_function(new).map(drop),
            21 => module.erase_function(function),
            22 => module.transfer_function(function, other).map(drop),
            _ => {
                self.focus = Some(module.top().handle());
                module.move_function(function, pick!(self.ops))
            }
        }
    }

    /// Holds every link against a plain walk, and gives all that the walk saw.
    fn check_links(&self, module: &Module) -> String {
        let mut outline = String::new();
        let (mut ops, mut symbols) = (Vec::new(), Vec::new());
        let mut uses: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let mut branches: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (_, function) in module.functions() {
            let symbol = (function.container(), function.name());
            assert!(!symbols.contains(&symbol));
            assert!(
                symbol
                    .0
                    .is_none_or(|container| module.get(container).is_ok())
            );
            symbols.push(symbol);
            let mut waiting = vec![function.root()];
            let first = ops.len();
            while let Some(op) = waiting.pop() {
                ops.push(op.handle());
                let (operands, successors): (Vec<_>, Vec<_>) =
                    (op.operands().collect(), op.successors().flatten().collect());
                write!(
                    outline,
                    "{op:?} {:?} {operands:?} {successors:?}",
                    op.block()
                )
                .unwrap();
                assert_eq!(successors.len(), op.successors().len());
                for (index, value) in operands.iter().enumerate() {
                    assert!(module.get(value.handle()).is_ok());
                    uses.entry(value.handle())
                        .or_default()
                        .push((op.handle(), index));
                }
                for (index, block) in successors.iter().enumerate() {
                    branches
                        .entry(block.handle())
                        .or_default()
                        .push((op.handle(), index));
                }
                assert!(
                    op.results()
                        .all(|result| result.origin() == Origin::Result(op))
                );
                let mut inner = Vec::new();
                for (region, block) in op
                    .regions()
                    .flat_map(|region| region.blocks().map(move |block| (region, block)))
                {
                    write!(outline, "{block:?}").unwrap();
                    assert_eq!((region.op(), block.region()), (op, region));
                    assert!(
                        block
                            .arguments()
                            .all(|argument| argument.origin() == Origin::Argument(block))
                    );
                    let mut previous = None;
                    for child in block.ops() {
                        assert_eq!(
                            (child.block(), child.parent(), child.previous()),
                            (Some(block), Some(op), previous)
                        );
                        previous = Some(child);
                        inner.push(child);
                    }
                }
                waiting.extend(inner.into_iter().rev());
            }
            assert!(
                function
                    .walk()
                    .map(|op| op.handle())
                    .eq(ops[first..].iter().copied())
            );
        }
        for &op in &self.ops {
            assert_eq!(module.get(op).is_ok(), ops.contains(&op));
        }
        let sorted = |found: Option<Vec<_>>| {
            let mut found = found.unwrap_or_default();
            found.sort();
            found
        };
        for value in self
            .values
            .iter()
            .filter_map(|&value| module.get(value).ok())
        {
            let listed: Vec<_> = value
                .uses()
                .map(|(op, index)| (op.handle(), index))
                .collect();
            assert_eq!(listed, sorted(uses.remove(&value.handle())));
        }
        for block in self
            .blocks
            .iter()
            .filter_map(|&block| module.get(block).ok())
        {
            let listed: Vec<_> = block
                .uses()
                .map(|(op, index)| (op.handle(), index))
                .collect();
            assert_eq!(listed, sorted(branches.remove(&block.handle())));
        }
        outline
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn edits_keep_links_and_findings_right(
        script in prop::collection::vec(prop::collection::vec(0..5040usize, 20), 1..40),
    ) {
        static CHECKER: std::sync::LazyLock<Checker> = std::sync::LazyLock::new(Checker::new);
        let read = || CHECKER.read(Language::Mlir, Source::new("start.mlir", START)).remove(0).unwrap();
        let mut sides = [(read(), CHECKER.incremental()), (read(), CHECKER.incremental())];
        let mut editor = Editor::default();
        sides.iter().for_each(|(module, _)| editor.look_at(module));
        for choices in script {
            editor.choices = choices;
            if editor.choose(8) == 0 {
                sides.reverse();
            }
            let [(module, _), (other, _)] = &mut sides;
            let before = [&*module, &*other].map(|module| editor.check_links(module));
            let outcome = editor.edit(module, other);
            for ((module, incremental), before) in sides.iter_mut().zip(before) {
                editor.look_at(module);
                let after = editor.check_links(module);
                prop_assert!(outcome.is_ok() || after == before, "{outcome:?} changed the module");
                // Sometimes several edits come between two checks.
                if editor.choose(4) > 0 {
                    prop_assert_eq!(incremental.check(module).unwrap(), &CHECKER.check(&module.clone()).unwrap());
                }
            }
        }
    }
}
