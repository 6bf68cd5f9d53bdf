//! A player's side of a room: the game as the server has confirmed it, and a picture that runs ahead
//! of that. Times are the page's, in milliseconds on any steady clock.

mod clock;
mod prediction;

use crate::line::Line;
use crate::play::{COUNT_IN_MS, COUNT_MS, MOST_SEATS, Play, Turn};
use clock::Clock;
use prediction::Prediction;
use tanchi::session::Command;
use tanchi::{Direction, Game, Phase};
use tanchi_render::Point;

/// As at one screen.
const MOST_QUEUED: usize = 3;
/// The first few pings come quickly, to set the clock.
const FIRST_PINGS: usize = 4;
const FIRST_PING_MS: f64 = 100.0;
/// By these the server knows that a player is still steering.
const PLAYING_PING_MS: f64 = 400.0;
const IDLE_PING_MS: f64 = 1000.0;
/// A socket can be dead and look open. It is taken to be, if nothing comes for so long after a ping.
const SILENCE_MS: f64 = 2000.0;
/// What is left of a correction falls by about two thirds in this time.
const DRIFT_MS: f32 = 50.0;
/// In cells. A head that is further out has come through an edge, or back from the dead.
const MOST_DRIFT: f32 = 3.5;

/// What a message has done to the confirmed game.
#[derive(Debug, PartialEq)]
pub enum Heard {
    Nothing,
    Step,
    /// The same game as it now stands, after a cut.
    SameGame,
    OtherGame,
}

pub struct Client {
    confirmed: Play,
    number: u32,
    /// By the room's clock: when the next step is, if the game is under way, and the first of a count.
    due: Option<f64>,
    counts_to: f64,
    /// How the last round ended, until the count for the next.
    review: Option<Game>,
    /// The player's turns that the server has yet to send back.
    unanswered: Vec<Turn>,
    prediction: Prediction,
    is_mispredicted: bool,
    picture: Game,
    drifts: [Point; MOST_SEATS],
    clock: Clock,
    /// The page's time, and the room's, when the picture was last brought up to date.
    now: f64,
    time: f64,
    pinged_at: f64,
    silent_since: Option<f64>,
    outbox: Vec<String>,
}

impl Client {
    /// It shows this game, in no seat, until the server sends one.
    pub fn new(game: Game) -> Self {
        let confirmed = Play::new(game.seen_from(None));
        Self {
            number: u32::MAX,
            due: None,
            counts_to: 0.0,
            review: None,
            unanswered: Vec::new(),
            prediction: Prediction::new(confirmed.clone(), f64::MAX),
            is_mispredicted: false,
            picture: confirmed.game.clone(),
            drifts: Default::default(),
            clock: Clock::default(),
            now: 0.0,
            time: 0.0,
            pinged_at: f64::MIN,
            silent_since: None,
            outbox: Vec::new(),
            confirmed,
        }
    }

    /// The confirmed game, which sounds, events and records follow.
    pub fn game(&self) -> &Game {
        &self.confirmed.game
    }

    /// The game to draw.
    pub fn picture(&self) -> &Game {
        self.review.as_ref().unwrap_or(&self.picture)
    }

    /// The game to tell of: the round that has just ended, or else the confirmed one.
    pub fn told(&self) -> &Game {
        self.review.as_ref().unwrap_or(self.game())
    }

    /// For each seat: how far from its place the head is to be drawn, in cells.
    pub fn drifts(&self) -> [Point; MOST_SEATS] {
        self.drifts
    }

    pub fn is_under_way(&self) -> bool {
        self.due.is_some()
    }

    pub fn countdown(&self) -> Option<u8> {
        let left = (self.counts_to - self.time).min(COUNT_IN_MS as f64) / COUNT_MS as f64;
        (left > 0.0 && self.review.is_none()).then_some(left.ceil() as u8)
    }

    /// A connection has opened, maybe to another server with another clock.
    pub fn connected(&mut self) {
        (self.clock, self.pinged_at, self.silent_since) = (Clock::default(), f64::MIN, None);
        self.outbox.clear();
    }

    /// Whether the connection is to be given up for a new one.
    pub fn is_silent(&self, now: f64) -> bool {
        self.silent_since.is_some_and(|since| now - since > SILENCE_MS)
    }

