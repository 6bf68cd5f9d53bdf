//! The game as it lies on the screen, which may be on its side.

use super::Match;
use super::turn_by_turn::Survey;
use crate::rules::Cell;
use crate::session::Orientation;
use serde::Serialize;

/// A hint needs about this share of the board's height.
const HINT_ROOM: f32 = 0.32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Showing {
    pub may_turn: bool,
    pub is_turned: bool,
    /// How far down the board the head is, from 0 to 1.
    pub head_depth: f32,
    /// Whether words next to the head hide less below it than above it.
    pub is_clearer_below: bool,
}

impl Match {
    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// The keys change their meaning, so a running game stops.
    pub(super) fn set_turned(&mut self, on: bool) {
        let is_turned = on && self.game.mode().preset().may_turn;
        let orientation = if is_turned { Orientation::Turned } else { Orientation::Upright };
        if std::mem::replace(&mut self.orientation, orientation) != orientation {
            self.interrupt();
            self.report();
        }
    }

    pub(super) fn showing(&self) -> Showing {
        let grid = self.orientation.show_grid(self.game.world.board.grid);
        let depth = |cell: Cell| {
            (f32::from(self.orientation.show_cell(cell, grid).y) + 0.5) / f32::from(grid.rows)
        };
        let head_depth = depth(self.game.head());
        // Food counts for more than any amount of snake.
        let hidden = |sign: f32| {
            let is_hidden =
                |cell: &Cell| (0.01..HINT_ROOM).contains(&((depth(*cell) - head_depth) * sign));
            let food = self.game.food().iter().map(|food| food.cell);
            (food.filter(is_hidden).count(), self.game.snake().filter(is_hidden).count())
        };
        let has_room_below = head_depth < 1.0 - HINT_ROOM;
        Showing {
            may_turn: self.game.mode().preset().may_turn,
            is_turned: self.orientation == Orientation::Turned,
            head_depth,
            is_clearer_below: head_depth < HINT_ROOM
                || (has_room_below && hidden(1.0) <= hidden(-1.0)),
        }
    }

    /// With the directions that the player's keys have.
    pub fn survey(&self) -> Survey {
        let mut survey = self.game.survey();
        let legs =
            survey.food.iter_mut().chain(survey.dangers.iter_mut().map(|danger| &mut danger.at));
        for way in legs.map(|leg| &mut leg.way).chain([&mut survey.heading]) {
            *way = self.orientation.show_way(*way);
        }
        survey
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Input, MatchCommand, Time};
    use super::*;
    use crate::Direction::{Left, Right, Up};
    use crate::rules::ascii;
    use crate::{Mode, Options, Phase};

    const NOW: Time = Time { ms: 0.0, today: None };

    fn turned(mode: Mode) -> Match {
        let mut play = Match::play(Options::new(mode).seed(1), NOW).unwrap();
        play.send(MatchCommand::Turned(true), NOW);
        play
    }

    #[test]
    fn on_a_turned_board_keys_and_spoken_directions_are_the_screen_s() {
        let mut play = turned(Mode::Frogs);
        assert_eq!((play.game.heading(), play.survey().heading), (Left, Up));
        play.send(MatchCommand::Input(Input::Turn(Right)), NOW);
        play.game.step();
        let survey = play.survey();
        assert_eq!((play.game.heading(), survey.heading), (Up, Right));
        assert!(survey.dangers.iter().all(|danger| danger.at.way == Right));
    }

    #[test]
    fn only_frogs_turns_and_turning_stops_the_game() {
        assert!(!turned(Mode::Classic).showing().is_turned);
        let mut play = turned(Mode::Frogs);
        play.send(MatchCommand::Start, NOW);
        play.send(MatchCommand::Turned(true), NOW);
        assert_eq!(play.game.phase(), Phase::Running);
        play.send(MatchCommand::Turned(false), NOW);
        assert_eq!(play.game.phase(), Phase::Paused);
    }

    #[test]
    fn a_hint_keeps_on_the_board_and_off_the_food() {
        let is_clearer_below = |head_row: usize, food_row: usize| {
            let mut rows = ["...."; 9];
            (rows[head_row], rows[food_row]) = (">>@.", "1...");
            let mut play = turned(Mode::Classic);
            *play.game.world = ascii::world(&rows.join(" "), false);
            play.showing().is_clearer_below
        };
        let places = [(4, 2), (4, 6), (0, 2), (8, 6)];
        assert_eq!(
            places.map(|(head, food)| is_clearer_below(head, food)),
            [true, false, true, false]
        );
    }
}
