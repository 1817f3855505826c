//! The lists that a selector starts from, and how each is read off an op's text.

use std::cell::LazyCell;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::found::{Found, Item};
use crate::ir::scan::Token;
use crate::ir::{Form, Function, OpId, Operand, Span, scan};

/// MLIR's attribute that has no value. As a label, it stands for the default of a switch.
pub(super) const NO_VALUE: &str = "unit";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum List {
    Operands,
    Results,
    /// Of the first block of the first region.
    Arguments,
    /// The labels of the blocks that it branches to.
    Successors,
    /// The operands outside all brackets.
    Bare,
    /// The operands inside this kind of outermost bracket.
    Inside(String),
    /// The operands directly inside an outermost bracket, and in no further one.
    Listed,
    /// The operands from this keyword up to the next one.
    After(String),
    /// One group of `operandSegmentSizes`.
    Segment(usize),
    /// The groups from one to the other, both included.
    Segments(usize, usize),
    /// That one of so many equal parts of the operands.
    Share(usize, usize),
    Attribute(String),
    /// The bare words and numbers outside brackets.
    Words,
    /// The first token of custom syntax, in parentheses or not, with the type that follows it: `4 : i32`.
    Literal,
    /// The token that follows this one.
    Next(String),
    /// The integers and operands in the first brackets after this token.
    Items(String),
    /// What commas separate in the parentheses right after one of these tokens: an operand, or else a text.
    Entries(Vec<String>),
    /// The integers and operands in that pair of outermost square brackets, counted from 0.
    Brackets(usize),
    /// The integers that this attribute lists. The least one stands for the next operand of that segment.
    Mixed(String, usize),
    /// The type that custom syntax writes after this word, or after the op's name if that is empty.
    TypeAfter(String),
    Symbols,
    Strings,
    /// The quoted strings in the first brackets after this token.
    StringsAfter(String),
    /// The types after the op's `:`.
    WrittenTypes,
    /// The operands, numbers and names after the first operand. Generic form lists them in this attribute.
    Subscripts(String),
    /// The labels of the cases of a switch. Generic form lists them in this attribute.
    Cases(String),
}

impl List {
    /// Whether its items stand at the same places in all lines of one shape.
    pub(super) fn is_placed_by_shape(&self) -> bool {
        matches!(
            self,
            Self::Operands | Self::Results | Self::Attribute(_) | Self::StringsAfter(_)
        )
    }

    /// It may stop once it has found `enough`.
    pub(super) fn scan<'f>(&self, function: &'f Function, op: OpId, enough: usize) -> Found<'f> {
        let operands = function.operands(op);
        let tokens = || function.own_tokens(op);
        let is_keyword = |token: &Token| token.depth == 0 && token.is_word();
        match self {
            Self::Operands => Found::Operands(operands),
            Self::Results => Found::Values(function[op].results),
            Self::Arguments => {
                let entry = function[op]
                    .first_region
                    .and_then(|region| function[region].first_block);
                entry.map_or(Found::NOTHING, |block| {
                    Found::Values(function[block].arguments)
                })
            }
            Self::Successors => {
                let blocks = function.successors(op).iter().map(|it| &function[it.block]);
                Found::texts(blocks.map(|block| function.text(block.label)))
            }
            Self::Bare => operands_where(function, op, |token| token.depth == 0),
            Self::Listed => operands_where(function, op, |token| token.depth == 1),
            Self::Inside(bracket) => {
                let mut is_open = false;
                operands_where(function, op, |token| {
                    if token.depth == 0 {
                        is_open = token.text == bracket;
                    }
                    is_open
                })
            }
            Self::After(keyword) => {
                let mut is_in_clause = false;
                operands_where(function, op, |token| {
                    if is_keyword(token) || token.text == keyword {
                        is_in_clause = token.text == keyword;
                    }
                    is_in_clause
                })
            }
            Self::Segment(number) => segment(function, op, *number)
                .and_then(|range| operands.get(range))
                .map_or(Found::NOTHING, Found::Operands),
            Self::Segments(first, last) => segment(function, op, *first)
                .zip(segment(function, op, *last))
                .and_then(|(first, last)| operands.get(first.start..last.end))
                .map_or(Found::NOTHING, Found::Operands),
            Self::Share(number, count) => (operands.len().checked_div(*count))
                .filter(|size| number < count && size * count == operands.len())
                .map_or(Found::NOTHING, |size| {
                    Found::Operands(&operands[number * size..][..size])
                }),
            Self::Attribute(name) => function
                .attribute(op, name)
                .map_or(Found::NOTHING, Found::Text),
            Self::Words => Found::texts(function.words(op).take(enough)),
            Self::Literal => literal(function, op).map_or(Found::NOTHING, Found::Text),
            Self::Next(word) if !function.spells(op, word) => Found::NOTHING,
            Self::Next(word) => {
                let next = tokens().skip_while(|token| token.text != word).nth(1);
                let operand = |at| {
                    operands
                        .iter()
                        .position(|operand| operand.at as usize == at)
                };
                match next.map(|token| (token.text, operand(token.at))) {
                    Some((_, Some(index))) => Found::Operands(&operands[index..=index]),
                    Some((text, None)) => Found::Text(text),
                    None => Found::NOTHING,
                }
            }
            Self::Items(word) => {
                integers_and_operands(operands, brackets_after(function, op, word))
            }
            Self::Entries(words) => entries(function, op, words).unwrap_or(Found::NOTHING),
            Self::Brackets(number) if let Some(inside) = function.plain_brackets(op, *number) => {
                let placed = |token: Token<'f>| Token {
                    at: token.at + inside.start as usize,
                    ..token
                };
                integers_and_operands(operands, scan::tokens(function.text(inside)).map(placed))
            }
            Self::Brackets(number) => {
                let mut rest = tokens();
                let opens = |token: &Token| token.depth == 0 && token.text == "[";
                rest.by_ref().filter(opens).nth(*number);
                integers_and_operands(operands, rest.take_while(|token| token.depth > 0))
            }
            Self::Mixed(attribute, number) => mixed(function, op, attribute, *number),
            Self::TypeAfter(word) => {
                type_after(function, op, word).map_or(Found::NOTHING, Found::Text)
            }
            Self::StringsAfter(word) => {
                let texts = brackets_after(function, op, word).map(|token| token.text);
                Found::texts(texts.filter(|text| text.starts_with('"')))
            }
            Self::WrittenTypes => Found::texts(function.written_types(op).take(enough)),
            Self::Subscripts(attribute) => subscripts(function, op, attribute),
            Self::Cases(attribute) => cases(function, op, attribute),
            Self::Symbols => Found::texts(
                function
                    .symbol_references(op)
                    .map(|span| function.text(span))
                    .take(enough),
            ),
            Self::Strings => Found::texts(
                tokens()
                    .map(|token| token.text)
                    .filter(|text| text.starts_with('"'))
                    .take(enough),
            ),
        }
    }
}

