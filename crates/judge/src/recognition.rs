//! Tells whether a program is in the exam's format. Many plain ones print a `#` too, so its runs decide where they can.

use std::sync::Arc;
use std::time::Duration;

use base::error::Result;
use base::text::pattern;
use engine::{Batch, Case, CaseFormat, Problem};

use crate::{Execution, Executor, Input, Terms, same_tokens};

/// A program may spin on input that is not meant for it.
const PATIENCE: Duration = Duration::from_secs(2);

pub fn format_of(executor: &dyn Executor, problem: &dyn Problem) -> Result<CaseFormat> {
    let source = executor.program().source.as_ref().map(|source| source.text.as_str());
    if source.is_some_and(|source| !pattern(r#"["'`](?:\s|\\n)*#"#).is_match(source)) {
        return Ok(CaseFormat::Plain);
    }
    let looks_like_it = source.is_some_and(numbers_its_answer);
    let run = |case: &Arc<dyn Case>| executor.run(Input::Case(&**case), Terms::within(PATIENCE), &|| false);
    let [first, second] = engine::examples(problem);
    if !looks_like_it && same_tokens(&run(&second)?.stdout, &second.answer()) {
        return Ok(CaseFormat::Plain);
    }
    let one = Batch::of(vec![Arc::clone(&second)]);
    let alone = run(&one)?;
    let two = Batch::of(vec![Arc::clone(&second), first]);
    if same_tokens(&alone.stdout, &one.answer()) || numbers_in(&alone) == 1 && numbers_in(&run(&two)?) == 2 {
        return Ok(CaseFormat::Exam);
    }
    if !looks_like_it {
        return Ok(CaseFormat::Plain);
    }
    // It may crash or hang before it prints. But if it finds the answer without a count, its # is for debugging.
    let plain = run(&second)?;
    let needs_no_count = plain.succeeded() && plain.stdout.trim_end().ends_with(second.answer().trim());
    Ok(if needs_no_count && numbers_in(&alone) != 1 { CaseFormat::Plain } else { CaseFormat::Exam })
}

fn numbers_in(run: &Execution) -> usize {
    pattern(r"(?m)^[ \t]*#[ \t]*\d").find_iter(&run.stdout).count()
}

/// Whether a line prints a `#` and a variable that is named like a count of cases.
fn numbers_its_answer(source: &str) -> bool {
    pattern(r#"(?i)["'`]#(?:["'`]|%l?d|\$?\{).*\b(?:t|tc|tt|test\w*|case\w*)\b"#).is_match(source)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_before_the_answer_is_told_from_a_wall() {
        for line in ["print(f'#{tc} {ans}')", r##"printf("#%d %d\n", test_case, ans);"##, r##"sb.append("#" + t)"##] {
            assert!(numbers_its_answer(line), "{line}");
        }
        for line in ["if board[r][c] == '#':", "# tc", "print('#' * 20)"] {
            assert!(!numbers_its_answer(line), "{line}");
        }
    }
}
