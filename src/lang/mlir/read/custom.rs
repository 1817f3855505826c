//! An op in custom syntax: finding its values, successors and regions, and where it ends.

use super::cursor::{Cursor, is_name_byte, starts_word};
use super::lookahead::is_dotted;
use super::op::{OpenOp, Stop};
use super::parser::Parser;
use crate::ir::{OpId, Span, Successor};
use crate::lang::error::{Parsed, fault};

/// The token before the one being read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Previous {
    OpName,
    Region,
    /// One of `, : = ->` and the like, which the op cannot end with.
    Joiner,
    /// The keyword `attributes`.
    Attributes,
    Word,
    Other,
}

impl<'t> Parser<'t> {
    /// Reads on to the op's next region, or to its end.
    #[inline]
    pub(super) fn custom_syntax(
        &mut self,
        op: &mut OpenOp,
        mut previous: Previous,
    ) -> Parsed<Stop> {
        // Before its types or regions, a dotted word in mid-line is a keyword of the op.
        // A repeated head is taken up at its brace, which may come after its types.
        let mut may_end_in_line = previous == Previous::Region || self.function[op.id].types_at > 0;
        let stop = loop {
            if !op.brackets.is_empty() {
                if self.inside_brackets(op)? {
                    break Stop::Region;
                }
                previous = Previous::Other;
            }
            let end = self.cursor.at;
            let starts_line = self.cursor.skip_space();
            let may_end = previous != Previous::Joiner && (starts_line || may_end_in_line);
            let byte = self.cursor.peek();
            if starts_line && previous == Previous::Joiner && self.is_cut_short(op, end)? {
                break Stop::End(end);
            }
            // Words are looked at below, once they are known to start no op.
            if starts_line
                && matches!(
                    byte,
                    b'<' | b'|' | b'=' | b'>' | b'+' | b'-' | b'@' | b'/' | b'.'
                )
            {
                self.refuse_stray_line(op, previous == Previous::Joiner)?;
            }
            previous = match byte {
                b'%' => {
                    if previous != Previous::Joiner && self.results_are_next(starts_line) {
                        break Stop::End(end);
                    }
                    let mention = self.mention()?;
                    self.header.push(mention);
                    Previous::Other
                }
                b':' if self.function[op.id].types_at == 0 => {
                    self.function[op.id].types_at = self.cursor.at as u32;
                    may_end_in_line = true;
                    self.cursor.at += 1;
                    Previous::Joiner
                }
                b':' | b',' | b'=' => {
                    self.cursor.at += 1;
                    Previous::Joiner
                }
                b'-' if self.cursor.eat_arrow() => Previous::Joiner,
                b'<' if self.cursor.is_at_comparison() => {
                    self.cursor.at += 1;
                    Previous::Joiner
                }
                b'{' if self.cursor.rest().starts_with(b"{-#") => break Stop::End(end),
                b'{' if self.region_is_next(op, previous) => break Stop::Region,
                b'(' | b'[' | b'<' | b'{' => {
                    op.brackets.push(self.cursor.at as u32);
                    self.cursor.at += 1;
                    Previous::Other
                }
                b'"' => {
                    if may_end && self.cursor.is_at_generic_op() {
                        break Stop::End(end);
                    }
                    self.cursor.string()?;
                    Previous::Other
                }
                b'^' => {
                    if previous != Previous::Joiner && self.cursor.is_at_block_header(starts_line) {
                        break Stop::End(end);
                    }
                    self.custom_successor()?;
                    Previous::Other
                }
                b'#' | b'!' if may_end && self.depth() == 0 && self.cursor.is_at_alias() => {
                    break Stop::End(end);
                }
                b'#' | b'!' | b'@' => {
                    self.cursor.at += 1;
                    let start = self.cursor.at;
                    let name = if self.cursor.peek() == b'"' {
                        self.cursor.string()?;
                        Span::new(start + 1, self.cursor.at - 1)
                    } else if is_name_byte(self.cursor.peek()) {
                        self.cursor.word();
                        self.cursor.since(start)
                    } else {
                        let message = format!("expected a name after `{}`", byte as char);
                        return fault(self.cursor.since(start - 1), message);
                    };
                    if byte == b'@' && op.id == OpId::ROOT && self.function.name.is_empty() {
                        self.function.name = name;
                    }
                    // The `::` of a nested symbol does not start the types.
                    if byte == b'@' && self.cursor.rest().starts_with(b"::") {
                        self.cursor.at += 2;
                    }
                    Previous::Other
                }
                b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'.' | b'$' => {
                    if may_end && self.cursor.is_at_seen_op(&self.kinds) {
                        break Stop::End(end);
                    }
                    let before = self.cursor;
                    let word = self.cursor.word();
                    if may_end
                        && starts_word(byte)
                        && (self.word_starts_op(word) || self.is_aligned_with(op, before))
                    {
                        self.cursor = before;
                        break Stop::End(end);
                    }
                    if starts_line {
                        let after = std::mem::replace(&mut self.cursor, before);
                        self.refuse_stray_line(op, previous == Previous::Joiner)?;
                        self.cursor = after;
                    }
                    match word {
                        b"attributes" => Previous::Attributes,
                        _ => Previous::Word,
                    }
                }
                b'}' | 0 if byte == b'}' || self.cursor.is_at_end() => {
                    if previous == Previous::Joiner {
                        return self.cursor.expected("the rest of the op");
                    }
                    break Stop::End(end);
                }
                b'-' | b'+' | b'*' | b'?' | b'|' | b'>' | b'/' | b'&' | b'~' => {
                    self.cursor.at += 1;
                    Previous::Other
                }
                _ => return self.cursor.expected("the rest of the op, or the next op"),
            };
        };
        match stop {
            Stop::Region => {
                (op.before_region, op.names_before_region) = (previous, self.header.len());
                self.sort_header(op);
            }
            Stop::End(end) if op.is_function => {
                self.refuse_missing_signature(op, end)?;
                self.header.clear();
            }
            Stop::End(_) => {
                for index in 0..self.header.len() {
                    self.use_unless_tied(self.header[index]);
                }
                self.header.clear();
            }
        }
        Ok(stop)
    }

