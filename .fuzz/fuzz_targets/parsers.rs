#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| simjudge::fuzzing::check_parsers(bytes));
