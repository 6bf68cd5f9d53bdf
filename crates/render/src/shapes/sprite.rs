//! A picture for a screen of dots: a cell of six rows of six.

pub const DOTS: usize = 6;

#[derive(Clone, Copy)]
pub struct Sprite(pub [u8; DOTS]);

impl Sprite {
    pub fn has(self, x: usize, y: usize) -> bool {
        self.0[y] >> (DOTS - 1 - x) & 1 == 1
    }

    pub fn from_fn(is_lit: impl Fn(usize, usize) -> bool) -> Self {
        let row = |y| (0..DOTS).fold(0, |row, x| row << 1 | u8::from(is_lit(x, y)));
        Self(std::array::from_fn(row))
    }

    pub fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & !other.0[y]))
    }
}

/// Reads rows of `#` and `.`, each followed by one other sign.
pub const fn sprite(art: &str) -> Sprite {
    let (art, mut rows, mut dot) = (art.as_bytes(), [0; DOTS], 0);
    while dot < DOTS * DOTS {
        rows[dot / DOTS] = rows[dot / DOTS] << 1 | (art[dot + dot / DOTS] == b'#') as u8;
        dot += 1;
    }
    Sprite(rows)
}