#[inline]
pub(super) fn literal(function: &Function, op: OpId) -> Option<&str> {
    let own = function
        .text(function.own_text(op).next()?)
        .trim_ascii_start();
    let text = match own.as_bytes().first()? {
        b'(' => own[1..].trim_ascii_start(),
        // Attributes or a comment come first.
        b'{' | b'/' => &own[scan::outermost_tokens(own).find(Token::is_word)?.at..],
        _ => own,
    };
    let mut rest = &text[scan::token_len(text)..];
    if let Some(typed) = rest
        .trim_ascii_start()
        .strip_prefix(':')
        .map(str::trim_ascii_start)
    {
        rest = &typed[scan::token_len(typed)..];
    }
    Some(&text[..text.len() - rest.len()])
}

/// The tokens inside the first brackets after `word`.
fn brackets_after<'f>(
    function: &'f Function,
    op: OpId,
    word: &str,
) -> impl Iterator<Item = Token<'f>> {
    let mut rest = function
        .own_tokens(op)
        .skip_while(move |token| token.text != word);
    let depth = rest.next().map_or(0, |token| token.depth);
    rest.skip_while(move |token| token.depth <= depth)
        .take_while(move |token| token.depth > depth)
}

fn entries<'f>(function: &'f Function, op: OpId, words: &[String]) -> Option<Found<'f>> {
    let mut tokens = function.own_tokens_up_to(op, 0);
    tokens.find(|token| words.iter().any(|word| word == token.text))?;
    let open = tokens.next().filter(|token| token.text == "(")?;
    let inside = function.text(Span::new(open.end(), tokens.next()?.at));
    let item = |text: &'f str| {
        let name = text.strip_prefix("symbol");
        let name = name.map_or(text, |rest| scan::between('(', rest, ')'));
        let mut operands = function.operands(op).iter();
        let operand = operands.find(|it| function.text(function.operand_span(op, it)) == name);
        operand.map_or(Item::Text(text), |it| Item::Value(it.value))
    };
    Some(Found::Items(
        scan::comma_separated(inside).map(item).collect(),
    ))
}

fn integers_and_operands<'f>(
    operands: &[Operand],
    tokens: impl Iterator<Item = Token<'f>>,
) -> Found<'f> {
    let item = |token: Token<'f>| match operands.iter().find(|it| it.at as usize == token.at) {
        Some(operand) => Some(Item::Value(operand.value)),
        None => scan::integer_and_type(token.text).map(|_| Item::Text(token.text)),
    };
    Found::Items(tokens.filter_map(item).collect())
}

