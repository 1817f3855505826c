//! What strings and numbers stand for.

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_those_of_mlir() {
        assert_eq!(unescape(r#"a\\b\"\n\t\C3\A9"#), "a\\b\"\n\t\u{e9}");
    }
}
