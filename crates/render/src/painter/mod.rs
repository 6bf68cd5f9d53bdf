//! What a twist's drawing is, and what it draws with.

mod burst;
pub mod kit;
mod pose;

pub use burst::Burst;
pub use pose::{Pose, bare, grown};

use crate::figure::{Figure, Moment};
use crate::parts::{Look, Prop};
use crate::shapes::{BRIGHTS, Color, GOLD, Point, Sketch, around, ease_out, smaller};
use std::ops::Range;
use tanchi::rules::{Cell, Cue, EventKind, Food, Item, World};

/// All that a twist shows. The functions stand here from back to front.
pub struct TwistDrawing {
    pub pose: Pose,
    /// What shows in a thing's own motion, or happens at every step, has none.
    pub bursts: &'static [(Cue, Burst)],
    pub layer: fn(&Item) -> Layer,
    /// Between the floor and all that stands on it.
    pub under_item: fn(&mut Painter, Item),
    /// One of its own items, in that item's layer.
    pub item: fn(&mut Painter, Item),
    /// Where a food is drawn, given where it would be otherwise.
    pub place_food: fn(&Painter, &Food, Point) -> Point,
    pub behind_food: fn(&mut Painter, &Food, Point),
    pub on_food: fn(&mut Painter, &Food, Point),
    pub on_snake: fn(&mut Painter, &Figure),
    /// What tells a snake of the steps to come, and so goes when the game or the round is decided.
    pub signs: fn(&mut Painter, &Figure),
    pub over_field: fn(&mut Painter),
    pub on_frame: fn(&mut Painter),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// It covers so many cells that a name may lie on it.
    Ground,
    Floor,
    Standing,
    OverSnakes,
}

impl TwistDrawing {
    /// One that shows nothing in play.
    pub const fn new(pose: Pose) -> Self {
        Self {
            pose,
            bursts: &[],
            layer: |item| if item.kind.is_flat() { Layer::Floor } else { Layer::Standing },
            under_item: |_, _| {},
            item: |_, _| {},
            place_food: |_, _, at| at,
            behind_food: |_, _, _| {},
            on_food: |_, _, _| {},
            on_snake: |_, _| {},
            signs: |_, _| {},
            over_field: |_| {},
            on_frame: |_| {},
        }
    }
}

/// A look at work on one frame.
pub struct Painter<'a> {
    pub sketch: Sketch<'a>,
    pub look: &'a Look,
    pub world: &'a World,
    pub figures: &'a [Figure<'a>],
    /// The seat that is "you".
    pub seat: usize,
    /// The seats of the people at this screen.
    pub locals: Range<usize>,
    pub moment: &'a Moment,
    /// Where each of the board's foods is drawn.
    pub food_places: Vec<Point>,
}

impl Painter<'_> {
    pub const DOTS_A_DIAL: f32 = 12.0;

    pub fn centre(&self, cell: Cell) -> Point {
        self.sketch.layout.centre(cell)
    }

    /// The length of `axis` is its size.
    pub fn prop(&mut self, prop: &Prop, centre: Point, axis: Point) {
        (self.look.props.draw)(&mut self.sketch, prop, centre, axis);
    }

    /// From 0 to 1 in the step that has brought an item, with a new food or with this cue.
    pub fn growth(&self, item: Item, cue: Option<Cue>) -> f32 {
        let brings = |kind| {
            kind == EventKind::Served || cue.is_some_and(|cue| kind == EventKind::Cue { cue })
        };
        let is_new =
            self.world.events.iter().any(|event| event.cell == item.cell && brings(event.kind));
        if is_new { ease_out(self.moment.glide) } else { 1.0 }
    }

    /// An item on its cell, tilted by so many turns. Few should stir, so that little is repainted.
    pub fn item(&mut self, prop: &Prop, item: Item, tilt: f32, cue: Option<Cue>) {
        self.prop(prop, self.centre(item.cell), around(tilt) * self.growth(item, cue));
    }

    /// This share of the way from where the latest step found a food. Through a wrapped edge it jumps.
    pub fn slide(&self, food: &Food, to: Point, share: f32) -> Point {
        let from =
            food.from.map(|cell| self.centre(cell)).filter(|&from| (to - from).length() <= 1.5);
        from.map_or(to, |from| from.mix(to, share))
    }

    /// A dial round an item of how long it still lasts.
    pub fn countdown(&mut self, item: Item, radius: f32, color: Color) {
        if let Some(left) = item.steps_left {
            self.dial(
                self.centre(item.cell),
                radius,
                f32::from(left) / f32::from(item.lifetime),
                color,
            );
        }
    }

    pub fn ink(&self, color: Color) -> Color {
        (self.look.props.ink)(&self.sketch, color)
    }

    pub fn dot(&mut self, at: Point, radius: f32, color: Color) {
        let color = self.ink(color);
        (self.look.particle)(&mut self.sketch, at, Point::default(), radius, color);
    }

    /// A ring of dots from the top, of which this share is left.
    pub fn dial(&mut self, centre: Point, radius: f32, share: f32, color: Color) {
        for dot in 0..(share * Self::DOTS_A_DIAL).ceil() as u8 {
            self.dot(
                centre + around(f32::from(dot) / Self::DOTS_A_DIAL - 0.25) * radius,
                0.075,
                color,
            );
        }
    }

    /// Dots between two cells, clear of both.
    pub fn dotted_line(&mut self, from: Point, to: Point, color: Color) {
        let dots = ((to - from).length() * 3.0).round();
        for dot in 2..(dots as u8).saturating_sub(1) {
            self.dot(from.mix(to, f32::from(dot) / dots), 0.05, color);
        }
    }
}

/// What tells one pair of items from another.
pub fn tint(pair: Option<u8>) -> Color {
    let other = pair.and_then(|pair| pair.checked_sub(1));
    other.map_or(GOLD, |index| BRIGHTS[usize::from(index) % BRIGHTS.len()])
}

/// The size of an item that shrinks through its last steps.
pub fn fading(item: Item) -> f32 {
    const STEPS: f32 = 4.0;
    item.steps_left.map_or(1.0, |left| smaller(1.0, 0.5 + f32::from(left) / STEPS / 2.0))
}
