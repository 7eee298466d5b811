//! The sentences and scenes of array-sorting.

use super::{ArraySorting, Rewritten};
use crate::kit::*;

/// A caption spells out a line only up to this length.
const LONGEST_TOLD: usize = 12;

pub static SORT: Phase<ArraySorting> = Phase {
    id: "sort",
    name: Text::new("Sort", "연산"),
    tell: |moment| {
        let Some(Rewritten { is_row, number, old, new }) = moment.events.first() else {
            return text!("The watched cell is read outside the array.", "배열의 범위 밖에 있는 칸을 읽습니다.");
        };
        let Area { rows, columns, .. } = moment.state.array.area;
        let (old, new, before) = (told(old), told(new), old.len());
        if *is_row {
            text!(
                "The array is {rows} x {before}, so its rows are sorted: row {number} goes from {old} to {new}.",
                "배열이 {rows}행 {before}열이므로 R 연산을 합니다({number}번 행: {old} → {new})."
            )
        } else {
            text!(
                "The array is {before} x {columns}, so its columns are sorted: column {number} goes from {old} to {new}.",
                "배열이 {before}행 {columns}열이므로 C 연산을 합니다({number}번 열: {old} → {new})."
            )
        }
    },
};

pub static CHECK: Phase<ArraySorting> = Phase { id: "check", name: Text::new("Check", "확인"), tell: tell_check };

fn told(line: &[i64]) -> String {
    format!("[{}{}]", spaced(line.iter().take(LONGEST_TOLD)), if line.len() > LONGEST_TOLD { " ..." } else { "" })
}

fn tell_check(&Moment { rules, input, state, .. }: &Moment<ArraySorting>) -> Text {
    let Pos { row, column } = (rules.looks_at)(input.watched);
    let seen = match rules.seen(input, state) {
        Some(value) => text!("A[{row}][{column}] is {value}", "A[{row}][{column}]의 값은 {value}입니다"),
        None => text!("A[{row}][{column}] is outside the array", "A[{row}][{column}] 칸은 배열 밖에 있습니다"),
    };
    let ending = match (rules.is_found(input, state), rules.is_over(input, state)) {
        (true, _) => text!(", which is k.", ". k와 같으므로 끝납니다."),
        (_, true) => text!(", and no second is left.", ". 시간이 다 되어 끝납니다."),
        _ => Text::neutral("."),
    };
    Text::join(&[seen, ending], "")
}

fn array_tiles(array: &Grid<i64>) -> Tiles {
    Tiles::new(Layout::Board, array.area, |at| Cell::new(array[at]).painted((array[at] == 0).then_some(Paint::Grey)))
}

fn watched_value(&Moment { rules, input, state, .. }: &Moment<ArraySorting>) -> String {
    rules.seen(input, state).map_or("-".to_owned(), |value| value.to_string())
}

impl Story for ArraySorting {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;

    fn opening(moment: &Moment<Self>) -> Text {
        text!("At the start {check}", "처음에 {check}", check = tell_check(moment))
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { rules, input, state, .. } = *moment;
        let mut tiles = array_tiles(&state.array);
        for &Rewritten { is_row, number, .. } in moment.events {
            let is_on_line = |at: &Pos| number as i64 == if is_row { at.row } else { at.column };
            tiles.mark(Role::Changed, state.array.positions().filter(is_on_line));
        }
        tiles.mark(Role::Counted, Some((rules.looks_at)(input.watched)).filter(|&at| state.array.contains(at)));
        let array = Panel::new("board", Text::new("Array", "배열"), tiles)
            .key(Key::Role(Role::Counted), Text::neutral("A[r][c]"))
            .key(Key::Role(Role::Changed), Text::new("the line in the sentence", "설명에 나온 줄"))
            .key(Key::Cell(Paint::Grey), Text::new("filled with 0", "0으로 채운 칸"));
        let variables = vec![
            Variable::new("seconds", Text::new("seconds", "시간"), state.seconds),
            Variable::new("seen", Text::neutral("A[r][c]"), watched_value(moment)),
            Variable::new("wanted", Text::neutral("k"), input.wanted),
        ];
        Scene { variables, panels: vec![array] }
    }

    fn state(moment: &Moment<Self>) -> Value {
        json!({"array": moment.state.array})
    }

    fn compact(moment: &Moment<Self>) -> String {
        let Area { rows, columns, .. } = moment.state.array.area;
        format!("{rows} {columns} {}", watched_value(moment))
    }
}
