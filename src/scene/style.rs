//! How the board is to be drawn, whatever is played on it.

use super::{Color, LookName};
use crate::Mode;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Style {
    pub look: LookName,
    pub theme: Theme,
    /// `0xRRGGBB`.
    #[serde(deserialize_with = "rgb")]
    #[cfg_attr(test, ts(type = "number"))]
    pub snake: Color,
    pub reduced_motion: bool,
}

fn rgb<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
    u32::deserialize(deserializer).map(Color::rgb)
}

impl Style {
    /// What a mode wears unless somebody chooses otherwise. Nothing else ties a look to a mode.
    pub fn usual_for(mode: Mode) -> Self {
        let look = match mode {
            Mode::Classic | Mode::Maze | Mode::Daily => LookName::Garden,
            Mode::Digits => LookName::Digits,
            Mode::Sprint => LookName::Sprint,
            Mode::Blocks => LookName::Blocks,
            Mode::Frogs => LookName::Frogs,
            Mode::Rush => LookName::Rush,
            Mode::Matrix => LookName::Matrix,
        };
        Self { look, theme: Theme::Light, snake: Color::rgb(0x1a9c70), reduced_motion: false }
    }
}
