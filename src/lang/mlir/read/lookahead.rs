//! The questions that custom syntax raises, answered by looking ahead without reading.

use super::cursor::{Cursor, starts_word};
use super::custom::Previous;
use super::kinds::Kinds;
use super::op::OpenOp;
use super::parser::Parser;
use crate::ir::{Form, scan};
use crate::tables::Trait;

/// Whether a word has the shape `dialect.op`.
#[inline]
pub(super) fn is_dotted(word: &[u8]) -> bool {
    word.split_last()
        .is_some_and(|(&last, rest)| last != b'.' && rest.contains(&b'.'))
}

impl Cursor<'_> {
    /// Skips `%a, %b:2 =` and the space after it, if that is next.
    #[inline(always)]
    fn skip_results(&mut self) -> bool {
        loop {
            self.sigil_name();
            if self.eat_token(b':')
                && !(self.peek_token().is_ascii_digit() && self.number().is_some())
            {
                return false;
            }
            if !self.eat_token(b',') {
                let is_assigned = self.eat(b'=');
                self.skip_space();
                return is_assigned;
            }
            if self.peek_token() != b'%' {
                return false;
            }
        }
    }

    /// At a string: whether it is followed by `(` and by operands or none.
    pub(super) fn is_at_generic_op(mut self) -> bool {
        self.string().is_ok() && self.eat_token(b'(') && matches!(self.peek_token(), b'%' | b')')
    }

    fn is_at_full_op_name(mut self) -> bool {
        match self.peek() {
            b'"' => self.is_at_generic_op(),
            byte => starts_word(byte) && is_dotted(self.word()),
        }
    }

    /// At `%`: whether `%a = dialect.op` is next.
    pub(super) fn is_at_single_result(mut self) -> bool {
        self.sigil_name();
        self.eat_token(b'=') && self.peek_token() != b'%' && self.is_at_full_op_name()
    }

    /// Whether the name of an op that was met before is next, and not as a key.
    #[inline(always)]
    pub(super) fn is_at_seen_op(mut self, kinds: &Kinds) -> bool {
        self.likely_op_name().is_some_and(|name| {
            self.at += name.len();
            kinds.seen(name).is_some() && self.peek_token() != b'='
        })
    }

    /// Just after `word`: whether it belongs to the op before it, even if it is the name of an op.
    pub(super) fn follows_key_or_clause(mut self, word: &[u8]) -> bool {
        // `module(@m)` is a clause of `gpu.launch`; a module has no parentheses.
        self.peek_token() == b'=' || word == b"module" && self.peek() == b'('
    }

    /// At `{`: whether one of the first few lines before its end plainly starts an op.
    fn holds_an_op_line(mut self) -> bool {
        const LINES: usize = 8;
        for _ in 0..LINES {
            let Some(line) = self.short_line().filter(|line| !line.starts_with(b"}")) else {
                return false;
            };
            self.at += line.len();
            self.skip_space();
            if self.is_at_full_op_name() || self.peek() == b'%' && self.is_at_single_result() {
                return true;
            }
        }
        false
    }

    /// Whether the operands of a structured op are next, which its attributes come before.
    fn is_at_destinations(mut self) -> bool {
        matches!(self.word(), b"ins" | b"outs")
    }

    /// How much space is before it, if that is all that its line has before it.
    pub(super) fn indentation(&self) -> Option<usize> {
        let before = self.text[..self.at].trim_end_matches([' ', '\t']);
        before.ends_with('\n').then(|| self.at - before.len())
    }

    /// At `<`: whether it compares two things or is an arrow, and so opens no bracket.
    #[inline]
    pub(super) fn is_at_comparison(&self) -> bool {
        matches!(
            self.rest(),
            [_, b'=', ..] | [_, b' ', b'%', ..] | [_, b'-', b' ' | b'(', ..]
        )
    }

    /// At `#` or `!`: whether an alias is defined here.
    pub(super) fn is_at_alias(mut self) -> bool {
        self.sigil_name();
        self.peek_token() == b'='
    }

    /// At `^`: whether a block starts here. Otherwise it is a successor.
    pub(super) fn is_at_block_header(mut self, starts_line: bool) -> bool {
        self.sigil_name();
        if self.peek_token() == b'(' && self.skip_brackets().is_err() || !self.eat_token(b':') {
            return false;
        }
        // The `:` after a successor leads to the op's types.
        match self.peek_token() {
            b'%' | b'^' | b'"' => true,
            b'(' | b'!' => false,
            _ => starts_line || self.is_at_full_op_name() || self.word() == b"return",
        }
    }

    /// At `{`: whether what follows can only be the start of a region.
    pub(super) fn is_at_certain_region(mut self) -> bool {
        self.at += 1;
        match self.peek_token() {
            b'^' => true,
            b'%' => self.skip_results() && (self.peek() == b'"' || starts_word(self.peek())),
            b'"' => self.is_at_generic_op(),
            byte => {
                starts_word(byte) && is_dotted(self.word()) && b"%{\"@".contains(&self.peek_token())
            }
        }
    }
}

