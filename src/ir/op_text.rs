//! Looking up an op's attributes, keywords and symbols in its text.

use super::scan::Token;
use super::{Form, Function, OpId, Operand, Span, scan};

/// A symbol reference, and where it stands in its op.
pub(crate) struct PlacedReference<'f> {
    pub(crate) span: Span,
    /// The last word before it that a `=` follows, or `""`.
    pub(crate) attribute: &'f str,
    /// Whether it is a part of the op's custom syntax: outside `{}` and `<>`.
    pub(crate) is_in_syntax: bool,
}

impl Function {
    /// The op's name as written, with its quotes in generic form.
    #[inline]
    pub(crate) fn name_span(&self, op: OpId) -> Span {
        let start = self[op].name_at;
        match self[op].name_len {
            0 => self.token_span(op, start),
            len => Span {
                start,
                end: start + u32::from(len),
            },
        }
    }

    /// The stretches of the op's text after its name and outside its regions.
    #[inline]
    pub(crate) fn own_text(&self, op: OpId) -> impl Iterator<Item = Span> {
        self.stretches(op, self.name_span(op).end)
    }

    #[inline]
    fn stretches(&self, op: OpId, mut start: u32) -> impl Iterator<Item = Span> {
        let (end, mut next_region) = (self[op].span.end, self[op].first_region);
        std::iter::from_fn(move || {
            while let Some(region) = next_region.map(|region| &self[region]) {
                let stretch = Span {
                    start,
                    end: region.span.start,
                };
                (start, next_region) = (start.max(region.span.end), region.next);
                if !stretch.is_empty() {
                    return Some(stretch);
                }
            }
            let last = Span {
                start: std::mem::replace(&mut start, end),
                end,
            };
            (!last.is_empty()).then_some(last)
        })
    }

    /// In custom syntax, the text from the token after the op's name to its first region or its end, and its start.
    #[inline]
    fn head(&self, op: OpId) -> Option<(u32, &str)> {
        let node = &self[op];
        let start = node.name_at + u32::from(node.name_len);
        let end = (node.first_region).map_or(node.span.end, |it| self[it].span.start);
        (node.form == Form::Custom && node.name_len > 0).then_some(())?;
        Some((start + 1, self.text(Span { start, end }).strip_prefix(' ')?))
    }

    /// The first of [`Self::words`], if it is right after the name, as the number of a constant is.
    #[inline]
    pub(crate) fn leading_word(&self, op: OpId) -> Option<&str> {
        let (_, text) = self.head(op)?;
        let starts_word = text.as_bytes().first()?.is_ascii_alphanumeric();
        starts_word.then(|| &text[..scan::word_len(text)])
    }

    /// The first of [`Self::symbol_references`], if it is a plain name right after that of the op, as a callee is.
    #[inline]
    pub(crate) fn leading_reference(&self, op: OpId) -> Option<&str> {
        let (_, text) = self.head(op)?;
        Some(&text[..scan::plain_reference_len(text)?])
    }

    /// The same, if the op has no other.
    #[inline]
    pub(crate) fn only_reference(&self, op: OpId) -> Option<&str> {
        let (_, text) = self.head(op)?;
        let (reference, rest) = text.split_at(scan::plain_reference_len(text)?);
        (self[op].first_region.is_none() && memchr::memchr(b'@', rest.as_bytes()).is_none())
            .then_some(reference)
    }

    /// What one of the op's outermost pairs of square brackets holds, if only names, numbers and such pairs come first.
    pub(crate) fn plain_brackets(&self, op: OpId, mut number: usize) -> Option<Span> {
        let ((start, text), mut open) = (self.head(op)?, None);
        for (at, byte) in (start..).zip(text.bytes()) {
            match (byte, open) {
                (b'[', None) => open = Some(at + 1),
                (b']', Some(start)) if number == 0 => return Some(Span { start, end: at }),
                (b']', Some(_)) => (open, number) = (None, number - 1),
                (b' ' | b',' | b'%' | b'_' | b'#', _) => {}
                _ if byte.is_ascii_alphanumeric() => {}
                _ => return None,
            }
        }
        None
    }

    /// Whether `part` is written anywhere in the op outside its regions, which shows without tokens.
    #[inline]
    pub(crate) fn spells(&self, op: OpId, part: &str) -> bool {
        (self.stretches(op, self[op].name_at)).any(|stretch| self.text(stretch).contains(part))
    }

