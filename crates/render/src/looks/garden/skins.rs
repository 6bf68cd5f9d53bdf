//! The skins. No two have the same markings, so snakes differ even to a player who sees no colour.

use crate::shapes::{Color, SkinName, Stroke, rgb};

pub struct Skin {
    pub body: Color,
    pub inks: [Color; 2],
    /// One segment's, with x towards the head. The body reaches 33 to either side. Colours 0 and 1
    /// are its inks, and the rest are the [`SPECTRUM`].
    pub markings: &'static [Stroke],
}

/// What a rainbow has beyond two inks.
pub const SPECTRUM: [Color; 2] = [rgb(0xffe93d), rgb(0x3ddc6a)];

const fn skin(body: u32, [first, second]: [u32; 2], markings: &'static [Stroke]) -> Skin {
    Skin { body: rgb(body), inks: [rgb(first), rgb(second)], markings }
}

const JADE: Skin = skin(0x1fae74, [0x0f7f57, 0xffe678], CHEVRONS);

impl SkinName {
    /// The other snakes on a board wear these in turn. Each has a strong hue of its own, since
    /// white fades into the light field and black into the dark one.
    pub const OTHERS: [Self; 8] = [
        Self::Tiger,
        Self::River,
        Self::Ladybird,
        Self::Plum,
        Self::Blossom,
        Self::Bee,
        Self::Sprout,
        Self::Jade,
    ];

    /// The skin of a seat, when the first wears this one.
    pub(crate) fn for_seat(self, seat: usize) -> Self {
        if seat == 0 { self } else { self.other(seat - 1) }
    }

    /// Nobody wears the one that is most like this.
    #[inline(never)]
    fn other(self, index: usize) -> Self {
        let likest = match self {
            Self::Sovereign => Self::Bee,
            Self::Flame => Self::Tiger,
            Self::Rainbow | Self::Midnight => Self::River,
            Self::Coral | Self::Dragon | Self::Melon => Self::Ladybird,
            Self::Galaxy => Self::Plum,
            Self::Bamboo => Self::Sprout,
            own => own,
        };
        Self::OTHERS.into_iter().filter(|&other| other != likest).nth(index).unwrap_or(self)
    }

    pub(crate) fn skin(self) -> Skin {
        if self == Self::Jade { JADE } else { self.any_skin() }
    }

    #[inline(never)]
    fn any_skin(self) -> Skin {
        match self {
            Self::Jade => JADE,
            Self::River => skin(0x3b82f0, [0xd9f1ff, 0x9fd6ff], WAVES),
            Self::Plum => skin(0x8b5ce0, [0xeadcff, 0x5b32ad], KITES),
            Self::Blossom => skin(0xff9cc8, [0xc81e66, 0xc81e66], HEARTS),
            Self::Tiger => skin(0xf79a1e, [0x3a2412, 0x3a2412], STRIPES),
            Self::Coral => skin(0xee4b3c, [0xffeec2, 0x2a2024], BANDS),
            Self::Panda => skin(0xf6f4ee, [0x2a2a32, 0x2a2a32], PAWS),
            Self::Midnight => skin(0x2c3478, [0xffe07a, 0xb9c4ff], COMETS),
            Self::Bamboo => skin(0xa9d152, [0x4f8a2b, 0xecf7c2], JOINTS),
            Self::Dragon => skin(0xc4232f, [0xffc83d, 0xffc83d], SCALES),
            Self::Racer => skin(0x30343c, [0x4fe3f0, 0xffffff], LANES),
            Self::Candy => skin(0xfff4f2, [0xe8384f, 0x59c9a5], TWISTS),
            Self::Melon => skin(0xf7566b, [0x2a2024, 0x2f9e4f], SEEDS),
            Self::Koi => skin(0xfff8ee, [0xf2561d, 0x2a2024], PATCHES),
            Self::Porcelain => skin(0xeef4ff, [0x1f4bb8, 0x7fa3ea], SPRIGS),
            Self::Bee => skin(0xffd21f, [0x2a2024, 0xffffff], HOOPS),
            Self::Aurora => skin(0x14505e, [0x6bffc1, 0xff9de2], RIBBONS),
            Self::Sovereign => skin(0xe0a81c, [0xfff6c9, 0xc4232f], CROWNS),
            Self::Ladybird => skin(0xf0302c, [0x22161c, 0xffffff], SPOTS),
            Self::Zebra => skin(0xffffff, [0x1c1c24, 0x1c1c24], BLAZES),
            Self::Galaxy => skin(0x43209a, [0xe254d8, 0xfff6c9], PLANETS),
            Self::Sprout => skin(0x8fdc2c, [0x17702e, 0xffffff], SEEDLINGS),
            Self::Flame => skin(0xd92b0e, [0xff9a1f, 0xfff07a], FLAMES),
            Self::Rainbow => skin(0x35b8ff, [0xff4757, 0xffa022], ARCS),
        }
    }
}

