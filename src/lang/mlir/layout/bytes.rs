//! Sizes and member offsets of builtin, FIR and LLVM types.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::targets::{Target, Targets, address_space};
use crate::cfg::Context;
use crate::ir::{Function, FunctionId, Module, OpId, scan};

/// Types that nest deeper have no known layout.
const MAX_DEPTH: u32 = 64;
/// Fortran's greatest rank, for which an assumed-rank descriptor has room.
const MAX_RANK: usize = 15;

pub(crate) struct Layout<'m> {
    /// With its padding. `None` where it is not constant or not known.
    pub(crate) size: Option<i64>,
    align: i64,
    pub(crate) holds_descriptor: bool,
    pub(crate) holds_allocatable: bool,
    pub(crate) shape: Shape<'m>,
}

pub(crate) enum Shape<'m> {
    Scalar,
    Pointer,
    /// `!fir.ref`, `!fir.ptr` or `!fir.heap`, and what it points to.
    Reference {
        to: &'m str,
        is_pointer: bool,
    },
    /// `!fir.box` or `!fir.class`, and what it describes.
    Descriptor(&'m str),
    /// The first extent varies fastest.
    Array(Vec<Option<i64>>, Rc<Layout<'m>>),
    Record(Vec<Field<'m>>),
}

pub(crate) struct Field<'m> {
    pub(crate) name: &'m str,
    pub(crate) offset: Option<i64>,
    pub(crate) layout: Rc<Layout<'m>>,
}

impl<'m> Layout<'m> {
    fn new(size: Option<i64>, align: i64, shape: Shape<'m>) -> Self {
        let holds_descriptor = match &shape {
            Shape::Descriptor(_) => true,
            Shape::Array(_, element) => element.holds_descriptor,
            Shape::Record(fields) => fields.iter().any(|field| field.layout.holds_descriptor),
            _ => false,
        };
        let holds_allocatable = match &shape {
            Shape::Descriptor(data) => data.starts_with("!fir.heap<"),
            Shape::Array(_, element) => element.holds_allocatable,
            Shape::Record(fields) => fields.iter().any(|field| field.layout.holds_allocatable),
            _ => false,
        };
        Self {
            size,
            align,
            holds_descriptor,
            holds_allocatable,
            shape,
        }
    }

    fn unknown() -> Self {
        Self::new(None, 1, Shape::Scalar)
    }

    pub(crate) fn array(extents: Vec<Option<i64>>, element: Rc<Self>) -> Self {
        let size = (extents.iter()).fold(element.size, |size, &extent| size?.checked_mul(extent?));
        Self::new(size, element.align, Shape::Array(extents, element))
    }

    fn record(members: impl IntoIterator<Item = (&'m str, Rc<Self>)>, is_packed: bool) -> Self {
        let (mut end, mut align, mut fields) = (Some(0), 1, Vec::new());
        for (name, layout) in members {
            let own = if is_packed { 1 } else { layout.align };
            let offset = end.and_then(|end| round_up(end, own));
            end = offset
                .zip(layout.size)
                .and_then(|(offset, size)| offset.checked_add(size));
            align = align.max(own);
            fields.push(Field {
                name,
                offset,
                layout,
            });
        }
        Self::new(
            end.and_then(|end| round_up(end, align)),
            align,
            Shape::Record(fields),
        )
    }

    /// Whether this is the LLVM struct that MLIR makes of a ranked memref: two pointers, an offset, sizes and strides.
    pub(crate) fn is_memref_descriptor(&self) -> bool {
        let Shape::Record(fields) = &self.shape else {
            return false;
        };
        let shapes: Vec<_> = (fields.iter().take(6))
            .map(|field| &field.layout.shape)
            .collect();
        matches!(
            shapes[..],
            [Shape::Pointer, Shape::Pointer, Shape::Scalar]
                | [
                    Shape::Pointer,
                    Shape::Pointer,
                    Shape::Scalar,
                    Shape::Array(..),
                    Shape::Array(..)
                ]
        )
    }

    /// The rank, if this is the LLVM struct that Flang makes of a descriptor on a 64-bit target.
    pub(crate) fn descriptor_rank(&self) -> Option<i64> {
        let Shape::Record(fields) = &self.shape else {
            return None;
        };
        let (header, rest) = fields.split_at_checked(7)?;
        let sizes = header.iter().map(|field| field.layout.size);
        if !matches!(header[0].layout.shape, Shape::Pointer)
            || sizes.ne([8, 8, 4, 1, 1, 1, 1].map(Some))
        {
            return None;
        }
        match rest.first().map(|field| &field.layout.shape) {
            None | Some(Shape::Pointer) => Some(0),
            Some(Shape::Array(rank, dimension)) if dimension.size == Some(24) => *rank.first()?,
            Some(_) => None,
        }
    }
}

fn round_up(bytes: i64, align: i64) -> Option<i64> {
    Some(bytes.checked_add(align - 1)? / align * align)
}

/// The layouts of a module's types, by their text.
pub(crate) struct Layouts<'m> {
    module: &'m Module,
    pub(super) targets: Arc<Targets>,
    /// The number of the data layout that it goes by.
    target: usize,
    /// By that number and the text.
    known: FxHashMap<(usize, &'m str), Rc<Layout<'m>>>,
}

impl<'m> Layouts<'m> {
    /// It starts with the data layout of the module's first function.
    pub(crate) fn new(context: &Context<'m>) -> Self {
        let targets = context.shared(Targets::new);
        Self {
            module: context.module,
            target: targets.in_use[0],
            targets,
            known: FxHashMap::default(),
        }
    }

    /// Goes on with the data layout that holds for an op.
    pub(crate) fn at(&mut self, id: FunctionId, function: &Function, op: OpId) -> &mut Self {
        self.target = self.targets.at(self.module, id, function, op);
        self
    }

    /// The size of a type in each data layout that is in use, after the number of that. The first function's is first.
    pub(super) fn sizes(&mut self, text: &'m str) -> impl Iterator<Item = (usize, Option<i64>)> {
        (0..self.targets.in_use.len()).map(move |place| {
            self.target = self.targets.in_use[place];
            (self.target, self.of(text).size)
        })
    }

    fn target(&self) -> &Target {
        &self.targets.all[self.target]
    }

    pub(crate) fn of(&mut self, text: &'m str) -> Rc<Layout<'m>> {
        self.nested(text, 0)
    }

    /// What a FIR reference points to, or what a descriptor describes.
    pub(crate) fn pointee(&mut self, text: &'m str) -> Option<Rc<Layout<'m>>> {
        match self.of(text).shape {
            Shape::Reference { to, .. } => Some(self.of(to)),
            Shape::Descriptor(data) => Some(self.described(data, 0)),
            _ => None,
        }
    }

    /// Whether it is the address of a Fortran POINTER, with or without a descriptor.
    pub(crate) fn refers_to_pointer(&mut self, text: &'m str) -> bool {
        let Shape::Reference { to, .. } = self.of(text).shape else {
            return false;
        };
        let held = match self.of(to).shape {
            Shape::Descriptor(data) => data,
            _ => to,
        };
        matches!(
            self.of(held).shape,
            Shape::Reference {
                is_pointer: true,
                ..
            }
        )
    }

    fn described(&mut self, data: &'m str, depth: u32) -> Rc<Layout<'m>> {
        let layout = self.nested(data, depth);
        match layout.shape {
            Shape::Reference { to, .. } => self.nested(to, depth),
            _ => layout,
        }
    }

    fn nested(&mut self, text: &'m str, depth: u32) -> Rc<Layout<'m>> {
        if let Some(known) = self.known.get(&(self.target, text)) {
            return known.clone();
        }
        let parsed = (depth < MAX_DEPTH).then(|| self.parse(text.trim(), depth + 1));
        let layout = parsed
            .flatten()
            .unwrap_or_else(|| Rc::new(Layout::unknown()));
        self.known.insert((self.target, text), layout.clone());
        layout
    }

    fn parse(&mut self, text: &'m str, depth: u32) -> Option<Rc<Layout<'m>>> {
        if let Some(aliased) = self.module.alias(text) {
            return Some(self.nested(aliased, depth));
        }
        let (name, inside) = split(text);
        let first = || scan::comma_separated(inside).next();
        let (pointer, _) = self.target().pointer(0);
        let in_space = |space, shape| {
            let (size, align) = self.target().pointer(space);
            Layout::new(round_up(size, align), align, shape)
        };
        let word = |shape| in_space(0, shape);
        let layout = match name.strip_prefix("!llvm.").unwrap_or(name) {
            "ptr" => in_space(address_space(inside), Shape::Pointer),
            "!tt.ptr" => in_space(address_space(inside), Shape::Scalar),
            "!fir.boxproc" => word(Shape::Scalar),
            "index" => {
                let bytes = self.target().scalar("index").unwrap_or(pointer);
                Layout::new(Some(bytes), bytes, Shape::Scalar)
            }
            "!fir.ref" | "!fir.ptr" | "!fir.heap" | "!fir.llvm_ptr" => word(Shape::Reference {
                to: first()?,
                is_pointer: name == "!fir.ptr",
            }),
            "!fir.boxchar" => Layout::new(Some(2 * pointer), pointer, Shape::Scalar),
            "!fir.box" | "!fir.class" => {
                let data = self.described(first()?, depth);
                let (rank, element) = match &data.shape {
                    Shape::Array(extents, element) => (extents.len() as i64, element),
                    _ => (0, &data),
                };
                let has_addendum =
                    name == "!fir.class" || matches!(element.shape, Shape::Record(_));
                let words = 2 + 3 * rank + 2 * i64::from(has_addendum);
                Layout::new(
                    Some(words * pointer + 8),
                    pointer,
                    Shape::Descriptor(first()?),
                )
            }
            "array" | "!fir.array" => {
                let (extents, element) = extents(first()?);
                Layout::array(extents, self.nested(element, depth))
            }
            "vector" => self.vector(first()?, depth)?,
            "!fir.char" => {
                let mut parameters = scan::comma_separated(inside)
                    .map(|text| text.parse::<u32>().ok().map(i64::from));
                let character = number(parameters.next()??, None, Shape::Scalar)?;
                Layout::array(
                    vec![parameters.next().unwrap_or(Some(1))],
                    Rc::new(character),
                )
            }
            "!fir.logical" | "!fir.int" => {
                number(inside.trim().parse().ok()?, None, Shape::Scalar)?
            }
            "complex" => Layout::array(vec![Some(2)], self.nested(inside, depth)),
            "tuple" => self.unnamed_fields(inside, false, depth),
            "struct" => {
                let is_packed =
                    scan::tokens(inside).any(|token| token.depth == 0 && token.text == "packed");
                self.unnamed_fields(enclosed(inside, "(", ')')?, is_packed, depth)
            }
            "!fir.type" => {
                let fields = scan::comma_separated(enclosed(inside, "{", '}')?)
                    .filter_map(|field| field.split_once(':'));
                let fields = fields.map(|(name, text)| (name.trim(), self.component(text, depth)));
                Layout::record(fields, inside.ends_with('>'))
            }
            _ => {
                let bytes = scan::scalar_bits(name)?.div_ceil(8);
                let signless = name.trim_start_matches(['s', 'u']);
                number(bytes.into(), self.target().scalar(signless), Shape::Scalar)?
            }
        };
        Some(Rc::new(layout))
    }

    /// The last dimension is one packed register of a power of two bytes, and the others make an array of those.
    fn vector(&mut self, text: &'m str, depth: u32) -> Option<Layout<'m>> {
        let (extents, name) = extents(text);
        let element = self.nested(name, depth);
        let (&lanes, outer) = extents.split_last().unwrap_or((&Some(1), &[]));
        let bits = match scan::scalar_bits(name) {
            Some(bits) => i64::from(bits),
            None => element.size?.checked_mul(8)?,
        };
        let bytes = round_up(lanes?.checked_mul(bits)?, 8)? / 8;
        let register = number(bytes, None, Shape::Scalar)?;
        let size = (outer.iter()).fold(register.size, |size, &extent| size?.checked_mul(extent?));
        let shape = Shape::Array(extents, element);
        Some(Layout::new(size, register.align, shape))
    }

    /// A derived type with no components is written by its name alone. Behind a pointer, that may be a recursion.
    fn component(&mut self, text: &'m str, depth: u32) -> Rc<Layout<'m>> {
        match split(text.trim()) {
            ("!fir.type", name) if !name.contains(['{', '(']) => Rc::new(Layout::record([], false)),
            _ => self.nested(text, depth),
        }
    }

    fn unnamed_fields(&mut self, list: &'m str, is_packed: bool, depth: u32) -> Layout<'m> {
        Layout::record(
            scan::comma_separated(list).map(|text| ("", self.nested(text, depth))),
            is_packed,
        )
    }
}

/// A number or a vector, aligned to a power of two unless the target says otherwise.
fn number(bytes: i64, align: Option<i64>, shape: Shape<'_>) -> Option<Layout<'_>> {
    let natural = u32::try_from(bytes).ok()?.checked_next_power_of_two()?;
    let align = align.unwrap_or(natural.into());
    Some(Layout::new(round_up(bytes, align), align, shape))
}

/// The parts of `name<inside>`.
fn split(text: &str) -> (&str, &str) {
    let parts = text.strip_suffix('>').and_then(|text| text.split_once('<'));
    parts.unwrap_or((text, ""))
}

/// The text between the first `open` and the last `close`.
fn enclosed<'t>(text: &'t str, open: &str, close: char) -> Option<&'t str> {
    let start = scan::tokens(text).find(|token| token.text == open)?.end();
    text.get(start..text.rfind(close)?)
}

/// The extents and the element type in `4x?xf32`, `3 x i64` or `*:f32`.
pub(crate) fn extents(mut text: &str) -> (Vec<Option<i64>>, &str) {
    if let Some(element) = text.strip_prefix("*:") {
        return (vec![None; MAX_RANK], element);
    }
    let mut extents = Vec::new();
    while text.starts_with(|first: char| first.is_ascii_digit() || "?[".contains(first))
        && let Some((extent, rest)) = text.split_once('x')
    {
        extents.push(extent.trim().parse().ok());
        text = rest.trim_start();
    }
    (extents, text)
}
