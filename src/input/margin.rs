//! What a CI service, a test runner or an editor puts in front of every line.
//!
//! No list of such tools is needed. The text in front of a banner is a margin, and perhaps some other output after it.
//! The margin is as much of it as the lines below have too, where any word may stand for any other.

use crate::ir::Replacement;
use crate::lang::log::lines;

#[derive(Clone, Copy, PartialEq)]
enum Token {
    /// Such as a number, a month or a hash.
    Word,
    /// A space that may be padding, before a word.
    Padding,
    Sign(char),
}

pub(super) struct Margin(Vec<Token>);

/// No margin has more tokens, and a scrap of other output may be of any length.
const MOST_TOKENS: usize = 400;

fn after_word(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(char::is_alphanumeric)?;
    Some(rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '.'))
}

fn closes(&(_, rest): &(usize, &str)) -> bool {
    rest.trim_ascii_start().starts_with('}')
}

impl Margin {
    /// The margin of `text`, given what is in `front` of the telling part of a line above it.
    pub(super) fn of(front: &str, text: &str) -> Self {
        let mut margin = Self::from_text(front);
        margin.narrow(text);
        // Spaces that seemed to be padding may have turned out to be indentation, which the lines must have in full.
        margin.narrow(text);
        margin
    }

    /// Cuts it to what the lines have that have nothing of their own in common with it: those that close the dump,
    /// or else its only line and the blank one below.
    fn narrow(&mut self, text: &str) {
        let text = if self.0.is_empty() { "" } else { text };
        // A last line with no end may stop inside its margin.
        let end = match text.trim_ascii_end().ends_with('}') && !text.ends_with('\n') {
            true => text.len(),
            false => text.rfind('\n').unwrap_or(0),
        };
        let mut shares = lines(&text[..end]).map(|(_, line)| self.shared_with(line));
        let first_lines: Vec<_> = shares.by_ref().take(2).collect();
        let all = first_lines.iter().copied().chain(shares);
        let last_lines = all
            .skip_while(|it| !closes(it))
            .take_while(|(_, rest)| !rest.is_empty());
        let shortest = last_lines
            .filter(closes)
            .min()
            .or(first_lines.iter().copied().min());
        self.0.truncate(shortest.map_or(0, |(shared, _)| shared));
        let last = self.0.iter_mut().rev();
        for padding in last.take_while(|token| **token == Token::Padding) {
            *padding = Token::Sign(' ');
        }
    }

    fn from_text(mut text: &str) -> Self {
        let mut tokens = Vec::new();
        while let Some(first) = text.chars().next().filter(|_| tokens.len() < MOST_TOKENS) {
            let is_padding = || first == ' ' && after_word(text.trim_start_matches(' ')).is_some();
            let (token, rest) = match after_word(text) {
                Some(rest) => (Token::Word, rest),
                None if is_padding() => (Token::Padding, &text[1..]),
                None => (Token::Sign(first), &text[first.len_utf8()..]),
            };
            tokens.push(token);
            text = rest;
        }
        Self(tokens)
    }

    /// Whether it is more than indentation.
    pub(super) fn has_text(&self) -> bool {
        (self.0.iter()).any(|token| !matches!(token, Token::Sign(' ' | '\t')))
    }

    /// Whether it stands in front of a line that closes a region.
    pub(super) fn precedes_closer(&self, text: &str) -> bool {
        let mut shares = lines(text).map(|(_, line)| self.shared_with(line));
        shares.any(|share| share.0 == self.0.len() && closes(&share))
    }

    /// Takes it off each line of `text` that has it, from the offset `from` on.
    pub(super) fn removals(&self, text: &str, from: usize) -> Vec<Replacement> {
        let text = if self.0.is_empty() { "" } else { &text[from..] };
        let removal = |(at, line): (usize, &str)| {
            let (shared, rest) = self.shared_with(line);
            let start = from + at;
            (shared == self.0.len()).then_some((start..start + line.len() - rest.len(), ""))
        };
        lines(text).filter_map(removal).collect()
    }

    /// How many of its tokens the line starts with, and the rest of the line.
    fn shared_with<'l>(&self, line: &'l str) -> (usize, &'l str) {
        let (mut shared, mut rest) = (0, line);
        for (index, &token) in self.0.iter().enumerate() {
            let after = match token {
                Token::Word => after_word(rest.trim_start_matches(' ')),
                // The space at the end of a blank line is often trimmed.
                Token::Padding | Token::Sign(' ' | '\t') if rest.is_empty() => Some(rest),
                Token::Padding => rest.strip_prefix(' '),
                Token::Sign(sign) => rest.strip_prefix(sign),
            };
            match after {
                Some(after) => (shared, rest) = (index + 1, after),
                // A longer number has less padding.
                None if token == Token::Padding => {}
                None => break,
            }
        }
        (shared, rest)
    }
}
