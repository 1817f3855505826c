#![no_main]

use tenure::ir::Language;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tenure_fuzz::check(Language::Sil, bytes));
