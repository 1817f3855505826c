//! Calls: whom they reach, and which functions they tie together.

use std::any::Any;
use std::sync::Arc;

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use super::shared::Shared;
use crate::ir::{Function, FunctionId, Module, Name, OpId, Symbol, scan};
use crate::tables::{EntryCache, FunctionEntries, Item, OpEntry, Role, Tables, Trait};

/// Which functions the rules may relate, so that those must be solved together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// A function with a body, and those that call it.
    Calls,
    /// A declaration and its callers too.
    Declarations,
    /// Any two.
    Module,
}

impl Reach {
    /// Whether a call ties its function to the callee.
    pub(crate) fn ties_to(self, callee: &Function) -> bool {
        self != Self::Calls || !callee.is_declaration()
    }
}

/// What all batches of one module share.
pub(crate) struct Context<'m> {
    pub(crate) module: &'m Module,
    pub(crate) tables: &'m Tables,
    /// The rows of the `setting` relation.
    pub(crate) settings: &'m [String],
    pub(crate) reach: Reach,
    /// Functions that the module's outline skipped.
    read_later: FxHashMap<FunctionId, &'m Function>,
    shared: Shared,
    /// By function, in the order of their ops.
    calls: FxHashMap<FunctionId, Box<[Call<'m>]>>,
    /// Of the functions that both call through a pointer and take the address of a function.
    pointers: FxHashMap<FunctionId, Pointers<'m>>,
}

/// What the rules need to tell where one function's calls through pointers go.
pub(crate) struct Pointers<'m> {
    /// The ops that call what their first operand points to.
    pub(crate) calls: Vec<OpId>,
    /// Each op that takes the address of a function, in order, as a call of that function.
    addresses: Vec<Call<'m>>,
}

#[derive(Clone)]
pub(crate) struct Call<'m> {
    pub(crate) op: OpId,
    pub(crate) target: Target<'m>,
    /// Kept here because a look at a callee far away costs several cache misses.
    is_to_declaration: bool,
}

/// What a `callee` symbol leads to.
#[derive(Clone)]
pub(crate) enum Target<'m> {
    Function(FunctionId),
    /// A function that an op table describes.
    Described(Arc<OpEntry>),
    /// A reference that names no function of the module.
    Unresolved(&'m str),
}

impl<'m> Context<'m> {
    /// Only `callers` can be solved with it.
    pub(crate) fn new(
        module: &'m Module,
        read_later: &'m [Function],
        tables: &'m Tables,
        settings: &'m [String],
        callers: impl Iterator<Item = FunctionId>,
    ) -> Self {
        let mut context = Self {
            module,
            tables,
            settings,
            reach: Reach::Calls,
            read_later: read_later.iter().map(|it| (it.home.function, it)).collect(),
            shared: Shared::default(),
            calls: FxHashMap::default(),
            pointers: FxHashMap::default(),
        };
        context.find_calls(callers);
        context
    }

