//! Tokens of the text that the IR keeps unparsed: types, attributes and custom syntax.

/// A word, a sigil with its name, a string, `->`, or one other character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    /// Its byte offset in the scanned text.
    pub(crate) at: usize,
    /// How many brackets are open around it. A bracket is outside itself.
    pub(crate) depth: u32,
}

impl Token<'_> {
    #[inline]
    pub(crate) fn end(&self) -> usize {
        self.at + self.text.len()
    }

    /// Whether an op's `loc(...)` starts here.
    pub(crate) fn starts_location(&self) -> bool {
        self.depth == 0 && self.text == "loc"
    }

    /// Whether it is a bare word or a number.
    #[inline]
    pub(crate) fn is_word(&self) -> bool {
        matches!(self.text.as_bytes(), [b'-', b'0'..=b'9', ..] | [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_', ..])
    }
}

/// The tokens of some text, without its comments.
#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    text: &'a str,
    at: usize,
    open: smallvec::SmallVec<[u8; 16]>,
}

#[inline]
pub(crate) fn tokens(text: &str) -> Tokens<'_> {
    Tokens {
        text,
        at: 0,
        open: smallvec::SmallVec::new(),
    }
}

const SPACE: u8 = 1;
/// Bytes that continue a word or a symbol.
const WORD: u8 = 2;
/// Bytes that continue a value's name or a label.
const NAME: u8 = 4;
/// Bytes that start a bracket, or a token that may hide one.
const MARK: u8 = 8;

const CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < classes.len() {
        classes[byte] = match byte as u8 {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'.' | b'$' | 0x80.. => WORD | NAME,
            b'#' => NAME,
            b'-' => NAME | MARK,
            b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>' => MARK,
            b'"' | b'%' | b'^' | b'/' => MARK,
            other if other.is_ascii_whitespace() => SPACE,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

impl<'a> Tokens<'a> {
    /// The next token that is inside `depth` brackets at most. This makes no tokens of most that it passes.
    #[inline]
    pub(crate) fn next_up_to(&mut self, depth: u32) -> Option<Token<'a>> {
        match self.open.len() > depth as usize {
            true => self.leave_brackets(depth as usize),
            false => self.next(),
        }
    }

    fn leave_brackets(&mut self, depth: usize) -> Option<Token<'a>> {
        let (bytes, mut may_jump) = (self.text.as_bytes(), true);
        loop {
            let is_mark = |&byte: &u8| CLASSES[byte as usize] & MARK != 0;
            let rest = &bytes[self.at..];
            self.at += rest.iter().position(is_mark).unwrap_or(rest.len());
            match bytes[self.at..] {
                [b'{', ..] if may_jump => match braces_len(&bytes[self.at..]) {
                    Some(len) => self.at += len,
                    None => may_jump = false,
                },
                [bracket @ (b'(' | b'[' | b'<'), ..] => {
                    self.open.push(bracket);
                    self.at += 1;
                }
                [b'>', next, ..] if next != b'=' && self.open.len() > depth + 1 => {
                    if self.open.last() == Some(&b'<') {
                        self.open.pop();
                    }
                    self.at += 1;
                }
                _ => match self.next()? {
                    token if token.depth as usize <= depth => return Some(token),
                    _ => {}
                },
            }
        }
    }

    #[inline(always)]
    fn skip(&mut self, class: u8) {
        let (bytes, mut at) = (self.text.as_bytes(), self.at);
        while at < bytes.len() && CLASSES[bytes[at] as usize] & class != 0 {
            at += 1;
        }
        self.at = at;
    }

    #[cold]
    fn skip_comments(&mut self) {
        while let rest @ [b'/', b'/', ..] = &self.text.as_bytes()[self.at..] {
            // A dialect's attribute may hold `//`, as in `#store.uri<file://data>`.
            let follows_colon = self.text[..self.at].ends_with(':');
            if (follows_colon || self.open.last() == Some(&b'<')) && closes_angle(rest) {
                break;
            }
            self.at += memchr::memchr(b'\n', rest).unwrap_or(rest.len());
            self.skip(SPACE);
        }
    }

    fn skip_string(&mut self) {
        let bytes = self.text.as_bytes();
        while let Some(&byte) = bytes.get(self.at) {
            self.at += if byte == b'\\' { 2 } else { 1 };
            if byte == b'"' {
                break;
            }
        }
        self.at = self.at.min(bytes.len());
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        self.skip(SPACE);
        if *bytes.get(self.at)? == b'/' {
            self.skip_comments();
        }
        let (at, depth) = (self.at, self.open.len());
        let first = *bytes.get(at)?;
        self.at += 1;
        match (first, bytes.get(self.at)) {
            _ if CLASSES[first as usize] & WORD != 0 => self.skip(WORD),
            (b'"', _) => self.skip_string(),
            (b'@', Some(b'"')) => {
                self.at += 1;
                self.skip_string();
            }
            (b'-', Some(b'>')) => self.at += 1,
            (b'(' | b'[' | b'{' | b'<', _) => self.open.push(first),
            (b')' | b']' | b'}', _) => while self.open.pop() == Some(b'<') {},
            (b'>', next) if self.open.last() == Some(&b'<') && next != Some(&b'=') => {
                self.open.pop();
            }
            (b'%' | b'^', _) => self.skip(NAME),
            (b'@' | b'#' | b'!', _) | (b'-', Some(b'0'..=b'9')) => self.skip(WORD),
            _ => {}
        }
        let depth = depth.min(self.open.len()) as u32;
        Some(Token {
            text: &self.text[at..self.at],
            at,
            depth,
        })
    }
}

