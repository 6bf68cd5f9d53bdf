//! The steps that a page plays ahead of the confirmed ones, and the picture that it makes of them.

use crate::play::{MOST_SEATS, Move, Play};
use tanchi::{Game, Phase, Twist};
use tanchi_render::Point;

/// Past this a stalled game stands still, as a longer guess would mostly be wrong.
const MOST_AHEAD_MS: f64 = 800.0;
const MOST_GUESSES: usize = 24;

pub struct Prediction {
    pub play: Play,
    /// When its next step is due.
    due: f64,
    /// One for each step beyond the confirmed ones.
    pub guesses: Vec<Move>,
    /// Its next step would end a round, and only the server says that.
    is_halted: bool,
}

impl Prediction {
    pub fn new(play: Play, due: f64) -> Self {
        Self { play, due, guesses: Vec::new(), is_halted: false }
    }

    /// Takes the steps that are due by this time, and returns whether there were any.
    pub fn run_to(&mut self, time: f64, confirmed_due: f64) -> bool {
        let (steps, time) = (self.play.game.steps(), time.min(confirmed_due + MOST_AHEAD_MS));
        while self.due <= time && !self.is_halted && self.guesses.len() < MOST_GUESSES {
            let (guess, mut next) = (self.guess(), self.play.clone());
            next.step(guess);
            self.is_halted = next.game.phase() != Phase::Running;
            if !self.is_halted {
                self.due += next.interval_ms() as f64;
                self.guesses.push(guess);
                self.play = next;
            }
        }
        self.play.game.steps() > steps
    }

    /// Rivals think here as they do on the server. Other people go straight on, unless that would
    /// kill them: their turn is then most likely on its way.
    fn guess(&self) -> Move {
        let (game, mut guess) = (&self.play.game, self.play.next_move(self.play.stand_ins));
        for seat in (0..game.players()).filter(|seat| !game.local_seats().contains(seat)) {
            let is_doomed = game.danger(game.world.snakes[seat].course(), seat).is_some();
            if guess.ways[seat].is_none() && is_doomed {
                guess.ways[seat] = self.play.rivals_way(seat);
            }
        }
        guess
    }

    /// Whether a snake will turn round in taking the turns that wait. One more would be meant for its
    /// other end, and a game without a room drops it too.
    pub fn turns_round_soon(&self, seat: usize) -> bool {
        let last = self.play.turns_of(seat).last();
        let Some(last) = last.filter(|_| self.play.game.world.works_for(Twist::Flip, seat)) else {
            return false;
        };
        let mut play = self.play.clone();
        (play.game.steps()..last.step).any(|_| {
            play.step(play.next_move(play.stand_ins));
            play.game.world.snakes[seat].has_turned_round
        })
    }

    /// How far the heads have come into their cells.
    pub fn glide(&self, time: f64) -> f64 {
        (1.0 - (self.due - time) / self.play.interval_ms() as f64).clamp(0.0, 1.0)
    }

    /// A snake whose death is only a guess waits where it is, and the player's leans into its turn.
    pub fn picture(&self, confirmed: &Game) -> Game {
        let mut game = self.play.game.clone();
        let world = &mut *game.world;
        for (snake, known) in world.snakes.iter_mut().zip(&confirmed.world.snakes) {
            if known.is_alive() && !snake.is_alive() {
                (snake.fate, snake.left_at, snake.comeback, snake.stride) = Default::default();
                snake.body.cells().for_each(|cell| _ = world.board.take_food(cell));
            }
        }
        for seat in game.local_seats() {
            game.aim(seat, self.play.turns_of(seat).next().map(|turn| turn.way));
        }
        game
    }

    /// Where each head is drawn, in cells.
    pub fn heads(&self, time: f64) -> [Point; MOST_SEATS] {
        let (mut heads, to_go) = ([Point::default(); MOST_SEATS], 1.0 - self.glide(time) as f32);
        for (head, snake) in heads.iter_mut().zip(&self.play.game.world.snakes) {
            let (cell, (x, y)) = (snake.body.head(), snake.heading.offset());
            let back = if snake.is_alive() && snake.stride.is_some() { to_go } else { 0.0 };
            *head = Point { x: cell.x.into(), y: cell.y.into() }
                - Point { x: x.into(), y: y.into() } * back;
        }
        heads
    }
}
