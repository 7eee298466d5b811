//! The mistakes that people make in turtles.

use super::rules::{Turtle, Turtles};
use crate::kit::Way4::{East, North, South, West};
use crate::kit::*;

pub const MISTAKES: &[Mistake<Turtles>] = &[
    Mistake {
        id: "swims-through-turtles",
        pitfall: Pitfall::Search,
        title: Text::new("Lets a route cross other living turtles", "다른 거북이 있는 칸을 지나는 경로를 씀"),
        says: Text::new(
            "Only coral and fossils block the search. In rule 1 every other living turtle does too.",
            "산호초와 화석만 길을 막습니다. 규칙 1에서는 살아 있는 다른 거북도 모두 길을 막습니다.",
        ),
        rules: &[1],
        forms: &[|rules| rules.blocked_cell = |turtle| if let Turtle::Fossil(at) = turtle { Some(at) } else { None }],
    },
    Mistake {
        id: "swims-through-fossils",
        pitfall: Pitfall::Search,
        title: Text::new("Lets a route cross fossils", "화석이 있는 칸을 지나감"),
        says: Text::new(
            "A turtle that has become a fossil is gone from its cell. In rule 6 it blocks that cell for good.",
            "화석이 된 거북이 칸에서 사라집니다. 규칙 6에서 화석은 그 칸을 끝까지 막습니다.",
        ),
        rules: &[1, 6],
        forms: &[|rules| rules.blocked_cell = |turtle| if let Turtle::Living(at) = turtle { Some(at) } else { None }],
    },
    Mistake {
        id: "wrong-step-order",
        pitfall: Pitfall::TieBreak,
        title: Text::new("Chooses among shortest routes in another order", "최단 경로의 방향 우선순위가 다름"),
        says: Text::new(
            "Another of the shortest routes is taken. In rule 2 the order is right, down, left, up.",
            "최단 경로 가운데 다른 것을 고릅니다. 규칙 2의 우선순위는 오른쪽, 아래, 왼쪽, 위입니다.",
        ),
        rules: &[2],
        forms: &[|rules| rules.ways = [North, South, West, East], |rules| rules.ways = [North, East, South, West]],
    },
    Mistake {
        id: "heat-from-the-pressure",
        pitfall: Pitfall::Counting,
        title: Text::new("Sends out the pressure as heat", "임계치 대신 압력만큼 열기를 냄"),
        says: Text::new(
            "An eruption's heat is the volcano's pressure. In rule 4 it is the threshold P.",
            "분출의 열기를 화산의 압력으로 계산합니다. 규칙 4의 열기는 임계치 P입니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.heat_of = |volcano| volcano.pressure],
    },
    Mistake {
        id: "heat-passes-coral",
        pitfall: Pitfall::Condition,
        title: Text::new("Lets heat pass through coral", "열기가 산호초를 통과함"),
        says: Text::new(
            "A line of heat goes on behind coral. In rule 4 it ends there.",
            "열기가 산호초 너머로도 퍼집니다. 규칙 4에서는 산호초 앞에서 멈춥니다.",
        ),
        rules: &[4],
        forms: &[|rules| rules.stops_the_heat = |_, _| false],
    },
    Mistake {
        id: "chain-cut-short",
        pitfall: Pitfall::Order,
        title: Text::new("Does not follow a chain of eruptions to its end", "연쇄 분출을 끝까지 처리하지 않음"),
        says: Text::new(
            "Heat sets off no volcano, or only those next in the chain. In rule 5 it goes on until no more erupt.",
            "열기로는 분출하지 않거나 한 단계만 이어집니다. 규칙 5에서는 새로 분출하는 화산이 없을 때까지 반복합니다.",
        ),
        rules: &[5],
        forms: &[|rules| rules.most_waves = 1, |rules| rules.most_waves = 2],
    },
    Mistake {
        id: "survives-heat-of-20",
        pitfall: Pitfall::Bounds,
        title: Text::new("Spares a turtle in heat of exactly 20", "열기가 정확히 20일 때 화석이 되지 않음"),
        says: Text::new(
            "A turtle becomes a fossil only above 20. In rule 6 exactly 20 is enough.",
            "열기가 20보다 커야 화석이 됩니다. 규칙 6에서는 20이어도 화석이 됩니다.",
        ),
        rules: &[6],
        forms: &[|rules| rules.deadly_heat = 21],
    },
    Mistake {
        id: "pressure-not-reset",
        pitfall: Pitfall::Leftover,
        title: Text::new("Does not return the pressure to 0", "분출한 화산의 압력을 0으로 만들지 않음"),
        says: Text::new(
            "After an eruption P is subtracted, or the pressure stays. In rule 7 it returns to 0.",
            "분출한 뒤 압력에서 P를 빼거나 압력을 그대로 둡니다. 규칙 7에서는 0이 됩니다.",
        ),
        rules: &[7],
        forms: &[
            |rules| rules.pressure_left = |volcano| volcano.pressure - volcano.threshold,
            |rules| rules.pressure_left = |volcano| volcano.pressure,
        ],
    },
    Mistake {
        id: "wrong-number-of-turns",
        pitfall: Pitfall::Ending,
        title: Text::new("Plays 99 turns, or 101", "99턴이나 101턴까지 진행함"),
        says: Text::new(
            "A turtle that needs exactly 100 turns fails, or one that needs 101 arrives. Turns 1 to 100 are played.",
            "정확히 100턴에 도착하는 거북이 실패하거나 101턴에 도착하는 거북이 성공합니다. 1턴부터 100턴까지 진행해야 합니다.",
        ),
        rules: &[],
        forms: &[|rules| rules.turns = 99, |rules| rules.turns = 101],
    },
];