const CHEVRONS: &[Stroke] = &[
    ([-19, -22, 5, 3, 0, 9], 0),
    ([-19, 22, 5, 3, 0, 9], 0),
    ([-6, -21, 5, 16, 0, 9], 1),
    ([-6, 21, 5, 16, 0, 9], 1),
];

const WAVES: &[Stroke] =
    &[([-34, 6, 2, -14, -11, 5], 0), ([-14, -11, 5, 6, 8, 7], 0), ([6, 8, 7, 28, -4, 10], 0)];

const KITES: &[Stroke] = &[
    ([8, 0, 17, -38, 0, 2], 0),
    ([8, 0, 17, 36, 0, 2], 0),
    ([8, 0, 14, 8, -25, 2], 0),
    ([8, 0, 14, 8, 25, 2], 0),
    ([8, 0, 7, 8, 0, 7], 1),
];

const HEARTS: &[Stroke] = &[([-9, -11, 13, 24, 0, 2], 0), ([-9, 11, 13, 24, 0, 2], 0)];

const STRIPES: &[Stroke] = &[
    ([14, -25, 8, 32, 6, 2], 0),
    ([-36, 25, 8, -18, -6, 2], 0),
    ([-30, -28, 5, -23, -17, 2], 0),
    ([20, 28, 5, 27, 17, 2], 0),
];

const BANDS: &[Stroke] = &[
    ([-24, -27, 6, -17, 0, 6], 0),
    ([-24, 27, 6, -17, 0, 6], 0),
    ([12, -27, 6, 19, 0, 6], 0),
    ([12, 27, 6, 19, 0, 6], 0),
    ([-6, -21, 12, 1, 0, 13], 1),
    ([-6, 21, 12, 1, 0, 13], 1),
];

const PAWS: &[Stroke] = &[
    ([-12, -5, 14, -12, 5, 14], 0),
    ([10, -18, 7, 10, -18, 7], 0),
    ([19, 0, 8, 19, 0, 8], 0),
    ([10, 18, 7, 10, 18, 7], 0),
];

const COMETS: &[Stroke] = &[
    ([12, 0, 9, 35, 0, 2], 0),
    ([12, 0, 9, 19, 22, 2], 0),
    ([12, 0, 9, 19, -22, 2], 0),
    ([12, 0, 9, -7, 14, 2], 0),
    ([12, 0, 9, -7, -14, 2], 0),
    ([-26, 9, 4, -26, 9, 4], 1),
    ([-40, -11, 3, -40, -11, 3], 1),
];

const JOINTS: &[Stroke] = &[
    ([-30, -28, 5, -30, 28, 5], 0),
    ([-22, 4, 2, 2, 14, 7], 0),
    ([2, 14, 7, 28, 17, 1], 0),
    ([-40, -27, 3, -40, 27, 3], 1),
    ([-12, -16, 3, 34, -16, 2], 1),
];

const SCALES: &[Stroke] = &[
    ([34, -17, 3, 17, -9, 4], 0),
    ([17, -9, 4, 17, 9, 4], 0),
    ([17, 9, 4, 34, 17, 3], 0),
    ([-14, -2, 3, -31, -11, 4], 0),
    ([-31, -11, 4, -29, -28, 4], 0),
    ([-14, 2, 3, -31, 11, 4], 0),
    ([-31, 11, 4, -29, 28, 4], 0),
];

const LANES: &[Stroke] = &[
    ([-50, -19, 4, -17, -19, 4], 0),
    ([-17, -19, 4, 17, -19, 4], 0),
    ([17, -19, 4, 50, -19, 4], 0),
    ([-50, 19, 4, -17, 19, 4], 0),
    ([-17, 19, 4, 17, 19, 4], 0),
    ([17, 19, 4, 50, 19, 4], 0),
    ([-18, 0, 7, 18, 0, 1], 1),
];

