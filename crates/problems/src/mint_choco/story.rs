//! The sentences and scenes of mint-choco.

use super::rules::{Event, MintChoco, totals};
use super::state::{self, letters};
use crate::kit::*;

/// A caption lists this many leaders.
const MOST_LISTED: usize = 5;
/// By the bits of a food.
const PAINTS: [Paint; 7] =
    [Paint::Green, Paint::Orange, Paint::Yellow, Paint::Grey, Paint::Blue, Paint::Red, Paint::Purple];

pub static MORNING: Phase<MintChoco> = Phase {
    id: "morning",
    name: Text::new("Morning", "아침"),
    tell: |_| text!("Every cell gains 1.", "모두의 신앙심이 1 늘어납니다."),
};

pub static NOON: Phase<MintChoco> = Phase {
    id: "noon",
    name: Text::new("Noon", "점심"),
    tell: |&Moment { state: class, .. }| {
        let mut listed: Vec<_> =
            class.leaders.iter().take(MOST_LISTED).map(|&at| format!("{at} B={}", class.faith[at])).collect();
        listed.extend((class.leaders.len() > MOST_LISTED).then(|| "...".to_owned()));
        let listed = listed.join(", ");
        text!("The leaders, in their order: {listed}.", "대표자는 전파 순서대로 {listed}입니다.")
    },
};

pub static EVENING: Phase<MintChoco> = Phase {
    id: "evening",
    name: Text::new("Evening", "저녁"),
    tell: |&Moment { events, .. }| the_first_few(events.iter().map(tell)).expect("there is a leader"),
};

fn tell(event: &Event) -> Text {
    match *event {
        Event::Silenced(at) => text!("{at} does not act.", "{at}의 대표자는 전파하지 않습니다."),
        Event::Acted { from, way, power, converted, swayed, .. } => {
            let result = match (converted, swayed) {
                (0, None) => text!("hits nobody", "당하는 학생이 없습니다"),
                (0, Some(at)) => text!("mixes its food into {at}", "{at}에 약한 전파가 일어납니다"),
                (_, None) => text!("converts {converted}", "{converted}명에게 강한 전파가 일어납니다"),
                (_, Some(at)) => {
                    text!(
                        "converts {converted} and mixes its food into {at}",
                        "{converted}명에게 강한 전파가, {at}에 약한 전파가 일어납니다"
                    )
                }
            };
            text!(
                "{from} goes {way} with power {power}, and {result}.",
                "{from}에서 {way}으로 간절함 {power}만큼 전파해 {result}.",
                way = way.name_on_screen(),
                result = result
            )
        }
    }
}

impl Story for MintChoco {
    const MISTAKES: &[Mistake<Self>] = super::mistakes::MISTAKES;
    const STATE: &[Part<Self>] = state::STATE;
    const COMPACT: &[Part<Self>] = state::COMPACT;

    fn opening(_: &Moment<Self>) -> Text {
        text!("Each cell has one basic food.", "모두 기본 음식 하나를 신봉합니다.")
    }

    fn scene(moment: &Moment<Self>) -> Scene {
        let Moment { rules, state: class, events, .. } = *moment;
        let cell = |at| {
            let food = class.food[at];
            Cell::new(class.faith[at]).named(Text::neutral(letters(food))).painted(PAINTS[usize::from(food) - 1])
        };
        let mut tiles = Tiles::new(Layout::Board, class.food.area, cell);
        tiles.mark(Role::Active, class.leaders.iter().copied());
        if moment.is_in(&NOON) {
            tiles.fence(|at| class.food[at]);
        }
        for event in events {
            if let Event::Acted { from, way, cells, .. } = *event {
                let passed: Vec<_> = (0..=cells).map(|along| from.moved(way, along)).collect();
                tiles.route(Paint::Red, &passed);
            }
        }
        let board = Panel::new("board", text!("Food and faith", "음식과 신앙심"), tiles)
            .key(Key::Role(Role::Active), text!("a leader", "대표자"))
            .key(Key::Wall, text!("between two groups", "그룹의 경계"))
            .key(Key::Arrow(Paint::Red), text!("as far as a leader got", "전파가 닿은 곳"));
        let totals = Variable::new("totals", text!("totals", "음식별 합"), spaced(totals(rules, class)));
        Scene { variables: vec![totals], panels: vec![board] }
    }

    fn figures() -> Vec<Vec<Panel>> {
        let run = Stills::of("3 1\nTCM\nTCM\nTCM\n12 3 9\n1 1 1\n1 1 1\n");
        vec![vec![
            run.after(1, &NOON, text!("Before the leaders act", "전파하기 전")),
            run.after(1, &EVENING, text!("(1, 1) has acted with x = 14", "(1, 1)에서 x = 14로 전파한 뒤")),
        ]]
    }
}
