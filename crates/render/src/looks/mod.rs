//! The looks.

mod blocks;
mod digits;
mod frogs;
mod garden;
mod lcd;
mod matrix;
mod rush;
mod sprint;

pub use garden::Scenery;

use crate::parts::Look;
use crate::shapes::LookName;

impl LookName {
    pub(crate) fn look(self) -> &'static Look {
        match self {
            Self::Garden => &garden::LOOK,
            Self::Lcd => &lcd::LOOK,
            Self::Digits => &digits::LOOK,
            Self::Sprint => &sprint::LOOK,
            Self::Blocks => &blocks::LOOK,
            Self::Frogs => &frogs::LOOK,
            Self::Rush => &rush::LOOK,
            Self::Matrix => &matrix::LOOK,
        }
    }
}