const TWISTS: &[Stroke] =
    &[([-28, -21, 12, -12, 0, 13], 0), ([-12, 0, 13, 4, 21, 12], 0), ([20, -28, 4, 46, 12, 4], 1)];

const SEEDS: &[Stroke] = &[
    ([-50, -28, 5, 0, -28, 5], 1),
    ([0, -28, 5, 50, -28, 5], 1),
    ([-50, 28, 5, 0, 28, 5], 1),
    ([0, 28, 5, 50, 28, 5], 1),
    ([-28, -8, 7, -12, -8, 2], 0),
    ([14, 8, 7, 30, 8, 2], 0),
];

const PATCHES: &[Stroke] =
    &[([-26, -10, 21, 2, -16, 14], 0), ([24, 17, 14, 36, 12, 9], 0), ([-8, 20, 6, -8, 20, 6], 1)];

const SPRIGS: &[Stroke] = &[
    ([-48, 12, 2, -14, -2, 3], 0),
    ([-34, 6, 2, -30, -20, 7], 1),
    ([-26, 4, 2, -12, 22, 7], 1),
    ([12, -13, 9, 12, 13, 9], 0),
    ([-1, 0, 9, 25, 0, 9], 0),
    ([12, 0, 5, 12, 0, 5], 1),
];

const HOOPS: &[Stroke] = &[
    ([-16, -20, 13, -16, 20, 13], 0),
    ([-2, -20, 13, -2, 20, 13], 0),
    ([2, -5, 2, -14, -15, 7], 1),
    ([2, 5, 2, -14, 15, 7], 1),
];

const RIBBONS: &[Stroke] = &[
    ([-48, -18, 2, -6, -12, 8], 0),
    ([-6, -12, 8, 40, 8, 2], 0),
    ([-40, 4, 2, -4, 17, 6], 1),
    ([-4, 17, 6, 30, 23, 2], 1),
];

const CROWNS: &[Stroke] = &[
    ([-18, -19, 7, -18, 19, 7], 0),
    ([-14, -17, 8, 20, -23, 3], 0),
    ([-14, 0, 10, 28, 0, 3], 0),
    ([-14, 17, 8, 20, 23, 3], 0),
    ([-12, 0, 6, -12, 0, 6], 1),
];

const SPOTS: &[Stroke] = &[
    ([-22, -14, 14, -22, -14, 14], 0),
    ([22, 14, 14, 22, 14, 14], 0),
    ([-24, 20, 7, -24, 20, 7], 0),
    ([14, -19, 4, 28, -19, 3], 1),
];

const BLAZES: &[Stroke] = &[
    ([-40, -28, 5, -24, -4, 10], 0),
    ([-24, -4, 10, -36, 29, 3], 0),
    ([14, -29, 3, 26, 4, 10], 0),
    ([26, 4, 10, 10, 28, 5], 0),
];

const PLANETS: &[Stroke] = &[
    ([-18, 0, 17, -18, 0, 17], 0),
    ([-40, 14, 3, 4, -14, 3], 1),
    ([16, 12, 3, 38, 12, 3], 1),
    ([27, 1, 3, 27, 23, 3], 1),
    ([30, -19, 4, 30, -19, 4], 1),
];

const SEEDLINGS: &[Stroke] = &[
    ([-32, 0, 4, 0, 0, 4], 0),
    ([0, 0, 3, 16, -16, 12], 0),
    ([0, 0, 3, 16, 16, 12], 0),
    ([-26, 18, 6, -26, 18, 6], 1),
];

const FLAMES: &[Stroke] = &[
    ([20, 0, 24, -46, 2, 2], 0),
    ([16, -12, 14, -22, -27, 2], 0),
    ([16, 12, 14, -16, 27, 2], 0),
    ([22, 0, 14, -16, 0, 2], 1),
];

const ARCS: &[Stroke] = &[
    ([-50, -26, 7, 0, -26, 7], 0),
    ([0, -26, 7, 50, -26, 7], 0),
    ([-50, -13, 7, 0, -13, 7], 1),
    ([0, -13, 7, 50, -13, 7], 1),
    ([-50, 0, 7, 0, 0, 7], 2),
    ([0, 0, 7, 50, 0, 7], 2),
    ([-50, 13, 7, 0, 13, 7], 3),
    ([0, 13, 7, 50, 13, 7], 3),
];
