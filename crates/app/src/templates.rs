//! Programs to start from.

use engine::CaseFormat::{self, Exam, Plain};

pub const LANGUAGES: [&str; 3] = ["python", "cpp", "java"];

pub fn template(language: &str, format: CaseFormat) -> Option<&'static str> {
    match (language, format) {
        ("python" | "pypy", Plain) => Some(include_str!("../templates/plain/solution.py")),
        ("python" | "pypy", Exam) => Some(include_str!("../templates/exam/solution.py")),
        ("cpp", Plain) => Some(include_str!("../templates/plain/solution.cpp")),
        ("cpp", Exam) => Some(include_str!("../templates/exam/solution.cpp")),
        ("java", Plain) => Some(include_str!("../templates/plain/Main.java")),
        ("java", Exam) => Some(include_str!("../templates/exam/Solution.java")),
        _ => None,
    }
}