/// The length of the `{...}` that `text` starts with, unless a string or a comment may hide a brace.
/// Readers have matched the other brackets in it.
fn braces_len(text: &[u8]) -> Option<usize> {
    let mut depth = 0;
    let end = memchr::memchr3_iter(b'{', b'}', b'"', text).find(|&at| {
        depth += if text[at] == b'{' { 1 } else { -1 };
        depth == 0 || text[at] == b'"'
    })?;
    (text[end] == b'}' && memchr::memchr(b'/', &text[..end]).is_none()).then_some(end + 1)
}

/// The tokens of `text` that are outside all brackets.
#[inline]
pub(crate) fn outermost_tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut tokens = tokens(text);
    std::iter::from_fn(move || tokens.next_up_to(0))
}

/// Whether a `>` soon closes a bracket that was opened before `text`, on the same line.
pub(crate) fn closes_angle(text: &[u8]) -> bool {
    const FARTHEST: usize = 4096;
    let pairs = text.windows(2).take(FARTHEST);
    let mut depth = 0;
    pairs.take_while(|pair| pair[1] != b'\n').any(|pair| {
        match pair {
            [_, b'<'] => depth += 1,
            [before, b'>'] if *before != b'-' => depth -= 1,
            _ => {}
        }
        depth < 0
    })
}

/// The checks that the line's comments name in `// tenure: ignore[check, ...]`.
pub(crate) fn ignored_checks(line: &str) -> impl Iterator<Item = &str> {
    let lists = line.split("//").skip(1).filter_map(|comment| {
        let directive = comment.trim_start().strip_prefix("tenure:")?;
        Some(
            directive
                .trim_start()
                .strip_prefix("ignore[")?
                .split_once(']')?
                .0,
        )
    });
    lists.flat_map(|names| names.split(',')).map(str::trim)
}

