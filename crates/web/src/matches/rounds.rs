//! What a match adds to a game of several snakes: a count before it sets off, and a look at how
//! each round ended before the next is shown.

use super::{Match, Role};
use tanchi::bots::cast::CAST;
use tanchi::session::{Game, Phase, fresh_seed};
use tanchi::{Direction, Options};

/// How long a round's end stays on show when nobody is there to press a key.
pub const REVIEW_MS: f64 = 2200.0;

pub struct Review {
    game: Game,
    /// A replay goes on by itself, when so much of its time has passed.
    ms_left: f64,
}

impl Match {
    /// The game as it is on the screen: the round that has just ended, or else the one in play.
    pub fn shown(&self) -> &Game {
        self.review.as_ref().map_or(&self.game, |review| &review.game)
    }

    pub(super) fn notice_round_end(&mut self) {
        if let Some(world) = self.game.last_round.take() {
            let mut game = Game::around(*world, true);
            game.phase = Phase::Paused;
            self.review = Some(Review { game, ms_left: REVIEW_MS });
        }
    }

    /// Spends a replay's time on the review, and returns whether that has just ended.
    pub(super) fn pass_review(&mut self, ms: f64) -> bool {
        let is_over = |review: &mut Review| {
            review.ms_left -= ms;
            review.ms_left <= 0.0
        };
        self.game.phase == Phase::Running && self.review.take_if(is_over).is_some()
    }

    /// Whether people steer any snake.
    pub(super) fn has_people(&self) -> bool {
        self.role == Role::Own || (self.role == Role::Bot && self.game.players() > 1)
    }

    /// Whether a press leads to the next round or its count, and does not set the snakes off.
    pub(super) fn awaits_count_in(&self) -> bool {
        let is_timed = self.review.is_some() || !self.is_turn_by_turn();
        self.game.world.is_multiplayer()
            && self.game.phase == Phase::Ready
            && self.has_people()
            && is_timed
    }

    pub(super) fn count_in(&mut self) {
        self.review = None;
        if self.is_turn_by_turn() || self.waits.countdown().is_some() {
            self.report();
        } else {
            self.begin_countdown();
        }
    }

    /// Before the off only the latest turn counts, so that players can try their keys.
    pub(super) fn aim(&mut self, seat: usize, way: Direction) {
        self.game.seats[seat].forget_turns();
        self.game.queue(seat, way);
        self.count_in();
    }

    /// The same options, with a new seed that deals a duel the same rivals.
    pub(super) fn for_rematch(&self, options: Options) -> Options {
        let seed = fresh_seed(0) / CAST * CAST + self.game.seed() % CAST;
        let is_duel = self.game.world.is_multiplayer() && self.game.stage().is_some();
        Options { seed: options.seed.or(is_duel.then_some(seed)), ..options }
    }
}
