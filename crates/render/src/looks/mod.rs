//! The looks.

mod blocks;
mod digits;
mod frogs;
pub mod garden;
mod lcd;
mod matrix;
mod rush;
mod sprint;

pub use garden::Scenery;

use crate::parts::Look;
use crate::shapes::LookName;

impl LookName {
    pub(crate) fn look(self) -> &'static Look {
        if self == Self::Garden { &garden::LOOK } else { retro(self) }
    }
}

#[inline(never)]
fn retro(name: LookName) -> &'static Look {
    match name {
        LookName::Lcd => &lcd::LOOK,
        LookName::Digits => &digits::LOOK,
        LookName::Sprint => &sprint::LOOK,
        LookName::Blocks => &blocks::LOOK,
        LookName::Frogs => &frogs::LOOK,
        LookName::Rush => &rush::LOOK,
        LookName::Matrix => &matrix::LOOK,
        // The others are the garden in the scenery of a chapter.
        _ => &garden::LOOK,
    }
}
