//! The functions on strings, with the meanings that Soufflé gives them. Lengths count bytes.

use std::borrow::Cow;

use regex_lite::Regex;

/// It is empty if `start` is outside the text. A negative `length` reaches to the end.
pub fn substring(text: &str, start: i64, length: i64) -> Cow<'_, str> {
    let [start, length] = [start, length].map(|count| count.try_into().unwrap_or(usize::MAX));
    let rest = text.as_bytes().get(start..).unwrap_or_default();
    String::from_utf8_lossy(&rest[..length.min(rest.len())])
}

/// The number that starts `text`: in decimal after any white space, or as `0x1f` or `0b101`.
pub fn leading_number(text: &str) -> Option<i64> {
    let (radix, text) = match text.strip_prefix('-').unwrap_or(text).as_bytes() {
        [b'0', b'x', next, ..] if next.is_ascii_hexdigit() => (16, text),
        [b'0', b'b', b'0' | b'1', ..] => (2, text),
        _ => (10, text.trim_ascii_start()),
    };
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let digits = &unsigned[if radix == 10 { 0 } else { 2 }..];
    let length = digits.find(|character: char| !character.is_digit(radix));
    let magnitude = i128::from_str_radix(&digits[..length.unwrap_or(digits.len())], radix).ok()?;
    (sign * magnitude).try_into().ok()
}

/// A regular expression that must match the whole of a text.
pub fn whole_pattern(pattern: &str) -> Result<Regex, regex_lite::Error> {
    // By itself first, since `a)(b` would be valid between the brackets.
    Regex::new(pattern)?;
    Regex::new(&format!(r"\A(?:{pattern})\z"))
}
