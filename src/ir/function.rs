//! A function's arenas, and the ways to look into them.

use std::borrow::Cow;
use std::iter::successors;
use std::ops::Index;
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;
use thin_vec::ThinVec;

use super::digest::Digest;
use super::uses::UseLists;
use super::{
    Block, BlockId, Definition, Home, Identity, Numbering, Op, OpId, Operand, Region, RegionId,
    Source, Span, Successor, Value, ValueId,
};

/// A function, declaration, named sequence or plan. Its [root](Self::root) is the op that defines it.
#[derive(Clone, Debug)]
pub struct Function {
    pub(crate) source: Arc<Source>,
    /// Without `@` or quotes.
    pub(crate) name: Span,
    /// The op of the module's top function that it is nested in.
    pub(crate) parent: OpId,
    pub(crate) ops: Vec<Op>,
    pub(crate) values: Vec<Value>,
    /// A small function has one of each, which then needs no memory of its own.
    pub(crate) blocks: SmallVec<[Block; 1]>,
    pub(crate) regions: SmallVec<[Region; 1]>,
    pub(crate) operands: Vec<Operand>,
    /// Most functions have none, and that takes only a pointer.
    pub(crate) successors: ThinVec<Successor>,
    pub(crate) home: Home,
    /// What the likenesses of its ops are numbered in. After an edit, they mean nothing.
    pub(super) numbering: Option<Numbering>,
    /// Whether its reader met each use while the value's name was in scope. An edit takes this back.
    pub(crate) is_read_in_scope: bool,
    pub(super) derived: OnceLock<Box<Derived>>,
    pub(super) unusual: Option<Box<Unusual>>,
}

/// What is worked out from a function on first demand. A plain check needs none of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Derived {
    pub(super) uses: OnceLock<UseLists>,
    pub(super) digest: OnceLock<Digest>,
}

/// What few functions have. Where they are small and many, their own size counts as much as that of their ops.
#[derive(Clone, Debug, Default)]
pub(crate) struct Unusual {
    /// The text of what a builder added; see [`Span::BUILT`].
    pub(crate) built_text: String,
    /// Why its text could not be read, and where. It then has a name and no body.
    pub(crate) syntax_error: Option<(Span, String)>,
    /// Tells the state after its latest edit from every other.
    pub(super) last_edit: Option<Identity>,
}

macro_rules! arena {
    ($field:ident: $id:ty => $node:ty) => {
        impl Index<$id> for Function {
            type Output = $node;

            #[inline]
            fn index(&self, id: $id) -> &$node {
                &self.$field[id.index()]
            }
        }

        impl std::ops::IndexMut<$id> for Function {
            #[inline]
            fn index_mut(&mut self, id: $id) -> &mut $node {
                &mut self.$field[id.index()]
            }
        }
    };
}

arena!(ops: OpId => Op);
arena!(values: ValueId => Value);
arena!(blocks: BlockId => Block);
arena!(regions: RegionId => Region);

impl Function {
    /// Its symbol, without `@`.
    pub fn name(&self) -> &str {
        self.text(self.name)
    }

    /// The input that it was read from.
    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    /// Whether it has no body.
    pub fn is_declaration(&self) -> bool {
        self.entry().is_none()
    }

    #[inline]
    pub(crate) fn unusual(&self) -> &Unusual {
        static NOTHING: Unusual = Unusual {
            built_text: String::new(),
            syntax_error: None,
            last_edit: None,
        };
        self.unusual.as_deref().unwrap_or(&NOTHING)
    }

    pub(super) fn derived(&self) -> &Derived {
        self.derived.get_or_init(Box::default)
    }

    pub(crate) fn unusual_mut(&mut self) -> &mut Unusual {
        self.unusual.get_or_insert_default()
    }

    /// The first block of its body.
    pub(crate) fn entry(&self) -> Option<BlockId> {
        self[self[OpId::ROOT].first_region?].first_block
    }

    #[inline(always)]
    pub(crate) fn text(&self, span: Span) -> &str {
        // No source reaches as far as the offsets of built text.
        self.source.note_reading(span.start);
        (self.source.text().get(span.range())).unwrap_or_else(|| self.built(span))
    }

