//! Players that are programs: a world and a snake in, a direction out.

mod filler;

pub use filler::Filler;
