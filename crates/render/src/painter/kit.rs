//! What the file of a twist's drawing has to hand.

pub use super::Burst::{Beckon, Blast, Puff};
pub use super::{Layer, Painter, Pose, TwistDrawing, fading, tint};
pub use crate::figure::Figure;
pub use crate::parts::{INK, Prop, WHITE, dot, line};
pub use crate::shapes::*;
pub use tanchi::rules::Direction::{Down, Left, Right, Up};
pub use tanchi::rules::{Cell, Cue, EventKind, Food, Item, ItemKind, Twist, World};

pub const UPRIGHT: Point = point(1.0, 0.0);

pub const DANGER: Color = rgb(0xf03e31);
pub const DUST: Color = rgb(0xb59a68);
pub const EMBER: Color = rgb(0xff9b2f);
pub const SCARLET: Color = rgb(0xff4633);
pub const STONE: Color = rgb(0x77839b);
pub const VIOLET: Color = rgb(0x9b4de0);
