//! The data layouts that modules give in their `dlti.dl_spec`.

use std::collections::BTreeMap;
use std::iter::successors;

use rustc_hash::FxHashMap;

use crate::cfg::Context;
use crate::ir::{Function, FunctionId, Module, OpId, scan};
use crate::lang::mlir::aliases::unalias;
use crate::tables::{EntryCache, Trait};

const SPEC: &str = "dlti.dl_spec";

/// One data layout.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Target {
    /// The size of `index`, and the alignments of integers and floats, in bytes.
    scalars: BTreeMap<String, i64>,
    /// By address space: the size and the alignment of a pointer.
    pointers: BTreeMap<u32, (i64, i64)>,
}

impl Target {
    pub(super) fn scalar(&self, name: &str) -> Option<i64> {
        self.scalars.get(name).copied()
    }

    /// The size and the alignment. An address space that is not listed is like the default one.
    pub(super) fn pointer(&self, space: u32) -> (i64, i64) {
        let listed = self.pointers.get(&space).or_else(|| self.pointers.get(&0));
        listed.copied().unwrap_or((8, 8))
    }

    /// Takes over an entry of a `#dlti.dl_spec`: `index = 32` or `#dlti.dl_entry<index, 32>`.
    fn add(&mut self, module: &Module, entry: &str) -> Option<()> {
        let (key, numbers) = match entry.strip_prefix("#dlti.dl_entry") {
            Some(rest) => {
                let mut parts = scan::comma_separated(scan::between('<', rest.trim_start(), '>'));
                (parts.next()?, parts.next()?)
            }
            None => entry.split_once('=')?,
        };
        let [key, numbers] = [key, numbers].map(|text| unalias(module, text.trim()));
        let mut bytes = scan::sizes(numbers).map(|bits| bits as i64 / 8);
        let first = bytes.next().filter(|&bytes| bytes > 0)?;
        match key.strip_prefix("!llvm.ptr") {
            Some(rest) => {
                let align = bytes.next().filter(|&bytes| bytes > 0).unwrap_or(first);
                let space = address_space(scan::between('<', rest, '>'));
                self.pointers.insert(space, (first, align));
            }
            None => drop(self.scalars.insert(key.into(), first)),
        }
        Some(())
    }
}

/// From the parameters of a pointer type, such as `3` or `f32, 3`.
pub(super) fn address_space(parameters: &str) -> u32 {
    let last = scan::comma_separated(parameters).last();
    last.and_then(|text| text.parse().ok()).unwrap_or(0)
}

/// The distinct data layouts of a module and of those nested in it, by number. The default one is 0.
pub(super) struct Targets {
    pub(super) all: Vec<Target>,
    /// Those that some op gives or some function has. That of the first function comes first.
    pub(super) in_use: Vec<usize>,
    /// For each op of the top function that gives one.
    given: FxHashMap<OpId, usize>,
}

impl Targets {
    pub(super) fn new(context: &Context<'_>) -> Self {
        let (module, top) = (context.module, context.module.top());
        let mut targets = Self {
            all: vec![Target::default()],
            in_use: Vec::new(),
            given: FxHashMap::default(),
        };
        let with_spec = |op| {
            // A look at the text of each of many bare modules would bring the whole file back into memory.
            top.own_text(op).find(|it| it.range().len() > SPEC.len())?;
            Some((op, top.attribute(op, SPEC)?))
        };
        // The text of globals is long, and gives none.
        let mut entries = EntryCache::new(context.tables, module.language);
        let may_be_module = |&op: &OpId| {
            let entry = entries.get(top[op].name);
            entry.is(Trait::SymbolTable) || !entry.is(Trait::Complete)
        };
        let holders = top.regions.iter().map(|it| it.op);
        let mut specs = Vec::from_iter(holders.filter(may_be_module).filter_map(with_spec));
        // An inner one adds to the one around it.
        specs.sort_by_cached_key(|&(op, _)| around(top, op).count());
        let mut numbers = FxHashMap::from_iter([(Target::default(), 0)]);
        for (op, spec) in specs {
            let mut target = targets.all[targets.inside(top, op)].clone();
            let entries = unalias(module, spec).trim_start_matches("#dlti.dl_spec");
            for entry in scan::comma_separated(scan::between('<', entries.trim_start(), '>')) {
                target.add(module, unalias(module, entry));
            }
            let number = *numbers.entry(target).or_insert_with_key(|target| {
                targets.all.push(target.clone());
                targets.all.len() - 1
            });
            targets.given.insert(op, number);
        }
        targets.in_use = targets.find_in_use(module);
        targets
    }

    fn find_in_use(&self, module: &Module) -> Vec<usize> {
        if self.all.len() == 1 {
            return vec![0];
        }
        let parent = |id| {
            let read = module.function(id).map(|function| function.parent);
            read.or_else(|| Some(module.skipped(id)?.parent))
        };
        let ids = (0..module.functions.len()).map(FunctionId::new);
        let mut parents =
            Vec::from_iter(ids.filter(|&id| id != FunctionId::TOP).filter_map(parent));
        parents.dedup();
        let of_functions = Vec::from_iter(parents.iter().map(|&it| self.inside(module.top(), it)));
        let first = of_functions.first().copied().unwrap_or(1);
        let others = usize::from(!of_functions.contains(&0))..self.all.len();
        [first]
            .into_iter()
            .chain(others.filter(|&it| it != first))
            .collect()
    }

    /// The one that holds for an op of any function.
    pub(super) fn at(
        &self,
        module: &Module,
        id: FunctionId,
        function: &Function,
        op: OpId,
    ) -> usize {
        match self.in_use[..] {
            [only] if id != FunctionId::TOP => only,
            _ if id == FunctionId::TOP => self.inside(function, op),
            _ => self.inside(module.top(), function.parent),
        }
    }

    fn inside(&self, top: &Function, op: OpId) -> usize {
        let nearest = around(top, op).find_map(|op| self.given.get(&op));
        nearest.copied().unwrap_or(0)
    }
}

/// The op, and then those that hold it.
fn around(top: &Function, op: OpId) -> impl Iterator<Item = OpId> {
    successors(Some(op), |&op| top.parent_op(op))
}