    /// What is to be sent now. It should be asked for ten times a second, and after each turn.
    pub fn take_messages(&mut self, now: f64) -> Vec<String> {
        let gap = match self.clock.samples() {
            ..FIRST_PINGS if self.silent_since.is_none() => FIRST_PING_MS,
            _ if self.is_under_way() && self.seat().is_some() => PLAYING_PING_MS,
            _ => IDLE_PING_MS,
        };
        if now - self.pinged_at >= gap {
            self.pinged_at = now;
            self.silent_since.get_or_insert(now);
            let round_trip = self.clock.round_trip_ms as u32;
            self.outbox.push(format!(r#"{{"ping":[{},{round_trip}]}}"#, now as u64));
        }
        std::mem::take(&mut self.outbox)
    }

    fn seat(&self) -> Option<usize> {
        self.game().local_seats().next()
    }

    pub fn receive(&mut self, text: &str, now: f64) -> Heard {
        self.silent_since = None;
        match Line::read(text) {
            Some(Line::Pong { sent, came }) => self.clock.add(sent as f64, came as f64, now),
            Some(Line::Turn(turn)) => {
                self.confirmed.add(turn);
                let is_own = Some(turn.seat) == self.seat() && !self.unanswered.is_empty();
                if is_own {
                    self.unanswered.remove(0);
                } else {
                    self.is_mispredicted = true;
                }
            }
            Some(Line::Step { taken, due, .. }) => {
                self.confirmed.step(taken);
                let guesses = &mut self.prediction.guesses;
                let was_guessed = !guesses.is_empty() && guesses.remove(0) == taken;
                let is_on_time = self.due.map(|old| old + self.confirmed.interval_ms() as f64);
                self.is_mispredicted |= !was_guessed || is_on_time != Some(due as f64);
                self.review = self.confirmed.game.take_last_round();
                self.set_due(Some(due), self.review.is_some());
                return Heard::Step;
            }
            Some(Line::Game { number, seat, due, is_counting, code }) => {
                let Ok(mut game) = Game::load(code) else { return Heard::Nothing };
                let is_same = (number, game.seed()) == (self.number, self.game().seed());
                let seat = seat.filter(|&seat| seat < game.players());
                // A code that stops in the middle loads paused.
                game.send(Command::Resume, 0);
                self.confirmed = Play::new(game.seen_from(seat));
                (self.number, self.review, self.is_mispredicted) = (number, None, true);
                self.prediction = Prediction::new(self.confirmed.clone(), f64::MAX);
                self.unanswered.clear();
                self.set_due(due, is_counting);
                return if is_same { Heard::SameGame } else { Heard::OtherGame };
            }
            None => {}
        }
        Heard::Nothing
    }

    fn set_due(&mut self, due: Option<u64>, is_counting: bool) {
        self.due = due.map(|due| due as f64).filter(|_| !self.confirmed.has_ended());
        self.counts_to = self.due.filter(|_| is_counting).unwrap_or(0.0);
    }

    /// Takes a turn for the next step that the player sees, or after those that they have queued.
    pub fn turn(&mut self, way: Direction) {
        let Some(seat) = self.seat().filter(|_| self.is_under_way() && self.review.is_none())
        else {
            return;
        };
        if self.prediction.turns_round_soon(seat) {
            return;
        }
        let play = &mut self.prediction.play;
        let (world, last) = (&play.game.world, play.turns_of(seat).last());
        let snake = &world.snakes[seat];
        let (step, may_take) = if play.game.phase() == Phase::Ready {
            // Before the off only the latest turn counts, and never a fatal one.
            (0, way != snake.heading.opposite() && world.danger(seat, way).is_none())
        } else {
            let going = last.map(|last| last.way).or(world.forced_way(snake));
            let has_room = play.turns_of(seat).count() < MOST_QUEUED;
            let is_a_turn = way.is_perpendicular_to(going.unwrap_or(snake.heading));
            (last.map_or(0, |last| last.step), snake.is_alive() && has_room && is_a_turn)
        };
        let turn = Turn { seat, step: step.max(world.steps) + 1, way };
        if may_take && play.add(turn) {
            self.unanswered.push(turn);
            self.outbox.push(format!(
                r#"{{"turn":[{},{},"{}"]}}"#,
                self.number,
                turn.step,
                way.name()
            ));
            self.picture = self.prediction.picture(&self.confirmed.game);
            self.picture.set_glide(self.prediction.glide(self.time));
        }
    }

    /// Brings the picture and the countdown up to this moment.
    pub fn advance(&mut self, now: f64) {
        let fading = DRIFT_MS / (DRIFT_MS + (now - self.now) as f32);
        (self.now, self.time) = (now, self.clock.read(now));
        let (time, due) = (self.time, self.due.unwrap_or(f64::MAX));
        self.review.take_if(|_| self.counts_to - time <= COUNT_IN_MS as f64);
        if self.is_under_way() && time >= self.counts_to {
            self.confirmed.game.send(Command::Start, 0);
        }
        let mut is_outdated = self.prediction.run_to(time, due);
        let before = self.prediction.heads(time);
        if std::mem::take(&mut self.is_mispredicted) {
            let mut play = self.confirmed.clone();
            self.unanswered.iter().for_each(|&turn| _ = play.add(turn));
            self.prediction = Prediction::new(play, due);
            self.prediction.run_to(time, due);
            is_outdated = true;
        }
        let after = self.prediction.heads(time);
        for (seat, drift) in self.drifts.iter_mut().enumerate() {
            let sum = *drift * fading + (before[seat] - after[seat]);
            let glides = self.due.is_some() && time >= self.counts_to;
            *drift = if glides && (0.01..MOST_DRIFT).contains(&sum.length()) {
                sum
            } else {
                Point::default()
            };
        }
        if is_outdated {
            self.picture = self.prediction.picture(&self.confirmed.game);
        }
        self.picture.set_glide(if time < self.counts_to {
            1.0
        } else {
            self.prediction.glide(time)
        });
    }
}