/// Tokens with one of lookahead, for small parsers. Clone it to look further.
#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    next: Option<Token<'a>>,
    rest: Tokens<'a>,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let mut rest = tokens(text);
        Self {
            next: rest.next(),
            rest,
        }
    }

    /// The text of the next token; empty at the end.
    #[inline]
    pub(crate) fn peek(&self) -> &'a str {
        self.next.map_or("", |token| token.text)
    }

    #[inline]
    pub(crate) fn peek_token(&self) -> Option<Token<'a>> {
        self.next
    }

    /// See [`Tokens::next_up_to`].
    #[inline]
    pub(crate) fn next_up_to(&mut self, depth: u32) -> Option<Token<'a>> {
        if self.next?.depth > depth {
            self.next = self.rest.next_up_to(depth);
        }
        self.next()
    }

    #[inline]
    pub(crate) fn next_if(&mut self, wanted: impl FnOnce(&Token<'a>) -> bool) -> Option<Token<'a>> {
        self.next.filter(wanted).and_then(|_| self.next())
    }

    /// Passes the next token if it is `text`.
    #[inline]
    pub(crate) fn eat(&mut self, text: &str) -> bool {
        self.next_if(|token| token.text == text).is_some()
    }
}

impl<'a> Iterator for Cursor<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        std::mem::replace(&mut self.next, self.rest.next())
    }
}

/// The length of the first token of `text`, which starts with it.
#[inline]
pub(crate) fn token_len(text: &str) -> usize {
    match word_len(text) {
        0 => tokens(text).next().map_or(0, |token| token.end()),
        len => len,
    }
}

/// Where the first symbol reference, such as `@f` or `@kernels::@f`, lies outside strings and comments.
#[inline]
pub(crate) fn first_reference(text: &str) -> Option<std::ops::Range<usize>> {
    if let Some(len) = plain_reference_len(text) {
        return Some(0..len);
    }
    let mut tokens = tokens(text);
    let first = loop {
        tokens.at += memchr::memchr3(b'@', b'"', b'/', &text.as_bytes()[tokens.at..])?;
        let token = tokens.next()?;
        if token.text.starts_with('@') {
            break token;
        }
    };
    while let Some(nested) = text[tokens.at..].trim_ascii_start().strip_prefix("::")
        && nested.trim_ascii_start().starts_with('@')
    {
        tokens.at = text.len() - nested.len();
        tokens.next();
    }
    Some(first.at..tokens.at)
}

/// The length of the reference that `text` starts with, if that is one name without quotes.
#[inline]
pub(crate) fn plain_reference_len(text: &str) -> Option<usize> {
    let len = 1 + word_len(text.strip_prefix('@')?);
    let after = text.as_bytes()[len..].trim_ascii_start();
    (len > 1 && !after.starts_with(b"::")).then_some(len)
}

/// How many bytes of a word or a number `text` starts with.
#[inline]
pub(crate) fn word_len(text: &str) -> usize {
    let is_word = |&&byte: &&u8| CLASSES[byte as usize] & WORD != 0;
    text.as_bytes().iter().take_while(is_word).count()
}

/// The name in a reference such as `@f` or `@"a b"`.
#[inline]
pub(crate) fn symbol_name(reference: &str) -> &str {
    unquote(reference.strip_prefix('@').unwrap_or(reference))
}

/// The name in a reference that has no quotes and no `::`.
#[inline]
pub(crate) fn plain_symbol_name(reference: &str) -> Option<&str> {
    let is_word = |byte: u8| CLASSES[byte as usize] & WORD != 0;
    (reference.strip_prefix('@')).filter(|name| name.bytes().all(is_word))
}

/// The names in a reference such as `@kernels::@f`, outermost first.
pub(crate) fn symbol_names(reference: &str) -> impl Iterator<Item = &str> {
    tokens(reference).filter_map(|token| token.text.strip_prefix('@').map(unquote))
}

/// The parts of `text` between the commas that are outside brackets, trimmed.
pub(crate) fn comma_separated(text: &str) -> impl Iterator<Item = &str> {
    let commas = outermost_tokens(text).filter(|token| token.text == ",");
    let mut start = 0;
    commas
        .map(|comma| comma.at)
        .chain([text.len()])
        .filter_map(move |end| {
            let part = text[std::mem::replace(&mut start, end + 1)..end].trim();
            (!part.is_empty()).then_some(part)
        })
}

