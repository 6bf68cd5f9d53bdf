//! How the board is to be drawn, whatever is played on it.

use super::{Color, FoodName, LookName, SkinName, Theme};
use tanchi::Mode;

/// The host page's colours, painted over the garden's own. One that is not given is clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Tints {
    pub field: Color,
    pub snake: Color,
    pub food: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
pub struct Style {
    pub look: LookName,
    pub theme: Theme,
    pub skin: SkinName,
    pub food: FoodName,
    pub tints: Tints,
    /// The radius of the picture's corners, in pixels. What lies outside them is left clear.
    pub corner: u32,
    pub reduced_motion: bool,
    /// Of the journey, for its scenery. A scene takes it from the game.
    #[cfg_attr(feature = "testing", ts(skip))]
    pub chapter: Option<u8>,
}

impl Style {
    /// What a mode wears unless somebody chooses otherwise. Nothing else ties a look to a mode.
    pub fn usual_for(mode: Mode) -> Self {
        let look = match mode {
            Mode::Classic | Mode::Maze | Mode::Daily | Mode::Duel | Mode::Arena => LookName::Garden,
            Mode::Journey | Mode::Quest | Mode::Puzzle | Mode::Endless => LookName::Garden,
            Mode::Digits => LookName::Digits,
            Mode::Sprint => LookName::Sprint,
            Mode::Blocks => LookName::Blocks,
            Mode::Frogs => LookName::Frogs,
            Mode::Rush => LookName::Rush,
            Mode::Matrix => LookName::Matrix,
        };
        Self {
            look,
            theme: Theme::Light,
            skin: SkinName::Jade,
            food: FoodName::Apple,
            tints: Tints::default(),
            corner: 0,
            reduced_motion: false,
            chapter: None,
        }
    }

    /// A player who needs high contrast gets it whole, whatever colours the page chose.
    pub fn tints(&self) -> Tints {
        if self.theme == Theme::Contrast { Tints::default() } else { self.tints }
    }

    /// One of three, for the light, dark and high-contrast themes.
    pub fn pick(&self, colors: [u32; 3]) -> Color {
        super::color::rgb(colors[self.theme as usize])
    }
}
