//! Colours, as `0xRRGGBBAA`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    pub const WHITE: Self = Self::rgb(0xffffff);
    pub const BLACK: Self = Self::rgb(0);

    pub const fn rgb(rgb: u32) -> Self {
        Self(rgb << 8 | 0xff)
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self(self.0 & !0xff | alpha as u32)
    }

    /// `percent` of the way to `other`, with this colour's alpha.
    pub fn mix(self, other: Self, percent: u32) -> Self {
        let channel = |shift: u32| {
            let (from, to) = (self.0 >> shift & 0xff, other.0 >> shift & 0xff);
            ((from * (100 - percent) + to * percent) / 100) << shift
        };
        Self(channel(24) | channel(16) | channel(8) | self.0 & 0xff)
    }
}