    /// The tokens of [`Self::own_text`], with offsets that compare with those of operands.
    #[inline]
    pub(crate) fn own_tokens(&self, op: OpId) -> impl Iterator<Item = Token<'_>> {
        self.own_tokens_up_to(op, u32::MAX)
    }

    /// Those that are inside `depth` brackets at most.
    #[inline]
    pub(crate) fn own_tokens_up_to(&self, op: OpId, depth: u32) -> impl Iterator<Item = Token<'_>> {
        let (mut stretches, mut tokens, mut start) = (self.own_text(op), scan::tokens(""), 0);
        std::iter::from_fn(move || {
            loop {
                if let Some(token) = tokens.next_up_to(depth) {
                    return Some(Token {
                        at: token.at + start,
                        ..token
                    });
                }
                let stretch = stretches.next()?;
                (tokens, start) = (scan::tokens(self.text(stretch)), stretch.start as usize);
            }
        })
    }

    /// The text of an attribute or property; `""` for a unit attribute or a bare keyword.
    pub(crate) fn attribute(&self, op: OpId, name: &str) -> Option<&str> {
        // Most ops lack it, which shows without finding the end of their names.
        (self[op].name_len > 0 || self.spells(op, name)).then_some(())?;
        self.own_text(op)
            .find_map(|stretch| scan::value_of(self.text(stretch), name))
    }

    /// The entries of the op's attribute and property dictionaries, with `""` as the text of a unit attribute.
    pub(crate) fn attributes(&self, op: OpId) -> impl Iterator<Item = (&str, &str)> {
        // The depth and the end of the open dictionary's `{`.
        let (mut open, mut previous) = (None, None::<Token>);
        let dictionaries = self.own_tokens(op).filter_map(move |token| {
            // The `<` of properties follows no name, unlike that of a type or an attribute.
            let opens_properties = |angle: Token| {
                let before = self.text(Span::new(angle.at - 1, angle.at));
                angle.text == "<" && angle.depth == 0 && !before.starts_with(char::is_alphanumeric)
            };
            let before = previous.replace(token);
            match (token.text, open) {
                ("{", None) if token.depth == 0 || before.is_some_and(opens_properties) => {
                    open = Some((token.depth, token.end()));
                }
                ("}", Some((depth, start))) if token.depth == depth => {
                    open = None;
                    return Some(self.text(Span::new(start, token.at)));
                }
                _ => {}
            }
            None
        });
        let entries = dictionaries.flat_map(scan::comma_separated);
        entries.filter_map(|entry| {
            let mut tokens = scan::tokens(entry);
            let name = scan::unquote(tokens.next()?.text);
            match tokens.next() {
                Some(equals) if equals.text == "=" => Some((name, entry[equals.end()..].trim())),
                Some(_) => None,
                None => Some((name, "")),
            }
        })
    }

    /// The op's text after the name of one of its operands.
    #[inline]
    pub(crate) fn text_after(&self, op: OpId, operand: &Operand) -> &str {
        // After an edit, the text may still have the name of an earlier operand.
        let start = match self.unusual().last_edit {
            None => operand.at + self[operand.value].name.range().len() as u32,
            Some(_) => self.operand_span(op, operand).end,
        };
        let end = self[op].span.end.max(start);
        self.text(Span { start, end })
    }

    /// The [references](Self::symbol_references) before the op's first `$Type`, which holds words such as `@owned`.
    pub(crate) fn placed_references(&self, op: OpId) -> impl Iterator<Item = PlacedReference<'_>> {
        let (mut spans, mut tokens) = (self.symbol_references(op), self.own_tokens(op));
        let (mut bracket, mut attribute, mut previous) = ("", "", "");
        let is_custom = self[op].form == Form::Custom;
        std::iter::from_fn(move || {
            let span = spans.next()?;
            loop {
                let token = tokens.next()?;
                match token.text.as_bytes()[0] {
                    b'$' if token.depth == 0 => return None,
                    b'=' => attribute = scan::unquote(previous),
                    _ if token.depth == 0 => bracket = token.text,
                    _ => {}
                }
                previous = token.text;
                if token.at >= span.start as usize {
                    return Some(PlacedReference {
                        span,
                        attribute,
                        is_in_syntax: is_custom && !["{", "<"].contains(&bracket),
                    });
                }
            }
        })
    }

    /// Each symbol reference in the op's own text, such as `@f` or `@kernels::@f`.
    #[inline]
    pub(crate) fn symbol_references(&self, op: OpId) -> impl Iterator<Item = Span> {
        let (mut stretches, mut rest) = (self.stretches(op, self[op].name_at), Span::default());
        std::iter::from_fn(move || {
            loop {
                match scan::first_reference(self.text(rest)) {
                    Some(found) => {
                        let start = rest.start as usize;
                        rest.start += found.end as u32;
                        return Some(Span::new(start + found.start, start + found.end));
                    }
                    None => rest = stretches.next()?,
                }
            }
        })
    }

    /// The op's bare words and numbers outside brackets.
    pub(crate) fn words(&self, op: OpId) -> impl Iterator<Item = &str> {
        let outermost = self.own_tokens_up_to(op, 0);
        outermost.filter(Token::is_word).map(|token| token.text)
    }

    /// The op's text from its last `loc` on.
    pub(crate) fn location_text(&self, op: OpId) -> Option<&str> {
        let text = self.text(self.own_text(op).last()?);
        Some(
            &text[scan::outermost_tokens(text)
                .filter(Token::starts_location)
                .last()?
                .at..],
        )
    }

    /// How many operands each group of an op in generic form has.
    pub(crate) fn segment_sizes(&self, op: OpId) -> Option<impl Iterator<Item = usize>> {
        let names = ["operandSegmentSizes", "operand_segment_sizes"];
        names
            .iter()
            .find_map(|name| self.attribute(op, name))
            .map(scan::sizes)
    }

    /// The types after the op's `:`, in order, on both sides of any arrow.
    pub(crate) fn written_types(&self, op: OpId) -> impl Iterator<Item = &str> {
        let text = match self[op].types_at {
            0 => "",
            colon => self.text(Span {
                start: colon + 1,
                end: self[op].span.end,
            }),
        };
        let mut tokens = scan::tokens(text);
        // 1 inside the parentheses of a list.
        let mut depth = 0;
        std::iter::from_fn(move || {
            let mut found: Option<(usize, usize)> = None;
            while let Some(token) = tokens.next_up_to(depth) {
                match (token.text, token.depth) {
                    _ if token.starts_location() => tokens = scan::tokens(""),
                    ("(", 0) if found.is_none() => depth = 1,
                    (")", 0) if depth == 1 => depth = 0,
                    ("->" | "to" | "into", 0) => {}
                    (",", own) if own == depth => {}
                    _ => {
                        found.get_or_insert((token.at, 0)).1 = token.end();
                        continue;
                    }
                }
                if found.is_some() {
                    break;
                }
            }
            found.map(|(start, end)| &text[start..end])
        })
    }

    /// The position of the parameter, the name and the value of each attribute of the function's parameters.
    /// A declaration has them too.
    pub(crate) fn parameter_attributes(&self) -> impl Iterator<Item = (u32, &str, &str)> {
        let list = match self[OpId::ROOT].form {
            Form::Custom => self.own_text(OpId::ROOT).next().map(|span| self.text(span)),
            _ => self.attribute(OpId::ROOT, "arg_attrs"),
        };
        let list = list.filter(|list| list.contains('{')).unwrap_or_default();
        let mut tokens = scan::tokens(list);
        let inside = std::iter::from_fn(move || tokens.next_up_to(1))
            .skip_while(|token| token.depth == 0)
            .take_while(|token| token.depth > 0);
        let (mut position, mut open) = (0, 0);
        let dictionaries = inside
            .filter(|token| token.depth == 1)
            .filter_map(move |token| {
                match token.text {
                    "," => position += 1,
                    "{" => open = token.at,
                    "}" => return Some((position, &list[open..token.end()])),
                    _ => {}
                }
                None
            });
        dictionaries.flat_map(|(position, text)| {
            scan::dictionary(text).map(move |(name, value)| (position, name, value))
        })
    }

    /// The token of the op that starts at `at`, such as the use `%r#1`.
    #[inline]
    pub(crate) fn token_span(&self, op: OpId, at: u32) -> Span {
        let rest = self.text(Span {
            start: at,
            end: self[op].span.end.max(at),
        });
        let len = scan::token_len(rest);
        Span {
            start: at,
            end: at + len as u32,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::{Name, Source};

    /// A function whose root is `my.op`, followed by `rest`.
    fn op_with(rest: &str) -> Function {
        let source = Source::new("", format!("my.op{rest}"));
        let end = source.text().len() as u32;
        let mut function = Function::new(source.into(), Name::new("my.op"), Form::Custom, 0);
        (function[OpId::ROOT].span.end, function[OpId::ROOT].name_len) = (end, 5);
        function
    }

    #[test]
    fn the_quick_ways_give_what_tokens_give_or_nothing() {
        let parts = [
            "", " ", "@f", "@\"a b\"", "::", " :: @g", "12", "-3", "1.5e", "x", "%a#1", "[0, %b]",
            "[[1]]", "(", "\"[@\"", "// [@\n",
        ];
        let (op, mut answers) = (OpId::ROOT, [0; 4]);
        for (first, second) in parts.iter().flat_map(|it| parts.map(|other| (it, other))) {
            for third in parts {
                let function = op_with(&format!(" {first}{second} {third}"));
                let references = function.placed_references(op).filter(|it| it.is_in_syntax);
                let references = Vec::from_iter(references.map(|it| function.text(it.span)));
                let opens = |token: &Token| token.depth == 0 && token.text == "[";
                let second_pair = function.own_tokens(op).filter(opens).nth(1);
                let agreements = [
                    (function.leading_word(op)).map(|it| Some(it) == function.words(op).next()),
                    (function.leading_reference(op)).map(|it| Some(&it) == references.first()),
                    (function.only_reference(op)).map(|it| [it] == *references),
                    (function.plain_brackets(op, 1))
                        .map(|it| Some(it.start as usize) == second_pair.map(|open| open.end())),
                ];
                assert!(
                    !agreements.contains(&Some(false)),
                    "{}",
                    function.whole_text()
                );
                for (count, agreement) in answers.iter_mut().zip(agreements) {
                    *count += usize::from(agreement.is_some());
                }
            }
        }
        assert!(!answers.contains(&0));
    }
}
