//! Play without a clock.

use crate::rules::Direction;
use crate::session::{Game, Phase, command::Command};

impl Game {
    /// Moves one cell that way, starting or resuming if need be, and returns whether it took a
    /// step. As in timed play, the way back is dropped, and so is a fatal first move.
    #[doc(hidden)]
    pub fn nudge(&mut self, way: Direction) -> bool {
        let is_fatal_start = self.phase == Phase::Ready && self.world.danger(0, way).is_some();
        self.seats[0].forget_turns();
        let has_meaning = self.apply(Command::Turn { seat: 0, way });
        // Where the ground decides the way, any key takes the step.
        let is_forced = self.world.forced_way(self.first_snake()).is_some();
        let is_back = way == self.heading().opposite() && !is_forced;
        let steps = has_meaning && !is_fatal_start && !is_back;
        if steps {
            self.turn_by_turn = true;
            self.step();
        }
        steps
    }
}

#[cfg(test)]
mod tests {
    use crate::Direction::{Down, Left, Right, Up};
    use crate::rules::ascii;
    use crate::{Game, Phase};

    fn posed(picture: &str, wrap: bool) -> Game {
        Game::around(ascii::world(picture, wrap), true)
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
}
