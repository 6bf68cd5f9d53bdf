//! A setup as a list of numbers, but for its maps, twists and ordinary options. What players
//! change most comes first, as that is shortest to write. A new number goes at the end.

use crate::rules::{Cell, Direction, Entrant, Feat, Goal, Pace, Scoring, Seats, Setup, Stage};
use crate::rules::{Tally, Twist};

/// Two for a feat, and six for each rival that a stage can place.
const EXTRAS: usize = 20;

pub fn of(setup: &Setup) -> Vec<u32> {
    let Setup { level, foods, ref map, seats, stage, rules, .. } = *setup;
    let (number, par) = stage.map_or((None, [0; 2]), |stage| (stage.number, stage.par));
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
        Goal::Race => [5, 0, 0],
        Goal::Outlive => [6, 0, 0],
        Goal::Trap { times } => [7, times.into(), 0],
    };
    let (kind_of_pace, pace) = match rules.pace {
        Pace::Levels(ms) => (0, ms.map(u32::from)),
        Pace::Quickening { ms, less, foods, floor } => (1, [ms, less, foods, floor, 0, 0, 0, 0, 0]),
    };
    let (par, extras) = (par.map(u32::from), stage.as_ref().map_or([0; EXTRAS], extras_of));
    [&small.map(u32::from)[..], &par, &scoring, &goal, &[kind_of_pace], &pace, &extras].concat()
}

#[inline(never)]
fn extras_of(stage: &Stage) -> [u32; EXTRAS] {
    let mut extras = [0; EXTRAS];
    if let Some(Feat { tally, number }) = stage.feat {
        (extras[0], extras[1]) = (tally as u32 + 1, number.into());
    }
    for (entrant, numbers) in stage.entrants.iter().zip(extras[2..].as_chunks_mut().0) {
        let Entrant { head, heading, length, skill, trick } = *entrant;
        let trick = trick.map_or(0, |twist| twist.number() as u8 + 1);
        *numbers = [head.x, head.y, heading as u8, length, skill, trick].map(u32::from);
    }
    extras
}

fn apply_extras(extras: &[u32], stage: &mut Stage) -> Option<()> {
    if let Some(place) = extras[0].checked_sub(1) {
        let (tally, number) = (*Tally::ALL.get(place as usize)?, extras[1].try_into().ok()?);
        stage.feat = Some(Feat { tally, number });
    }
    for (entrant, numbers) in stage.entrants.iter_mut().zip(extras[2..].as_chunks().0) {
        let [x, y, heading, length, skill, trick] = numbers.map(|number| number.min(255) as u8);
        let trick = if trick == 0 { None } else { Some(Twist::numbered(u32::from(trick) - 1)?) };
        let heading = *Direction::ALL.get(usize::from(heading))?;
        *entrant = Entrant { head: Cell::new(x, y), heading, length, skill, trick };
    }
    Some(())
}

/// Fails if one is beyond what this release can play.
pub fn apply(numbers: &[u32], setup: &mut Setup) -> Option<()> {
    const LEAST_MS: u32 = 20;
    const MOST_MS: u32 = 5000;
    let (numbers, extras) = numbers.split_at(numbers.len() - EXTRAS);
    let mut numbers = numbers.iter().copied();
    let mut next = |least, most| numbers.next().filter(|number| (least..=most).contains(number));
    let mut small = |least, most| next(least, most).map(|number| number as u8);

    setup.level = Some(small(0, 9)?).filter(|&level| level > 0);
    setup.map.grid.wrap = small(0, 1)? == 1;
    setup.foods = small(1, 5)?;
    setup.seats = Seats { players: small(0, 8)?, rivals: small(0, 7)?, skill: small(0, 4)? };
    let rules = &mut setup.rules;
    rules.length = small(2, 64)?;
    rules.numbered_food = small(0, 1)? == 1;
    let (is_stage, number) = (small(0, 1)? == 1, Some(small(0, 255)?).filter(|&stage| stage > 0));
    let par = [next(0, 65535)? as u16, next(0, 65535)? as u16];
    setup.stage = is_stage.then_some(Stage::timed(number, par));
    if let Some(stage) = &mut setup.stage {
        apply_extras(extras, stage)?;
    }
    rules.scoring = match (next(0, 2)?, next(0, 1000)?) {
        (0, points) => Scoring::PerFood(points),
        (1, _) => Scoring::LevelPerFood,
        _ => Scoring::Length,
    };
    rules.goal = match (next(0, 7)?, next(0, 4096)?, next(0, 255)? as u8) {
        (0, ..) => Goal::FullBoard,
        (1, length, _) => Goal::Length(length as u16),
        (2, foods_each @ 1.., _) => Goal::Mazes { foods_each },
        (3, to_win @ 1..100, most @ 1..100) => Goal::Rounds { to_win: to_win as u8, most },
        (4, bounty @ ..256, steps_away @ 1..) => {
            Goal::HighestScore { bounty: bounty as u8, steps_away }
        }
        (5, ..) => Goal::Race,
        (6, ..) => Goal::Outlive,
        (7, times @ 1..100, _) => Goal::Trap { times: times as u8 },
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
