#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    tenure_fuzz::check_input("input.log", bytes);
    tenure_fuzz::measure("input.log", bytes);
});
