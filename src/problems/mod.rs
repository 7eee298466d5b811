//! The problems, and the only place that names them.

/// Declares each family's folder, lists the `PROBLEMS` that it exports, and gives them their tests.
macro_rules! registry {
    ($($family:ident,)*) => {
        $(mod $family;)*

        pub fn all() -> impl Iterator<Item = &'static dyn crate::engine::Problem> {
            [$($family::PROBLEMS),*].into_iter().flatten().copied()
        }

        #[cfg(test)]
        mod conformance {
            $(crate::conformance::tests_of!($family);)*
        }
    };
}

/// The easiest first, with like topics together.
pub fn in_order_of_study() -> Vec<&'static dyn crate::engine::Problem> {
    let mut problems: Vec<_> = all().collect();
    problems.sort_by_key(|problem| (problem.facts().level, problem.facts().topics, problem.facts().number));
    problems
}

registry! {
    dice_walk,
    dice_stamp,
    gears,
    operators,
    cubing,
    stacking_game,
    yut,
    fireballs,
    heaters,
    snake,
    dragon_curves,
    discs,
    fish_bowls,
    ramps,
    tornado,
    blizzard,
    robot_cleaner,
    migration,
    baby_shark,
    fine_dust,
    rain_clouds,
    taxi,
    classroom,
    conveyor,
    trees,
    fishing,
    array_sorting,
    block_groups,
    shark_scents,
    fish_copies,
    falling_blocks,
    two_marbles,
    merging_tiles,
    virus_walls,
    cameras,
    virus_start,
    teen_shark,
    ice_storm,
    proctors,
    consultations,
    teams,
    tetromino,
    chicken_shops,
    districts,
    ladder,
}
