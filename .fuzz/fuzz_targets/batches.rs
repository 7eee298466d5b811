#![no_main]

// The first byte chooses the problem. What is admitted, in either format, reads the same when it is written again.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, input)) = bytes.split_first() else { return };
    let problems = problems::in_order_of_study();
    let problem = problems[usize::from(choice) % problems.len()];
    let Ok(case) = engine::parse_either(problem, input) else { return };
    let again = engine::parse_either(problem, case.text().as_bytes()).expect("it was admitted");
    assert_eq!(again.text(), case.text());
});
