//! The types that an op writes for its values. Ops repeat their types, so each text is read once.

use std::borrow::Cow;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::text::{self, TypeCursor, TypeList};
use crate::ir::{Form, Function, Likeness, Memo, Module, OpId, Span, Value, scan};
use crate::tables::OpEntry;
use crate::tables::types::{Piece, Term, TypeHint, Types};

/// A spelling of a type, by number.
pub(super) type Spelling = u32;

pub(super) const UNKNOWN: Spelling = 0;

pub(super) type Spellings = SmallVec<[Spelling; 4]>;

/// The types of a list of values whose length may vary.
#[derive(Default)]
pub(super) struct Layout {
    fixed: Vec<Spelling>,
    /// The place in `fixed` where one more type stands for as many values as are left, and that type.
    repeated: Option<(usize, Spelling)>,
}

impl Layout {
    /// How many values it has types for, besides those of a type that repeats.
    pub(super) fn fixed_len(&self) -> usize {
        self.fixed.len()
    }

    /// All of its types, unless their number varies.
    pub(super) fn fixed(&self) -> Option<&[Spelling]> {
        self.repeated.is_none().then_some(&self.fixed)
    }

    /// Gives the values whose types are not known yet those of the layout.
    #[inline(always)]
    pub(super) fn fill_unknown(&self, types: &mut [Spelling]) {
        let len = types.len();
        for (index, spelling) in types.iter_mut().enumerate() {
            if *spelling == UNKNOWN {
                *spelling = self.get(index, len);
            }
        }
    }

    /// The type of one of `len` values. It is unknown if there cannot be so many.
    #[inline(always)]
    pub(super) fn get(&self, index: usize, len: usize) -> Spelling {
        match (self.repeated, len.checked_sub(self.fixed.len())) {
            (_, Some(0)) => self.fixed[index],
            (Some((at, _)), Some(_)) if index < at => self.fixed[index],
            (Some((at, spelling)), Some(count)) if index < at + count => spelling,
            (Some(_), Some(count)) => self.fixed[index - count],
            _ => UNKNOWN,
        }
    }
}

/// The types of an op's operands, its results and the arguments of its first region.
pub(super) type Layouts = [Layout; 3];

/// The types of a function.
pub(super) struct Signature {
    pub(super) parameters: Spellings,
    /// How many of those, from the first on, are the types of the first arguments of its entry block.
    named: usize,
    pub(super) results: Spellings,
    pub(super) is_variadic: bool,
}

static GENERIC: LazyLock<Vec<TypeHint>> = LazyLock::new(|| {
    let hint = TypeHint::try_from(String::from(": A... -> R... | A... | R..."));
    hint.into_iter().collect()
});

