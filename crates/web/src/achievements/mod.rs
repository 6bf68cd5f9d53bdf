//! Achievements: what a game, or all that a player has done so far, has earned.

mod deeds;

#[cfg(test)]
pub mod skins;
#[cfg(test)]
mod tests;

pub(super) use deeds::Deeds;
use serde::Serialize;
use tanchi::Game;
use tanchi::content::journey::STAGES_A_CHAPTER;
use tanchi::rules::STAGES;
use tanchi::{Mode, Phase, Twist};

/// Players' records have these names, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Achievement {
    Chapter,
    Flawless,
    Journey,
    Constellation,
    Gold,
    Tourist,
    Collector,
    Ghost,
    Long,
    Full,
    Rocket,
    Booster,
    Lopsided,
    Ouroboros,
    Corners,
    Maze,
    Beetles,
    Commuter,
    Knot,
    Dizzy,
    Sapper,
    Cocktail,
    Duellist,
    Champion,
    Hunter,
    Giant,
    Crowned,
    Buzzer,
}

/// What the player's record says, with the latest game in it.
#[derive(Debug, Default)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub struct PlayerRecord {
    /// For each stage in turn.
    pub stars: Vec<u8>,
    /// The best of any quest, from 1 for bronze.
    pub medal: u8,
    /// How many different ones have been played.
    pub modes: usize,
    pub twists: usize,
    pub has_won_race: bool,
}

impl PlayerRecord {
    fn chapters_with(&self, least_stars: u8) -> u8 {
        let chapters = self.stars.chunks_exact(STAGES_A_CHAPTER.into());
        chapters.filter(|stages| stages.iter().all(|&stars| stars >= least_stars)).count() as u8
    }
}

enum Test {
    OfRecord(fn(&PlayerRecord) -> bool),
    OfGame(fn(&Game, &Deeds) -> bool),
    /// The same, but not under `gentle`, where it would be no achievement.
    AtRisk(fn(&Game, &Deeds) -> bool),
    /// `earned_in_the_field` has the test.
    InTheField,
}

use Test::{AtRisk, InTheField, OfGame, OfRecord};

const CHAPTERS: u8 = STAGES / STAGES_A_CHAPTER;

fn has_won(game: &Game, mode: Mode) -> bool {
    game.mode() == mode && game.phase() == Phase::Won
}

/// In the order that the record shows them. Moving codes know them by their places, so new ones go
/// at the end. The words in www/features/achievements repeat these numbers.
static TESTS: [(Achievement, Test); 28] = [
    (Achievement::Chapter, OfRecord(|so_far| so_far.chapters_with(1) > 0)),
    (Achievement::Gold, OfRecord(|so_far| so_far.medal >= 3)),
    (Achievement::Ghost, OfRecord(|so_far| so_far.has_won_race)),
    (Achievement::Long, AtRisk(|game, _| game.eaten() >= 50)),
    (
        Achievement::Full,
        AtRisk(|game, _| game.world.board.floor_area >= 60 && deeds::is_full(game)),
    ),
    (Achievement::Rocket, AtRisk(|game, deeds| deeds.fastest_meals >= 15 && !game.turn_by_turn())),
    (
        Achievement::Booster,
        AtRisk(|game, deeds| deeds.most_boosted_meals >= 10 && !game.turn_by_turn()),
    ),
    (Achievement::Lopsided, AtRisk(|_, deeds| deeds.one_sided_meals >= 10)),
    (Achievement::Ouroboros, OfGame(|_, deeds| deeds.longest_ring >= 12)),
    (Achievement::Corners, OfGame(|game, deeds| deeds.corners == [true; 4] && !game.wrap())),
    (Achievement::Maze, AtRisk(|game, _| game.mode() == Mode::Maze && game.stage() > Some(5))),
    (Achievement::Beetles, OfGame(|_, deeds| deeds.beetles >= 3)),
    (Achievement::Commuter, OfGame(|_, deeds| deeds.warps >= 10)),
    (Achievement::Knot, OfGame(|_, deeds| deeds.crossings >= 10)),
    (Achievement::Dizzy, OfGame(|_, deeds| deeds.dizzy_meals >= 3)),
    (Achievement::Sapper, AtRisk(|_, deeds| deeds.blasts_outlived >= 5)),
    (Achievement::Cocktail, AtRisk(|game, _| game.twists().count() >= 4 && game.eaten() >= 20)),
    (Achievement::Duellist, OfGame(|game, _| has_won(game, Mode::Duel) && game.skill() >= Some(3))),
    (Achievement::Champion, OfGame(|game, _| has_won(game, Mode::Arena) && game.rivals() >= 5)),
    (Achievement::Tourist, OfRecord(|so_far| so_far.modes >= 10)),
    (Achievement::Collector, OfRecord(|so_far| so_far.twists >= 20)),
    (Achievement::Flawless, OfRecord(|so_far| so_far.chapters_with(3) > 0)),
    (Achievement::Journey, OfRecord(|so_far| so_far.chapters_with(1) >= CHAPTERS)),
    (Achievement::Constellation, OfRecord(|so_far| so_far.chapters_with(3) >= CHAPTERS)),
    (Achievement::Hunter, InTheField),
    (Achievement::Giant, InTheField),
    (Achievement::Crowned, InTheField),
    (Achievement::Buzzer, InTheField),
];

#[cfg(test)]
pub fn all() -> impl Iterator<Item = Achievement> {
    TESTS.iter().map(|test| test.0)
}

/// The game is judged from its code, so that a reload in the middle loses nothing.
pub fn earned(played: Option<(&Game, &Deeds)>, so_far: &PlayerRecord) -> Vec<Achievement> {
    let passes = |test: &Test| match (test, &played) {
        (OfRecord(test), _) => test(so_far),
        (OfGame(test), Some((game, deeds))) => test(game, deeds),
        (AtRisk(test), Some((game, deeds))) => !game.world.has(Twist::Gentle) && test(game, deeds),
        (InTheField, _) | (_, None) => false,
    };
    TESTS.iter().filter(|(_, test)| passes(test)).map(|test| test.0).collect()
}

/// They count only in a crowd, and only for a person alone.
pub fn earned_in_the_field(game: &tanchi_endless::Game) -> Vec<Achievement> {
    let (world, summary) = (&game.world, game.summary());
    let tests = [
        (Achievement::Hunter, world.player().kills >= 5),
        (Achievement::Giant, world.longest >= 1000),
        (Achievement::Crowned, world.best_place == 1),
        (Achievement::Buzzer, summary.phase == Phase::Won),
    ];
    let counts = !summary.assisted && summary.rivals >= 20;
    tests.into_iter().filter(|test| test.1 && counts).map(|test| test.0).collect()
}
