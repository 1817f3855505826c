//! The types of arguments, projections, slots and dependent values, as far as the text gives them.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::conventions::{Conventions, type_text};
use super::members::member_path;
use super::shape::leading_type;
use super::type_table::{MODULE, ScopeId, Type, TypeId, TypeTable};
use super::{mark, with_ownership};
use crate::cfg::{Batch, Member, Site, Value, cells};
use crate::datalog::Sink;
use crate::ir::{Definition, Name, OpId, Operand, ValueId};
use crate::lang::sil::read::signature::generic_clauses;

static RESULT_TYPE: LazyLock<Name> = LazyLock::new(|| Name::new("result_type"));

/// The effects whose results the rules ask the type of.
static ASKED: LazyLock<[Name; 3]> =
    LazyLock::new(|| ["projects", "depends", "makes_slot"].map(Name::new));

/// The effects whose results are addresses that the rules ask the type of.
static ASKED_ADDRESSES: LazyLock<[Name; 2]> =
    LazyLock::new(|| ["projects_field", "projects_payload"].map(Name::new));

/// A type is looked for through this many instructions, which also ends a cycle in malformed SSA.
const MOST_STEPS: usize = 32;

pub(super) struct Types {
    table: TypeTable,
    /// By [`TypeId`]; empty for a type that no value has or holds.
    symbols: Vec<String>,
    values: Vec<(Value, TypeId)>,
}

impl Types {
    pub(super) fn new(batch: &Batch<'_>) -> Self {
        let (mut table, mut values) = (TypeTable::new(), Vec::new());
        let conventions = batch.shared(Conventions::new);
        let states = |relations: &[Name]| -> Vec<bool> {
            let entries = batch.entries.entries().iter();
            entries
                .map(|entry| {
                    entry
                        .effects
                        .iter()
                        .any(|it| relations.contains(&it.relation))
                })
                .collect()
        };
        let (is_asked, is_address) = (states(&*ASKED), states(&*ASKED_ADDRESSES));
        for member in with_ownership(batch) {
            let function = member.function;
            let mut finder = Finder {
                scope: table.scope(&generic_clauses(type_text(function, OpId::ROOT))),
                table: &mut table,
                conventions: &conventions,
                written: None,
                tuples: FxHashMap::default(),
                batch,
                member,
            };
            let mut add =
                |value, id: Option<_>| values.extend(id.map(|id| (member.value(value), id)));
            for point in member.points.clone() {
                match (batch.site(point), batch.entry_number(point)) {
                    (Site::Op(op), entry) if is_address[entry] => {
                        function
                            .results(op)
                            .for_each(|it| add(it, finder.address_type(it)));
                    }
                    (Site::Op(op), entry) if is_asked[entry] => {
                        function
                            .results(op)
                            .for_each(|it| add(it, finder.type_of(it, MOST_STEPS)));
                    }
                    _ => {}
                }
            }
            let arguments = function.entry().map(|entry| function.arguments(entry));
            for value in arguments
                .into_iter()
                .flatten()
                .chain(conventions.kept_results(member))
            {
                add(value, finder.type_of(value, MOST_STEPS));
            }
        }
        let symbols = describe(batch, &mut table, values.iter().map(|it| it.1).collect());
        Self {
            table,
            symbols,
            values,
        }
    }

    pub(super) fn values(&self, sink: &mut Sink<'_>) {
        let symbols: Vec<_> = self.symbols.iter().map(|text| sink.symbol(text)).collect();
        for &(value, id) in &self.values {
            sink.row(cells![value, symbols[id.0]]);
        }
    }

    pub(super) fn names(&self, sink: &mut Sink<'_>) {
        for (symbol, of) in self.described() {
            if let Some(name) = &of.name {
                state([symbol, name], sink);
            }
        }
    }

    pub(super) fn words(&self, sink: &mut Sink<'_>) {
        for (symbol, of) in self.described() {
            for word in of.declaration.iter().flat_map(|it| &it.words) {
                state([symbol, word], sink);
            }
            if of.has_outer_parameters {
                state([symbol, "generic"], sink);
            }
        }
    }

    pub(super) fn fields(&self, sink: &mut Sink<'_>) {
        for (symbol, of) in self.described() {
            for (name, id) in held_fields(of) {
                state([symbol, name, &self.symbols[id.0]], sink);
            }
        }
    }

    pub(super) fn bounds(&self, sink: &mut Sink<'_>) {
        for (symbol, of) in self.described() {
            for id in &of.bounds {
                state([symbol, &self.symbols[id.0]], sink);
            }
        }
    }

    fn described(&self) -> impl Iterator<Item = (&str, &Type)> {
        let all = self
            .symbols
            .iter()
            .map(String::as_str)
            .zip(&self.table.types);
        all.filter(|(symbol, _)| !symbol.is_empty())
    }
}

fn state<const N: usize>(texts: [&str; N], sink: &mut Sink<'_>) {
    let row = texts.map(|text| sink.symbol(text));
    sink.row(&row);
}

/// The fields that lie in a value of the type. Those of a class do not.
fn held_fields(of: &Type) -> &[(Box<str>, TypeId)] {
    match of.declaration.as_ref().and_then(|it| it.words.first()) {
        Some(&("class" | "actor")) => &[],
        _ => &of.fields,
    }
}