    #[cold]
    fn built(&self, span: Span) -> &str {
        let start = span.start.checked_sub(Span::BUILT).map(|it| it as usize);
        let text = start.and_then(|start| {
            self.unusual()
                .built_text
                .get(start..start + span.range().len())
        });
        text.unwrap_or_default()
    }

    /// Where `part`, which is a slice of the function's text, lies.
    pub(crate) fn span_of(&self, part: &str) -> Option<Span> {
        let texts = [
            (self.source.text(), 0),
            (&self.unusual().built_text, Span::BUILT as usize),
        ];
        texts.into_iter().find_map(|(text, base)| {
            let start = part.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
            (start + part.len() <= text.len())
                .then(|| Span::new(base + start, base + start + part.len()))
        })
    }

    #[inline]
    pub(crate) fn operands(&self, op: OpId) -> &[Operand] {
        &self.operands[self[op].operands.range()]
    }

    /// Visits each value that the op has as more than one operand, once or oftener.
    #[inline]
    pub(crate) fn for_each_repeated_operand(&self, op: OpId, mut visit: impl FnMut(ValueId)) {
        match self.operands(op) {
            [] | [_] => {}
            [first, second] if first.value != second.value => {}
            operands => {
                let mut values: SmallVec<[ValueId; 8]> =
                    operands.iter().map(|operand| operand.value).collect();
                values.sort_unstable();
                let repeated = values.windows(2).filter(|pair| pair[0] == pair[1]);
                repeated.for_each(|pair| visit(pair[0]));
            }
        }
    }

    #[inline]
    pub(crate) fn results(
        &self,
        op: OpId,
    ) -> impl ExactSizeIterator<Item = ValueId> + Clone + use<> {
        self[op].results.range().map(ValueId::new)
    }

    #[inline]
    pub(crate) fn successors(&self, op: OpId) -> &[Successor] {
        &self.successors[self[op].successors.range()]
    }

    /// The operands that `op` passes to one of its successors.
    pub(crate) fn passed_to(&self, op: OpId, successor: &Successor) -> Option<&[Operand]> {
        self.operands(op).get(successor.arguments?.range())
    }

    #[inline]
    pub(crate) fn regions(&self, op: OpId) -> impl Iterator<Item = RegionId> + Clone {
        successors(self[op].first_region, |&region| self[region].next)
    }

    #[inline]
    pub(crate) fn blocks(&self, region: RegionId) -> impl Iterator<Item = BlockId> + Clone {
        successors(self[region].first_block, |&block| self[block].next)
    }

    #[inline]
    pub(crate) fn arguments(
        &self,
        block: BlockId,
    ) -> impl ExactSizeIterator<Item = ValueId> + Clone + use<> {
        self[block].arguments.range().map(ValueId::new)
    }

    #[inline]
    pub(crate) fn ops(&self, block: BlockId) -> impl Iterator<Item = OpId> + Clone {
        successors(self[block].first_op, |&op| self[op].next)
    }

    /// The op whose region holds `op`.
    pub(crate) fn parent_op(&self, op: OpId) -> Option<OpId> {
        Some(self[self[self[op].block?].region?].op)
    }

    /// Where `op` writes one of its operands.
    pub(crate) fn operand_span(&self, op: OpId, operand: &Operand) -> Span {
        let name = self[operand.value].name;
        let written = Span {
            start: operand.at,
            end: operand.at + name.range().len() as u32,
        };
        // A name can be several tokens, as in `vp<%4>`, and a token more than the name, as in `%r#1`.
        let token = self.token_span(op, operand.at);
        if self.text(written) == self.text(name) {
            token.max(written)
        } else {
            token
        }
    }

    /// The value as a use of it is written: `%buf`, or `%r#1` for one of `%r:2`.
    pub(crate) fn value_name(&self, value: ValueId) -> Cow<'_, str> {
        let name = self[value].name;
        let Definition::Result(op) = self[value].definition else {
            return self.text(name).into();
        };
        let results = self[op].results.range();
        let siblings = &self.values[results.clone()];
        let first = siblings.partition_point(|other| other.name < name);
        if siblings
            .get(first + 1)
            .is_some_and(|second| second.name == name)
            && !name.is_empty()
        {
            let number = value.index().saturating_sub(results.start + first);
            return format!("{}#{number}", self.text(name)).into();
        }
        self.text(name).into()
    }
}
