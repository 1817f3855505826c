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
    pub(crate) fn end(&self) -> usize {
        self.at + self.text.len()
    }

    /// Whether it is a bare word or a number.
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

pub(crate) fn tokens(text: &str) -> Tokens<'_> {
    Tokens {
        text,
        at: 0,
        open: smallvec::SmallVec::new(),
    }
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$') || !byte.is_ascii()
}

impl Tokens<'_> {
    fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) {
        self.at += self.text.as_bytes()[self.at..]
            .iter()
            .take_while(|&&byte| wanted(byte))
            .count();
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

    fn next(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        self.skip_while(|byte| byte.is_ascii_whitespace());
        while bytes[self.at..].starts_with(b"//") {
            self.skip_while(|byte| byte != b'\n');
            self.skip_while(|byte| byte.is_ascii_whitespace());
        }
        let (at, depth) = (self.at, self.open.len());
        let first = *bytes.get(at)?;
        self.at += 1;
        match (first, bytes.get(self.at)) {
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
            (b'%' | b'^', _) => self.skip_while(|byte| is_name_byte(byte) || b"-#".contains(&byte)),
            (b'@' | b'#' | b'!', _) | (b'-', Some(b'0'..=b'9')) => self.skip_while(is_name_byte),
            _ if is_name_byte(first) => self.skip_while(is_name_byte),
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

/// The parts of `text` between the commas that are outside brackets, trimmed.
pub(crate) fn comma_separated(text: &str) -> impl Iterator<Item = &str> {
    let commas = tokens(text).filter(|token| token.depth == 0 && token.text == ",");
    let mut start = 0;
    commas
        .map(|comma| comma.at)
        .chain([text.len()])
        .filter_map(move |end| {
            let part = text[std::mem::replace(&mut start, end + 1)..end].trim();
            (!part.is_empty()).then_some(part)
        })
}

/// The value of `key = value` in any dictionary or parameter list of `text`; `""` for a bare `key`.
pub(crate) fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    if !text.contains(key) {
        return None;
    }
    let mut tokens = tokens(text).peekable();
    let key = tokens.find(|token| unquote(token.text) == key)?;
    let Some(equals) = tokens.next_if(|token| token.text == "=") else {
        return Some("");
    };
    let end = match key.depth {
        // Nothing closes a keyword's value in custom syntax, so it is one token and its brackets.
        0 => {
            let first = tokens.next()?;
            let inside =
                |token: &Token| token.depth > 0 || ["<", ">", "]", ")", "}"].contains(&token.text);
            tokens.take_while(inside).last().unwrap_or(first).end()
        }
        depth => {
            let inside =
                |token: &Token| token.depth > depth || token.depth == depth && token.text != ",";
            tokens.take_while(inside).last()?.end()
        }
    };
    Some(text[equals.end()..end].trim())
}

/// The text inside a pair of quotes, or all of it where it has none.
pub(crate) fn unquote(text: &str) -> &str {
    text.strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .unwrap_or(text)
}

/// The integer that starts an attribute such as `-3 : i64`, `0x10` or `true`.
pub(crate) fn integer(text: &str) -> Option<i64> {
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
    fn finds_values_in_dictionaries_and_after_keywords() {
        let text = "%a depth = 3 sizes = [1, 2] <{map = dense<[1, 2]> : tensor<2xi8>, flag}> : i8";
        assert_eq!(value_of(text, "depth"), Some("3"));
        assert_eq!(value_of(text, "sizes"), Some("[1, 2]"));
        assert_eq!(value_of(text, "map"), Some("dense<[1, 2]> : tensor<2xi8>"));
        assert_eq!(value_of(text, "flag"), Some(""));
        assert_eq!(value_of(text, "fla"), None);
    }
}
