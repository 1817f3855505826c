//! What op tables say of an op, for the facts that need a type's layout or a look at the whole module.

use std::sync::OnceLock;

use crate::cfg::{Batch, Member, Point};
use crate::ir::{Function, Module, Name, OpId, ValueId};
use crate::tables::{Argument, Effect, Item, OpEntry};

/// The parts of an op that its table entry gives as the arguments of one relation.
pub(super) struct Stated {
    relation: &'static str,
    name: OnceLock<Name>,
}

pub(super) static ACCESSED_TYPE: Stated = Stated::new("accessed_type");
pub(super) static ADDRESS_TYPE: Stated = Stated::new("address_type");
pub(super) static AGGREGATE_TYPE: Stated = Stated::new("aggregate_type");
pub(super) static ALLOCATES_ELEMENTS: Stated = Stated::new("allocates_elements");
pub(super) static APPLIES_MAP: Stated = Stated::new("applies_map");
pub(super) static BINDS_ELEMENT: Stated = Stated::new("binds_element");
pub(super) static CASTS: Stated = Stated::new("casts");
pub(super) static CONSTANT_GLOBAL: Stated = Stated::new("constant_global");
pub(super) static COUNTS_DIMENSIONS: Stated = Stated::new("counts_dimensions");
pub(super) static EQUALS: Stated = Stated::new("equals");
pub(super) static FORTRAN_TYPE: Stated = Stated::new("fortran_type");
pub(super) static GLOBAL_ADDRESS: Stated = Stated::new("global_address");
pub(super) static INDEXED_TYPE: Stated = Stated::new("indexed_type");
pub(super) static INSERTS: Stated = Stated::new("inserts");
pub(super) static MAPS_INDEXES: Stated = Stated::new("maps_indexes");
pub(super) static MEMBER_PATH: Stated = Stated::new("member_path");
pub(super) static PERMUTES: Stated = Stated::new("permutes");
pub(super) static SAME_ADDRESS: Stated = Stated::new("same_address");
pub(super) static STORED_AT: Stated = Stated::new("stored_at");
pub(super) static STORED_IN: Stated = Stated::new("stored_in");
pub(super) static TAKES_TAG: Stated = Stated::new("takes_tag");
pub(super) static TESTS_SET: Stated = Stated::new("tests_set");
pub(super) static VARIABLE_ATTRIBUTE: Stated = Stated::new("variable_attribute");
pub(super) static VIEWS: Stated = Stated::new("views");
pub(super) static WORKS_ELEMENTWISE: Stated = Stated::new("works_elementwise");

impl Stated {
    const fn new(relation: &'static str) -> Self {
        Self {
            relation,
            name: OnceLock::new(),
        }
    }

    fn name(&self) -> Name {
        *self.name.get_or_init(|| Name::new(self.relation))
    }

    fn effects<'a>(&self, entry: &'a OpEntry) -> impl Iterator<Item = &'a Effect> + use<'a> {
        let name = self.name();
        entry
            .effects
            .iter()
            .filter(move |effect| effect.relation == name)
    }

    /// Those of the first effect that applies.
    pub(super) fn of<'e, 'f>(
        &self,
        module: &Module,
        entry: &'e OpEntry,
        function: &'f Function,
        op: OpId,
    ) -> Arguments<'e, 'f> {
        let all = entry.arguments(self.name(), Some(module), function, op);
        Arguments { all, function, op }
    }

    /// Whether some effect applies.
    pub(super) fn holds(
        &self,
        module: &Module,
        entry: &OpEntry,
        function: &Function,
        op: OpId,
    ) -> bool {
        (self.effects(entry)).any(|effect| effect.applies(Some(module), function, op))
    }

    /// The first argument of each effect that applies, where that is a constant.
    pub(super) fn literals<'a>(
        &self,
        module: &'a Module,
        entry: &'a OpEntry,
        function: &'a Function,
        op: OpId,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        self.effects(entry)
            .filter_map(move |effect| match effect.arguments.first()? {
                Argument::Literal(text) if effect.applies(Some(module), function, op) => {
                    Some(text.as_str())
                }
                _ => None,
            })
    }

    pub(super) fn for_each_op<'m>(
        &self,
        batch: &Batch<'m>,
        visit: impl FnMut(&Member<'m>, Point, OpId, &OpEntry),
    ) {
        batch.for_each_op(|entry| self.effects(entry).next().is_some(), visit);
    }
}

/// The arguments of one effect, as an op has them.
#[derive(Clone, Copy)]
pub(super) struct Arguments<'e, 'f> {
    all: &'e [Argument],
    function: &'f Function,
    op: OpId,
}

impl<'e, 'f: 'e> Arguments<'e, 'f> {
    fn item(self, position: usize) -> Option<Item<'f>> {
        self.all.get(position)?.part(self.function, self.op)
    }

    pub(super) fn value(self, position: usize) -> Option<ValueId> {
        match self.item(position)? {
            Item::Value(value) => Some(value),
            Item::Text(_) => None,
        }
    }

    /// The text of a part of the op, such as a type, which lives as long as the function.
    pub(super) fn part(self, position: usize) -> Option<&'f str> {
        self.item(position)?.text()
    }

    /// That, or a constant of the table.
    pub(super) fn text(self, position: usize) -> Option<&'e str> {
        match self.all.get(position)? {
            Argument::Literal(text) => Some(text),
            _ => self.part(position),
        }
    }
}
