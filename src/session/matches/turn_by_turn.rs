//! Play without a clock, and what a player who cannot see the board needs to know.

use crate::rules::{Cause, Cell, Direction};
use crate::session::{Game, Phase, command::Command};
use serde::Serialize;

/// So many cells that way from the head.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Leg {
    pub way: Direction,
    pub cells: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Danger {
    pub cause: Cause,
    pub at: Leg,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Survey {
    pub heading: Direction,
    /// Across and then up or down to the nearest food, as the crow flies.
    pub food: Vec<Leg>,
    /// The nearest of what lies ahead and to either side.
    pub dangers: Vec<Danger>,
}

impl Game {
    /// Moves one cell that way, starting or resuming if need be, and returns whether it took a
    /// step. As in timed play, the way back is dropped, and so is a fatal first move.
    pub(super) fn nudge(&mut self, way: Direction) -> bool {
        let is_fatal_start =
            self.phase == Phase::Ready && self.world.ahead(self.first_snake(), way).is_err();
        self.seats[0].forget_turns();
        let has_meaning = self.apply(Command::Turn { seat: 0, way });
        let steps = has_meaning && !is_fatal_start && way != self.heading().opposite();
        if steps {
            self.turn_by_turn = true;
            self.step();
        }
        steps
    }

    pub(crate) fn survey(&self) -> Survey {
        let ways = (3..6).map(|quarters| self.heading().rotated(quarters));
        let mut dangers: Vec<Danger> = ways.filter_map(|way| self.first_danger(way)).collect();
        let nearest = dangers.iter().map(|danger| danger.at.cells).min();
        dangers.retain(|danger| Some(danger.at.cells) == nearest);
        Survey { heading: self.heading(), food: self.way_to_food(), dangers }
    }

    fn way_to_food(&self) -> Vec<Leg> {
        use Direction::{Down, Left, Right, Up};
        let head = self.head();
        let legs = |Cell { x, y }| {
            [
                Leg { way: if x < head.x { Left } else { Right }, cells: x.abs_diff(head.x) },
                Leg { way: if y < head.y { Up } else { Down }, cells: y.abs_diff(head.y) },
            ]
        };
        let ways = self.food().iter().map(|food| legs(food.cell));
        let nearest = ways.min_by_key(|[across, along]| across.cells + along.cells);
        nearest.into_iter().flatten().filter(|leg| leg.cells > 0).collect()
    }

    fn first_danger(&self, way: Direction) -> Option<Danger> {
        let board = &self.world.board;
        let (mut next, mut cells) = (self.world.ahead(self.first_snake(), way), 1);
        while let Ok(cell) = next {
            let beyond = board.next(cell, way);
            // Right round a wrapped board, and nothing was in the way.
            if beyond == Some(self.head()) {
                return None;
            }
            next = beyond.ok_or(Cause::Wall).and_then(|c| board.obstacle(c).map_or(Ok(c), Err));
            cells += 1;
        }
        next.err().map(|cause| Danger { cause, at: Leg { way, cells } })
    }
}

#[cfg(test)]
mod tests {
    use super::{Danger, Leg};
    use crate::Direction::{self, Down, Left, Right, Up};
    use crate::rules::ascii;
    use crate::{Cause, Game, Phase};

    fn posed(picture: &str, wrap: bool) -> Game {
        Game::around(ascii::world(picture, wrap), true)
    }

    fn danger(cause: Cause, way: Direction, cells: u8) -> Danger {
        Danger { cause, at: Leg { way, cells } }
    }

    #[test]
    fn each_direction_is_one_cell_but_for_the_way_back_and_a_fatal_start() {
        let mut game = posed(">>@.. .....", false);
        assert!(!game.nudge(Up) && !game.nudge(Left));
        assert_eq!((game.phase(), game.turn_by_turn), (Phase::Running, false));
        assert!(game.nudge(Right) && game.nudge(Down));
        assert_eq!(ascii::picture(&game.world), "..>v. ...@.");
        assert!(game.turn_by_turn);
        assert!(game.nudge(Down) && !game.nudge(Left));
        assert_eq!(game.phase(), Phase::Over);
    }

    #[test]
    fn the_survey_finds_the_nearest_food_and_the_nearest_dangers() {
        let game = posed(">>v..1 1.v... v<<... >@..#. ......", false);
        let survey = game.survey();
        assert_eq!(survey.food, [Leg { way: Left, cells: 1 }, Leg { way: Up, cells: 2 }]);
        assert_eq!(survey.dangers, [danger(Cause::Itself, Up, 1)]);
        assert_eq!(game.first_danger(Right), Some(danger(Cause::Rock, Right, 3)));
        assert_eq!(game.first_danger(Down), Some(danger(Cause::Wall, Down, 2)));
        let wrapped = posed(">>@.. ..... ..... .....", true);
        assert_eq!(wrapped.survey().dangers, [danger(Cause::Itself, Right, 3)]);
    }
}
