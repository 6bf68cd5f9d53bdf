//! The garden's snake, at any angle and any length: its body, its boost, and the burst of its death.

use super::meadow::ground;
use super::sprites::{ANGLES, ANGLES_A_SECTOR, MARKING_SIDE, skin, skin_of};
use super::{Frame, Sheet, SheetKind};
use crate::figure::{Face, Mood};
use crate::looks::garden::creature::{RADIUS, draw_head, outline_of};
use crate::shapes::{
    Color, Point, Stroke, around, ease_out, larger, remainder, rgb, saturate, scatter, smaller,
};
use tanchi_endless::{Angle, PLAYER, STRIDE, Snake};

pub const BURST_MS: f32 = 750.0;
const SPARK: Color = rgb(0x9cf6ff);
/// The tail narrows over so many radii, but not to a point, for it kills at its full width.
const TAPER: f32 = 2.8;

const PLAIN_FACE: &[Stroke] = &[
    ([-15, 0, 116, 42, 0, 88], 0),
    ([-15, -62, 50, -15, -62, 50], 1),
    ([-15, 62, 50, -15, 62, 50], 1),
    ([2, -62, 30, 2, -62, 30], 2),
    ([2, 62, 30, 2, 62, 30], 2),
];

/// The place and the angle of the body, so many strides behind where the head is shown.
pub fn place(snake: &Snake, fraction: f32, behind: f32) -> (Point, Angle) {
    let lead = if snake.is_alive() { snake.lead(fraction) } else { 1.0 };
    let index = behind + 1.0 - lead;
    let segment = |index: f32| match index < 0.0 {
        // Under boost it is shown a little beyond its last stride, on the way that it is going.
        true => (index as i32..0).fold(snake.head(), |head, _| snake.after(head)),
        false => snake.body[(index as usize).min(snake.length() - 1)],
    };
    let (near, far, share) =
        (segment(index.floor()), segment(index.floor() + 1.0), index - index.floor());
    (
        near.at.mix(far.at, share),
        near.angle.turned((near.angle.to(far.angle) as f32 * share) as i32),
    )
}

/// What a body is painted with.
#[derive(Clone, Copy)]
struct Coat {
    body: Color,
    outline: Color,
    /// Around a snake that boosts, or has its shield.
    glow: Color,
    radius: f32,
    rim: f32,
    skin: u8,
}

