//! Passing over a record that was read before.
//!
//! Flang spells out every field of a derived type wherever it names the type, as in `!fir.type<point{x:f32,y:f32}>`.
//! That is nine tenths of the text of some files, and comparing it is many times faster than matching its brackets.

use rustc_hash::FxHashMap;

use super::cursor::{Cursor, OpenBrackets, is_name_byte};

/// A record is looked up by so many bytes of the name before its `{`, and of its fields.
const KEY: (usize, usize) = (24, 8);

#[derive(Default)]
pub(super) struct Records<'t> {
    known: FxHashMap<&'t [u8], &'t [u8]>,
    /// Where the last attempt to learn one failed. Another before that would read the same text again.
    failed_at: usize,
}

impl<'t> Records<'t> {
    /// At a `{` inside brackets: moves past its `}`, if nothing between matters to the op around it.
    pub(super) fn skip(&mut self, cursor: &mut Cursor<'t>) -> Option<()> {
        let (bytes, start) = (cursor.text.as_bytes(), cursor.at);
        let key = bytes.get(start.checked_sub(KEY.0)?..start + KEY.1)?;
        is_name_byte(bytes[start - 1]).then_some(())?;
        let record = match self.known.get(key) {
            Some(known) if cursor.rest().starts_with(known) => known,
            _ if start < self.failed_at => return None,
            _ => self.learn(*cursor, key)?,
        };
        cursor.at += record.len();
        Some(())
    }

    fn learn(&mut self, mut cursor: Cursor<'t>, key: &'t [u8]) -> Option<&'t [u8]> {
        let (start, mut open) = (cursor.at, OpenBrackets::new());
        let mut next = Ok(Some(b'{'));
        while matches!(next, Ok(Some(b'{'))) && !cursor.is_at_certain_region() {
            open.push(cursor.at as u32);
            cursor.at += 1;
            next = cursor.next_inside(&mut open);
        }
        let record = cursor.bytes(cursor.since(start));
        // Whether `//` starts a comment depends on the brackets around it.
        if !matches!(next, Ok(None)) || record.contains(&b'/') {
            self.failed_at = cursor.at;
            return None;
        }
        self.known.insert(key, record);
        Some(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is left of each text after the record at its first `{`, with one memory for all.
    fn rests(texts: &[&str]) -> Vec<Option<String>> {
        let texts: Vec<_> = texts.iter().map(|it| format!("{:x>40}{it}", "")).collect();
        let mut records = Records::default();
        let rests = texts.iter().map(|text| {
            let mut cursor = Cursor::new(text, 40);
            records.failed_at = 0;
            records.skip(&mut cursor)?;
            Some(text[cursor.at..].to_owned())
        });
        rests.collect()
    }

    #[test]
    fn a_record_that_only_starts_like_a_known_one_is_read_again() {
        let first = "{field:t<u{a:i8}>}>";
        let found = rests(&[
            first,
            first,
            "{field:t<u{a:i8}>,b:i8}> c",
            "{field:t<u{a:i8}}>",
        ]);
        let found: Vec<_> = found.iter().map(Option::as_deref).collect();
        assert_eq!(found, [Some(">"), Some(">"), Some("> c"), None]);
    }

    #[test]
    fn values_labels_regions_and_comments_are_left_to_the_reader() {
        let texts = [
            "{field: %a}>",
            "{field: ^a}>",
            "{a: {my.op @f}}>",
            "{field: //\n}>",
        ];
        assert_eq!(rests(&texts), [None, None, None, None]);
    }
}
