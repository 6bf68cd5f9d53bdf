//! What one room allows. docs/hosting.md states these, beside the limits of a whole server.

/// A class and its teacher, with room to spare.
pub const MOST_PEOPLE: usize = 64;
/// Those who have left are remembered for the tally, the earliest giving way.
pub const MOST_REMEMBERED: usize = 2 * MOST_PEOPLE;
pub const MOST_MESSAGE_BYTES: usize = 1024;
pub const MESSAGES_A_SECOND: u64 = 30;
/// All that a player has sent during a stall comes at once.
pub const MOST_MESSAGES_AT_ONCE: u64 = 120;
pub const LONGEST_NAME: usize = 40;
/// A connection has so long to say who it is.
pub const JOIN_MS: u64 = 10_000;
pub const EMPTY_ROOM_MS: u64 = 600_000;
/// A page that is looked at pings every second.
pub const SILENCE_MS: u64 = 8000;
