//! The kinds of mistake that recur from problem to problem.

use base::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pitfall {
    TieBreak,
    AtOnce,
    Bounds,
    Order,
    Direction,
    Leftover,
    Ending,
    Search,
    Counting,
    Condition,
    Reading,
    /// No catalogued mistake has this. It stands for a time-out.
    Time,
}

impl Pitfall {
    pub fn name(self) -> Text {
        match self {
            Self::TieBreak => Text::new("Tie-breaks", "우선순위"),
            Self::AtOnce => Text::new("Simultaneous moves", "동시에 일어나는 변화"),
            Self::Bounds => Text::new("Bounds and off-by-one", "경계와 범위"),
            Self::Order => Text::new("The order of the work", "처리 순서"),
            Self::Direction => Text::new("Directions and rotations", "방향과 회전"),
            Self::Leftover => Text::new("State that is not updated or reset", "갱신과 초기화"),
            Self::Ending => Text::new("Endings and special cases", "종료 조건과 예외"),
            Self::Search => Text::new("What a search reaches", "탐색 범위"),
            Self::Counting => Text::new("Counting and arithmetic", "세기와 계산"),
            Self::Condition => Text::new("A condition of the rules", "놓친 조건"),
            Self::Reading => Text::new("Input and output", "입력과 출력"),
            Self::Time => Text::new("Time-outs", "시간 초과"),
        }
    }

    /// A habit that prevents it.
    pub fn advice(self) -> Text {
        match self {
            Self::TieBreak => Text::new(
                "Collect all the candidates, and compare them by one tuple in the statement's order.",
                "후보를 모두 모은 뒤, 문제에 적힌 순서대로 만든 튜플 하나로 비교하세요.",
            ),
            Self::AtOnce => Text::new(
                "Read from the old state, write to a new one, and exchange them when all have moved.",
                "이전 상태에서 읽고 새 상태에 쓴 뒤, 모두 끝났을 때 바꾸세요.",
            ),
            Self::Bounds => Text::new(
                "For each comparison and range, try the first value, the last, and the one that is just equal.",
                "비교와 범위마다 첫 값, 마지막 값, 딱 같은 값을 넣어 보세요.",
            ),
            Self::Order => Text::new(
                "Write one function for each phase, and call them in the statement's order.",
                "단계마다 함수를 하나씩 만들고, 문제에 적힌 순서대로 호출하세요.",
            ),
            Self::Direction => Text::new(
                "Copy the statement's direction codes into one table, and try each rotation on a small numbered grid.",
                "문제의 방향 번호를 표 하나에 그대로 옮기고, 회전은 번호를 채운 작은 격자로 확인하세요.",
            ),
            Self::Leftover => Text::new(
                "For each variable, decide when it changes and when it starts afresh: each move, each turn or each case.",
                "변수마다 언제 바뀌고 언제 초기화되는지(이동, 턴, 테스트 케이스) 정해 두세요.",
            ),
            Self::Ending => Text::new(
                "Try a run that ends at once, one that ends in its last turn, and one with nothing to choose from.",
                "바로 끝나는 입력, 마지막 턴에 끝나는 입력, 고를 대상이 없는 입력을 넣어 보세요.",
            ),
            Self::Search => Text::new(
                "Before you search, write down which cells or choices are allowed, and what stops the search.",
                "탐색하기 전에 갈 수 있는 칸이나 선택지와, 탐색을 막는 것을 적어 보세요.",
            ),
            Self::Counting => Text::new(
                "Work one turn out on paper, and check that each thing counts exactly once.",
                "한 턴을 손으로 계산해 보고, 빠뜨리거나 두 번 센 것이 없는지 확인하세요.",
            ),
            Self::Condition => Text::new(
                "Read the statement again when you have finished, and find each condition in your code.",
                "구현을 마친 뒤 문제를 다시 읽으면서, 조건마다 코드의 어디에 있는지 찾아보세요.",
            ),
            Self::Reading => Text::new(
                "Print what you have read once, and hold your output against the example letter by letter.",
                "읽은 값을 한 번 출력해 보고, 내 출력을 예제와 한 글자씩 비교하세요.",
            ),
            Self::Time => Text::new(
                "Multiply the largest sizes before you write a loop, and check that every loop can end.",
                "반복문을 쓰기 전에 최대 크기를 곱해 보고, 모든 반복이 끝날 수 있는지 확인하세요.",
            ),
        }
    }
}
