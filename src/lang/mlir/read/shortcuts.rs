//! Quick ways over the most common text. Each declines what it is not sure of.
//!
//! A loop over the bytes of a token ends in a mispredicted branch, which is most of a lexer's time.
//! These look at 8 or 16 bytes at once.

use super::cursor::{Cursor, is_name_byte, starts_word};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = 0x80 * EACH_BYTE;

impl<'t> Cursor<'t> {
    #[inline(always)]
    fn eight_bytes(&self, at: usize) -> Option<u64> {
        let bytes = self.text.as_bytes().get(at..at + 8)?;
        Some(u64::from_le_bytes(bytes.try_into().ok()?))
    }

    #[inline(always)]
    pub(super) fn skip_indentation(&mut self) {
        while let Some(bytes) = self.eight_bytes(self.at) {
            let spaces = (bytes ^ (u64::from(b' ') * EACH_BYTE)).trailing_zeros() / 8;
            self.at += spaces as usize;
            if spaces < 8 {
                break;
            }
        }
    }

    /// At a sigil: the number after it and where that ends, if it is a name of up to seven digits.
    #[inline(always)]
    pub(super) fn numbered_name(&self) -> Option<(u32, usize)> {
        let bytes = self.eight_bytes(self.at + 1)?;
        let digits = bytes ^ (u64::from(b'0') * EACH_BYTE);
        let above_nine = (digits.wrapping_add(0x76 * EACH_BYTE) | digits) & HIGH_BITS;
        let len = above_nine.trailing_zeros() / 8;
        if !(1..8).contains(&len)
            || is_name_byte((bytes >> (8 * len)) as u8)
            || len > 1 && digits as u8 == 0
        {
            return None;
        }
        // Neighbouring digits are joined into pairs, then fours, then all eight.
        let mut number = digits << (64 - 8 * len);
        number = (number.wrapping_mul(10) + (number >> 8)) & 0x00ff_00ff_00ff_00ff;
        number = (number.wrapping_mul(100) + (number >> 16)) & 0x0000_ffff_0000_ffff;
        number = number.wrapping_mul(10_000) + (number >> 32);
        Some((number as u32, self.at + 1 + len as usize))
    }

    /// At a sigil: the bytes of the name after it and where that ends, if it is a word of up to 15 bytes.
    /// This is written so that it compiles to vector instructions.
    #[inline(always)]
    pub(super) fn short_word(&self) -> Option<(u128, usize)> {
        let bytes: &[u8; 16] = self.text.as_bytes().get(self.at + 1..)?.first_chunk()?;
        let mut ends = [0; 16];
        for (end, &byte) in ends.iter_mut().zip(bytes) {
            let is_letter = (byte | 0x20).wrapping_sub(b'a') < 26;
            let is_sign = (byte == b'_') | (byte == b'$') | (byte == b'-') | (byte == b'.');
            *end = u8::from(is_letter | is_sign | (byte.wrapping_sub(b'0') < 10)).wrapping_sub(1);
        }
        let ends = u128::from_le_bytes(ends);
        let word = u128::from_le_bytes(*bytes) & ends.checked_sub(1)? & !ends;
        starts_word(bytes[0]).then(|| (word, self.at + 1 + ends.trailing_zeros() as usize / 8))
    }

    /// The text up to the next space, quote or `(`, which is the op's name if it is any known name.
    #[inline(always)]
    pub(super) fn likely_op_name(&self) -> Option<&'t [u8]> {
        let mut end = self.at;
        while end < self.at + 64 {
            let bytes = self.eight_bytes(end)?;
            let low = bytes.wrapping_sub(u64::from(b'(' + 1) * EACH_BYTE) & !bytes & HIGH_BITS;
            if low != 0 {
                end += low.trailing_zeros() as usize / 8;
                let text = self.text.as_bytes();
                return (text[end] != b'$').then(|| &text[self.at..end]);
            }
            end += 8;
        }
        None
    }

    /// The rest of the line, unless that is long.
    #[inline(always)]
    pub(super) fn short_line(&self) -> Option<&'t [u8]> {
        const LONGEST: usize = 512;
        let rest = self.rest();
        let len = memchr::memchr(b'\n', &rest[..rest.len().min(LONGEST)])?;
        Some(rest[..len].trim_ascii_end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_words_end_where_the_plain_reader_ends_them() {
        for (len, next) in (1..18).flat_map(|len| ('\0'..='é').map(move |next| (len, next))) {
            let text = format!("%{}{next}b = memref.alloc()", "a".repeat(len));
            let name = Cursor::new(&text, 0).sigil_name().range();
            let bytes = text[name.clone()].bytes().skip(1).rev();
            let word = bytes.fold(0, |word, byte| word << 8 | u128::from(byte));
            let expected = (name.len() <= 16).then_some((word, name.end));
            assert_eq!(Cursor::new(&text, 0).short_word(), expected, "{text}");
        }
        assert_eq!(Cursor::new("%1a = memref.alloc()", 0).short_word(), None);
    }

    #[test]
    fn numbered_names_are_read_exactly_or_declined() {
        let read = |name: &str| {
            let text = format!("%{name} : index");
            Cursor::new(&text, 0).numbered_name()
        };
        for number in [0, 7, 10, 909, 12_345, 1_000_000, 9_999_999] {
            let name = number.to_string();
            assert_eq!(read(&name), Some((number, name.len() + 1)));
        }
        for name in ["", "07", "1a", "1_", "x1", "12345678", "é"] {
            assert_eq!(read(name), None, "{name}");
        }
    }
}