impl Frame<'_> {
    pub(super) fn draw_snake(&mut self, seat: usize) {
        let (snake, field) = (&self.world.snakes[seat], ground(self.style));
        let (body, radius) = (skin(self.style, skin_of(seat)).body, snake.radius());
        let light = body.mix(field.opposite(), 55);
        let (glow, outline) = match () {
            () if snake.is_boosting() => (body.mix(SPARK, 70).with_alpha(135), field.opposite()),
            () if snake.is_shielded(self.world.steps) => (field.opposite().with_alpha(48), light),
            () => (Color::default(), outline_of(body, field, self.style)),
        };
        let coat = Coat {
            body,
            outline,
            glow,
            radius,
            rim: larger(0.065, 1.0 / self.layout.cell),
            skin: skin_of(seat),
        };
        if snake.is_alive() {
            self.draw_body(snake, coat);
        } else {
            self.draw_burst(snake, coat);
        }
        // The player's last head stays, to show how it ended.
        if snake.is_alive() || seat == PLAYER {
            self.draw_face(seat, coat);
        }
    }

    /// From the tail, in runs. A run ends where it leaves the screen, or has turned so far that it
    /// may cross itself, and the next then lies over it.
    fn draw_body(&mut self, snake: &Snake, coat: Coat) {
        let last = snake.length() as f32 - 2.0;
        let taper = smaller(TAPER * coat.radius / STRIDE, last / 2.0);
        self.draw_tail(snake, coat, last, taper);
        let skip = (coat.radius * 2.6) as usize + usize::from(self.is_far(coat));
        let (mut start, mut turned) = (None, 0);
        let mut index = (last - taper) as usize + 1;
        while index > 0 {
            let next = index.saturating_sub(skip);
            let shows = self.shows(snake.body[index].at, coat.radius * 1.5 + 1.5);
            turned += snake.body[index].angle.to(snake.body[next].angle).abs();
            if shows && start.is_none() {
                (start, turned) = (Some(index), 0);
            }
            if !shows || next == 0 || turned > Angle::WHOLE / 2 {
                start
                    .take()
                    .into_iter()
                    .for_each(|from| self.draw_run(snake, coat, from, next, skip));
            }
            index = next;
        }
    }

    fn draw_run(&mut self, snake: &Snake, coat: Coat, from: usize, to: usize, skip: usize) {
        let (first, cell) = (self.plan.points.len(), self.layout.cell);
        // It begins a little early, so that its colour hides the joint.
        let mut index = from + skip;
        loop {
            self.plan.points.push(self.layout.pixel(place(snake, self.fraction, index as f32).0));
            if index == to {
                break;
            }
            index = index.saturating_sub(skip).max(to);
        }
        let (end, width) = (self.plan.points.len(), 2.0 * coat.radius * cell);
        if !coat.glow.is_clear() {
            self.plan.line(first + 1..end, width * 1.55, coat.glow);
            if to == 0 {
                let head = place(snake, self.fraction, 0.0).0;
                self.sketch().disc(head, coat.radius * 1.85, coat.glow);
            }
        }
        self.plan.line(first + 1..end, width, coat.outline);
        self.plan.line(first..end, width - 2.0 * coat.rim * cell, coat.body);

        // A marking near the joint waits for the run that would cover it.
        let period = 0.92 * coat.radius / RADIUS / STRIDE;
        let side = Sheet::side_near(MARKING_SIDE * 0.92 * coat.radius * cell);
        let marks = |index: usize| (index as f32 / period + 0.85) as usize;
        let last = ((snake.length() as f32 - TAPER * coat.radius / STRIDE) / period) as usize;
        for mark in (marks(to) + 1..=marks(from).min(last)).rev() {
            let (at, heading) = place(snake, self.fraction, mark as f32 * period);
            let angle = (heading.turns() * ANGLES as f32 + 0.5) as u32 % ANGLES;
            let kind =
                SheetKind::Markings { skin: coat.skin, sector: (angle / ANGLES_A_SECTOR) as u8 };
            self.plan.sprite(Sheet { kind, side }, angle % ANGLES_A_SECTOR, self.layout.pixel(at));
            if snake.is_boosting() && !self.style.reduced_motion && !self.is_far(coat) {
                // Bands of light run down the body.
                let shine =
                    saturate(1.0 - 3.0 * remainder(self.ms / 260.0 - mark as f32 / 4.0, 1.0));
                let light = Color::WHITE.with_alpha(40 * (shine * 3.9) as u8);
                if !light.is_clear() {
                    self.sketch().disc(at, coat.radius * 0.85, light);
                }
            }
        }
    }

    fn draw_tail(&mut self, snake: &Snake, coat: Coat, last: f32, taper: f32) {
        if !self.shows(snake.body[snake.length() - 1].at, TAPER * coat.radius + 2.0) {
            return;
        }
        // A growing snake's tail stays where it is, while its head moves on.
        let tip = last + if snake.owed > 0 { snake.lead(self.fraction) } else { 0.0 };
        let fraction = self.fraction;
        let joint = |piece: u8| {
            let share = f32::from(piece) / 3.0;
            let behind = tip + (last - taper - tip) * share;
            (place(snake, fraction, behind).0, coat.radius * (0.8 + 0.2 * ease_out(share)))
        };
        let sketch = &mut self.sketch();
        for (color, less) in [(coat.outline, 0.0), (coat.body, coat.rim)] {
            for ((a, radius_a), (b, radius_b)) in
                (0..3).map(|piece| (joint(piece), joint(piece + 1)))
            {
                sketch.limb(a, radius_a - less, b, radius_b - less, color);
            }
        }
    }

    /// Whether the camera has drawn back so far that a snake is too small to show its details.
    fn is_far(&self, coat: Coat) -> bool {
        coat.radius < 0.43 * self.world.player().zoom()
    }

    /// A crowd of whole faces would take much of a frame.
    fn draw_plain_face(&mut self, at: Point, axis: Point, coat: Coat) {
        let mut sketch = self.sketch();
        sketch.silhouette(at, axis, &PLAIN_FACE[..1], coat.rim, coat.outline);
        sketch.picture(at, axis, PLAIN_FACE, &[coat.body, Color::WHITE, Color::BLACK]);
    }

    fn draw_face(&mut self, seat: usize, coat: Coat) {
        let snake = &self.world.snakes[seat];
        let (at, heading) = place(snake, self.fraction, 0.0);
        let forward = heading.way();
        if !self.shows(at, coat.radius * 3.0) {
            return;
        }
        if self.is_far(coat) && seat != PLAYER {
            return self.draw_plain_face(at, forward * coat.radius, coat);
        }
        let mut gape = 0.0;
        self.world.pellets_near(at + forward * (coat.radius + 0.6), 1.9, &mut |_, distance| {
            gape = larger(gape, saturate(1.9 - distance));
        });
        let time = self.ms / 4300.0 + scatter(seat as u32, 3);
        let mood = match () {
            () if !snake.is_alive() => Mood::Dazed,
            () if remainder(time, 1.0) > 0.97 && self.world.steps > 0 => Mood::Blinking,
            () => Mood::Calm,
        };
        let gape = if snake.is_alive() { gape } else { 0.0 };
        let tongue = if snake.is_boosting() && gape == 0.0 { 1.0 } else { 0.0 };
        let face =
            Face { forward, gaze: snake.wish.angle.way(), mood, gape, tongue, spin: time * 5.0 };
        let has_streaks = snake.is_boosting() && !self.style.reduced_motion;
        // The garden's head is drawn for a snake of its own radius.
        let (scale, mut sketch) = (coat.radius / RADIUS * 0.9, self.sketch());
        for streak in (0..4).filter(|_| has_streaks) {
            let passed = remainder(time * 14.0 + scatter(streak, 4), 1.0);
            let aside =
                coat.radius * (1.9 + scatter(streak, 5)) * if streak % 2 == 0 { 1.0 } else { -1.0 };
            let from =
                at + forward.across() * aside + forward * (coat.radius * (2.0 - 8.0 * passed));
            sketch.limb(from, 0.07 * (1.0 - passed), from - forward * 1.6, 0.01, Color::WHITE);
        }
        (sketch.layout.origin, sketch.layout.cell) =
            (sketch.layout.pixel(at), sketch.layout.cell * scale);
        draw_head(&mut sketch, &face, coat.body, coat.outline, coat.rim / scale);
    }

    /// Each piece of the body swells and pops, from the head on, and a ring and sparks fly from the head.
    fn draw_burst(&mut self, snake: &Snake, coat: Coat) {
        let progress = self.age_ms(snake) / BURST_MS;
        if progress >= 1.0 || self.style.reduced_motion {
            return;
        }
        let light = coat.body.lighter(45);
        for index in (0..snake.length()).step_by((coat.radius * 7.0) as usize).rev() {
            let own = progress * 2.4 - smaller(index as f32 / 160.0, 1.0);
            let (at, seed) = (snake.body[index].at, index as u32);
            if own < 1.0 && self.shows(at, 4.0) {
                let flown = around(scatter(seed, 0)) * (2.4 * coat.radius * ease_out(own));
                let size =
                    if own < 0.2 { 1.0 + 2.0 * larger(own, 0.0) } else { 1.75 * (1.0 - own) };
                self.sketch().disc(
                    at + flown,
                    coat.radius * size,
                    if own > 0.0 { light } else { coat.body },
                );
            }
        }
        let (head, reach) = (snake.head().at, (2.0 + 4.0 * coat.radius) * ease_out(progress * 1.3));
        for spark in 0..14 {
            let way = around((spark as f32 + scatter(spark, 1)) / 14.0)
                * (reach * (0.7 + 0.5 * scatter(spark, 2)));
            let size = 0.45 * coat.radius * (1.0 - progress);
            self.sketch().limb(
                head + way * (0.5 + 0.5 * progress),
                size * 0.3,
                head + way,
                size,
                Color::WHITE,
            );
        }
    }
}