/// Describes some types and all that they hold, and gives the symbols of those.
fn describe(batch: &Batch<'_>, table: &mut TypeTable, mut pending: Vec<TypeId>) -> Vec<String> {
    let mut symbols = Vec::<String>::new();
    while let Some(id) = pending.pop() {
        symbols.resize(table.types.len(), String::new());
        if symbols[id.0].is_empty() {
            let of = table.described(&batch.context, id);
            pending.extend(
                held_fields(of)
                    .iter()
                    .map(|it| it.1)
                    .chain(of.bounds.iter().copied()),
            );
            symbols[id.0] = table.symbol(&table.types[id.0]);
        }
    }
    symbols
}

/// Finds the types of one function's values. An address has the type of what it points to.
struct Finder<'a, 'm> {
    batch: &'a Batch<'m>,
    member: &'a Member<'m>,
    conventions: &'a Conventions,
    table: &'a mut TypeTable,
    scope: ScopeId,
    /// For each value, the text after one of its uses that starts with its type.
    written: Option<Vec<Option<&'m str>>>,
    /// The types that were put together from parts, since each part of a tuple asks for it again.
    tuples: FxHashMap<ValueId, Option<TypeId>>,
}

impl<'m> Finder<'_, 'm> {
    fn type_of(&mut self, value: ValueId, steps: usize) -> Option<TypeId> {
        if let Some(&known) = self.tuples.get(&value) {
            return known;
        }
        let function = self.member.function;
        match function[value].definition {
            Definition::Result(op) => self.result_type(op, value, steps),
            _ => self.read(function.text(function[value].type_text)),
        }
    }

    fn address_type(&mut self, address: ValueId) -> Option<TypeId> {
        let derived = self.type_of(address, MOST_STEPS);
        let is_known = |id: &TypeId| {
            self.table
                .described(&self.batch.context, *id)
                .name
                .is_some()
        };
        derived
            .filter(is_known)
            .or_else(|| self.written_at_use(address))
    }

    fn read(&mut self, text: &str) -> Option<TypeId> {
        let text = Some(leading_type(text)).filter(|text| !text.is_empty())?;
        Some(self.table.intern(text, self.scope))
    }

    fn result_type(&mut self, op: OpId, value: ValueId, steps: usize) -> Option<TypeId> {
        let (function, context) = (self.member.function, &self.batch.context);
        let text = function.text(function[op].span);
        let entry = self.batch.entry(self.batch.point_of(self.member, op)?);
        match mark(entry, *RESULT_TYPE)? {
            "written" => self.read(text.split_once('$')?.1),
            "cast" => self.read(text.split_once(" to ")?.1),
            "operand" => self.operand_type(op, steps),
            "content" => self.read(member_path(function, op)?),
            "member" | "element" => {
                let path = member_path(function, op)?;
                let (owner, name) = path.rsplit_once('.').unwrap_or(("tuple", path));
                let is_owner = |it: &Type| it.name.as_deref() == Some(owner);
                let whole = match self.operand_type(op, steps) {
                    Some(whole) if is_owner(self.table.described(context, whole)) => whole,
                    _ => self.table.intern(owner, MODULE),
                };
                let fields = &self.table.described(context, whole).fields;
                Some(fields.iter().find(|(field, _)| **field == *name)?.1)
            }
            "part" => {
                let (whole, results) = (self.operand_type(op, steps)?, function[op].results);
                let fields = &self.table.described(context, whole).fields;
                // With another number of parts, the declaration was not understood.
                (fields.len() == results.len as usize)
                    .then(|| fields[value.index() - results.start as usize].1)
            }
            // The generic parameters in a callee's type are not those of this function.
            "returned" => {
                let parts: SmallVec<[_; 2]> =
                    (self.conventions.returned_types(self.member.value(value)))
                        .map(|span| leading_type(function.text(span)))
                        .map(|text| (!text.is_empty()).then(|| self.table.intern(text, MODULE)))
                        .collect();
                match parts[..] {
                    [] => None,
                    [only] => only,
                    _ => self.tuple_type(value, &parts),
                }
            }
            "tuple" => {
                let parts: Vec<_> = (function.operands(op).iter())
                    .map(|operand| self.type_of_operand(op, operand, steps))
                    .collect();
                self.tuple_type(value, &parts)
            }
            _ => None,
        }
    }

    fn tuple_type(&mut self, value: ValueId, parts: &[Option<TypeId>]) -> Option<TypeId> {
        let tuple = self.table.tuple(parts);
        self.tuples.insert(value, tuple);
        tuple
    }

    /// The type of the op's first operand.
    fn operand_type(&mut self, op: OpId, steps: usize) -> Option<TypeId> {
        self.type_of_operand(op, self.member.function.operands(op).first()?, steps)
    }

    /// Swift 6.0 prints it after the operand.
    fn type_of_operand(&mut self, op: OpId, operand: &Operand, steps: usize) -> Option<TypeId> {
        let function = self.member.function;
        match function.text_after(op, operand).strip_prefix(" : ") {
            Some(written) => self.read(written),
            None => self.type_of(operand.value, steps.checked_sub(1)?),
        }
    }

    /// The type of an address, from any of its uses.
    fn written_at_use(&mut self, value: ValueId) -> Option<TypeId> {
        let function = self.member.function;
        let written = self.written.get_or_insert_with(|| {
            let mut written = vec![None; function.values.len()];
            for op in (0..function.ops.len()).map(OpId::new) {
                for operand in function.operands(op) {
                    if let Some(text) = function.text_after(op, operand).strip_prefix(" : $*") {
                        written[operand.value.index()] = Some(text);
                    }
                }
            }
            written
        });
        let text = written[value.index()]?;
        self.read(text)
    }
}
