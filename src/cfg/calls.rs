//! Calls: whom they reach, and which functions they tie together.

use std::any::Any;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Components;
use super::function_set::FunctionSet;
use super::shared::Shared;
use crate::ir::{Function, FunctionId, Module, Name, OpId, Span, Symbol, scan};
use crate::tables::{EntryCache, FunctionEntries, Item, OpEntry, Role, Tables, Trait};

/// In a large module each lookup of a symbol misses the cache, and so many are waited for side by side.
const LOOKED_UP_TOGETHER: usize = 32;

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
    /// The functions that can be solved with it.
    callers: FunctionSet,
    /// By place among those, each one that was read after the module's outline. It is empty if none was.
    read_later: Vec<Option<&'m Function>>,
    /// By the same place, where its calls end.
    ends: Vec<u32>,
    /// By caller, in the order of their ops.
    calls: Vec<Call>,
    /// See [`Target::Described`].
    described: Vec<Arc<OpEntry>>,
    shared: Arc<Shared>,
    /// Of the functions that both call through a pointer and take the address of a function.
    pointers: FxHashMap<FunctionId, Pointers>,
}

/// What the rules need to tell where one function's calls through pointers go.
pub(crate) struct Pointers {
    /// The ops that call what their first operand points to.
    pub(crate) calls: Vec<OpId>,
    /// Each op that takes the address of a function, in order, as a call of that function.
    addresses: Vec<Call>,
}

#[derive(Clone, Copy)]
pub(crate) struct Call {
    pub(crate) op: OpId,
    pub(crate) target: Target,
}

/// A call whose symbol has not been looked up.
struct Waiting<'m> {
    op: OpId,
    reference: &'m str,
    span: Span,
    table: OpId,
    entry: Option<Arc<OpEntry>>,
}

/// What a `callee` symbol leads to.
#[derive(Clone, Copy)]
pub(crate) enum Target {
    Function {
        id: FunctionId,
        /// Kept here because a look at a callee far away costs several cache misses.
        is_declaration: bool,
    },
    /// A function that an op table describes, by the number of its [entry](Context::described).
    Described(u32),
    /// A reference that names no function of the module, by its place in the caller's text.
    Unresolved(Span),
}

impl<'m> Context<'m> {
    /// One in which no function can be solved.
    pub(crate) fn new(
        module: &'m Module,
        tables: &'m Tables,
        settings: &'m [String],
        reach: Reach,
    ) -> Self {
        Self {
            module,
            tables,
            settings,
            reach,
            callers: FunctionSet::default(),
            read_later: Vec::new(),
            ends: Vec::new(),
            calls: Vec::new(),
            described: Vec::new(),
            shared: Arc::default(),
            pointers: FxHashMap::default(),
        }
    }

    /// One in which `callers` can be solved. `read_later` are those of them that the module's outline skipped.
    pub(crate) fn with_callers(
        &self,
        callers: impl Iterator<Item = FunctionId>,
        read_later: &'m [Box<Function>],
    ) -> Self {
        let mut context = Self {
            callers: FunctionSet::new(callers),
            shared: self.shared.clone(),
            ..Self::new(self.module, self.tables, self.settings, self.reach)
        };
        if !read_later.is_empty() {
            let mut later = read_later.iter().map(|it| &**it).peekable();
            let ids = context.callers.ids().iter();
            context.read_later = ids
                .map(|&id| later.next_if(|it| it.home.function == id))
                .collect();
        }
        context.find_calls();
        context
    }

