//! Several snakes on one board: where they start, how they collide, and who wins.
//! Codes hold only the turns, so none of this may change once it is released.

pub(super) mod collisions;
pub(super) mod comebacks;
pub(super) mod contests;
pub(super) mod starts;
pub(super) mod verdict;

#[cfg(test)]
mod tests;