impl Parser<'_> {
    /// At `%`: whether the results of the next op start here.
    #[inline(always)]
    pub(super) fn results_are_next(&mut self, starts_line: bool) -> bool {
        let mut ahead = self.cursor;
        if !ahead.skip_results() {
            return false;
        }
        if !starts_line {
            return ahead.is_at_full_op_name() || ahead.word() == b"call";
        }
        // What is left is a loop's header that was broken before its variable.
        match ahead.peek() {
            b'%' | b'#' | b'(' | b'-' | b'0'..=b'9' => false,
            b'a' | b'm' => {
                let bounds: [&[u8]; 3] = [b"affine_map<", b"max ", b"min "];
                !bounds.iter().any(|bound| ahead.rest().starts_with(bound))
            }
            _ => true,
        }
    }

    /// At `{`, outside brackets: whether it opens a region, and not a dictionary or a list.
    pub(super) fn region_is_next(&mut self, op: &OpenOp, previous: Previous) -> bool {
        if previous == Previous::Attributes
            || previous == Previous::OpName && self.kinds.syntax(op.kind).payload == Some(true)
        {
            return false;
        }
        if self.cursor.is_at_certain_region() {
            return true;
        }
        let mut ahead = self.cursor.moved_to(self.cursor.at + 1);
        let starts_line = ahead.skip_space();
        let is_awaited = (op.kind.takes_regions || op.is_function)
            && (op.last_region.is_none() || matches!(previous, Previous::Word | Previous::Joiner));
        if ahead.eat(b'}') {
            return match ahead.peek_token() {
                b'{' => is_awaited && !ahead.is_at_certain_region(),
                _ if is_awaited || starts_line => true,
                b':' => false,
                _ => previous != Previous::Region && !ahead.is_at_destinations(),
            };
        }
        if !starts_word(ahead.peek()) {
            // A body that starts with a mistake gets its error as a region.
            return op.is_function && is_awaited && ahead.peek() != b'"';
        }
        let word = ahead.word();
        let next = ahead.peek_token();
        if matches!(next, b'=' | b',') {
            return false;
        }
        if !is_dotted(word) {
            let dialect = self
                .kinds
                .default_dialect(op.kind)
                .or(self.region.default_dialect);
            let is_flag = next == b'}' && !starts_line && !is_awaited && word != b"return";
            return !is_flag && self.kinds.bare(dialect, word).is_some()
                || word == b"yield" && (is_awaited || next == b'%')
                || starts_line && self.cursor.holds_an_op_line()
                || op.is_function && is_awaited;
        }
        if !ahead.eat(b'}') {
            return true;
        }
        // One dotted word is a unit attribute or an op without operands.
        if ahead.peek_token() == b'{' && ahead.is_at_certain_region() || ahead.is_at_destinations()
        {
            return false;
        }
        let endings: [&[u8]; 3] = [b"yield", b"return", b"terminator"];
        is_awaited || starts_line || endings.iter().any(|ending| word.ends_with(ending)) || {
            let kind = self.kinds.named(word);
            self.kinds.entry(kind).is(Trait::Terminator)
        }
    }

    /// After the name of an op that no table knows: whether it defines a function.
    pub(super) fn looks_like_function(&mut self, form: Form) -> bool {
        match form {
            Form::Custom => self.has_signature().is_some(),
            _ => self.has_function_attributes().is_some(),
        }
    }

    /// Finds `keywords @name(%a: T, ...)`, where a call would have operands or a `:` after them.
    fn has_signature(&mut self) -> Option<()> {
        let mut ahead = self.cursor;
        while !ahead.skip_space() && starts_word(ahead.peek()) {
            (!is_dotted(ahead.word())).then_some(())?;
        }
        loop {
            ahead.eat_token(b'@').then_some(())?;
            if ahead.word().is_empty() {
                (ahead.peek() == b'"').then(|| ahead.string().ok())??;
            }
            if !ahead.eat(b',') {
                break;
            }
        }
        if ahead.peek_token() == b'<' {
            ahead.skip_brackets().ok()?;
        }
        (ahead.peek_token() == b'(').then_some(())?;
        let mut first = ahead.moved_to(ahead.at + 1);
        if first.peek_token() == b'%' {
            let name = first.sigil_name();
            let key = self.values.key(&first.bytes(name)[1..]);
            (self.values.get(key).is_none() || first.peek() == b':').then_some(())?;
        }
        ahead.skip_brackets().ok()?;
        (ahead.peek_token() != b':').then_some(())
    }

    /// Finds `function_type` and `sym_name` among the properties, or else the attributes.
    fn has_function_attributes(&self) -> Option<()> {
        let mut ahead = self.cursor;
        (ahead.eat_token(b'(') && ahead.eat_token(b')')).then_some(())?;
        if ahead.peek_token() == b'(' {
            // Each level would scan all levels below it again.
            const DEEPEST_SCAN: u32 = 4;
            (self.depth() < DEEPEST_SCAN).then(|| ahead.skip_brackets().ok())??;
        }
        matches!(ahead.peek_token(), b'<' | b'{').then_some(())?;
        let dictionary = ahead.skip_brackets().ok()?;
        let has = |key| scan::value_of(ahead.slice(dictionary), key).is_some();
        (has("function_type") && has("sym_name")).then_some(())
    }
}
