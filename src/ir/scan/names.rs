//! Symbol references, and the names of values and blocks.

use super::{tokens, unquote, word_len};

/// Where the first symbol reference, such as `@f` or `@kernels::@f`, lies outside strings and comments.
#[inline]
pub(crate) fn first_reference(text: &str) -> Option<std::ops::Range<usize>> {
    if let Some(len) = plain_reference_len(text) {
        return Some(0..len);
    }
    let mut tokens = tokens(text);
    let first = loop {
        let at = tokens.offset();
        tokens.jump_to(at + memchr::memchr3(b'@', b'"', b'/', &text.as_bytes()[at..])?);
        let token = tokens.next()?;
        if token.text.starts_with('@') {
            break token;
        }
    };
    while let Some(nested) = text[tokens.offset()..]
        .trim_ascii_start()
        .strip_prefix("::")
        && nested.trim_ascii_start().starts_with('@')
    {
        tokens.jump_to(text.len() - nested.len());
        tokens.next();
    }
    Some(first.at..tokens.offset())
}

/// The length of the reference that `text` starts with, if that is one name without quotes.
#[inline]
pub(crate) fn plain_reference_len(text: &str) -> Option<usize> {
    let len = 1 + word_len(text.strip_prefix('@')?);
    let after = text.as_bytes()[len..].trim_ascii_start();
    (len > 1 && !after.starts_with(b"::")).then_some(len)
}

/// The name in a reference such as `@f` or `@"a b"`.
#[inline]
pub(crate) fn symbol_name(reference: &str) -> &str {
    unquote(reference.strip_prefix('@').unwrap_or(reference))
}

/// The name in a reference that has no quotes and no `::`.
#[inline]
pub(crate) fn plain_symbol_name(reference: &str) -> Option<&str> {
    (reference.strip_prefix('@')).filter(|name| word_len(name) == name.len())
}

/// The names in a reference such as `@kernels::@f`, outermost first.
pub(crate) fn symbol_names(reference: &str) -> impl Iterator<Item = &str> {
    tokens(reference).filter_map(|token| token.text.strip_prefix('@').map(unquote))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reference_is_whole_and_in_no_string_or_comment() {
        let text = "\"@no\" a/b // @no\n @outer :: @\"in ner\"(%x) :: @next";
        assert_eq!(
            &text[first_reference(text).unwrap()],
            "@outer :: @\"in ner\""
        );
        assert_eq!(first_reference("\"@no"), None);
    }
}
