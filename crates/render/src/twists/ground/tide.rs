//! Water, and the waves that come before it. They deepen as the flood comes nearer.

use crate::painter::kit::*;
use tanchi::rules::twists::tide;

pub const DRAWING: TwistDrawing = TwistDrawing {
    layer: |_| Layer::Floor,
    item,
    signs: dial,
    over_field: foam_in_the_dark,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose {
    finish: |world| tide::pose(world, |Cell { x, y }| [x, y].contains(&0) || x == 3),
    food: Some((2, 1)),
    ..Pose::new(4, &[Right, Down])
};

const BLUE: u32 = 0x1c74c9;
const WATER: Prop = Prop {
    paint: water,
    ..Prop::new(RIPPLE, [BLUE, 0x8fd0ff], "###### #..### .##..# ###### ###..# #..##.")
};
const WAVE: Prop = Prop {
    paint: |sketch, wave, centre, axis| {
        sketch.picture(centre, axis, wave.strokes, &[wave.colors[0].against(sketch.field)]);
    },
    ..Prop::new(RIPPLE, [BLUE, 0], "...... .##... #..#.# ....#. ...... ......").flat()
};
const RIPPLE: &[Stroke] =
    &[line([-30, 6, -12, -8], 5, 0), line([-12, -8, 10, 8], 5, 0), line([10, 8, 30, -6], 5, 0)];

fn water(sketch: &mut Sketch, water: &Prop, centre: Point, axis: Point) {
    let [deep, crest] = water.colors;
    sketch.square(centre, 0.0, 0.0, deep);
    if remainder(centre.x + 2.0 * centre.y, 3.0) < 1.0 {
        sketch.picture(centre, axis, water.strokes, &[deep.mix(crest, 55)]);
    }
}

fn item(painter: &mut Painter, item: Item) {
    let centre = painter.centre(item.cell);
    if item.kind == ItemKind::Water {
        return painter.prop(&WATER, centre, UPRIGHT);
    }
    // In a few jumps, since each repaints the whole ring.
    let left = tide::steps_left(painter.world).unwrap_or(0);
    if painter.look.glides {
        let alpha = 0xa0 - 0x20 * (left / 4).min(3) as u8;
        painter.sketch.square(centre, 0.0, 0.0, rgb(0x49b2f5).with_alpha(alpha));
    }
    painter.prop(&WAVE, centre, UPRIGHT);
}

/// The player's eyes are on the head, so the last steps of one that must get off are shown there.
fn dial(painter: &mut Painter, figure: &Figure) {
    if let left @ 1..=12 = tide::steps_to_get_off(painter.world, figure.snake) {
        painter.dial(figure.head_bead(), 0.98, left as f32 / Painter::DOTS_A_DIAL, SCARLET);
    }
}

/// Waves show in the dark too, or a flood would be an ambush.
fn foam_in_the_dark(painter: &mut Painter) {
    let waves = painter.world.board.memory.tide.waves().filter(|_| painter.world.has(Twist::Night));
    for cell in waves.into_iter().flat_map(|waves| waves.cells()) {
        painter.sketch.picture(painter.centre(cell), UPRIGHT, RIPPLE, &[WATER.colors[1]]);
    }
}
