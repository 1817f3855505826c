//! The little language of effects, roles and selectors.

use super::effect::{Argument, Condition, Effect};
use super::list::List;
use super::selector::{Locator, Selector, Slice};
use crate::ir::Name;
use crate::ir::scan::{self, Cursor};

const LISTS: &str = "operands, results, result, arguments, successors, bare, listed, words, symbols, strings, \
    written_types, inside(..), after(..), segment(..), attribute(..), next(..), items(..), cases(..), brackets(..), \
    mixed(..), type_after(..), subscripts(..), segments(..), share(..), entries(..) or literal()";

/// Parses the texts of one table entry, which share its roles and locals.
#[derive(Default)]
pub(super) struct EntryParser {
    pub(super) roles: Vec<(String, Locator)>,
    locals: Vec<String>,
}

fn expected<T>(cursor: &Cursor, what: &str) -> Result<T, String> {
    Err(match cursor.peek() {
        "" => format!("expected {what}, found the end"),
        found => format!("expected {what}, found `{found}`"),
    })
}

fn expect(cursor: &mut Cursor, text: &str) -> Result<(), String> {
    if cursor.eat(text) {
        Ok(())
    } else {
        expected(cursor, &format!("`{text}`"))
    }
}

/// A word, a number or a quoted string.
fn word<'a>(cursor: &mut Cursor<'a>, what: &str) -> Result<&'a str, String> {
    match cursor.next_if(|token| token.is_word() || token.text.starts_with('"')) {
        Some(token) => Ok(scan::unquote(token.text)),
        None => expected(cursor, what),
    }
}

fn parameter(cursor: &mut Cursor) -> Result<String, String> {
    expect(cursor, "(")?;
    let name = word(cursor, "a word or a quoted string")?;
    expect(cursor, ")")?;
    Ok(name.into())
}

fn position(text: &str) -> Result<usize, String> {
    (text.parse()).map_err(|_| format!("`{text}` is not a position"))
}

/// The slices that follow a list, such as `[1..][0]?`.
fn brackets(cursor: &mut Cursor) -> Result<Vec<Slice>, String> {
    let mut slices = Vec::new();
    while cursor.eat("[") {
        let mut text = String::new();
        while !["]", ""].contains(&cursor.peek()) {
            text.extend(cursor.next().map(|token| token.text));
        }
        expect(cursor, "]")?;
        let number = |text: &str| {
            text.parse::<i32>()
                .map_err(|_| format!("`{text}` is not a position"))
        };
        let bound = |text: &str| (!text.is_empty()).then(|| number(text)).transpose();
        slices.push(match text.split_once("..") {
            Some((start, end)) => Slice::Range(bound(start)?.unwrap_or(0), bound(end)?),
            None => Slice::One {
                index: number(&text)?,
                is_optional: cursor.eat("?"),
            },
        });
    }
    Ok(slices)
}

/// The selector that starts with the word `list`, unless that names no list.
fn selector(cursor: &mut Cursor, list: &str) -> Result<Option<Selector>, String> {
    let mut slices = Vec::new();
    let list = match list {
        "operands" => List::Operands,
        "results" => List::Results,
        "result" => {
            slices.push(Slice::One {
                index: 0,
                is_optional: cursor.eat("?"),
            });
            List::Results
        }
        "arguments" => List::Arguments,
        "successors" => List::Successors,
        "bare" => List::Bare,
        "listed" => List::Listed,
        "words" => List::Words,
        "literal" if cursor.eat("(") => {
            expect(cursor, ")")?;
            List::Literal
        }
        "symbols" => List::Symbols,
        "strings" if cursor.peek() == "(" => List::StringsAfter(parameter(cursor)?),
        "strings" => List::Strings,
        "written_types" => List::WrittenTypes,
        "subscripts" if cursor.peek() == "(" => List::Subscripts(parameter(cursor)?),
        "cases" if cursor.peek() == "(" => List::Cases(parameter(cursor)?),
        "brackets" if cursor.peek() == "(" => List::Brackets(position(&parameter(cursor)?)?),
        "mixed" if cursor.eat("(") => {
            let attribute = word(cursor, "the name of an attribute")?.into();
            expect(cursor, ",")?;
            let segment = position(word(cursor, "the number of a segment")?)?;
            expect(cursor, ")")?;
            List::Mixed(attribute, segment)
        }
        "segments" if cursor.eat("(") => {
            let first = position(word(cursor, "the number of a segment")?)?;
            expect(cursor, ",")?;
            let last = position(word(cursor, "the number of a segment")?)?;
            expect(cursor, ")")?;
            List::Segments(first, last)
        }
        "share" if cursor.eat("(") => {
            let number = position(word(cursor, "the number of a share")?)?;
            expect(cursor, ",")?;
            let count = position(word(cursor, "the number of shares")?)?;
            expect(cursor, ")")?;
            List::Share(number, count)
        }
        "entries" if cursor.eat("(") => {
            let mut words = Vec::new();
            while words.is_empty() || cursor.eat(",") {
                words.push(word(cursor, "a word or a quoted string")?.into());
            }
            expect(cursor, ")")?;
            List::Entries(words)
        }
        "type_after" if cursor.peek() == "(" => List::TypeAfter(parameter(cursor)?),
        "inside" => List::Inside(parameter(cursor)?),
        "after" => List::After(parameter(cursor)?),
        "attribute" => List::Attribute(parameter(cursor)?),
        "next" => List::Next(parameter(cursor)?),
        "items" => List::Items(parameter(cursor)?),
        "segment" => List::Segment(
            parameter(cursor)?
                .parse()
                .map_err(|_| "a segment is a number")?,
        ),
        _ => return Ok(None),
    };
    slices.extend(brackets(cursor)?);
    Ok(Some(Selector { list, slices }))
}

