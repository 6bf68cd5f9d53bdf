//! The game as it lies on the screen, which may be on its side.

use super::Match;
use serde::Serialize;
use tanchi::Phase;
use tanchi::rules::{Cell, EventKind, World};
use tanchi_render::Orientation;

/// A hint covers about this share of the board's height, above its middle and again below it.
const HINT_REACH: f32 = 0.095;
/// On a very small board it covers more, so it keeps this far from the head if it can.
const HINT_CLEARANCE: f32 = 0.17;
const HINT_PLACES: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Showing {
    pub may_turn: bool,
    pub is_turned: bool,
    /// How far down the board the head that matters most is, from 0 to 1.
    pub head_depth: f32,
    /// While the game waits, the same for the middle of a hint: near the head, and hiding least.
    pub hint_depth: Option<f32>,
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

    /// The head that matters most: that of a snake whose death ends a round, or else the first.
    fn focus(&self) -> Cell {
        let world = &self.shown().world;
        let mut deaths = world.events.iter().filter(|e| matches!(e.kind, EventKind::Died { .. }));
        deaths.next().filter(|_| world.is_round_over).map_or(self.shown().head(), |e| e.cell)
    }

    pub(super) fn showing(&self) -> Showing {
        let grid = self.orientation.show_grid(self.game.world.board.grid);
        let depth = |cell: Cell| {
            (f32::from(self.orientation.show_cell(cell, grid).y) + 0.5) / f32::from(grid.rows)
        };
        let head_depth = depth(self.focus());
        let reach = HINT_REACH + 0.5 / f32::from(grid.rows);
        let World { board, snakes, .. } = &*self.game.world;
        let cost = |place: &f32| {
            let is_hidden = |cell: &Cell| (depth(*cell) - place).abs() < reach;
            let items = board.items.iter().map(|item| item.cell);
            let food =
                board.food.iter().map(|food| food.cell).chain(items).filter(is_hidden).count();
            let snake =
                snakes.iter().flat_map(|snake| snake.body.cells()).filter(is_hidden).count();
            let is_close = (place - head_depth).abs() < HINT_CLEARANCE;
            // Of two places equally near, the one below.
            let distance = ((place - head_depth - 0.001).abs() * 10_000.0) as u32;
            // Among rivals there may be no clear place, and the player's snake matters most.
            let hides_player = is_close && self.game.world.setup.seats.rivals > 0;
            let rocks = self.game.rocks().filter(is_hidden).count();
            (hides_player, food + snake, rocks, is_close, distance)
        };
        let places = (4..=HINT_PLACES - 4).map(|place| f32::from(place) / f32::from(HINT_PLACES));
        Showing {
            may_turn: self.game.mode().preset().may_turn,
            is_turned: self.orientation == Orientation::Turned,
            head_depth,
            hint_depth: places.filter(|_| self.game.phase == Phase::Ready).min_by_key(cost),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Input, MatchCommand, Time};
    use super::*;
    use tanchi::Direction::{Left, Right, Up};
    use tanchi::rules::ascii;
    use tanchi::{Mode, Options};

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
    fn a_hint_lies_next_to_the_snake_and_clear_of_food_and_rocks() {
        let hint_row = |things: &[(usize, &'static str)]| {
            let mut rows = ["...."; 10];
            things.iter().for_each(|&(row, cells)| rows[row] = cells);
            let mut play = turned(Mode::Classic);
            *play.game.world = ascii::world(&rows.join(" "), false);
            (play.showing().hint_depth.unwrap() * 10.0) as usize
        };
        assert_eq!(hint_row(&[(4, ">>@.")]), 6);
        assert_eq!(hint_row(&[(4, ">>@."), (6, "1...")]), 2);
        assert_eq!(hint_row(&[(4, ">>@."), (6, "1..."), (2, "#...")]), 8);
        assert_eq!(hint_row(&[(9, ">>@.")]), 7);
    }

    #[test]
    fn in_a_crowded_arena_a_hint_keeps_clear_of_the_player() {
        for seed in 0..40 {
            let options = Options::new(Mode::Arena).cols(16).rows(16).rivals(7).seed(seed);
            let showing = Match::play(options, NOW).unwrap().showing();
            let gap = (showing.hint_depth.unwrap() - showing.head_depth).abs();
            assert!(gap >= HINT_CLEARANCE, "seed {seed}");
        }
    }
}
