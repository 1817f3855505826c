//! The text of what is built. Op tables find an op's parts in its text, so a built op gets its generic form.

use super::EditError;
use super::new::{NewOp, NewValue};
use crate::ir::{
    BlockId, Definition, Form, Function, Name, OpId, Operand, Run, Source, Span, Successor,
    ValueHandle, ValueId, scan,
};

fn require(is_right: bool, expected: &'static str, found: &str) -> Result<(), EditError> {
    is_right.then_some(()).ok_or_else(|| EditError::Malformed {
        expected,
        found: found.into(),
    })
}

fn is_word(text: &str) -> bool {
    let is_word_byte = |byte: u8| byte.is_ascii_alphanumeric() || b"_.$".contains(&byte);
    !text.is_empty() && text.bytes().all(is_word_byte)
}

/// Whether `text` stays one item when it is put into a list: its brackets and strings are closed,
/// and it has no comma outside them, no comment, and no value or label.
fn is_one_item(text: &str) -> bool {
    let list = format!("({text})");
    let (mut open, mut end) = (Vec::new(), 0);
    let is_closed = scan::tokens(&list).all(|token| {
        let follows = list[end..token.at].trim().is_empty() && (token.at == 0 || !open.is_empty());
        end = token.end();
        follows
            && match token.text {
                "(" | "[" | "{" => {
                    open.push(token.text);
                    true
                }
                ")" => open.pop() == Some("("),
                "]" => open.pop() == Some("["),
                "}" => open.pop() == Some("{"),
                "," => token.depth > 1,
                other => !(other.starts_with('%') || other.starts_with('^') && token.depth == 1),
            }
    });
    // A `<` that is left open would take in the comma after the item.
    let comma = scan::tokens(&format!("{text} ,"))
        .last()
        .map(|token| token.depth);
    is_closed && open.is_empty() && comma == Some(0)
}

pub(super) fn check_type(text: &str) -> Result<(), EditError> {
    require(!text.trim().is_empty() && is_one_item(text), "a type", text)
}

pub(super) fn check_symbol(name: &str) -> Result<(), EditError> {
    let is_quotable =
        !name.is_empty() && !name.contains(|c: char| c.is_control() || c == '"' || c == '\\');
    require(
        is_quotable,
        "a name without quotes, backslashes or control characters",
        name,
    )
}

/// `@name`, with quotes where it needs them.
pub(super) fn symbol_reference(name: &str) -> String {
    if is_word(name) {
        format!("@{name}")
    } else {
        format!("@\"{name}\"")
    }
}

impl NewValue {
    /// Gives how much text it needs at most.
    pub(super) fn check(&self) -> Result<usize, EditError> {
        if let Some(name) = &self.name {
            require(
                name.strip_prefix('%').is_some_and(is_word),
                "a name such as `%buf`",
                name,
            )?;
        }
        check_type(&self.type_text)?;
        Ok(self.name.as_ref().map_or(0, String::len) + self.type_text.len() + PUNCTUATION)
    }
}

/// More than is written around one part of an op, a made-up name included.
pub(super) const PUNCTUATION: usize = 64;

impl NewOp {
    /// Checks its text. Gives how much it needs at most, without the names and types of what it uses.
    pub(super) fn check(&self) -> Result<usize, EditError> {
        check_symbol(&self.name)?;
        let mut len = self.name.len()
            + PUNCTUATION * (1 + self.regions + self.groups.len() + self.successors.len());
        for (name, value) in &self.attributes {
            require(is_word(name), "an attribute's name", name)?;
            require(is_one_item(value), "an attribute", value)?;
            len += name.len() + value.len() + PUNCTUATION;
        }
        self.results
            .iter()
            .try_fold(len, |len, result| Ok(len + result.check()?))
    }

    pub(super) fn used(&self) -> impl Iterator<Item = &ValueHandle> {
        self.operands
            .iter()
            .chain(self.successors.iter().flat_map(|(_, passed)| passed))
    }
}

impl Function {
    pub(super) fn check_room(&self, len: usize) -> Result<(), EditError> {
        (self.unusual().built_text.len() + len <= Source::MAX_LEN)
            .then_some(())
            .ok_or(EditError::TooLarge)
    }

    /// How much text it takes to mention what `new` uses.
    pub(super) fn mentions_len(&self, new: &NewOp) -> usize {
        let values = new
            .used()
            .flat_map(|value| [self[value.id].name, self[value.id].type_text]);
        let labels = new.successors.iter().map(|(block, _)| self[block.id].label);
        values
            .chain(labels)
            .map(|span| span.range().len() + PUNCTUATION)
            .sum()
    }

    fn built_end(&self) -> u32 {
        Span::BUILT + self.unusual().built_text.len() as u32
    }

    pub(super) fn write(&mut self, text: &str) -> Span {
        let start = self.built_end();
        self.unusual_mut().built_text.push_str(text);
        Span {
            start,
            end: self.built_end(),
        }
    }

    /// Writes `open`, each item with commas between them, and `close`.
    fn write_list<T, R>(
        &mut self,
        [open, close]: [&str; 2],
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> R,
    ) -> Vec<R> {
        self.write(open);
        let write_item = |(index, item)| {
            self.write(if index > 0 { ", " } else { "" });
            write(self, item)
        };
        let written = items.into_iter().enumerate().map(write_item).collect();
        self.write(close);
        written
    }

    fn write_value(&mut self, definition: Definition, new: &NewValue) -> ValueId {
        let made_up = || format!("%v{}", self.values.len());
        let name = self.write(&new.name.clone().unwrap_or_else(made_up));
        self.new_value(definition, name, Span::default())
    }

