//! discs: concentric discs turn, and equal neighbours on them are erased.

mod fast;
mod mistakes;
mod shapes;
mod story;

use std::cmp::Ordering;

use crate::kit::*;

pub const PROBLEMS: &[&dyn Problem] = &[&Declared::<Discs>::simulation(&FACTS)];

static FACTS: Facts = Facts {
    id: "discs",
    number: 17822,
    title: Text::new("Turning discs", "원판 돌리기"),
    level: League::Gold.rank(2),
    topics: &[Topic::Rotation],
    sibling: None,
    milliseconds: 1000,
    megabytes: 512,
    statement: &[statement!()],
    examples: ["3 4 1\n7 2 9 7\n5 9 3 8\n1 6 9 4\n2 0 1\n", "4 3 2\n4 9 1\n6 2 8\n3 7 5\n9 2 4\n2 1 2\n3 0 1\n"],
    tests: shapes::TESTS,
    compact: Text::new("every number, disc by disc, with 0 for a gap", "원판 순서대로 모든 수(빈자리는 0)"),
    state: &[
        ("discs", "From the innermost, each disc's numbers from position 1, with 0 for a gap"),
        ("sum", "Their sum"),
    ],
};

const N: Field = Field::size("N", 2..=50, "number of discs", "원판의 개수");
const M: Field = Field::size("M", 2..=50, "numbers on a disc", "원판 하나에 적힌 수의 개수");
const T: Field = Field::steps("T", 1..=50, "number of commands", "회전 명령의 수");
const NUMBER: Field = Field::new("number", 1..=1000, "a number on a disc", "원판에 적힌 수");
const DIVISOR: Field = Field::new("x", 2..=50, "its multiples turn", "번호가 이 수의 배수인 원판이 회전");
const SENSE: Field = Field::new("d", 0..=1, "a direction", "방향");
const PLACES: Field = Field::new("k", 1..=49, "places to turn", "회전하는 칸 수");

#[derive(Clone, Copy)]
struct Command {
    divisor: usize,
    is_clockwise: bool,
    places: usize,
}

/// A row is a disc, and a column a position.
struct Input {
    numbers: Grid<i64>,
    commands: Vec<Command>,
}

impl Format for Discs {
    fn read(form: &mut Form) -> Result<Input> {
        let (discs, positions) = (form.size(N)?, form.size(M)?);
        form.size(T)?;
        let numbers = form.grid([N, M], 1, |form, _| form.int(NUMBER))?;
        let commands = form.lines(T, |form, _| {
            Ok(Command {
                divisor: form.size(DIVISOR.at_most(discs, "N"))?,
                is_clockwise: form.code(SENSE, &[true, false])?,
                places: form.size(PLACES.at_most(positions - 1, "M - 1"))?,
            })
        })?;
        Ok(Input { numbers, commands })
    }
}

struct Discs {
    /// Is given a disc's number and x.
    turns: fn(usize, usize) -> bool,
    turns_as_told: bool,
    gaps_turn: bool,
    ends_touch: bool,
    rims_touch: bool,
    gaps_match: bool,
    erases_at_once: bool,
    survives_emptiness: bool,
    gaps_count_in_mean: bool,
    /// Compares a number with the mean that a sum and a count give.
    against_mean: fn(i64, i64, i64) -> Ordering,
    old_marks: OldMarks,
}

/// What the marks of earlier commands do. They do not turn with the discs.
#[derive(Clone, Copy, PartialEq)]
enum OldMarks {
    Cleared,
    /// The first search visits every place, so no later one starts.
    BarTheSearch,
    /// Whatever comes to a place that was erased is erased too.
    Erase,
    /// And no mean is taken while there is a mark.
    EraseAsMatches,
}

#[derive(Clone)]
struct Table {
    numbers: Grid<i64>,
    is_gap: Grid<bool>,
    /// Under a mistake, the places that have been erased, once there has been a search.
    marks: Option<Vec<Pos>>,
}

impl Table {
    fn new(numbers: Grid<i64>) -> Self {
        Self { is_gap: Grid::filled(numbers.area, false), numbers, marks: None }
    }

    fn number(&self, at: Pos) -> Option<i64> {
        (!self.is_gap[at]).then(|| self.numbers[at])
    }

    fn remaining(&self) -> impl Iterator<Item = i64> {
        self.numbers.cells.iter().zip(&self.is_gap.cells).filter(|(_, is_gap)| !**is_gap).map(|(&number, _)| number)
    }
}

enum Event {
    Erased(Pos),
    Mean { sum: i64, count: i64 },
    Changed(Pos, i64),
}

