//! What is believed of a variable, on made-up runs. A run has 4 steps of 2 phases, and each phase changes the facet.

use std::time::Duration;

use base::plane::{Area, Pos};
use base::text::Text;
use judge::inspector::{Place, PlaceKind};
use judge::record::Record;
use serde_json::{Value, json};

use super::belief::{Inputs, Standing};
use super::facets::{Course, Facet};
use super::picture::{Mark, Picture};
use super::series::Variables;
use super::{Kind, Observations, Point};
use crate::budget::Budget;
use crate::tests::stand_in::Idle;

const MOMENTS: usize = 9;
/// The end of the first phase of step 2.
const FAULT: usize = 3;
static NAME: Text = Text::new("phase", "단계");

/// By the rules. No two moments of any inputs have the same.
fn value(input: usize, moment: usize) -> i64 {
    (100 * (input + 1) + 7 * moment) as i64
}

fn spoilt(input: usize, moment: usize) -> i64 {
    value(input, moment) + if moment >= FAULT { 50_000 } else { 0 }
}

fn board(cell: i64) -> Value {
    json!([[cell, 3], [4, 5]])
}

fn course(kind: Kind, input: usize) -> Course {
    let point = |moment: usize| match moment {
        0 => Point { step: 0, index: 0, phase: None, phases: 1 },
        _ => {
            let index = (moment - 1) % 2;
            Point { step: moment.div_ceil(2) as u64, index, phase: Some((["move", "eat"][index], &NAME)), phases: 2 }
        }
    };
    let side = if kind == Kind::Single { 1 } else { 2 };
    let picture = |moment| {
        let cells = [(0, 0, value(input, moment)), (0, 1, 3), (1, 0, 4), (1, 1, 5)].into_iter().take(side * side);
        Picture::new(cells.map(|(row, column, number)| (Pos::new(row, column), Mark::Number(number))))
    };
    let (area, pictures) = (Area::from_zero(side, side), (0..MOMENTS).map(picture).collect());
    let mut facet = Facet {
        kind,
        title: NAME.clone(),
        is_direction: false,
        area,
        keeps_its_size: true,
        pictures,
        numbers: Vec::new(),
    };
    facet.number_pictures();
    Course {
        moments: (0..MOMENTS).map(point).collect(),
        facets: [("facet".to_owned(), facet)].into(),
        leads: vec![None; MOMENTS],
        is_whole: true,
        ..Course::default()
    }
}

/// The program has one place at its start, and one after each phase. `held` gives its variables for an input and a
/// moment. The inputs that fail come first.
fn observe_within(
    seconds: u64,
    kind: Kind,
    [failing, passing]: [usize; 2],
    held: impl Fn(usize, usize) -> Value,
) -> Observations {
    let standings = [vec![Standing::Failed; failing], vec![Standing::Passed; passing]].concat();
    let courses: Vec<_> = (0..standings.len()).map(|input| course(kind, input)).collect();
    let mut records = Vec::new();
    for input in 0..standings.len() {
        let mut text = String::new();
        for moment in 0..MOMENTS {
            text += &format!("@{} {}\n", moment + 1, if moment == 0 { 2 } else { moment % 2 });
            for (name, value) in held(input, moment).as_object().unwrap() {
                text += &format!(" {name}\t{value}\n");
            }
        }
        records.push(Record(text));
    }
    let places = [1, 2, 3].map(|line| Place { line, kind: PlaceKind::Statement });
    let budget = Budget::new(&Idle, Duration::from_secs(seconds));
    let inputs = Inputs { courses: &courses, standings: &standings };
    super::observe(&inputs, &budget, Variables::new(&records, &places).series()).unwrap()
}

fn observe(kind: Kind, inputs: [usize; 2], held: impl Fn(usize, usize) -> Value) -> Observations {
    observe_within(1, kind, inputs, held)
}

