#![no_main]

use tenure::Checker;
use tenure::ir::Language;

const SAMPLE: &str = include_str!("../../tests/reading/header-arguments.mlir");

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Checker::builder().dialect("input.toml", text).build() {
        Ok(checker) => tenure_fuzz::check_with(&checker, Language::Mlir, SAMPLE),
        Err(error) => drop(error.to_string()),
    }
});