pub(super) struct Written<'m> {
    module: &'m Module,
    /// By [`Spelling`].
    pub(super) texts: Vec<Cow<'m, str>>,
    spellings: FxHashMap<Cow<'m, str>, Spelling>,
    /// The first says nothing.
    pub(super) layouts: Vec<Layouts>,
    /// By table entry (0 for generic form) and text.
    known: FxHashMap<(usize, &'m str), usize>,
    /// The same places in `layouts`.
    by_likeness: Memo<u32>,
    /// What [`Self::read_inline`] finds.
    inline_by_likeness: Memo<Spellings>,
    /// By table entry.
    readings: Vec<Reading<'m>>,
    /// By the types of a function's named parameters and the rest of its header, or by the text of its type.
    signatures: FxHashMap<(Spellings, &'m str), Option<Rc<Signature>>>,
    signatures_by_likeness: Memo<Rc<Signature>>,
}

/// How to read the ops of one table entry.
struct Reading<'m> {
    hints: &'m [TypeHint],
    /// Whether a hint starts with `->`.
    takes_arrow: bool,
    /// Whether a hint describes the text from the op's name on, as it starts with neither `:` nor `->`.
    starts_at_name: bool,
    /// The text that was last looked up, and its layouts.
    recent: Option<(&'m str, usize)>,
}

impl<'m> Reading<'m> {
    fn new(hints: &'m [TypeHint]) -> Self {
        let firsts = || hints.iter().filter_map(|hint| hint.written.first());
        let starts_types = |it: &Piece| it.is_token(":") || it.is_token("->") || *it == Piece::Rest;
        Self {
            hints,
            takes_arrow: firsts().any(|first| first.is_token("->")),
            starts_at_name: !firsts().all(starts_types),
            recent: None,
        }
    }
}

impl<'m> Written<'m> {
    /// The first of `entries` describes no op.
    pub(super) fn new(module: &'m Module, entries: &'m [Arc<OpEntry>]) -> Self {
        let hints = entries[1..].iter().map(|entry| &entry.structure.types);
        Self {
            module,
            texts: vec!["".into()],
            spellings: FxHashMap::default(),
            layouts: vec![Layouts::default()],
            known: FxHashMap::default(),
            by_likeness: Memo::default(),
            inline_by_likeness: Memo::default(),
            readings: [&*GENERIC]
                .into_iter()
                .chain(hints)
                .map(|hints| Reading::new(hints))
                .collect(),
            signatures: FxHashMap::default(),
            signatures_by_likeness: Memo::default(),
        }
    }

    #[inline]
    pub(super) fn spelling(&mut self, text: impl Into<Cow<'m, str>>) -> Spelling {
        let text = text.into();
        if text.is_empty() {
            return UNKNOWN;
        }
        *self.spellings.entry(text).or_insert_with_key(|text| {
            self.texts.push(text.clone());
            self.texts.len() as Spelling - 1
        })
    }

    /// The place in `layouts` of what `op` writes. `entry` is the number of its table entry.
    #[inline(always)]
    pub(super) fn of(&mut self, function: &'m Function, op: OpId, entry: usize) -> usize {
        match self.by_likeness.get(function.likeness(op)) {
            Some(&place) => place as usize,
            None => self.learn(function, op, entry),
        }
    }

    #[inline(never)]
    fn learn(&mut self, function: &'m Function, op: OpId, entry: usize) -> usize {
        let (text, place) = self.look_up(function, op, entry);
        let shared = |likeness: Likeness| likeness.fixes(text).then_some(place as u32);
        self.by_likeness.offer(function.likeness(op), shared);
        place
    }

    /// The same by the op's text, with the part that decides.
    fn look_up(&mut self, function: &'m Function, op: OpId, entry: usize) -> (&'m str, usize) {
        let entry = if function[op].form == Form::Generic {
            0
        } else {
            entry
        };
        let Reading {
            hints,
            takes_arrow,
            starts_at_name,
            recent,
        } = self.readings[entry];
        if hints.is_empty() {
            return ("", 0);
        }
        let mut text = type_text(function, op, takes_arrow);
        if starts_at_name && text.is_empty() {
            let after_name = function.own_text(op).next();
            text = without_location(function.text(after_name.unwrap_or_default()));
        }
        // `memcmp` is very slow on the dangling pointer of an empty string.
        if let Some((recent, layouts)) = recent
            && recent.len() == text.len()
            && (text.is_empty() || recent == text)
        {
            return (text, layouts);
        }
        let layouts = match self.known.get(&(entry, text)) {
            Some(&layouts) => layouts,
            None => self.read(entry, text, hints),
        };
        self.readings[entry].recent = Some((text, layouts));
        (text, layouts)
    }

    #[cold]
    fn read(&mut self, entry: usize, text: &'m str, hints: &[TypeHint]) -> usize {
        let fit = |hint: &TypeHint| TypeCursor::new(text).bind(&hint.written);
        let found = hints.iter().find_map(|hint| Some((hint, fit(hint)?)));
        let place = found.map_or(0, |(hint, bound)| {
            let layouts = hint
                .lists
                .each_ref()
                .map(|terms| self.layout(terms, &bound));
            self.layouts.push(layouts);
            self.layouts.len() - 1
        });
        self.known.insert((entry, text), place);
        place
    }

    fn layout(&mut self, terms: &[Term], bound: &[TypeList<'m>]) -> Layout {
        let module = self.module;
        let mut layout = Layout::default();
        for term in terms {
            let derived = |variable: usize, derive: fn(&'m str) -> Option<&'m str>| {
                let plain = bound[variable]
                    .iter()
                    .map(|&it| module.alias(it).unwrap_or(it));
                plain
                    .map(|it| derive(it).unwrap_or_default().into())
                    .collect()
            };
            let texts: SmallVec<[Cow<'m, str>; 4]> = match term.types {
                Types::Unknown => smallvec::smallvec!["".into()],
                Types::Fixed(name) => smallvec::smallvec![name.as_str().into()],
                Types::Written(variable) => bound[variable].iter().map(|&it| it.into()).collect(),
                Types::Element(variable) => derived(variable, text::element),
                Types::Bool(variable) => {
                    derived(variable, |it| text::is_scalar(it).then_some("i1"))
                }
                Types::Parameter(variable) => derived(variable, text::first_parameter),
                Types::Around(name, variable) => {
                    let around = |inside| format!("{}<{inside}>", name.as_str()).into();
                    bound[variable].iter().map(around).collect()
                }
            };
            let mut spellings = texts.into_iter().map(|text| self.spelling(text));
            if term.repeats {
                layout.repeated = Some((layout.fixed.len(), spellings.next().unwrap_or(UNKNOWN)));
            } else {
                layout.fixed.extend(spellings);
            }
        }
        layout
    }

    /// Overwrites the types of the operands that stand in lists such as `(%a, %b : i32, f32)`.
    pub(super) fn read_inline(&mut self, function: &'m Function, op: OpId, types: &mut [Spelling]) {
        let mut overwrite = |inline: &[Spelling]| {
            let pairs = types.iter_mut().zip(inline).filter(|it| *it.1 != UNKNOWN);
            pairs.for_each(|(to, &spelling)| *to = spelling);
        };
        // Which of the names before a region are operands depends on what is in scope.
        let likeness = (function.likeness(op)).filter(|_| function[op].first_region.is_none());
        if let Some(known) = self.inline_by_likeness.get(likeness) {
            return overwrite(known);
        }
        let inline = self.inline_types(function, op);
        overwrite(&inline);
        self.inline_by_likeness.offer(likeness, |likeness| {
            let is_fixed = |&it: &Spelling| likeness.fixes(&self.texts[it as usize]);
            inline.iter().all(is_fixed).then_some(inline)
        });
    }

    fn inline_types(&mut self, function: &'m Function, op: OpId) -> Spellings {
        let operands = function.operands(op);
        let (mut types, mut first) = (Spellings::from_elem(UNKNOWN, operands.len()), 0);
        for (index, operand) in operands.iter().enumerate() {
            let end = function[op].span.end.max(operand.at);
            let mut cursor = TypeCursor::new(function.text(Span {
                start: operand.at,
                end,
            }));
            let name = cursor.peek();
            cursor.eat(name);
            if cursor.eat(",") && cursor.peek().starts_with('%') {
                continue;
            }
            let run = std::mem::replace(&mut first, index + 1)..=index;
            let next = operands.get(index + 1).map_or(end, |next| next.at);
            if !(operand.at..next).contains(&function[op].types_at) && cursor.eat(":") {
                let mut list = TypeList::new();
                while list.len() < run.clone().count()
                    && (list.is_empty() || cursor.eat(","))
                    && let Some(text) = cursor.one_type()
                {
                    list.push(text);
                }
                if list.len() == run.clone().count() {
                    run.zip(list)
                        .for_each(|(at, text)| types[at] = self.spelling(text));
                }
            }
        }
        types
    }

    /// The types of the first parameters, if a function with a like header has shown them. This reads no text.
    #[inline]
    pub(super) fn known_parameters(&self, function: &Function) -> &[Spelling] {
        let known = self.signatures_by_likeness.get(header_likeness(function));
        known.map_or(&[], |it| &it.parameters[..it.named])
    }

    pub(super) fn signature(&mut self, function: &'m Function) -> Option<Rc<Signature>> {
        let likeness = header_likeness(function);
        if let Some(known) = self.signatures_by_likeness.get(likeness) {
            return Some(known.clone());
        }
        let (named, text) = match function[OpId::ROOT].form {
            Form::Custom => header(function),
            _ => (&[][..], function.attribute(OpId::ROOT, "function_type")?),
        };
        let mut parameters = Spellings::new();
        for value in named {
            parameters.push(self.spelling(function.text(value.type_text)));
        }
        let key = (parameters, text);
        let found = self.signatures.get(&key).cloned().unwrap_or_else(|| {
            let read = self.read_signature(&key.0, text).map(Rc::new);
            self.signatures.insert(key, read.clone());
            read
        });
        let mut texts = (named.iter().map(|it| function.text(it.type_text))).chain([text]);
        let shared =
            |likeness: Likeness| found.clone().filter(|_| texts.all(|it| likeness.fixes(it)));
        self.signatures_by_likeness.offer(likeness, shared);
        found
    }

    #[cold]
    fn read_signature(&mut self, named: &[Spelling], text: &'m str) -> Option<Signature> {
        let written = TypeCursor::new(self.module.alias(text).unwrap_or(text)).function_type()?;
        let mut spellings = |list: TypeList<'m>| -> Spellings {
            list.iter().map(|&it| self.spelling(it)).collect()
        };
        Some(Signature {
            parameters: named
                .iter()
                .copied()
                .chain(spellings(written.parameters))
                .collect(),
            named: named.len(),
            results: spellings(written.results),
            is_variadic: written.is_variadic,
        })
    }
}

fn header_likeness(function: &Function) -> Option<Likeness> {
    // A label takes the place of the parameters that the header names.
    let has_label = || (function.entry()).is_none_or(|it| !function[it].label.is_empty());
    function.likeness(OpId::ROOT).filter(|_| !has_label())
}

/// The first parameters of a function in custom syntax, as the reader found them, and the rest of its header.
fn header(function: &Function) -> (&[Value], &str) {
    let root = &function[OpId::ROOT];
    let end = root
        .first_region
        .map_or(root.span.end, |it| function[it].span.start);
    let start = function.name.end.max(root.name_at).min(end);
    let text = function.text(Span { start, end });
    // An argument that is named after the first `)` may be no parameter.
    let close = start + memchr::memchr(b')', text.as_bytes()).unwrap_or(0) as u32;
    let entry = function
        .entry()
        .map(|entry| function[entry].arguments.range());
    let arguments = &function.values[entry.unwrap_or(0..0)];
    let is_named = |value: &&Value| (start..close).contains(&value.type_text.start);
    let named = &arguments[..arguments.iter().take_while(is_named).count()];
    match named.last() {
        Some(last) => (
            named,
            function.text(Span {
                start: last.type_text.end,
                end,
            }),
        ),
        None => (named, text.trim_start_matches('"')),
    }
}

/// The op's text from its first `:` outside brackets, or from an earlier `->` if a hint takes that,
/// up to its next region or its location.
#[inline]
fn type_text(function: &Function, op: OpId, takes_arrow: bool) -> &str {
    let node = &function[op];
    let mut start = node.types_at;
    if takes_arrow {
        let arrow = first_arrow(function, op).filter(|&arrow| start == 0 || arrow < start);
        start = arrow.unwrap_or(start);
    }
    if start == 0 {
        return "";
    }
    let mut end = node.span.end;
    if node.first_region.is_some() {
        let mut regions = function
            .regions(op)
            .map(|region| function[region].span.start);
        end = regions.find(|&region| region > start).unwrap_or(end);
    }
    let end = end.max(start);
    without_location(function.text(Span { start, end }))
}

/// A location makes each text unique.
#[inline]
fn without_location(text: &str) -> &str {
    if text.ends_with(')')
        && let Some(open) = memchr::memrchr(b'(', text.as_bytes())
        && let Some(before) = text[..open].strip_suffix(" loc")
    {
        return before;
    }
    text
}

/// Most ops have no arrow, and that is found out without tokens.
fn first_arrow(function: &Function, op: OpId) -> Option<u32> {
    let mut start = function[op].name_at;
    let regions = function.regions(op).map(|region| function[region].span);
    let end = function[op].span.end;
    regions
        .chain([Span { start: end, end }])
        .find_map(|region| {
            let stretch = Span {
                start,
                end: region.start.max(start),
            };
            start = region.end;
            let text = function.text(stretch);
            text.contains("->").then_some(())?;
            let arrow = scan::outermost_tokens(text).find(|it| it.text == "->");
            Some(stretch.start + arrow?.at as u32)
        })
}