fn end(cursor: &mut Cursor, what: &str) -> Result<(), String> {
    if cursor.peek().is_empty() {
        Ok(())
    } else {
        expected(cursor, what)
    }
}

impl Selector {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let cursor = &mut Cursor::new(text);
        let list = word(cursor, LISTS)?;
        let selector =
            selector(cursor, list)?.ok_or_else(|| format!("expected {LISTS}, found `{list}`"))?;
        end(cursor, "the end")?;
        Ok(selector)
    }
}

impl EntryParser {
    pub(super) fn effect(&mut self, text: &str, offset: usize) -> Result<Effect, String> {
        let cursor = &mut Cursor::new(text);
        let relation = Name::new(word(cursor, "the name of a relation")?);
        expect(cursor, "(")?;
        let mut arguments = Vec::new();
        while !cursor.eat(")") {
            if !arguments.is_empty() && !cursor.eat(",") {
                return expected(cursor, "`,` or `)`");
            }
            arguments.push(self.argument(cursor)?);
        }
        let is_optional = cursor.eat("?");
        let mut conditions = Vec::new();
        while let keyword @ ("if" | "unless") = cursor.peek() {
            expect(cursor, keyword)?;
            conditions.push(self.condition(cursor, keyword == "unless")?);
        }
        end(cursor, "`if`, `unless` or the end")?;
        Ok(Effect {
            is_of_user: false,
            relation,
            arguments,
            conditions,
            is_optional,
            text: text.into(),
            offset,
        })
    }

    fn argument(&mut self, cursor: &mut Cursor) -> Result<Argument, String> {
        let first = cursor.peek();
        if first.starts_with('$') {
            expect(cursor, first)?;
            let number = self
                .locals
                .iter()
                .position(|local| local == first)
                .unwrap_or_else(|| {
                    self.locals.push(first.into());
                    self.locals.len() - 1
                });
            return Ok(Argument::Local(number as u32));
        }
        let name = word(cursor, "an argument")?;
        if first.starts_with('"')
            || name.starts_with(|first: char| first == '-' || first.is_ascii_digit())
        {
            return Ok(Argument::Literal(name.into()));
        }
        if name == "index" {
            return Ok(Argument::Index);
        }
        if name == "enclosing" && cursor.peek() == "(" {
            return Ok(Argument::Enclosing(parameter(cursor)?));
        }
        let unknown = || format!("`{name}` is not in this entry's `roles`, nor one of {LISTS}");
        Ok(Argument::Part(
            self.part(name, cursor)?.ok_or_else(unknown)?,
        ))
    }

    fn part(&self, name: &str, cursor: &mut Cursor) -> Result<Option<Locator>, String> {
        let Some((_, role)) = self.roles.iter().find(|(role, _)| role == name) else {
            return Ok(selector(cursor, name)?.map(Locator::from));
        };
        let (mut role, slices) = (role.clone(), brackets(cursor)?);
        role.custom.slices.extend(&slices);
        role.generic.slices.extend(&slices);
        Ok(Some(role))
    }

    fn condition(&self, cursor: &mut Cursor, is_negated: bool) -> Result<Condition, String> {
        let name = word(cursor, "a role or the name of an attribute")?;
        let attribute = || {
            Selector {
                list: List::Attribute(name.into()),
                slices: Vec::new(),
            }
            .into()
        };
        let part = self.part(name, cursor)?.unwrap_or_else(attribute);
        let mut one_of = Vec::new();
        while cursor.eat(if one_of.is_empty() { "=" } else { "|" }) {
            one_of.push(word(cursor, "a value")?.into());
        }
        Ok(Condition {
            part,
            one_of,
            is_negated,
        })
    }
}
