//! Lists and dictionaries, as attributes and types hold them.

use super::{Token, outermost_tokens, token_len, tokens, unquote};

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_and_strings_close_no_bracket() {
        let parts: Vec<_> = comma_separated(r#"affine_map<(a, b) -> (a)>, "x,)\"", f32"#).collect();
        assert_eq!(parts, ["affine_map<(a, b) -> (a)>", r#""x,)\"""#, "f32"]);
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