    /// A function of the module, if it has been read.
    pub(crate) fn function(&self, id: FunctionId) -> Option<&'m Function> {
        let later = || self.read_later.get(&id).copied();
        self.module.function(id).or_else(later)
    }

    fn find_calls(&mut self, callers: impl Iterator<Item = FunctionId>) {
        let (module, tables) = (self.module, self.tables);
        let mut entries = EntryCache::new(tables, module.language);
        let mut described: Option<FunctionEntries> = None;
        let mut calls = Vec::new();
        for id in callers {
            let Some(function) = self.function(id) else {
                continue;
            };
            let mut call = |context: &Self, op, reference, is_indirect: bool| {
                let described = described.get_or_insert_with(|| tables.functions(module.language));
                let entry = described.get(scan::symbol_name(reference), is_indirect);
                let target = context.target(entry, || context.resolve(id, function, op, reference));
                let target = target.or((!is_indirect).then_some(Target::Unresolved(reference)))?;
                let is_to_declaration = matches!(target, Target::Function(callee)
                    if module.function(callee).is_some_and(Function::is_declaration));
                Some(Call {
                    op,
                    target,
                    is_to_declaration,
                })
            };
            let ops = (0..function.ops.len()).map(OpId::new);
            let mut indirect = Vec::new();
            for op in ops.clone() {
                let entry = entries.get(function[op].name);
                if !entry.has_role(Role::Callee) || function[op].block.is_none() {
                    continue;
                }
                let callees = entry.find(Role::Callee, function, op);
                let mut references = callees.items().filter_map(Item::text).peekable();
                if references.peek().is_none() {
                    indirect.push(op);
                }
                for reference in references {
                    let call = call(self, op, reference, false);
                    calls.extend(call);
                }
            }
            if !calls.is_empty() {
                self.calls.insert(id, calls.drain(..).collect());
            }
            if indirect.is_empty() {
                continue;
            }
            let relation = Name::new("global_address");
            let address = |op: OpId| {
                let argument = entries
                    .get(function[op].name)
                    .argument(relation, 1, function, op)?;
                call(self, op, argument.part(function, op)?.text()?, true)
            };
            let placed = ops.filter(|&op| function[op].block.is_some());
            let addresses: Vec<_> = placed.filter_map(address).collect();
            if !addresses.is_empty() {
                self.pointers.insert(
                    id,
                    Pointers {
                        calls: indirect,
                        addresses,
                    },
                );
            }
        }
    }

    /// Whether a call goes by the table `entry` of its callee, or to the function that its symbol names.
    fn target(
        &self,
        entry: Option<Arc<OpEntry>>,
        resolve: impl FnOnce() -> Option<Symbol>,
    ) -> Option<Target<'m>> {
        if entry.as_ref().is_some_and(|entry| !entry.unless_defined) {
            return entry.map(Target::Described);
        }
        let Some(Symbol::Function(callee)) = resolve() else {
            return entry.map(Target::Described);
        };
        let is_declared = self
            .module
            .function(callee)
            .is_some_and(Function::is_declaration);
        let entry = entry.filter(|_| is_declared);
        Some(entry.map_or(Target::Function(callee), Target::Described))
    }

    /// What a symbol reference in `op` names in the nearest symbol table.
    pub(crate) fn resolve(
        &self,
        id: FunctionId,
        function: &Function,
        op: OpId,
        reference: &str,
    ) -> Option<Symbol> {
        self.module
            .resolve_symbol(self.symbol_table(id, function, op), reference)
    }

    /// The op of the top function that is the nearest symbol table around `op`.
    pub(crate) fn symbol_table(&self, id: FunctionId, function: &Function, op: OpId) -> OpId {
        let is_table = |&op: &OpId| {
            self.tables
                .op(self.module.language, function[op].name)
                .is(Trait::SymbolTable)
        };
        match id {
            FunctionId::TOP => {
                std::iter::successors(function.parent_op(op), |&op| function.parent_op(op))
                    .find(is_table)
                    .unwrap_or(OpId::ROOT)
            }
            _ => function.parent,
        }
    }

    /// Something that all batches of the module need, made on first use and kept.
    pub(crate) fn shared<T: Any + Send + Sync>(&self, make: impl FnOnce(&Self) -> T) -> Arc<T> {
        self.shared.get(|| make(self))
    }

    /// The calls that name their callees.
    pub(crate) fn calls(&self, caller: FunctionId) -> &[Call<'m>] {
        self.calls.get(&caller).map_or(&[], |calls| calls)
    }

    pub(crate) fn pointers(&self, caller: FunctionId) -> Option<&Pointers<'m>> {
        self.pointers.get(&caller)
    }

    /// The call that `op` makes if it calls the address that `taker` takes.
    pub(super) fn call_of_address(
        &self,
        caller: FunctionId,
        op: OpId,
        taker: OpId,
    ) -> Option<Call<'m>> {
        let addresses = &self.pointers(caller)?.addresses;
        let index = addresses.binary_search_by_key(&taker, |it| it.op).ok()?;
        Some(Call {
            op,
            ..addresses[index].clone()
        })
    }

    /// The functions within reach that `caller` may call: by name, or through an address that it takes.
    pub(crate) fn tied_to(&self, caller: FunctionId) -> impl Iterator<Item = FunctionId> {
        let addresses = self
            .pointers(caller)
            .into_iter()
            .flat_map(|it| &it.addresses);
        let calls = self.calls(caller).iter().chain(addresses);
        let declared = |call: &Call<'_>| call.callee(true).filter(|_| self.reach != Reach::Calls);
        calls.filter_map(move |call| call.callee(false).or_else(|| declared(call)))
    }

    /// The groups of functions that calls tie together, in the order of their first members.
    /// Facts flow both ways across a call, so a group is always solved whole.
    pub(crate) fn components(&self) -> Components {
        self.components_of(self.module.function_ids())
    }

    /// The same among some functions, which ascend and which no call ties to any other.
    pub(crate) fn components_of(
        &self,
        functions: impl Iterator<Item = FunctionId> + Clone,
    ) -> Components {
        let ties = functions.clone().flat_map(|caller| {
            let to_all = (self.reach == Reach::Module).then_some(FunctionId::TOP);
            let others = self.tied_to(caller).chain(to_all);
            others.map(move |other| (caller, other))
        });
        Components::new(functions, ties)
    }
}

impl Call<'_> {
    /// The function that it calls, if that is only declared, or else if it has a body.
    pub(super) fn callee(&self, declared: bool) -> Option<FunctionId> {
        match self.target {
            Target::Function(id) if self.is_to_declaration == declared => Some(id),
            _ => None,
        }
    }
}

/// A partition of a module's functions.
pub(crate) struct Components {
    functions: Vec<FunctionId>,
    lengths: Vec<usize>,
}

impl Components {
    /// The groups into which `ties` join `functions`, which ascend, in the order of their first members.
    pub(crate) fn new(
        functions: impl Iterator<Item = FunctionId>,
        ties: impl Iterator<Item = (FunctionId, FunctionId)>,
    ) -> Self {
        let functions: Vec<_> = functions.collect();
        let place = |id: FunctionId| match functions.get(id.index()) {
            Some(&same) if same == id => Some(id.index() as u32),
            _ => Some(functions.binary_search(&id).ok()? as u32),
        };
        let mut sets = UnionFind::<u32>::new(functions.len());
        for (one, other) in ties.filter_map(|(one, other)| place(one).zip(place(other))) {
            sets.union(one, other);
        }
        let mut first_of_set = vec![None; functions.len()];
        let mut first = |place, id| *first_of_set[sets.find_mut(place) as usize].get_or_insert(id);
        let places = (0..).zip(&functions);
        let mut members: Vec<_> = places.map(|(at, &id)| (first(at, id), id)).collect();
        members.sort();
        Self {
            lengths: members
                .chunk_by(|a, b| a.0 == b.0)
                .map(<[_]>::len)
                .collect(),
            functions: members.into_iter().map(|(_, id)| id).collect(),
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[FunctionId]> {
        let mut rest = self.functions.as_slice();
        self.lengths
            .iter()
            .filter_map(move |&len| rest.split_off(..len))
    }
}