/// On the inputs that are `faulty`, the one variable is wrong from the fault on.
fn lead(
    kind: Kind,
    inputs: [usize; 2],
    faulty: impl Fn(usize) -> bool,
    hold: fn(i64) -> Value,
) -> Option<(u64, &'static str)> {
    let held = |input, moment| json!({"own": hold(if faulty(input) { spoilt } else { value }(input, moment))});
    let point = observe(kind, inputs, held).main?.first_difference()?.moment;
    Some((point.step, point.phase?.0))
}

#[test]
fn a_board_that_differs_only_where_the_answer_is_wrong_gives_its_step_and_phase() {
    assert_eq!(lead(Kind::Board, [3, 4], |input| input < 3, board), Some((2, "move")));
}

#[test]
fn a_board_is_read_through_its_border() {
    let bordered = |cell| json!([[9, 9, 9, 9], [9, cell, 3, 9], [9, 4, 5, 9], [9, 9, 9, 9]]);
    assert_eq!(lead(Kind::Board, [3, 4], |input| input < 3, bordered), Some((2, "move")));
}

#[test]
fn a_few_inputs_prove_nothing() {
    assert_eq!(lead(Kind::Board, [1, 2], |input| input == 0, board), None);
}

#[test]
fn a_difference_that_right_answers_have_too_is_no_lead() {
    assert_eq!(lead(Kind::Board, [4, 8], |input| input % 2 == 0, board), None);
}

#[test]
fn a_board_needs_no_passing_input_but_a_number_does() {
    assert_eq!(lead(Kind::Board, [8, 0], |_| true, board), Some((2, "move")));
    assert_eq!(lead(Kind::Single, [8, 0], |_| true, |number| json!(number)), None);
    assert_eq!(lead(Kind::Single, [4, 5], |input| input < 4, |number| json!(number)), Some((2, "move")));
}

#[test]
fn the_variable_that_holds_the_start_is_preferred_to_a_scratch_one() {
    let held = |input, moment| {
        let own = board(if input < 3 { spoilt } else { value }(input, moment));
        json!({"after": if moment == 0 { json!([[0, 0], [0, 0]]) } else { own.clone() }, "room": own})
    };
    assert_eq!(observe(Kind::Board, [3, 4], held).main.unwrap().origin.name().unwrap(), "room");
}

#[test]
fn the_span_has_each_phase_since_the_board_was_last_seen_right() {
    // The program does both phases of a step at once.
    let held =
        |input, moment: usize| json!({"own": board(if input < 3 { spoilt } else { value }(input, moment / 2 * 2))});
    let difference = observe(Kind::Board, [3, 4], held).main.unwrap().difference.unwrap();
    assert_eq!(difference.phases.iter().map(|(id, _)| *id).collect::<Vec<_>>(), ["move", "eat"]);
}

#[test]
fn a_board_is_right_to_the_end_only_if_it_is_so_on_three_failing_inputs() {
    let right = |input, moment| json!({"own": board(value(input, moment))});
    assert!(observe(Kind::Board, [2, 2], right).main.is_none());
    let seen = observe(Kind::Board, [3, 1], right);
    assert!(!seen.differ() && seen.right_to_the_end == ["own"]);
    assert_eq!(seen.main.unwrap().last_right().unwrap().step, 4);
}

#[test]
fn a_search_that_the_budget_cuts_short_sees_nothing() {
    let held = |input, moment| json!({"own": board(spoilt(input, moment))});
    assert!(observe_within(1, Kind::Board, [8, 0], held).differ());
    assert!(observe_within(0, Kind::Board, [8, 0], held).main.is_none());
}

/// On small boards a list of (row, column) pairs now and then has a board's numbers, and would be blamed.
#[test]
fn a_value_that_is_smaller_than_the_board_is_not_the_board() {
    let observed = |area| {
        let value = super::held::Held::parse("[[1, 1], [1, 2]]");
        let reading = super::readings::Reading::Board { padding: (0, 0), alias: None, hides_lead: false };
        reading.is_too_small(&value, area)
    };
    assert!(observed(Area::from_one(3, 2)) && observed(Area::from_one(2, 3)));
    assert!(!observed(Area::from_one(2, 2)) && !observed(Area::from_one(1, 2)));
}
