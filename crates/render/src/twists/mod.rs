//! The twists' drawings, each in a file of its own.

mod food {
    pub mod bonus;
    pub mod crates;
    pub mod flying;
    pub mod keys;
    pub mod magnet;
    pub mod order;
    pub mod poison;
    pub mod shells;
    pub mod shy;
}
mod ground {
    pub mod arrows;
    pub mod exit;
    pub mod ice;
    pub mod mines;
    pub mod night;
    pub mod portals;
    pub mod tide;
    pub mod walls;
}
mod snake {
    pub mod flip;
    pub mod gaps;
    pub mod gentle;
    pub mod hunger;
    pub mod mirror;
    pub mod moult;
}

pub use ground::night::draw_sky;

use crate::painter::{Burst, TwistDrawing};
use tanchi::rules::{Cue, Twist};

#[inline(never)]
pub fn drawing(twist: Twist) -> &'static TwistDrawing {
    match twist {
        Twist::Flying => &food::flying::DRAWING,
        Twist::Shy => &food::shy::DRAWING,
        Twist::Magnet => &food::magnet::DRAWING,
        Twist::Bonus => &food::bonus::DRAWING,
        Twist::Shells => &food::shells::DRAWING,
        Twist::Keys => &food::keys::DRAWING,
        Twist::Crates => &food::crates::DRAWING,
        Twist::Poison => &food::poison::DRAWING,
        Twist::Walls => &ground::walls::DRAWING,
        Twist::Portals => &ground::portals::DRAWING,
        Twist::Mines => &ground::mines::DRAWING,
        Twist::Arrows => &ground::arrows::DRAWING,
        Twist::Ice => &ground::ice::DRAWING,
        Twist::Night => &ground::night::DRAWING,
        Twist::Flip => &snake::flip::DRAWING,
        Twist::Gaps => &snake::gaps::DRAWING,
        Twist::Mirror => &snake::mirror::DRAWING,
        Twist::Moult => &snake::moult::DRAWING,
        Twist::Hunger => &snake::hunger::DRAWING,
        Twist::Gentle => &snake::gentle::DRAWING,
        Twist::Order => &food::order::DRAWING,
        Twist::Tide => &ground::tide::DRAWING,
    }
}

/// That which has an item or a cue. Only an exit's have no twist.
#[inline(never)]
pub fn owner(twist: Option<Twist>) -> &'static TwistDrawing {
    twist.map_or(&ground::exit::DRAWING, drawing)
}

#[inline(never)]
pub fn burst(cue: Cue) -> Option<Burst> {
    let mut bursts = owner(cue.definition().twist).bursts.iter();
    bursts.find(|&&(own, _)| own == cue).map(|&(_, burst)| burst)
}
