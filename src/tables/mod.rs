//! Op tables: how each op is written, how its regions run, and which facts it states.
//!
//! `docs/op-tables.md` describes the format.

mod built_in;
mod column;
mod effect;
mod entry;
mod found;
mod list;
mod parser;
mod positions;
mod roles;
mod selector;
mod switch;
mod syntax;
mod table;
mod traits;
pub(crate) mod types;

use std::sync::{Arc, PoisonError, RwLock};

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

pub(crate) use column::ColumnKind;
pub(crate) use effect::{Argument, Effect};
pub(crate) use entry::OpEntry;
pub(crate) use found::{Found, Item};
pub(crate) use positions::Counts;
pub(crate) use roles::{Flow, Role};
pub(crate) use switch::Case;
pub(crate) use syntax::{Binders, Syntax};
pub use table::TableError;
pub(crate) use table::{Section, Table};
pub(crate) use traits::{OpName, Trait};

use crate::ir::{Language, Name};

/// More than any module has. In an editor, each keystroke in an op's name makes another.
const MOST_OPS_KEPT: usize = 1024;

/// The built-in op tables, and the user's, which override them.
pub(crate) struct Tables {
    user: Vec<Table>,
    ops: RwLock<FxHashMap<(Language, Name), Arc<OpEntry>>>,
}

impl Default for Tables {
    fn default() -> Self {
        Self::with_tables(Vec::new())
    }
}

impl Tables {
    /// The built-in tables, overridden by `user`.
    pub(crate) fn with_tables(user: Vec<Table>) -> Self {
        Self {
            user,
            ops: RwLock::default(),
        }
    }

    pub(crate) fn user_tables(&self) -> &[Table] {
        &self.user
    }

    /// All that the tables say of an op, which may be nothing. This takes a lock: see [`EntryCache`].
    pub(crate) fn op(&self, language: Language, name: Name) -> Arc<OpEntry> {
        let key = (language, name);
        if let Some(entry) = self
            .ops
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&key)
        {
            return entry.clone();
        }
        let entry = Arc::new(OpEntry::merge(name, self.sections(language, name.as_str())));
        let mut ops = self.ops.write().unwrap_or_else(PoisonError::into_inner);
        if ops.len() >= MOST_OPS_KEPT {
            ops.clear();
        }
        ops.entry(key).or_insert(entry).clone()
    }

    /// The tables that describe external functions.
    pub(crate) fn functions(&self, language: Language) -> FunctionEntries<'_> {
        let built_in = built_in::of_functions(language);
        let tables: Vec<_> = built_in.chain(self.of_user(language)).collect();
        let mut starts = FixedBitSet::with_capacity(STARTS);
        for (name, is_prefix) in tables.iter().flat_map(|table| table.functions.names()) {
            match is_prefix && name.len() < START_LEN {
                true => starts.insert_range(..),
                false => starts.insert(start_of(name)),
            }
        }
        FunctionEntries {
            tables,
            starts,
            found: FxHashMap::default(),
        }
    }

    /// Whether an MLIR op may be written without its dialect. Any word may be asked about, so nothing is kept.
    pub(crate) fn is_bare(&self, name: &str) -> bool {
        let sections = self.sections(Language::Mlir, name);
        sections.filter_map(|section| section.syntax.bare).last() == Some(true)
    }

    /// The entries for an op, each overriding those before it.
    fn sections(&self, language: Language, op: &str) -> impl Iterator<Item = &Section> {
        let tables = built_in::of_op(language, op).chain(self.of_user(language));
        tables.flat_map(move |table| table.ops.naming(op))
    }

    fn of_user(&self, language: Language) -> impl Iterator<Item = &Table> {
        self.user
            .iter()
            .filter(move |table| table.language == language)
    }
}

/// What the tables say of calls, by the name of the function.
pub(crate) struct FunctionEntries<'d> {
    tables: Vec<&'d Table>,
    /// How the names in them start. Every callee is asked about, and this rules out most.
    starts: FixedBitSet,
    found: FxHashMap<(Name, bool), Arc<OpEntry>>,
}

const START_LEN: usize = 3;
const STARTS: usize = 1 << 12;

/// A hash of the first bytes of a name.
#[inline]
fn start_of(name: &[u8]) -> usize {
    let bytes = name.iter().take(START_LEN);
    bytes.fold(0, |hash, &byte| hash * 61 + usize::from(byte)) % STARTS
}

impl FunctionEntries<'_> {
    /// The first operand of an indirect call is the callee, and no argument.
    pub(crate) fn get(&mut self, function: &str, is_indirect: bool) -> Option<Arc<OpEntry>> {
        let sections = || (self.tables.iter()).flat_map(|table| table.functions.naming(function));
        self.starts
            .contains(start_of(function.as_bytes()))
            .then(|| sections().next())??;
        let name = Name::new(function);
        let found = self.found.entry((name, is_indirect)).or_insert_with(|| {
            let mut entry = OpEntry::merge(name, sections());
            if is_indirect {
                entry.skip_first_operand();
            }
            Arc::new(entry)
        });
        Some(found.clone())
    }
}

/// The entries of the ops met so far, numbered in that order, for lookups without a lock.
pub(crate) struct EntryCache<'d> {
    tables: &'d Tables,
    language: Language,
    /// By [`Name::index`]: one more than the entry's number, or 0.
    numbers: Vec<u32>,
    entries: Vec<Arc<OpEntry>>,
}

impl<'d> EntryCache<'d> {
    pub(crate) fn new(tables: &'d Tables, language: Language) -> Self {
        Self {
            tables,
            language,
            numbers: Vec::new(),
            entries: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn number(&mut self, name: Name) -> u32 {
        match self.numbers.get(name.index()) {
            Some(&number) if number > 0 => number - 1,
            _ => self.look_up(name),
        }
    }

    #[cold]
    fn look_up(&mut self, name: Name) -> u32 {
        let number = self.entries.len() as u32;
        self.entries.push(self.tables.op(self.language, name));
        if self.numbers.len() <= name.index() {
            self.numbers.resize(name.index() + 1, 0);
        }
        self.numbers[name.index()] = number + 1;
        number
    }

    /// Numbers an entry that no op name leads to.
    pub(crate) fn add(&mut self, entry: &Arc<OpEntry>) -> u32 {
        let known = self
            .entries
            .iter()
            .rposition(|other| Arc::ptr_eq(other, entry));
        known.unwrap_or_else(|| {
            self.entries.push(entry.clone());
            self.entries.len() - 1
        }) as u32
    }

    #[inline]
    pub(crate) fn get(&mut self, name: Name) -> &OpEntry {
        let number = self.number(name);
        &self.entries[number as usize]
    }

    /// The number of the entry of a name that was met before.
    #[inline]
    pub(crate) fn peek(&self, name: Name) -> usize {
        let number = self.numbers.get(name.index());
        number.map_or(0, |number| number.saturating_sub(1)) as usize
    }

    #[inline]
    pub(crate) fn entries(&self) -> &[Arc<OpEntry>] {
        &self.entries
    }
}
