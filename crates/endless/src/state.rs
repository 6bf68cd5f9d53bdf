//! A game as plain data, in the shape of any other game's. Its places are fractions of cells.

use crate::{Angle, Death, FIELD_RADIUS, Game, Outcome, PLAYER, STEPS_A_SECOND, Setup, Snake};
use serde::Serialize;
use std::f32::consts::TAU;
use tanchi::rules::Twists;
use tanchi::session::state::Summary;
use tanchi::{Cause, Direction, Mode, SnakeKind};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Place {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Food {
    pub x: f32,
    pub y: f32,
    pub value: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SnakeState {
    pub kind: SnakeKind,
    /// Head first. A dead snake keeps its last.
    pub cells: Vec<Place>,
    pub heading: Direction,
    pub owed: u32,
    pub eaten: u32,
    pub score: u32,
    pub wins: u32,
    pub cause: Option<Cause>,
    /// In radians, clockwise from the right, and from 0 up to a whole turn.
    pub angle: f32,
    pub radius: f32,
    pub kills: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct State {
    #[serde(flatten)]
    pub summary: Summary,
    pub snake: Vec<Place>,
    /// The field has neither of these.
    pub rocks: Vec<Place>,
    pub items: Vec<Place>,
    pub food: Vec<Food>,
    pub snakes: Vec<SnakeState>,
}

fn cells(snake: &Snake) -> Vec<Place> {
    snake.body.iter().map(|own| Place { x: own.at.x, y: own.at.y }).collect()
}

/// The nearest of the four.
fn heading(snake: &Snake) -> Direction {
    let from_up = snake.head().angle.turned(Angle::WHOLE * 3 / 8);
    Direction::ALL[(from_up.turns() * 4.0) as usize]
}

fn ms_of(steps: u32) -> u64 {
    u64::from(steps) * 1000 / u64::from(STEPS_A_SECOND)
}

impl Game {
    pub fn state(&self) -> State {
        let world = &self.world;
        let snakes = world.snakes.iter().enumerate().map(|(seat, snake)| SnakeState {
            kind: if seat == PLAYER { SnakeKind::Player } else { SnakeKind::Rival },
            cells: cells(snake),
            heading: heading(snake),
            owed: snake.owed,
            eaten: snake.eaten,
            score: world.score(seat),
            wins: 0,
            cause: snake.death.map(Death::cause),
            angle: snake.head().angle.turns() * TAU,
            radius: snake.radius(),
            kills: snake.kills,
        });
        let food = world.pellets.iter();
        State {
            summary: self.summary(),
            snake: cells(world.player()),
            rocks: Vec::new(),
            items: Vec::new(),
            food: food.map(|own| Food { x: own.at.x, y: own.at.y, value: own.value }).collect(),
            snakes: snakes.collect(),
        }
    }

    /// The part of the state whose size does not depend on the field.
    pub fn summary(&self) -> Summary {
        let (world, player) = (&self.world, self.world.player());
        let Setup { seed, rivals, skill, seconds } = world.setup;
        let width = 2 * FIELD_RADIUS as u8;
        Summary {
            mode: Mode::Endless,
            seed,
            cols: width,
            rows: width,
            wrap: false,
            level: None,
            stage: None,
            date: None,
            phase: self.phase(),
            cause: self.cause(),
            heading: heading(player),
            score: world.score(PLAYER),
            eaten: player.eaten,
            owed: player.owed,
            steps: world.steps.into(),
            elapsed_ms: ms_of(world.steps),
            interval_ms: 1000 / STEPS_A_SECOND,
            boost: player.is_boosting(),
            assisted: self.is_assisted,
            turn_by_turn: false,
            twists: Twists::NONE,
            goal: None,
            seconds,
            ms_left: seconds
                .map(|all| ms_of(all * STEPS_A_SECOND).saturating_sub(ms_of(world.steps))),
            players: 1,
            rivals: rivals.into(),
            skill: Some(skill),
            winner: if let Some(Outcome::Time(seat)) = world.outcome {
                seat.map(usize::from)
            } else {
                None
            },
            par: None,
            seat: Some(0),
        }
    }
}
