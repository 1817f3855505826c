#![no_main]

use tenure::ir::Language;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    tenure_fuzz::check(Language::Mlir, bytes);
    tenure_fuzz::measure("input.mlir", bytes);
    // A longer text is read by the shapes of its lines.
    if bytes.len().is_multiple_of(4) {
        tenure_fuzz::check(Language::Mlir, &[bytes, &[b' '; 1 << 14]].concat());
    }
});
