//! A ring that closes on a new rock. The rock itself is the look's.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing =
    TwistDrawing { bursts: &[(Cue::Raised, Beckon(STONE))], ..TwistDrawing::new(POSE) };

const POSE: Pose = Pose { rocks: &[(0, 0), (1, 1), (2, 0)], ..Pose::new(3, &[Right]) };
