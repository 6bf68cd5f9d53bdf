//! A setup as a list of numbers, but for its maps, twists and ordinary options. What players
//! change most comes first, as that is shortest to write. A new number goes at the end.

use crate::rules::{Goal, Pace, Scoring, Seats, Setup, Stage};

pub fn of(setup: &Setup) -> Vec<u32> {
    let Setup { level, foods, ref map, seats, stage, rules, .. } = *setup;
    let Stage { number, par } = stage.unwrap_or(Stage { number: None, par: [0; 2] });
    let small = [
        level.unwrap_or(0),
        map.grid.wrap.into(),
        foods,
        seats.players,
        seats.rivals,
        seats.skill,
        rules.length,
        rules.numbered_food.into(),
        stage.is_some().into(),
        number.unwrap_or(0),
    ];
    let scoring = match rules.scoring {
        Scoring::PerFood(points) => [0, points],
        Scoring::LevelPerFood => [1, 0],
        Scoring::Length => [2, 0],
    };
    let goal = match rules.goal {
        Goal::FullBoard => [0, 0, 0],
        Goal::Length(length) => [1, length.into(), 0],
        Goal::Mazes { foods_each } => [2, foods_each, 0],
        Goal::Rounds { to_win, most } => [3, to_win.into(), most.into()],
        Goal::HighestScore { bounty, steps_away } => [4, bounty.into(), steps_away.into()],
    };
    let (kind_of_pace, pace) = match rules.pace {
        Pace::Levels(ms) => (0, ms.map(u32::from)),
        Pace::Quickening { ms, less, foods, floor } => (1, [ms, less, foods, floor, 0, 0, 0, 0, 0]),
    };
    let par = par.map(u32::from);
    [&small.map(u32::from)[..], &par, &scoring, &goal, &[kind_of_pace], &pace].concat()
}

/// Fails if one is beyond what this release can play.
pub fn apply(numbers: &[u32], setup: &mut Setup) -> Option<()> {
    const LEAST_MS: u32 = 20;
    const MOST_MS: u32 = 5000;
    let mut numbers = numbers.iter().copied();
    let mut next = |least, most| numbers.next().filter(|number| (least..=most).contains(number));
    let mut small = |least, most| next(least, most).map(|number| number as u8);

    setup.level = Some(small(0, 9)?).filter(|&level| level > 0);
    setup.map.grid.wrap = small(0, 1)? == 1;
    setup.foods = small(1, 5)?;
    setup.seats = Seats { players: small(0, 8)?, rivals: small(0, 7)?, skill: small(0, 3)? };
    let rules = &mut setup.rules;
    rules.length = small(2, 64)?;
    rules.numbered_food = small(0, 1)? == 1;
    let (is_stage, number) = (small(0, 1)? == 1, Some(small(0, 255)?).filter(|&stage| stage > 0));
    let par = [next(0, 65535)? as u16, next(0, 65535)? as u16];
    setup.stage = is_stage.then_some(Stage { number, par });
    rules.scoring = match (next(0, 2)?, next(0, 1000)?) {
        (0, points) => Scoring::PerFood(points),
        (1, _) => Scoring::LevelPerFood,
        _ => Scoring::Length,
    };
    rules.goal = match (next(0, 4)?, next(0, 4096)?, next(0, 255)? as u8) {
        (0, ..) => Goal::FullBoard,
        (1, length, _) => Goal::Length(length as u16),
        (2, foods_each @ 1.., _) => Goal::Mazes { foods_each },
        (3, to_win @ 1..100, most @ 1..100) => Goal::Rounds { to_win: to_win as u8, most },
        (4, bounty @ ..256, steps_away @ 1..) => {
            Goal::HighestScore { bounty: bounty as u8, steps_away }
        }
        _ => return None,
    };
    rules.pace = if next(0, 1)? == 0 {
        let mut levels = [0; 9];
        for ms in &mut levels {
            *ms = next(LEAST_MS, MOST_MS)? as u16;
        }
        Pace::Levels(levels)
    } else {
        let (ms, less) = (next(LEAST_MS, MOST_MS)?, next(0, MOST_MS)?);
        Pace::Quickening { ms, less, foods: next(1, 4096)?, floor: next(LEAST_MS, MOST_MS)? }
    };
    Some(())
}
