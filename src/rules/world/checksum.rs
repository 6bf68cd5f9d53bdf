//! A number that stands for a position, so that two copies of a game can be compared from afar.

use super::World;
use crc::{CRC_64_XZ, Crc, Digest};
use std::hash::{Hash, Hasher};

static CRC: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);

/// Takes every number as the same bytes, whatever the platform's word size and byte order.
struct Portable(Digest<'static, u64>);

impl Hasher for Portable {
    fn finish(&self) -> u64 {
        self.0.clone().finalize()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn write_u16(&mut self, number: u16) {
        self.write_u64(number.into());
    }

    fn write_u32(&mut self, number: u32) {
        self.write_u64(number.into());
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn write_u64(&mut self, number: u64) {
        self.write(&number.to_le_bytes());
    }
}

impl World {
    /// Of all that steps change, the chance to come included. Two worlds with one setup and one
    /// checksum play on alike. It is the same on every platform, but may differ in another release.
    pub fn checksum(&self) -> u64 {
        // Every field is named, so that a new one cannot be forgotten.
        let Self {
            board,
            snakes,
            progress,
            steps,
            elapsed_ms,
            boost,
            outcome,
            is_round_over,
            round_winner,
            round_began_ms,
            unboosted_ms,
            chances,
            setup: _,
            seed: _,
            ground: _,
            is_imagined: _,
            events: _,
        } = self;
        let mut hasher = Portable(CRC.digest());
        (board, snakes, progress, outcome, is_round_over, round_winner).hash(&mut hasher);
        (steps, elapsed_ms, round_began_ms, unboosted_ms, boost).hash(&mut hasher);
        chances.streams().for_each(|stream| stream.state().hash(&mut hasher));
        hasher.finish()
    }
}