    /// Makes a block that is in no region yet.
    pub(super) fn write_block(&mut self, arguments: &[NewValue]) -> BlockId {
        let label = self.write(&format!("^b{}", self.blocks.len()));
        let block = self.new_block(label);
        self.write_list(["(", "):\n"], arguments, |this, argument| {
            let value = this.write_value(Definition::Argument(block), argument);
            this.write(": ");
            this[value].type_text = this.write(argument.type_text.trim());
        });
        block
    }

    /// Makes an op that is in no block yet. Its regions are written as `{}`, whatever they come to hold.
    pub(super) fn write_op(&mut self, new: &NewOp) -> OpId {
        let start = self.built_end();
        let op = self.new_op(Name::new(&new.name), Form::Generic, start, start);
        let assigned = ["", if new.results.is_empty() { "" } else { " = " }];
        let results = self.write_list(assigned, &new.results, |this, result| {
            this.write_value(Definition::Result(op), result)
        });
        self[op].name_at = self.write(&format!("\"{}\"", new.name)).start;
        let operands = self.write_list(["(", ")"], new.used(), |this, value| {
            let name = this.value_name(value.id);
            let name = if name.is_empty() {
                "%_".into()
            } else {
                name.into_owned()
            };
            Operand {
                value: value.id,
                at: this.write(&name).start,
            }
        });
        self.set_operands(op, &operands);
        self.write_successors(op, new);
        if new.regions > 0 {
            let mut last = None;
            self.write_list([" (", ")"], 0..new.regions, |this, _| {
                let span = this.write("{}");
                let region = this.append_region(op, last, span.start);
                (this[region].span, last) = (span, Some(region));
            });
        }
        self.write_attributes(new);
        // A value that was read from custom syntax may have no known type. Then only the results' are written.
        let types: Vec<_> = operands
            .iter()
            .map(|operand| self.text(self[operand.value].type_text))
            .collect();
        if types.contains(&"") {
            self[op].span.end = self.built_end();
        } else {
            let signature = format!(" : ({}) ->", types.join(", "));
            self[op].types_at = self.write(&signature).start + 1;
        }
        self.write_list(
            [" (", ")"],
            results.into_iter().zip(&new.results),
            |this, (value, result)| {
                this[value].type_text = this.write(result.type_text.trim());
            },
        );
        if self[op].types_at > 0 {
            self[op].span.end = self.built_end();
        }
        self.write("\n");
        op
    }

    fn write_successors(&mut self, op: OpId, new: &NewOp) {
        if new.successors.is_empty() {
            return;
        }
        let mut passed_end = new.operands.len();
        let successors = self.write_list(["[", "]"], &new.successors, |this, (block, passed)| {
            let label = Some(this.text(this[block.id].label)).filter(|label| !label.is_empty());
            let label = label.unwrap_or("^entry").to_owned();
            passed_end += passed.len();
            Successor {
                block: block.id,
                at: this.write(&label).start,
                arguments: Some(Run::new(passed_end - passed.len(), passed.len())),
            }
        });
        self.set_successors(op, &successors);
    }

    fn write_attributes(&mut self, new: &NewOp) {
        let entry = |(name, value): &(String, String)| match value.trim() {
            "" => name.clone(),
            value => format!("{name} = {value}"),
        };
        let mut entries: Vec<_> = new.attributes.iter().map(entry).collect();
        if new.has_segments {
            let sizes = new
                .groups
                .iter()
                .copied()
                .chain(new.successors.iter().map(|(_, passed)| passed.len()));
            let sizes: Vec<_> = sizes.map(|size| size.to_string()).collect();
            entries.push(format!(
                "operandSegmentSizes = array<i32: {}>",
                sizes.join(", ")
            ));
        }
        if !entries.is_empty() {
            self.write(&format!(" {{{}}}", entries.join(", ")));
        }
    }

    /// Gives `op` a copy of its text with `text` in the places `replaced`, which ascend.
    pub(super) fn rewrite(&mut self, op: OpId, replaced: &[Span], text: &str) {
        let regions: Vec<_> = self.regions(op).collect();
        let mut cuts: Vec<_> = replaced.iter().map(|&span| (span, text)).collect();
        cuts.extend(regions.iter().map(|&region| (self[region].span, "{}")));
        let Span { start, end } = self[op].span;
        cuts.push((Span { start: end, end }, ""));
        cuts.sort();
        // Where each stretch that is kept starts, before and after.
        let mut starts = Vec::new();
        let mut from = start;
        for (cut, text) in cuts {
            let kept = self
                .text(Span {
                    start: from,
                    end: cut.start,
                })
                .to_owned();
            starts.push((from, self.write(&kept).start));
            self.write(text);
            from = cut.end;
        }
        let moved = |at: u32| {
            let (old, new) = starts[starts.partition_point(|&(old, _)| old <= at) - 1];
            new + (at - old)
        };
        let node = &mut self[op];
        node.span = Span {
            start: moved(start),
            end: moved(end),
        };
        node.name_at = moved(node.name_at);
        if node.types_at > 0 {
            node.types_at = moved(node.types_at);
        }
        let (operands, successors) = (node.operands.range(), node.successors.range());
        self.operands[operands]
            .iter_mut()
            .for_each(|operand| operand.at = moved(operand.at));
        self.successors[successors]
            .iter_mut()
            .for_each(|successor| successor.at = moved(successor.at));
        for region in regions {
            let Span { start, end } = self[region].span;
            self[region].span = Span {
                start: moved(start),
                end: moved(end),
            };
        }
        self.write("\n");
    }
}
