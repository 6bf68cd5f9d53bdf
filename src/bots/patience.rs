//! When an autopilot stops playing safe.

/// Steps without a meal, for each cell of floor, before a bot risks an unsafe route. After
/// twice as many it gives up, so that no game circles for ever.
pub const PATIENCE: u32 = 4;
