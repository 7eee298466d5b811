//! The problems, and the only place that names them. Each is a folder, and `kit` is what they share.

mod kit;
pub mod lookup;

use engine::Problem;

/// Declares each folder, and lists the `PROBLEMS` that it exports.
macro_rules! registry {
    ($($folder:ident,)*) => {
        $(mod $folder;)*

        /// As a constant, it would have every crate that reads it compile all the problems again.
        static FOLDERS: &[&[&dyn Problem]] = &[$($folder::PROBLEMS),*];
    };
}

pub fn all() -> impl Iterator<Item = &'static dyn Problem> {
    FOLDERS.iter().copied().flatten().copied()
}

/// Property tests see the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(23288);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// The easiest first, with like topics together.
pub fn in_order_of_study() -> Vec<&'static dyn Problem> {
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
    turrets,
    store_walk,
    knight_pushes,
    turning_maze,
    herbicide,
    golems,
    tail_catch,
    rudolph,
    spiral_seeker,
    gun_fights,
    relics,
    dust_robots,
    medusa,
    cube_escape,
    picture_score,
    colonies,
    mint_choco,
    parcels,
    whale,
    turtles,
}
