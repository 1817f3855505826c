//! Where a block's label ends. LLVM prints the name of an IR block without quotes, so it may hold any character.

/// The brackets of a longer label are not matched, which keeps a line of unclosed ones from taking quadratic time.
const LONGEST_LABEL: usize = 4096;

/// The length of the label that starts the text: up to the first of `ends` outside its brackets, or to the text's end.
/// Where the brackets do not match, it is up to the first of `ends`.
pub(super) fn label_len(text: &str, ends: &[&str]) -> usize {
    let bytes = text.as_bytes();
    let is_end = |at: usize| {
        ends.iter()
            .any(|end| bytes[at..].starts_with(end.as_bytes()))
    };
    let (mut angles, mut others) = (0, 0);
    for at in 0..=bytes.len().min(LONGEST_LABEL) {
        if angles <= 0 && others <= 0 && (at == bytes.len() || is_end(at)) {
            return at;
        }
        match bytes.get(at) {
            Some(b'<') => angles += 1,
            Some(b'>') if !bytes[..at].ends_with(b"-") => angles -= 1,
            Some(b'(' | b'[') => others += 1,
            Some(b')' | b']') => others -= 1,
            _ => {}
        }
    }
    (0..bytes.len())
        .find(|&at| is_end(at))
        .unwrap_or(bytes.len())
}

/// The labels in a list of successors.
pub(super) fn labels(list: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(list);
    std::iter::from_fn(move || {
        let text = rest?;
        // Where the last block has no name, the line ends in a comma.
        let named = text.strip_suffix(',').unwrap_or(text);
        let (label, after) = text.split_at(label_len(named, &[", ", ",\t"]));
        rest = after.strip_prefix(',');
        Some(label.trim())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_may_have_no_name() {
        assert_eq!(labels(" , latch,").collect::<Vec<_>>(), ["", "latch", ""]);
    }

    #[test]
    fn a_label_may_hold_commas_and_brackets() {
        for label in [
            "ir-bb<list(u8,null).exit>",
            "ir-bb<Map<K, V>, rest>",
            "ir-bb<f->x, y>",
            "ir-bb<a<b>",
            "ir-bb<a>b>",
            "pair(a, b).body",
            "a,b",
        ] {
            let list = format!(" {label}, ir-bb<next>, {label}");
            assert_eq!(
                labels(&list).collect::<Vec<_>>(),
                [label, "ir-bb<next>", label]
            );
            assert_eq!(label_len(&format!("{label})"), &[", ", ")"]), label.len());
        }
    }
}
