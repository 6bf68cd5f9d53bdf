//! What a stage of the journey or a day's quest has beyond its ordinary options.

pub const STAGES: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// In the journey.
    pub number: Option<u8>,
    /// The most seconds that a win may take for three stars, and for two. A quest calls them medals.
    pub par: [u16; 2],
}

impl Stage {
    /// For a win that took so long.
    pub fn stars(self, ms: u64) -> u8 {
        1 + self.par.iter().filter(|&&seconds| ms <= u64::from(seconds) * 1000).count() as u8
    }
}
