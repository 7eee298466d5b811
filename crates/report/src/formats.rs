//! What a program's format means for where it can be submitted.

use base::text::{Text, pattern, text};
use engine::CaseFormat;
use judge::Program;
use judge::languages::Language;

pub fn notes(format: CaseFormat, program: &Program, language: Option<&Language>) -> Vec<Text> {
    let mut notes = Vec::new();
    if format == CaseFormat::Exam {
        notes.push(text!(
            "The program was judged in the exam's format, which the exam and SW Expert Academy want. Baekjoon and Codetree want one case, and its answer alone.",
            "시험 형식으로 채점했습니다. 실제 시험과 SW Expert Academy가 이 형식을 씁니다. 백준과 코드트리에서는 케이스 하나를 읽고 답만 출력해야 합니다."
        ));
    }
    notes.extend(breaches(format, program, language));
    notes
}

/// What the judges of this format refuse.
pub fn breaches(format: CaseFormat, program: &Program, language: Option<&Language>) -> Vec<Text> {
    let wanted = if format == CaseFormat::Exam { "Solution" } else { "Main" };
    let mut notes = Vec::new();
    if let Some(class) = program.classes.iter().find(|class| *class != wanted) {
        notes.push(text!(
            "The class is named {class}. SW Expert Academy, which has this format, wants the name {wanted}.",
            "클래스 이름이 {class}입니다. 이 형식을 쓰는 SW Expert Academy에서는 이름이 {wanted}이어야 합니다."
        ));
    }
    if format == CaseFormat::Exam {
        notes.extend(language.and_then(|language| warning_of_sys(language, &program.code)));
    }
    notes
}

pub fn warning_of_sys(language: &Language, code: &str) -> Option<Text> {
    let imports_it = pattern(r"(?m)(?:^|;)[ \t]*(?:import[ \t]+(?:[\w. \t]+,[ \t]*)*|from[ \t]+)sys\b").is_match(code);
    (language.usual_name.ends_with(".py") && imports_it).then(|| {
        text!(
            "The program has `import sys`, which SW Expert Academy refuses, and the exam is said to. Read with input().",
            "`import sys`가 있습니다. SW Expert Academy에서는 쓸 수 없고, 실제 시험도 같다고 알려져 있습니다. input()으로 읽으세요."
        )
    })
}

#[cfg(test)]
mod tests {
    use judge::languages::PYTHON;

    use super::*;

    #[test]
    fn each_way_to_import_sys_is_seen() {
        for code in
            ["import sys", "import os, sys", "from sys import stdin", "x = 1; import sys as s", "if a:\n    import sys"]
        {
            assert!(warning_of_sys(&PYTHON, code).is_some(), "{code}");
        }
        for code in ["# import sys", "import system", "from os import sysconf"] {
            assert!(warning_of_sys(&PYTHON, code).is_none(), "{code}");
        }
    }
}