    /// Text that stops after a function's name must not pass for a declaration.
    fn refuse_missing_signature(&self, op: &OpenOp, end: usize) -> Parsed {
        let span = Span::new(self.function[op.id].span.start as usize, end);
        match op.kind.is_function
            && op.last_region.is_none()
            && !self.cursor.slice(span).contains('(')
        {
            true => fault(
                span,
                "expected a function's name and its arguments in parentheses",
            ),
            false => Ok(()),
        }
    }

    /// Reads on until the op's brackets are closed, or tells that a region opens inside them.
    #[inline]
    fn inside_brackets(&mut self, op: &mut OpenOp) -> Parsed<bool> {
        while let Some(byte) = self.cursor.next_inside(&mut op.brackets)? {
            let has_name = is_name_byte(self.cursor.peek_ahead(1));
            match byte {
                b'%' if has_name || !self.is_in_angle_brackets(op) => {
                    let mention = self.mention()?;
                    self.header.push(mention);
                }
                b'^' if has_name && !self.is_in_angle_brackets(op) => self.custom_successor()?,
                b'{' if self.cursor.is_at_certain_region() => {
                    return Ok(true);
                }
                b'{' if self.records.skip(&mut self.cursor).is_some() => {}
                _ => {
                    if byte == b'{' {
                        op.brackets.push(self.cursor.at as u32);
                    }
                    self.cursor.at += 1;
                }
            }
        }
        Ok(false)
    }

    /// Whether this is the inside of a type or an attribute, where `x^2` names no block.
    fn is_in_angle_brackets(&self, op: &OpenOp) -> bool {
        let mut innermost = op.brackets.iter().rev().take(8);
        innermost.any(|&at| self.cursor.text.as_bytes()[at as usize] == b'<')
    }

    /// Whether `word`, which was just read where an op may end, is the name of the next op.
    fn word_starts_op(&mut self, word: &'t [u8]) -> bool {
        let is_name = is_dotted(word) || self.bare_op(word).is_some();
        is_name && !self.cursor.follows_key_or_clause(word)
    }

    /// Where ops are known to have bare names, a word that is right below the start of one starts the next.
    fn is_aligned_with(&self, op: &OpenOp, word: Cursor) -> bool {
        let start = word.moved_to(self.function[op.id].span.start as usize);
        self.region.has_guessed_names
            && !op.is_function
            && word
                .indentation()
                .is_some_and(|own| Some(own) == start.indentation())
    }

    /// After a line that ends in a joiner: whether the next op starts all the same. Only an unknown
    /// op may end like that, with an empty list of types.
    #[cold]
    fn is_cut_short(&mut self, op: &OpenOp, end: usize) -> Parsed<bool> {
        let mut ahead = self.cursor;
        let starts_op = match ahead.peek() {
            // Every line of a long list of operands would scan the rest of it.
            b'%' if self.cursor.text.as_bytes()[end - 1] == b',' => ahead.is_at_single_result(),
            b'%' => self.results_are_next(false),
            _ => {
                let word = ahead.word();
                word == b"return"
                    || is_dotted(word) && starts_word(word[0]) && ahead.peek_token() != b'='
            }
        };
        if starts_op && self.kinds.entry(op.kind).is_described {
            let message = "expected the rest of the op, found the end of the line";
            return fault(Span::new(end - 1, end), message);
        }
        Ok(starts_op)
    }

    fn custom_successor(&mut self) -> Parsed {
        let (block, label) = self.label()?;
        let mut ahead = self.cursor;
        let end = match ahead.peek_token() {
            b'(' if self.successor_lists_end < ahead.at => {
                self.successor_lists_end = ahead.skip_brackets()?.end as usize - 1;
                ahead.at as u32
            }
            _ => label.start,
        };
        let successor = Successor {
            block,
            at: label.start,
            arguments: None,
        };
        self.successors.push((successor, end));
        Ok(())
    }
}