impl Discs {
    fn turn(&self, table: &mut Table, Command { divisor, is_clockwise, places }: Command) {
        let positions = table.numbers.columns;
        let clockwise = if is_clockwise == self.turns_as_told { places } else { positions - places };
        let discs = table.numbers.cells.chunks_mut(positions).zip(table.is_gap.cells.chunks_mut(positions));
        for (_, (numbers, gaps)) in (1..).zip(discs).filter(|(disc, _)| (self.turns)(*disc, divisor)) {
            numbers.rotate_right(clockwise);
            gaps.rotate_right(if self.gaps_turn { clockwise } else { 0 });
        }
    }

    #[inline]
    fn neighbour(&self, area: Area, at: Pos, way: Way4) -> Option<Pos> {
        let (next, wraps) = (at.next(way), if way.is_vertical() { self.rims_touch } else { self.ends_touch });
        if area.contains(next) { Some(next) } else { wraps.then(|| area.wrapped(next)) }
    }

    /// Says whether any neighbours were equal.
    fn erase(&self, table: &mut Table, log: &mut Log<Self>) -> bool {
        if self.old_marks == OldMarks::BarTheSearch && table.marks.replace(Vec::new()).is_some() {
            return false;
        }
        let (area, before, mut has_matched) = (table.numbers.area, table.clone(), false);
        // When all are erased at once, one side of each pair is enough to look from.
        let ways = if self.erases_at_once { &[Way4::East, Way4::South][..] } else { &Way4::ALL };
        area.positions().for_each(|at| {
            let seen = |table: &Table, at| if self.erases_at_once { &before } else { table }.number(at);
            let own = seen(table, at);
            if own.is_none() && !self.gaps_match {
                return;
            }
            for next in ways.iter().filter_map(|&way| self.neighbour(area, at, way)) {
                if seen(table, next) == own {
                    (table.is_gap[at], table.is_gap[next], has_matched) = (true, true, true);
                }
            }
        });
        if matches!(self.old_marks, OldMarks::Erase | OldMarks::EraseAsMatches) {
            let marks = table.marks.get_or_insert_default();
            marks.extend(area.positions().filter(|&at| table.is_gap[at] && !before.is_gap[at]));
            marks.iter().for_each(|&at| table.is_gap[at] = true);
            has_matched |= self.old_marks == OldMarks::EraseAsMatches && !marks.is_empty();
        }
        area.positions()
            .filter(|&at| table.is_gap[at] && !before.is_gap[at])
            .for_each(|at| log.event(|| Event::Erased(at)));
        has_matched
    }

    fn adjust(&self, table: &mut Table, log: &mut Log<Self>) -> Ran {
        let (area, sum) = (table.numbers.area, table.remaining().sum());
        let count = if self.gaps_count_in_mean { area.size() } else { table.remaining().count() } as i64;
        if count == 0 {
            return if self.survives_emptiness { Ok(()) } else { Err(Halt::Crash) };
        }
        log.event(|| Event::Mean { sum, count });
        for at in area.positions() {
            let change = table.number(at).map_or(0, |number| -((self.against_mean)(number, sum, count) as i64));
            if change != 0 {
                table.numbers[at] += change;
                // Only a wrong mean gets here, in a program that writes a gap as 0.
                table.is_gap[at] = table.numbers[at] == 0;
                log.event(|| Event::Changed(at, change));
            }
        }
        Ok(())
    }
}

impl Rules for Discs {
    type Input = Input;
    type State = Table;
    type Action = Command;
    type Event = Event;

    const RIGHT: Self = Self {
        turns: |disc, divisor| disc.is_multiple_of(divisor),
        turns_as_told: true,
        gaps_turn: true,
        ends_touch: true,
        rims_touch: false,
        gaps_match: false,
        erases_at_once: true,
        survives_emptiness: true,
        gaps_count_in_mean: false,
        against_mean: |number, sum, count| (number * count).cmp(&sum),
        old_marks: OldMarks::Cleared,
    };

    fn start(&self, input: &Input) -> Table {
        Table::new(input.numbers.clone())
    }

    fn step(&self, _: &Input, table: &mut Table, command: Command, log: &mut Log<Self>) -> Ran {
        log.phase(&story::TURN, table);
        self.turn(table, command);

        log.phase(&story::ERASE, table);
        if self.erase(table, log) {
            return Ok(());
        }

        log.phase(&story::ADJUST, table);
        self.adjust(table, log)
    }
}

impl Simulation for Discs {
    const FAST: Option<Solver<Self>> = Some(fast::sum);

    fn actions(input: &Input) -> impl Iterator<Item = Command> {
        input.commands.iter().copied()
    }

    fn answer(&self, _: &Input, table: &Table) -> String {
        format!("{}\n", table.remaining().sum::<i64>())
    }
}
