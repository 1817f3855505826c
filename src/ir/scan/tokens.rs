//! Cutting text into tokens, with the depth of brackets around each.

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
    /// Where the search for the next token starts.
    pub(super) fn offset(&self) -> usize {
        self.at
    }

    /// Goes on from a later offset, which is in no string or comment. The brackets in between are not counted.
    pub(super) fn jump_to(&mut self, offset: usize) {
        self.at = offset;
    }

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

    /// The name may hold a `-`, though not that of a `->`.
    #[inline]
    fn skip_alias(&mut self) {
        self.skip(WORD);
        while let [b'-', next, ..] = self.text.as_bytes()[self.at..]
            && next != b'>'
        {
            self.at += 1;
            self.skip(WORD);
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
            (b'#' | b'!', Some(b'a'..=b'z' | b'A'..=b'Z' | b'_')) => self.skip_alias(),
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

/// How many bytes of a word or a number `text` starts with.
#[inline]
pub(crate) fn word_len(text: &str) -> usize {
    let is_word = |&&byte: &&u8| CLASSES[byte as usize] & WORD != 0;
    text.as_bytes().iter().take_while(is_word).count()
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
