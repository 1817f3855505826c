//! Integers, and the builtin types of numbers.

use super::{plain_number, token_len};

/// What follows the letters that start the name of an integer or floating-point type.
#[inline]
fn after_type_letters(name: &str) -> Option<&str> {
    let mut prefixes = ["i", "si", "ui", "f", "bf", "tf"].iter();
    prefixes.find_map(|prefix| name.strip_prefix(prefix))
}

/// Whether the word starts as the name of an integer or floating-point type does.
#[inline]
pub(crate) fn is_number_type(word: &str) -> bool {
    after_type_letters(word).is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()))
}

/// The width of a builtin integer or floating-point type, such as `ui4` or `f8E4M3FN`.
pub(crate) fn scalar_bits(name: &str) -> Option<u32> {
    after_type_letters(name)?.split('E').next()?.parse().ok()
}

/// The number and the type in `-3 : i64`, `0x10` or `true`. The type is empty where none is written.
#[inline]
pub(crate) fn integer_and_type(text: &str) -> Option<(i128, &str)> {
    let text = text.trim_ascii();
    let (word, rest) = text.split_at(token_len(text));
    let digits = word.strip_prefix('-').unwrap_or(word);
    let magnitude: i128 = match (word, digits.strip_prefix("0x")) {
        ("true", _) => 1,
        ("false", _) => 0,
        (_, Some(hex)) => u64::from_str_radix(hex, 16).ok()?.into(),
        (_, None) => digits.parse::<u64>().ok()?.into(),
    };
    let sign = if digits.len() < word.len() { -1 } else { 1 };
    let written = match rest.trim_ascii_start() {
        rest if rest.is_empty() || rest.starts_with("//") => "",
        rest => rest.strip_prefix(':')?.trim_ascii_start(),
    };
    Some((sign * magnitude, written))
}

/// What a number is once it has that type, so that the same bits always give the same number.
///
/// As MLIR prints it, a signless type reads it with a sign, but `i1` as 0 or 1. A type that is not known leaves it
/// as it is. `None` for a floating-point type, and where it does not fit in 64 bits with a sign.
#[inline]
pub(crate) fn in_type(number: i128, name: &str) -> Option<i64> {
    let (width, has_sign) = match name.as_bytes() {
        b"index" | b"i64" => ("64", true),
        b"i1" => ("1", false),
        [b'i', ..] => (&name[1..], true),
        [sign @ (b's' | b'u'), b'i', ..] => (&name[2..], *sign == b's'),
        _ if is_number_type(name) => return None,
        _ => ("", true),
    };
    let wrapped = match width.parse::<u32>() {
        Ok(bits @ 1..=64) if has_sign => number << (128 - bits) >> (128 - bits),
        Ok(bits @ 0..=64) => number & ((1 << bits) - 1),
        _ => number,
    };
    wrapped.try_into().ok()
}

/// The integer that an attribute such as `-3 : i64`, `0x10` or `true` is.
pub(crate) fn integer(text: &str) -> Option<i64> {
    if let Some(number) = plain_number(text.as_bytes()) {
        return Some(number.into());
    }
    let (number, written) = integer_and_type(text)?;
    in_type(number, written)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_integer_is_read_in_its_type() {
        for (text, number) in [
            ("4294967295", Some(4294967295)),
            ("4294967295 : i32", Some(-1)),
            ("4294967295 : ui32", Some(4294967295)),
            ("0xFF:si8", Some(-1)),
            ("-0x10 : i8", Some(-16)),
            ("-1 : i1", Some(1)),
            ("0 : i0", Some(0)),
            ("true", Some(1)),
            ("300 : !my.int", Some(300)),
            ("18446744073709551615 : i64", Some(-1)),
            ("18446744073709551615 : index", Some(-1)),
            ("18446744073709551615 : ui64", None),
            ("18446744073709551615 : i128", None),
            ("18446744073709551615", None),
            ("0x7F800000 : f32", None),
            ("4 + %n", None),
            ("", None),
        ] {
            assert_eq!(integer(text), number, "{text}");
        }
    }
}
