#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| simjudge::fuzzing::check_output(text));