    /// A function of the module, if it has been read.
    #[inline]
    pub(crate) fn function(&self, id: FunctionId) -> Option<&'m Function> {
        let later = || *self.read_later.get(self.callers.place(id)?)?;
        self.module.function(id).or_else(later)
    }

    /// The entry that a [`Target::Described`] stands for.
    pub(super) fn described(&self, number: u32) -> &Arc<OpEntry> {
        &self.described[number as usize]
    }

    fn find_calls(&mut self) {
        let (module, tables) = (self.module, self.tables);
        let mut entries = EntryCache::new(tables, module.language);
        let mut described: Option<FunctionEntries> = None;
        self.ends.reserve_exact(self.callers.ids().len());
        // A list that grows leaves its copies behind in memory, while room that stays unused costs nothing.
        self.calls.reserve(2 * self.callers.ids().len());
        let mut waiting = Vec::new();
        for place in 0..self.callers.ids().len() {
            let id = self.callers.ids()[place];
            self.ends.push((self.calls.len() + waiting.len()) as u32);
            let Some(function) = self.function(id) else {
                continue;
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
                    let described =
                        described.get_or_insert_with(|| tables.functions(module.language));
                    waiting.push(Waiting {
                        op,
                        reference,
                        span: function.span_of(reference).unwrap_or_default(),
                        table: self.symbol_table(id, function, op),
                        entry: described.get(scan::symbol_name(reference), false),
                    });
                }
            }
            self.ends[place] = (self.calls.len() + waiting.len()) as u32;
            if waiting.len() >= LOOKED_UP_TOGETHER {
                self.add_calls(&mut waiting);
            }
            if indirect.is_empty() {
                continue;
            }
            let relation = Name::new("global_address");
            let address = |op: OpId| {
                let argument = entries
                    .get(function[op].name)
                    .arguments(relation, Some(module), function, op)
                    .get(1)?;
                let reference = argument.part(function, op)?.text()?;
                let described = described.get_or_insert_with(|| tables.functions(module.language));
                let entry = described.get(scan::symbol_name(reference), true);
                let target = self.target(entry, self.symbol_table(id, function, op), reference)?;
                Some(Call { op, target })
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
        self.add_calls(&mut waiting);
    }

    fn add_calls(&mut self, waiting: &mut Vec<Waiting<'m>>) {
        let module = self.module;
        module.fetch_symbols(waiting.iter().map(|it| (it.table, it.reference)));
        for it in waiting.drain(..) {
            let target = self.target(it.entry, it.table, it.reference);
            let target = target.unwrap_or(Target::Unresolved(it.span));
            self.calls.push(Call { op: it.op, target });
        }
    }

    /// Whether a call goes by the table `entry` of its callee, or to the function that it names in `table`.
    fn target(
        &mut self,
        entry: Option<Arc<OpEntry>>,
        table: OpId,
        reference: &str,
    ) -> Option<Target> {
        if entry.as_ref().is_none_or(|entry| entry.unless_defined)
            && let Some(Symbol::Function(id)) = self.module.resolve_symbol(table, reference)
        {
            let is_declaration = self
                .module
                .function(id)
                .is_some_and(Function::is_declaration);
            if entry.is_none() || !is_declaration {
                return Some(Target::Function { id, is_declaration });
            }
        }
        self.described.push(entry?);
        Some(Target::Described(self.described.len() as u32 - 1))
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

    /// Something that all batches of the module need, made on first use and kept. It must not depend on the callers.
    pub(crate) fn shared<T: Any + Send + Sync>(&self, make: impl FnOnce(&Self) -> T) -> Arc<T> {
        self.shared.get(|| make(self))
    }

    /// The calls that name their callees.
    #[inline]
    pub(crate) fn calls(&self, caller: FunctionId) -> &[Call] {
        let Some(place) = self.callers.place(caller) else {
            return &[];
        };
        let start = place.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.calls[start as usize..self.ends[place] as usize]
    }

    /// The first of those that `op` makes.
    #[inline]
    pub(crate) fn call_at(&self, caller: FunctionId, op: OpId) -> Option<&Call> {
        Call::made_by(op, self.calls(caller))
    }

    pub(crate) fn pointers(&self, caller: FunctionId) -> Option<&Pointers> {
        self.pointers.get(&caller)
    }

    /// The call that `op` makes if it calls the address that `taker` takes.
    pub(super) fn call_of_address(
        &self,
        caller: FunctionId,
        op: OpId,
        taker: OpId,
    ) -> Option<Call> {
        let addresses = &self.pointers(caller)?.addresses;
        let index = addresses.binary_search_by_key(&taker, |it| it.op).ok()?;
        Some(Call {
            op,
            ..addresses[index]
        })
    }

    /// The functions within reach that `caller` may call: by name, or through an address that it takes.
    pub(crate) fn tied_to(&self, caller: FunctionId) -> impl Iterator<Item = FunctionId> {
        let addresses = self
            .pointers(caller)
            .into_iter()
            .flat_map(|it| &it.addresses);
        let calls = self.calls(caller).iter().chain(addresses);
        let declared = |call: &Call| call.callee(true).filter(|_| self.reach != Reach::Calls);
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

impl Call {
    /// The first of one function's `calls` that `op` makes.
    #[inline]
    pub(crate) fn made_by(op: OpId, calls: &[Self]) -> Option<&Self> {
        (calls.get(calls.partition_point(|call| call.op < op))).filter(|call| call.op == op)
    }

    /// The function that it calls, if that is only declared, or else if it has a body.
    pub(crate) fn callee(&self, declared: bool) -> Option<FunctionId> {
        match self.target {
            Target::Function { id, is_declaration } if is_declaration == declared => Some(id),
            _ => None,
        }
    }
}