/// In a list of constant indices of 32 or 64 bits, the least integer stands for the next operand.
const DYNAMIC: [&str; 2] = ["-2147483648", "-9223372036854775808"];

fn mixed<'f>(function: &'f Function, op: OpId, attribute: &str, number: usize) -> Found<'f> {
    let mut operands = LazyCell::new(|| {
        let group = segment(function, op, number).and_then(|it| function.operands(op).get(it));
        group.unwrap_or_default().iter()
    });
    let item = |token: Token<'f>| match token.text == DYNAMIC[1] {
        true => Some(Item::Value(operands.next()?.value)),
        false => token
            .text
            .parse::<i64>()
            .ok()
            .map(|_| Item::Text(token.text)),
    };
    let list = function.attribute(op, attribute).unwrap_or_default();
    Found::Items(scan::tokens(list).filter_map(item).collect())
}

fn type_after<'f>(function: &'f Function, op: OpId, word: &str) -> Option<&'f str> {
    let mut tokens = function.own_tokens(op);
    if !word.is_empty() {
        tokens.find(|token| token.text == word)?;
    }
    let name = tokens.next()?;
    let end = match tokens.next() {
        Some(open) if open.text == "<" => tokens.find(|token| token.depth <= open.depth)?.end(),
        _ => name.end(),
    };
    Some(function.text(Span::new(name.at, end)))
}

fn subscripts<'f>(function: &'f Function, op: OpId, attribute: &str) -> Found<'f> {
    let Some((base, rest)) = function.operands(op).split_first() else {
        return Found::NOTHING;
    };
    let mut operands = rest.iter();
    let item = |token: Token<'f>| {
        if token.text.starts_with('%') || DYNAMIC.contains(&token.text) {
            return Some(Item::Value(operands.next()?.value));
        }
        (token.is_word() || token.text.starts_with('"')).then_some(Item::Text(token.text))
    };
    if function[op].form == Form::Custom {
        let after_base = function
            .own_tokens(op)
            .skip_while(|token| token.at <= base.at as usize);
        let written = after_base.take_while(|token| ![":", "{"].contains(&token.text));
        return Found::Items(written.filter_map(item).collect());
    }
    function
        .attribute(op, attribute)
        .map_or(Found::Operands(rest), |list| {
            let listed = scan::tokens(list).skip_while(|token| token.text != ":");
            Found::Items(listed.filter_map(item).collect())
        })
}

fn cases<'f>(function: &'f Function, op: OpId, attribute: &str) -> Found<'f> {
    if let Some(labels) = labels_with_default(function, op, attribute) {
        return labels;
    }
    let is_integer = |text: &&str| scan::integer_and_type(text).is_some();
    if function[op].form != Form::Custom {
        let list = function.attribute(op, attribute).unwrap_or_default();
        return Found::texts(
            scan::tokens(list)
                .map(|token| token.text)
                .filter(is_integer),
        );
    }
    let mut previous = "";
    let labels = function.own_tokens(op).filter(|token| {
        let before = std::mem::replace(&mut previous, token.text);
        matches!((before, token.depth), ("case", 0) | ("[" | ",", 1))
    });
    Found::texts(labels.map(|token| token.text).filter(is_integer))
}

/// The integers, attributes and `unit` of a switch that has a label for its default too.
fn labels_with_default<'f>(function: &'f Function, op: OpId, attribute: &str) -> Option<Found<'f>> {
    let listed = |token: Token<'f>| (token.depth == 1).then_some(token.text);
    let mut labels: Vec<_> = match function[op].form {
        Form::Custom => function.own_tokens(op).filter_map(listed).collect(),
        _ => (scan::tokens(function.attribute(op, attribute)?).filter_map(listed)).collect(),
    };
    labels.retain(|it| {
        *it == NO_VALUE || it.starts_with('#') || scan::integer_and_type(it).is_some()
    });
    (labels.contains(&NO_VALUE)).then(|| Found::texts(labels.into_iter()))
}

/// The operands at whose token `wanted` holds. It is shown every token up to the last operand.
fn operands_where<'f>(
    function: &'f Function,
    op: OpId,
    mut wanted: impl FnMut(&Token) -> bool,
) -> Found<'f> {
    let mut operands = function.operands(op);
    let mut items = Vec::new();
    let mut tokens = function.own_tokens(op);
    while let Some((operand, rest)) = operands.split_first()
        && let Some(token) = tokens.next()
    {
        let is_wanted = wanted(&token);
        if token.at >= operand.at as usize {
            items.extend(is_wanted.then_some(Item::Value(operand.value)));
            operands = rest;
        }
    }
    Found::Items(items)
}

fn segment(function: &Function, op: OpId, number: usize) -> Option<Range<usize>> {
    let mut sizes = function.segment_sizes(op)?;
    let start: usize = sizes.by_ref().take(number).sum();
    Some(start..start + sizes.next()?)
}
