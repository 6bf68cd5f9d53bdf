//! A bar of what is left of the last meal.

use crate::painter::kit::*;
use tanchi::rules::twists::hunger;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Starving, Beckon(DANGER))],
    signs: dial,
    on_frame: bar,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose { finish: |world| world.steps = 6, ..Pose::new(3, &[Up]) };

const FED: Color = rgb(0x1f8fe0);

fn share_fed(world: &World, figure: &Figure) -> f32 {
    hunger::steps_left(world, figure.snake) as f32 / hunger::allowance(world) as f32
}

/// A bar along the top of the field. It is on the frame if that has room, and hides nothing.
fn bar(painter: &mut Painter) {
    let (world, figure) = (painter.world, &painter.figures[painter.seat]);
    if painter.locals.len() != 1 || !figure.snake.is_on_board() {
        return;
    }
    let (layout, share) = (painter.sketch.layout, share_fed(world, figure));
    let height = larger(larger(layout.margin(), 6.0) / layout.cell, 0.24);
    let top = -layout.margin() / layout.cell + height * 0.1;
    let field = painter.sketch.field;
    let color = painter.ink(if share > 1.0 / 3.0 { FED } else { SCARLET });
    let (width, rim) = (layout.cells().x, height * 0.14);
    let foot = top + height * 0.8;
    painter.sketch.rect(point(0.0, top), point(width, foot), height * 0.4, field);
    let end = rim + (width - 2.0 * rim) * share;
    painter.sketch.rect(point(rim, top + rim), point(end, foot - rim), height * 0.26, color);
}

/// The player's eyes are on the head, so the last of the bar is repeated there.
fn dial(painter: &mut Painter, figure: &Figure) {
    let share = share_fed(painter.world, figure);
    if share <= 1.0 / 3.0 {
        painter.dial(figure.head_bead(), 0.98, share * 3.0, SCARLET);
    }
}