/// The names and values in a dictionary such as `{a = 1, b}`. A unit attribute's value is `""`.
pub(crate) fn dictionary(text: &str) -> impl Iterator<Item = (&str, &str)> {
    comma_separated(between('{', text, '}')).map(|entry| {
        let (name, rest) = entry.split_at(token_len(entry));
        (
            unquote(name),
            rest.trim_start().trim_start_matches('=').trim_start(),
        )
    })
}

/// The text inside a pair of brackets, or all of it where it has none.
pub(crate) fn between(open: char, text: &str, close: char) -> &str {
    let inside = text
        .strip_prefix(open)
        .and_then(|rest| rest.strip_suffix(close));
    inside.unwrap_or(text)
}

/// The integers in a list such as `array<i32: 1, 0>` or `[1, 0]`.
pub(crate) fn sizes(text: &str) -> impl Iterator<Item = usize> {
    tokens(text).filter_map(|token| Some(token.text.parse::<u32>().ok()? as usize))
}

/// The value of `key = value` in any dictionary or parameter list of `text`; `""` for a bare `key`.
pub(crate) fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    if !text.contains(key) {
        return None;
    }
    let mut tokens = tokens(text).peekable();
    let mut previous = "";
    let key = loop {
        let token = tokens.next()?;
        // A string that is a value, or the name of a record's field, may happen to spell the key.
        let is_string_value = previous == "=" && token.text.starts_with('"');
        let mut is_field = || token.depth > 0 && tokens.peek().is_some_and(|it| it.text == ":");
        if unquote(token.text) == key && !is_string_value && !is_field() {
            break token;
        }
        previous = token.text;
    };
    let Some(equals) = tokens.next_if(|token| token.text == "=") else {
        return Some("");
    };
    let end = match key.depth {
        // Nothing closes a keyword's value in custom syntax, so it is one token and its brackets.
        0 => {
            let mut last = tokens.next()?;
            while let Some(token) = tokens.next_if(|token| {
                let is_attached = token.text == "<" && token.at == last.end();
                token.depth > 0 || is_attached || [">", "]", ")", "}"].contains(&token.text)
            }) {
                last = token;
            }
            last.end()
        }
        depth => {
            let inside =
                |token: &Token| token.depth > depth || token.depth == depth && token.text != ",";
            tokens.take_while(inside).last()?.end()
        }
    };
    Some(text[equals.end()..end].trim())
}

/// A name without the numbers that a printer puts at its end: `%alloc` for `%alloc_3`, and `bb` for `bb2`.
/// Stored fingerprints are made from this, so it must not change.
pub(crate) fn stem(token: &str) -> &str {
    let is_numbering = |c: char| c.is_ascii_digit() || c == '_';
    let stem = token.trim_end_matches(|c| is_numbering(c) || c == '#');
    match token.as_bytes() {
        // `%c0_i32` and `%c0_i32_1` may name the same constant.
        [b'%', ..] => token
            .split(is_numbering)
            .next()
            .unwrap_or(token)
            .trim_end_matches('#'),
        [b'^' | b'#' | b'!', ..] => stem,
        _ if stem == "bb" => stem,
        _ => token,
    }
}

/// The text inside a pair of quotes, or all of it where it has none.
#[inline]
pub(crate) fn unquote(text: &str) -> &str {
    match text.as_bytes() {
        [b'"', .., b'"'] => &text[1..text.len() - 1],
        _ => text,
    }
}

