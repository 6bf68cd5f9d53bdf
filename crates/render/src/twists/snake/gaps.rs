//! A puff where a head crosses. The gaps are part of the snake's figure, which each look draws.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing =
    TwistDrawing { bursts: &[(Cue::Crossed, Puff(GOLD))], ..TwistDrawing::new(POSE) };

const POSE: Pose = Pose::new(4, &[Down, Right, Right, Up, Up, Up, Left, Left]);
