//! The memory of functions as text, as JSON, and as a page that draws it.

mod chart;
mod html;
mod text;

pub use html::html;
pub use text::text;

use std::cmp::{Ordering, Reverse};

use crate::memory::{HeldBuffer, Memory, MemoryPlan, OtherBytes, PassPeak, SpaceUsage, Uncounted};
use crate::wording::counted;

/// Said of a function of a log that held something only earlier.
const NOTHING_NOW: &str = "nothing is held after this pass; `--after PASS` shows an earlier dump";
/// Follows a figure that leaves something out.
const AND_MORE: &str = ", and more that is not counted";

/// One object for each function, each on a line.
pub fn json(functions: &[Memory]) -> String {
    let object =
        |memory| serde_json::to_string(memory).expect("strings and numbers always serialise");
    functions.iter().map(|it| object(it) + "\n").collect()
}

/// A number with commas between its thousands.
fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A size in the largest binary unit that it fills, to three figures or so.
fn rounded(bytes: u64) -> String {
    const UNITS: [&str; 7] = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
    let power = bytes.checked_ilog2().unwrap_or(0) / 10;
    let number = format!("{:.1}", bytes as f64 / (1_u64 << (10 * power)) as f64);
    format!(
        "{} {}",
        number.trim_end_matches(".0"),
        UNITS[power as usize]
    )
}

/// A size to the byte, and rounded too if it is large.
fn exact(bytes: u64) -> String {
    match bytes {
        1 => "1 byte".into(),
        0..1024 => format!("{} bytes", grouped(bytes)),
        _ => format!("{} bytes ({})", grouped(bytes), rounded(bytes)),
    }
}

fn title(memory: &Memory) -> String {
    match memory.function.as_str() {
        "" => "top level".into(),
        name => format!("@{name}"),
    }
}

/// A space that has only a number is hard to tell from a size.
fn space_in_words(name: &str) -> String {
    match name.starts_with(|c: char| c.is_ascii_digit()) {
        true => format!("memory space {name}"),
        false => name.into(),
    }
}

fn peak_in_words(space: &SpaceUsage) -> String {
    let more = if space.uncounted.is_empty() {
        ""
    } else {
        AND_MORE
    };
    let at = space.peak_at;
    format!(
        "{} at line {}, {}{more}",
        exact(space.peak_bytes),
        at.line,
        at.op
    )
}

fn least_in_words(space: &SpaceUsage) -> Option<String> {
    (space.least_peak_bytes < space.peak_bytes).then(|| {
        format!(
            "{} if each buffer ended at its last use",
            exact(space.least_peak_bytes)
        )
    })
}

fn other_in_words(other: &OtherBytes) -> &'static str {
    match other.why.as_str() {
        "callee" => "inside the call",
        "left" => "not freed by the call",
        _ => "the op's scratch",
    }
}

fn uncounted_in_words(uncounted: &Uncounted) -> String {
    let subject = uncounted.buffer.as_deref().unwrap_or(uncounted.at.op);
    match uncounted.why.as_str() {
        "dynamic" => format!("the size of {subject} is not known"),
        "loop" => format!("{subject} piles up in a loop, and counts once"),
        "recursive" => "the call is recursive, and does not count".into(),
        _ => "the callee holds more than is counted".into(),
    }
}

/// The parts of a peak, the largest first: the size, name and line of each.
fn parts_of_peak(space: &SpaceUsage) -> Vec<(Option<u64>, &str, u32)> {
    let buffers = space.buffers.iter().filter(|it| it.at_peak);
    let buffers = buffers.map(|it| (it.bytes, it.name.as_str(), it.from.line));
    let others = space.others_at_peak.iter();
    let others = others.map(|it| (Some(it.bytes), other_in_words(it), it.at.line));
    let mut parts: Vec<_> = buffers.chain(others).collect();
    parts.sort_by_key(|&(bytes, _, line)| (Reverse(bytes), line));
    parts
}

fn plan_in_words(plan: &MemoryPlan) -> String {
    let size = plan.bytes.map(|bytes| format!(" in {}", exact(bytes)));
    format!(
        "{}{}; most in use at line {}, {}",
        counted(plan.buffers.len(), "buffer"),
        size.unwrap_or_default(),
        plan.peak_at.line,
        exact(plan.peak_bytes)
    )
}

/// The buffers that are freed late, the latest first.
fn late_frees(space: &SpaceUsage) -> Vec<&HeldBuffer> {
    let mut late: Vec<_> = space
        .buffers
        .iter()
        .filter(|it| it.late_free.is_some())
        .collect();
    late.sort_by_key(|it| Reverse((it.late_free.map(|free| free.ops_late), it.bytes)));
    late
}

fn pass_name(pass: &PassPeak) -> &str {
    pass.pass.as_deref().unwrap_or("(no pass is named)")
}

/// How a pass changed the peak, as `+1,024`; empty if it did not.
fn change(before: Option<&PassPeak>, pass: &PassPeak) -> String {
    let before = before.map_or(pass.peak_bytes, |it| it.peak_bytes);
    match pass.peak_bytes.cmp(&before) {
        Ordering::Greater => format!("+{}", grouped(pass.peak_bytes - before)),
        Ordering::Less => format!("-{}", grouped(before - pass.peak_bytes)),
        Ordering::Equal => String::new(),
    }
}

/// Each pass, with the one before it.
fn steps(memory: &Memory) -> impl Iterator<Item = (Option<&PassPeak>, &PassPeak)> {
    let before = std::iter::once(None).chain(memory.passes.iter().map(Some));
    before.zip(&memory.passes)
}

#[cfg(test)]
mod tests {
    use super::{exact, rounded};

    #[test]
    fn sizes_read_well_at_the_edges_of_their_units() {
        let sizes = [0, 1023, 1024, 1536, 10 << 20, u64::MAX].map(rounded);
        assert_eq!(
            sizes,
            ["0 B", "1023 B", "1 KiB", "1.5 KiB", "10 MiB", "16 EiB"]
        );
        assert_eq!(exact(1_234_567), "1,234,567 bytes (1.2 MiB)");
    }
}
