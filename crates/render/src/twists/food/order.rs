//! A number by each food, and a block of stone round those whose turn has not come.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Unsealed, Beckon(GOLD))],
    item: sealed,
    on_food: number,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose {
    food: Some((0, 1)),
    finish: |world| {
        world.board.food[0].number = Some(1);
        for (x, y, number) in [(1, 0, 2), (2, 1, 3)] {
            world.board.put(Item::new(ItemKind::Sealed, Cell::new(x, y)).paired(number));
        }
    },
    ..Pose::new(3, &[Right])
};

const BLOCK: Prop =
    Prop::new(BLOCK_STROKES, [0x59647c, 0x7d89a3], "###### #....# #....# #....# #....# ######");
const BLOCK_STROKES: &[Stroke] = &[
    line([-20, -20, 20, -20], 24, 0),
    line([-20, 20, 20, 20], 24, 0),
    line([-20, -20, -20, 20], 24, 0),
    line([20, -20, 20, 20], 24, 0),
    dot(0, 0, 36, 1),
];

fn write(painter: &mut Painter, at: Point, height: f32, number: u8) {
    let colors = match painter.look.glides {
        true => [Color::WHITE, rgb(0x1b1b22)],
        false => [painter.ink(Color::WHITE), painter.sketch.field],
    };
    let form = Form::Number { value: number.into(), has_plus: false };
    painter.sketch.number(at, if number < 10 { height } else { height * 0.8 }, form, colors);
}

fn sealed(painter: &mut Painter, item: Item) {
    painter.item(&BLOCK, item, 0.0, None);
    write(
        painter,
        painter.centre(item.cell),
        0.7 * painter.growth(item, None),
        item.pair.unwrap_or(0),
    );
}

/// Where foods have values, each shows its number already.
fn number(painter: &mut Painter, food: &Food, at: Point) {
    if let Some(number) = food.number.filter(|_| !painter.world.setup.rules.numbered_food) {
        let at = at + point(0.28, 0.26);
        if painter.look.glides {
            painter.sketch.disc(at, 0.3, rgb(0x1b1b22));
        }
        write(painter, at, 0.52, number);
    }
}
