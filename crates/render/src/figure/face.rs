//! What the snake is feeling and where it is looking. The head and the eyes also show a key
//! before its step is taken.

use super::{DEATH_MS, Moment, Spine, is_winner};
use crate::shapes::{Layout, Point, ease_out, larger, remainder, saturate, smooth};
use tanchi::rules::{Cause, EventKind, Snake, Twist, World};
use tanchi::{Game, Phase};

/// How far the head leans into a queued turn.
const LEAN: f32 = 0.4;
/// The mouth begins to open this many cells from food, and is wide open at the second.
const MOUTH_OPENS: [f32; 2] = [2.9, 1.5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Blinking,
    Worried,
    Dazed,
    Dizzy,
    Happy,
}

pub struct Face {
    pub forward: Point,
    pub gaze: Point,
    pub mood: Mood,
    /// Each from 0 to 1.
    pub gape: f32,
    pub tongue: f32,
    /// How far a dazed or dizzy snake's eyes have rolled, in turns.
    pub spin: f32,
}

/// From 0 to 1 and back while `now` goes from `start` to `start + span`.
fn pulse(now: f32, start: f32, span: f32) -> f32 {
    ease_out(1.0 - ((now - start) / span * 2.0 - 1.0).abs())
}

/// Straight on is fatal, or both turns are.
fn is_in_a_tight_spot(world: &World, snake: &Snake) -> bool {
    let is_blocked = |quarters| world.ahead(snake, snake.heading.rotated(quarters)).is_err();
    is_blocked(0) || (is_blocked(1) && is_blocked(3))
}

/// The mouth opens for food that lies ahead, and snaps shut as the head arrives on it.
fn gape(world: &World, seat: usize, to_go: f32, to_food: Point, forward: Point) -> f32 {
    let is_biting = world
        .events
        .iter()
        .any(|event| event.snake == seat && matches!(event.kind, EventKind::Ate { .. }));
    if is_biting {
        return smooth((to_go - 0.1) / 0.35);
    }
    let [far, near] = MOUTH_OPENS;
    let is_ahead = saturate(to_food.unit().dot(forward) * 2.0);
    smooth((far - to_food.length()) / (far - near)) * is_ahead
}

impl Face {
    pub fn new(
        game: &Game,
        seat: usize,
        spine: &Spine,
        layout: Layout,
        moment: &Moment,
        travelled: f32,
    ) -> Self {
        let (world, snake) = (&game.world, &game.world.snakes[seat]);
        let heading = layout.towards(snake.heading);
        let mut forward = heading;
        if spine.head > 0.0 {
            let before = spine.forward(1) + heading * LEAN;
            forward = before.unit().mix(heading, ease_out((1.0 - spine.head) * 1.6));
        }
        let head = spine.at(spine.head);
        let to_food = (game.food().iter().map(|food| layout.centre(food.cell) - head))
            .min_by(|a, b| a.length().total_cmp(&b.length()))
            .unwrap_or(heading * 99.0);
        let is_waiting = game.phase() == Phase::Ready;
        // Waiting, the snake looks at the player.
        let mut gaze = if is_waiting { Point::default() } else { forward + to_food.unit() * 1.2 };
        if let Some((next, last)) = game.queued_turns(seat) {
            forward = forward + layout.towards(next) * LEAN;
            gaze = layout.towards(last);
        }

        // Each seat has its own rhythm, so that several snakes do not blink as one.
        let beat = travelled + seat as f32 * 7.0;
        let blink_cells = 150.0 / world.interval_ms() as f32;
        let (blink, tongue) = match moment.waiting_ms {
            Some(ms) => {
                (pulse(ms, 700.0, 140.0) + pulse(ms, 2500.0, 140.0), pulse(ms, 1400.0, 500.0))
            }
            None if !moment.is_lively || is_waiting || !moment.glides => (0.0, 0.0),
            None => (
                pulse(remainder(beat, 29.0), 20.0, blink_cells),
                pulse(remainder(beat, 19.0), 5.0, 2.5),
            ),
        };
        let mood = match () {
            () if snake.fate == Some(Cause::Time) => Mood::Blinking,
            () if !snake.is_alive() => Mood::Dazed,
            () if is_winner(world, seat) && spine.head < 0.1 => Mood::Happy,
            () if snake.is_dizzy() => Mood::Dizzy,
            // Nothing can hurt a gentle snake.
            () if !is_waiting
                && !world.has(Twist::Gentle)
                && !world.is_decided()
                && is_in_a_tight_spot(world, snake) =>
            {
                Mood::Worried
            }
            () if blink > 0.0 => Mood::Blinking,
            () => Mood::Calm,
        };
        let is_hungry = snake.is_alive() && !is_waiting;
        let gape = if is_hungry { gape(world, seat, spine.head, to_food, forward) } else { 0.0 };
        Self {
            forward: forward.unit(),
            gaze: gaze * (1.0 / larger(gaze.length(), 1.0)),
            mood,
            gape: if mood == Mood::Happy { 0.55 } else { gape },
            tongue: if matches!(mood, Mood::Calm | Mood::Blinking) {
                tongue * (1.0 - gape)
            } else {
                0.0
            },
            spin: moment
                .since_death(seat)
                .map_or(travelled / 4.0, |ms| 2.0 * ease_out(ms / DEATH_MS)),
        }
    }
}
