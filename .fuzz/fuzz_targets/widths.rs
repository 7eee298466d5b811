#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| site::c_family::check_rewriting(text));
