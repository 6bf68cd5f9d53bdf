//! Turns frames of any length into steps of a fixed length.

/// A longer call is a stall, which is never made up for in a burst.
const LONGEST_TICK_MS: f64 = 100.0;
/// Sums of frame times such as 1000/60 fall a hair short of a whole step.
pub const ROUNDING_MS: f64 = 1e-6;

#[derive(Clone, Debug, Default)]
pub struct Clock {
    pub ms: f64,
    /// If so, the snakes are shown on their way to their cells.
    pub took_latest_step: bool,
}

impl Clock {
    pub fn add(&mut self, ms: f64, haste: u64) {
        if ms > 0.0 {
            self.ms += ms.min(LONGEST_TICK_MS) * haste as f64;
        }
    }

    pub fn holds(&self, interval_ms: u32) -> bool {
        self.ms + ROUNDING_MS >= f64::from(interval_ms)
    }

    pub fn fraction(&self, interval_ms: u32) -> f64 {
        self.ms / f64::from(interval_ms)
    }

    pub fn set_fraction(&mut self, fraction: f64, interval_ms: u32) {
        self.ms = fraction * f64::from(interval_ms);
    }
}