/// What the inside of an MLIR string literal stands for.
pub(crate) fn unescape(mut text: &str) -> String {
    let mut bytes = Vec::with_capacity(text.len());
    while let Some((plain, escape)) = text.split_once('\\') {
        bytes.extend(plain.bytes());
        let hex = escape
            .get(..2)
            .and_then(|digits| u8::from_str_radix(digits, 16).ok());
        let (byte, len) = match (hex, escape.bytes().next()) {
            (Some(byte), _) => (byte, 2),
            (_, Some(b'n')) => (b'\n', 1),
            (_, Some(b't')) => (b'\t', 1),
            (_, Some(byte @ (b'"' | b'\\'))) => (byte, 1),
            _ => (b'\\', 0),
        };
        bytes.push(byte);
        text = &escape[len..];
    }
    bytes.extend(text.bytes());
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The number that `name` spells, if no other name spells it too.
#[inline]
pub(crate) fn plain_number(name: &[u8]) -> Option<u32> {
    if name.len() > 9 || matches!(name, [] | [b'0', _, ..]) {
        return None;
    }
    name.iter().try_fold(0, |number, byte| {
        byte.is_ascii_digit()
            .then(|| number * 10 + u32::from(byte - b'0'))
    })
}

/// The integer that starts an attribute such as `-3 : i64`, `0x10` or `true`.
pub(crate) fn integer(text: &str) -> Option<i64> {
    if let Some(number) = plain_number(text.as_bytes()) {
        return Some(number.into());
    }
    match tokens(text).next()?.text {
        "true" => Some(1),
        "false" => Some(0),
        word => match word.strip_prefix("0x") {
            Some(digits) => i64::from_str_radix(digits, 16).ok(),
            None => word.parse().ok(),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_and_strings_close_no_bracket() {
        let parts: Vec<_> = comma_separated(r#"affine_map<(a, b) -> (a)>, "x,)\"", f32"#).collect();
        assert_eq!(parts, ["affine_map<(a, b) -> (a)>", r#""x,)\"""#, "f32"]);
    }

    #[test]
    fn passing_over_brackets_gives_the_tokens_around_them() {
        let parts = [
            "a", "->", ">=", "%b->", "\"}>\"", "// }\n", "x://y", "(a < b)", "<c>", "{d<{}>}",
            "{\"}\"}", "{// }\n}", "[e > f]",
        ];
        for (one, other) in parts.iter().flat_map(|one| parts.map(|other| (one, other))) {
            let text = format!("t<u<{one} {other}>, ({other}{one})> {{{one}}} z");
            for depth in 0..3 {
                let mut quick = tokens(&text);
                let quick = std::iter::from_fn(|| quick.next_up_to(depth));
                let plain = tokens(&text).filter(|token| token.depth <= depth);
                assert_eq!(Vec::from_iter(quick), Vec::from_iter(plain), "{text}");
            }
        }
    }

    #[test]
    fn a_reference_is_whole_and_in_no_string_or_comment() {
        let text = "\"@no\" a/b // @no\n @outer :: @\"in ner\"(%x) :: @next";
        assert_eq!(
            &text[first_reference(text).unwrap()],
            "@outer :: @\"in ner\""
        );
        assert_eq!(first_reference("\"@no"), None);
    }

    #[test]
    fn escapes_are_those_of_mlir() {
        assert_eq!(unescape(r#"a\\b\"\n\t\C3\A9"#), "a\\b\"\n\t\u{e9}");
    }

    #[test]
    fn a_dictionary_has_quoted_names_and_nested_values() {
        let entries: Vec<_> = dictionary(r#"{"a=b" = {c = 1, d}, e.f}"#).collect();
        assert_eq!(entries, [("a=b", "{c = 1, d}"), ("e.f", "")]);
    }

    #[test]
    fn finds_values_in_dictionaries_and_after_keywords() {
        let text = "%a depth = 3 sizes = [1, 2] <{map = dense<[1, 2]> : tensor<2xi8>, flag}> : i8";
        assert_eq!(value_of(text, "depth"), Some("3"));
        assert_eq!(value_of(text, "sizes"), Some("[1, 2]"));
        assert_eq!(value_of(text, "map"), Some("dense<[1, 2]> : tensor<2xi8>"));
        assert_eq!(value_of(text, "flag"), Some(""));
        assert_eq!(value_of(text, "fla"), None);
    }

    #[test]
    fn a_string_or_a_field_that_spells_a_key_is_none() {
        let text =
            r#"!fir.type<t{size:i32}> {name = "size", size = 4, kind = "target"} constant : i8"#;
        assert_eq!(value_of(text, "size"), Some("4"));
        assert_eq!(value_of(text, "target"), None);
        assert_eq!(value_of(text, "constant"), Some(""));
    }
}
