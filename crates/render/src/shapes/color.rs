//! Colours, as `0xRRGGBBAA`.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Color(pub u32);

/// WCAG asks 3:1 of a picture; the rest allows for the rough `luminance`.
const ENOUGH_CONTRAST: f32 = 3.2;

pub const fn rgb(rgb: u32) -> Color {
    Color(rgb << 8 | 0xff)
}

/// As CSS writes it.
impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:08x}", self.0)
    }
}

pub const GOLD: Color = rgb(0xffd23f);

/// Clearly different from each other, and all light enough for a dark field.
pub const BRIGHTS: [Color; 7] = [
    rgb(0x5cc8ff),
    rgb(0x6ee07a),
    rgb(0xffa245),
    rgb(0xff8ac2),
    rgb(0xb79bff),
    rgb(0xffe14d),
    rgb(0xff6b5e),
];

impl Color {
    pub const WHITE: Self = rgb(0xffffff);
    pub const BLACK: Self = rgb(0);

    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self(self.0 & !0xff | alpha as u32)
    }

    pub fn is_clear(self) -> bool {
        self.0 & 0xff == 0
    }

    /// `percent` of the way to `other`, with this colour's alpha.
    pub fn mix(self, other: Self, percent: u32) -> Self {
        let channel = |shift: u32| {
            let (from, to) = (self.0 >> shift & 0xff, other.0 >> shift & 0xff);
            ((from * (100 - percent) + to * percent) / 100) << shift
        };
        Self(channel(24) | channel(16) | channel(8) | self.0 & 0xff)
    }

    pub fn lighter(self, percent: u32) -> Self {
        self.mix(Self::WHITE, percent)
    }

    pub fn darker(self, percent: u32) -> Self {
        self.mix(Self::BLACK, percent)
    }

    /// What shows where this is painted on `under`.
    pub fn over(self, under: Self) -> Self {
        under.mix(self, (self.0 & 0xff) * 100 / 255)
    }

    /// Within a hundredth of WCAG's, without a power function.
    fn luminance(self) -> f32 {
        let linear = |shift: u32| {
            let value = (self.0 >> shift & 0xff) as f32 / 255.0;
            value * value * (0.72 + 0.28 * value)
        };
        0.2126 * linear(24) + 0.7152 * linear(16) + 0.0722 * linear(8)
    }

    /// Whether white shows better on it than black does.
    pub fn is_dark(self) -> bool {
        self.luminance() < 0.18
    }

    /// Black or white, whichever shows better on it.
    pub fn opposite(self) -> Self {
        if self.is_dark() { Self::WHITE } else { Self::BLACK }
    }

    /// Made just light or dark enough to stand out from `ground`.
    pub fn against(self, ground: Self) -> Self {
        let stands_out = |color: &Self| {
            let ratio = (color.luminance() + 0.05) / (ground.luminance() + 0.05);
            ratio.max(1.0 / ratio) >= ENOUGH_CONTRAST
        };
        let far = ground.opposite();
        (0..20).map(|step| self.mix(far, step * 5)).find(stands_out).unwrap_or(far)
    }
}
