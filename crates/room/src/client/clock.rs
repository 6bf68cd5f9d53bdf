//! When a message that is sent now will reach the room, by the room's clock. A page plays at that
//! time, so that a turn arrives before the step that it was meant for.

const MOST_SAMPLES: usize = 16;
/// A key is pressed at up to a frame after the picture that it answers.
const MARGIN_MS: f64 = 25.0;
const MOST_FOR_JITTER_MS: f64 = 80.0;
/// A smaller error is made up gradually, at this share of the time that passes.
const JUMP_MS: f64 = 150.0;
const SLEW: f64 = 0.08;

#[derive(Default)]
pub struct Clock {
    /// For the latest pings: the room's time at arrival less the page's at sending.
    samples: Vec<f64>,
    /// What is added to the page's time, and what that is heading for.
    lead: f64,
    aim: f64,
    read_at: f64,
    pub round_trip_ms: f64,
}

impl Clock {
    pub fn samples(&self) -> usize {
        self.samples.len()
    }

    pub fn add(&mut self, sent: f64, came: f64, now: f64) {
        let sample = came - sent;
        self.round_trip_ms = now - sent;
        // No delay explains such a sample, so one of the clocks has jumped, as after a sleep.
        let is_possible = |&old: &f64| old > sample - self.round_trip_ms - JUMP_MS;
        self.samples.retain(|old| is_possible(old) && *old < sample + 4.0 * JUMP_MS);
        if self.samples.len() == MOST_SAMPLES {
            self.samples.remove(0);
        }
        self.samples.push(sample);
        // A quantile, so that a stall does not count as the usual delay.
        let below = |limit: f64| self.samples.iter().filter(|&&other| other <= limit).count();
        let least_with = |count: usize| {
            self.samples.iter().copied().filter(|&own| below(own) >= count).fold(f64::MAX, f64::min)
        };
        let (least, high) = (least_with(1), least_with((3 * self.samples.len()).div_ceil(4)));
        self.aim = high + ((high - least) / 2.0).min(MOST_FOR_JITTER_MS) + MARGIN_MS;
    }

    /// Until a ping has been answered, it is the beginning of time.
    pub fn read(&mut self, now: f64) -> f64 {
        let (error, most) = (self.aim - self.lead, (now - self.read_at) * SLEW);
        self.lead += if error.abs() > JUMP_MS { error } else { error.max(-most).min(most) };
        self.read_at = now;
        if self.samples.is_empty() { 0.0 } else { now + self.lead }
    }
}
