//! How the ways that people and programs ask for reach the seats.

use super::seat::Driver;
use super::{Game, Phase};
use crate::{Direction, Error, OptionError};

impl Game {
    /// What a direction key does, for a player's seat: it queues the turn, and starts or resumes.
    /// Returns whether that has a meaning just now, as [`Game::press`] does.
    pub fn turn(&mut self, way: Direction, seat: usize) -> Result<bool, Error> {
        let seats = self.world.setup.seats;
        match seats.is_player(seat) {
            true => Ok(self.send(way.into(), seat)),
            false => Err(OptionError::NoSuchPlayer(seats.players).into()),
        }
    }

    /// Returns whether a player steers the seat.
    pub(super) fn queue(&mut self, seat: usize, way: Direction) -> bool {
        let Driver::Player(turns) = &mut self.seats[seat].driver else { return false };
        let snake = &self.world.snakes[seat];
        // The key that starts a game must not also end it.
        let may_take = self.phase != Phase::Ready || self.world.danger(seat, way).is_none();
        if snake.is_alive() && may_take {
            let going = self.world.forced_way(snake).unwrap_or(snake.heading);
            turns.push(way, Some(going).filter(|_| !snake.is_waiting || way == going.opposite()));
        }
        true
    }

    /// Puts one turn, or none, in the place of those that a seat has queued.
    #[doc(hidden)]
    pub fn aim(&mut self, seat: usize, way: Option<Direction>) {
        self.seats[seat].forget_turns();
        if let Some(way) = way {
            self.queue(seat, way);
        }
    }

    /// Play without a clock: moves one cell that way, starting or resuming if need be, and returns
    /// whether it took a step. As in timed play, the way back is dropped, and so is a fatal first move.
    #[doc(hidden)]
    pub fn nudge(&mut self, way: Direction) -> bool {
        let seat = self.seat;
        let is_fatal_start = self.phase == Phase::Ready && self.world.danger(seat, way).is_some();
        self.aim(seat, None);
        let has_meaning = self.send(way.into(), seat);
        // Where the ground decides the way, any key takes the step.
        let is_forced = self.world.forced_way(self.own_snake()).is_some();
        let is_back = way == self.heading().opposite() && !is_forced;
        let steps = has_meaning && !is_fatal_start && !is_back;
        if steps {
            self.turn_by_turn = true;
            self.step();
        }
        steps
    }

    /// Says that a program steers this game, so that its code is shown as such and enters no top five.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// While on, also in a new game, the autopilot chooses every turn of the first seat. A watched
    /// game has its turns already and one without players has its rivals, so both ignore this.
    pub fn set_autopilot(&mut self, on: bool) {
        if on != self.has_autopilot() && self.script.is_none() && self.players() > 0 {
            let driver = if on { Driver::bot(&self.world) } else { Driver::player() };
            self.seats[self.seat].driver = driver;
        }
    }

    #[inline]
    pub(super) fn has_autopilot(&self) -> bool {
        matches!(self.seats[self.seat].driver, Driver::Bot(_))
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
