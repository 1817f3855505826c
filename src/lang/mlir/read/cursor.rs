//! The smallest steps through MLIR text.

use crate::ir::{ByteCursor, Span, scan};
use crate::lang::error::{Parsed, fault};

pub(super) const END_OF_INPUT: &str = "the end of the input";

/// Bytes that continue a bare word.
const WORD: u8 = 1;
/// Bytes that continue the name after `%` or `^`.
const NAME: u8 = 2;
/// Bytes that matter inside brackets.
const MARK: u8 = 4;

const CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < classes.len() {
        classes[byte] = match byte as u8 {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'.' | b'$' => WORD | NAME,
            b'-' => NAME,
            b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>' => MARK,
            b'"' | b'%' | b'^' | b'/' => MARK,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline]
pub(super) fn starts_word(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

#[inline]
pub(super) fn is_name_byte(byte: u8) -> bool {
    CLASSES[byte as usize] & NAME != 0
}

/// The brackets that are open, as offsets into the text.
pub(super) type OpenBrackets = smallvec::SmallVec<[u32; 16]>;

#[derive(Clone, Copy, Default)]
pub(super) struct Mlir;

pub(super) type Cursor<'t> = ByteCursor<'t, Mlir>;

impl<'t> Cursor<'t> {
    /// Skips space, then `byte` if it is next.
    #[inline(always)]
    pub(super) fn eat_token(&mut self, byte: u8) -> bool {
        self.peek_token() == byte && self.eat(byte)
    }

    /// Skips space, and gives the byte after it.
    #[inline(always)]
    pub(super) fn peek_token(&mut self) -> u8 {
        self.skip_space();
        self.peek()
    }

    #[inline]
    pub(super) fn expect(&mut self, byte: u8, what: &str) -> Parsed {
        if self.eat_token(byte) {
            return Ok(());
        }
        self.expected(what)
    }

    /// Skips white space and comments, and tells whether a line ended there.
    #[inline(always)]
    pub(super) fn skip_space(&mut self) -> bool {
        self.eat(b' ');
        let byte = self.peek();
        (byte <= b' ' || byte == b'/') && self.skip_more_space()
    }

    fn skip_more_space(&mut self) -> bool {
        let mut has_newline = false;
        loop {
            match self.peek() {
                b'\n' | b'\r' => has_newline = true,
                b' ' | b'\t' => {}
                0 if !self.is_at_end() => {}
                b'/' if self.peek_ahead(1) == b'/' => {
                    self.skip_line();
                    continue;
                }
                _ => return has_newline,
            }
            self.at += 1;
            self.skip_indentation();
        }
    }

    fn skip_line(&mut self) {
        let rest = self.rest();
        self.at += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
    }

    /// A bare word or a number; empty if there is none.
    #[inline(always)]
    pub(super) fn word(&mut self) -> &'t [u8] {
        let start = self.at;
        self.skip_while(|byte| CLASSES[byte as usize] & WORD != 0);
        self.bytes(self.since(start))
    }

    /// The sigil here and the name after it.
    #[inline(always)]
    pub(super) fn sigil_name(&mut self) -> Span {
        let start = self.at;
        if let Some((_, end)) = self.numbered_name() {
            self.at = end;
            return self.since(start);
        }
        self.at += 1;
        // A name that starts with a digit has no `-`, so `%0-1` is a subtraction.
        if self.peek().is_ascii_digit() {
            self.word();
        } else {
            self.skip_while(is_name_byte);
        }
        self.since(start)
    }

    /// A decimal number, if there is one. It saturates.
    pub(super) fn number(&mut self) -> Option<u32> {
        let start = self.at;
        self.skip_while(|byte| byte.is_ascii_digit());
        let digits = self.slice(self.since(start));
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
    }

    /// The string that starts here, with its quotes.
    pub(super) fn string(&mut self) -> Parsed<Span> {
        let start = self.at;
        if self.skip_string() {
            return Ok(self.since(start));
        }
        let message = "expected `\"` to close this string before the end of the line";
        fault(Span::new(start, start + 1), message)
    }

    /// Goes on through open brackets until all are closed, which gives `None`, or up to a `%`, a `^`
    /// or a `{`, which it gives and leaves unread.
    #[inline(always)]
    pub(super) fn next_inside(&mut self, open: &mut OpenBrackets) -> Parsed<Option<u8>> {
        let bytes = self.text.as_bytes();
        while let Some(&innermost) = open.last() {
            self.skip_while(|byte| CLASSES[byte as usize] & MARK == 0);
            match self.peek() {
                byte @ (b'%' | b'^' | b'{') => return Ok(Some(byte)),
                b'<' if self.peek_ahead(1) == b'=' => {}
                b'(' | b'[' | b'<' => open.push(self.at as u32),
                b'>' if bytes[innermost as usize] == b'<' && bytes[self.at - 1] != b'-' => {
                    open.pop();
                }
                byte @ (b')' | b']' | b'}') if byte == closer(bytes[innermost as usize]) => {
                    open.pop();
                }
                b'"' => {
                    self.string()?;
                    continue;
                }
                b'/' if self.peek_ahead(1) == b'/' && !self.is_in_dialect_text(open) => {
                    self.skip_line();
                    continue;
                }
                b'>' | b'/' => {}
                // A `<` with space after it may be a comparison, which nothing closes.
                b')' | b']' if open.len() > 1 && bytes[innermost as usize..].starts_with(b"< ") => {
                    open.pop();
                    continue;
                }
                _ => return self.unclosed(innermost),
            }
            self.at += 1;
        }
        Ok(None)
    }

    /// At `//`: whether it is a part of a dialect's attribute or type, as in `#store.uri<file://data>`.
    #[cold]
    fn is_in_dialect_text(&self, open: &OpenBrackets) -> bool {
        let opens_body = |&at: &u32| {
            let (before, bracket) = self.text.split_at(at as usize);
            let sigil = before.trim_end_matches(|c: char| c.is_ascii() && is_name_byte(c as u8));
            bracket.starts_with('<') && sigil.ends_with(['#', '!'])
        };
        open.iter().rev().take(8).any(opens_body) && scan::closes_angle(self.rest())
    }

    /// Skips from the opening bracket here to just after its match.
    pub(super) fn skip_brackets(&mut self) -> Parsed<Span> {
        let start = self.at;
        let mut open = OpenBrackets::new();
        open.push(start as u32);
        self.at += 1;
        while let Some(byte) = self.next_inside(&mut open)? {
            if byte == b'{' {
                open.push(self.at as u32);
            }
            self.at += 1;
        }
        Ok(self.since(start))
    }

    /// Skips a `loc(...)` if one is next.
    #[inline]
    pub(super) fn skip_location(&mut self) -> Parsed {
        let mut ahead = *self;
        if ahead.peek_token() == b'l' && ahead.word() == b"loc" && ahead.peek_token() == b'(' {
            ahead.skip_brackets()?;
            *self = ahead;
        }
        Ok(())
    }

    /// Skips `->` if it is next.
    #[inline]
    pub(super) fn eat_arrow(&mut self) -> bool {
        let is_there = self.peek_token() == b'-' && self.peek_ahead(1) == b'>';
        // A branch, for the reason that `eat` gives.
        if is_there {
            self.at += 2;
        }
        is_there
    }

    /// The type that is next, in MLIR's own syntax.
    pub(super) fn type_text(&mut self) -> Parsed<Span> {
        self.skip_space();
        let start = self.at;
        while self.peek_token() == b'(' {
            self.skip_brackets()?;
            let mut ahead = *self;
            if !ahead.eat_arrow() {
                return Ok(self.since(start));
            }
            *self = ahead;
        }
        if !self.eat(b'!') && !starts_word(self.peek()) {
            return self.expected("a type");
        }
        self.skip_while(is_name_byte);
        let mut ahead = *self;
        if ahead.peek_token() == b'<' {
            ahead.skip_brackets()?;
            *self = ahead;
        }
        Ok(self.since(start))
    }

    #[cold]
    pub(super) fn unclosed<T>(&self, opener: u32) -> Parsed<T> {
        let open = self.text.as_bytes()[opener as usize];
        let (open, close, found) = (open as char, closer(open) as char, self.found().1);
        let span = Span::new(opener as usize, opener as usize + 1);
        fault(
            span,
            format!("expected `{close}` to close this `{open}`, found {found}"),
        )
    }

    #[cold]
    pub(super) fn expected<T>(&self, what: &str) -> Parsed<T> {
        let (span, found) = self.found();
        fault(span, format!("expected {what}, found {found}"))
    }

    /// The token here, and what a message calls it.
    fn found(mut self) -> (Span, String) {
        const LONGEST_QUOTE: usize = 40;
        let start = self.at;
        let Some(first) = self.text[start..].chars().next() else {
            let end = self.text.trim_end().len();
            return (Span::new(end, end), END_OF_INPUT.into());
        };
        self.at += first.len_utf8();
        if starts_word(first as u8) && first.is_ascii() || "%^#!@".contains(first) {
            self.word();
        }
        let span = Span::new(start, self.at.min(start + LONGEST_QUOTE));
        if first.is_ascii_graphic() {
            (span, format!("`{}`", self.slice(span)))
        } else {
            (span, format!("the character U+{:04X}", first as u32))
        }
    }
}

fn closer(opener: u8) -> u8 {
    match opener {
        b'(' => b')',
        b'[' => b']',
        b'{' => b'}',
        _ => b'>',
    }
}
