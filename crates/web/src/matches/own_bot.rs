//! The page's own bot in the first seat. The match never calls it: it stops before each step, says
//! that it is asking, and takes the step with the answer. So the bot may do as it likes meanwhile.

use super::{Match, Role};
use tanchi::Direction;
use tanchi::session::Phase;

impl Match {
    /// The role of whoever steers when the autopilot does not.
    pub(super) fn usual_role(&self) -> Role {
        match self.game.players() {
            0 => Role::Autopilot,
            _ if self.wants_bot => Role::Bot,
            _ => Role::Own,
        }
    }

    pub(super) fn set_bot(&mut self, on: bool) {
        self.wants_bot = on;
        if matches!(self.role, Role::Own | Role::Bot) && self.role != self.usual_role() {
            // Pausing saves the player's game as they left it.
            let was_running = self.game.phase == Phase::Running;
            self.pause();
            self.hand_to(self.usual_role());
            if was_running { self.start() } else { self.report() }
        }
    }

    pub fn is_asking(&self) -> bool {
        let game = &self.game;
        let is_due = game.phase == Phase::Running && game.clock.holds(game.interval_ms());
        self.role == Role::Bot && is_due && self.waits_for_first_seat()
    }

    pub(super) fn take_answer(&mut self, way: Option<Direction>) {
        if !self.is_asking() {
            return;
        }
        self.game.mark_assisted();
        self.game.seats[0].forget_turns();
        way.inspect(|&way| _ = self.game.queue(0, way));
        self.take_step_if_due();
    }
}
