//! What only saves time must change no finding: reading by shapes, checking in place, and nominations.
#![no_main]

use std::sync::LazyLock;

use tenure::report::line;
use tenure::{Checker, Event, Input};

static QUICK: LazyLock<Checker> = LazyLock::new(Checker::new);
static THOROUGH: LazyLock<Checker> = LazyLock::new(|| {
    let builder = Checker::builder().setting("nominate-every-function");
    builder.build().expect("the setting is built in")
});

/// `None` if the text is refused.
fn faults(checker: &Checker, input: Input<&[u8]>) -> Option<Vec<String>> {
    let mut faults = Vec::new();
    for event in checker.check_input(input) {
        if let Event::Fault(fault) = event.ok()? {
            faults.push(line::concise(&fault));
        }
    }
    Some(faults)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = [bytes, b"\n"].concat();
    let expected = faults(&THOROUGH, Input::new("input.mlir", &text));
    // A longer text is read by the shapes of its lines.
    let long = [&text, &[b' '; 1 << 14][..]].concat();
    assert_eq!(faults(&QUICK, Input::new("input.mlir", &long)), expected);
    // Text in place is never freed. The command gives only what starts like IR that way.
    if bytes.len().is_multiple_of(4) && bytes.first().is_some_and(u8::is_ascii_graphic) {
        let text: &[u8] = text.leak();
        let in_place = Input::new("input.mlir", text).in_place(text, || ());
        assert_eq!(faults(&QUICK, in_place), expected);
    }
});
