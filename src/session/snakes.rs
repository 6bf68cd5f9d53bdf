//! Each snake as plain data.

use super::Game;
use crate::rules::twists::hunger;
use crate::rules::{Cell, Comeback, Direction, Ending, Twist};
use serde::Serialize;

/// Whose a snake is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SnakeKind {
    /// A player's, even while the autopilot steers it.
    Player,
    /// The second snake of the twist `mirror`.
    Mirror,
    /// One that steers itself, in `duel` or `arena`.
    Rival,
}

/// One snake. A mirror shares the first snake's meals and score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SnakeState {
    /// Whose it is.
    pub kind: SnakeKind,
    /// Head first. A dead snake keeps its last.
    pub cells: Vec<Cell>,
    /// The way that the head faces.
    pub heading: Direction,
    /// Segments earned but not yet grown.
    pub owed: u32,
    /// How many foods it has eaten.
    pub eaten: u32,
    /// Its score.
    pub score: u32,
    /// How many rounds it has won, in a mode that has rounds.
    pub wins: u32,
    /// What it died of. Where others play on, a dead snake is no longer on the board.
    pub cause: Option<Ending>,
    /// In `arena`, while it is dead and there is a safe place for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "testing", ts(optional))]
    pub comeback: Option<Comeback>,
    /// With `poison`: for how many more steps its turns go the other way round.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "testing", ts(optional))]
    pub dizzy_steps: Option<u32>,
    /// With `hunger`: it starves unless it eats within so many steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "testing", ts(optional))]
    pub hunger_steps: Option<u32>,
    /// With `gaps`: the segments that are not solid.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "testing", ts(optional))]
    pub gaps: Option<Vec<Cell>>,
    /// With `gentle`: whether it was held back in the latest step. If so, it can turn even on
    /// ice or an arrow.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "testing", ts(optional))]
    pub waiting: Option<bool>,
}

impl Game {
    /// Every snake: one for each seat, and then any mirror.
    pub fn snakes(&self) -> impl ExactSizeIterator<Item = SnakeState> {
        let world = &self.world;
        world.snakes.iter().enumerate().map(|(index, snake)| {
            let (body, seated) = (&snake.body, &world.snakes[world.seat_of(index)]);
            let gaps = (0..body.length()).filter(|&place| body.is_gap(place));
            SnakeState {
                kind: match world.setup.seats.is_player(index) {
                    true => SnakeKind::Player,
                    false if snake.is_mirror => SnakeKind::Mirror,
                    false => SnakeKind::Rival,
                },
                cells: body.cells().collect(),
                heading: snake.heading,
                owed: snake.owed,
                eaten: seated.eaten,
                score: world.score(seated),
                wins: snake.wins.into(),
                cause: snake.fate,
                comeback: snake.comeback,
                dizzy_steps: world.has(Twist::Poison).then_some(seated.dizzy_steps.into()),
                hunger_steps: world.has(Twist::Hunger).then(|| hunger::steps_left(world, snake)),
                gaps: world
                    .has(Twist::Gaps)
                    .then(|| gaps.map(|place| body.at(place).cell).collect()),
                waiting: world.has(Twist::Gentle).then_some(snake.is_waiting),
            }
        })
    }
}
