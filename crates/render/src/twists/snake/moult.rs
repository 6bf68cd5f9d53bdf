//! Shed skin: faint while it is under the snake, and then an empty, papery snake of its own.

use crate::painter::kit::*;
use tanchi::rules::ItemKind::Skin;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Shed, Puff(DUST))],
    layer: |skin| if skin.steps_left.is_some() { Layer::Standing } else { Layer::Floor },
    under_item: husks,
    item: skin,
    ..TwistDrawing::new(POSE)
};

const POSE: Pose = Pose {
    finish: |world| {
        for (x, y, steps) in [(0, 1, 5), (0, 0, 6), (1, 0, 7), (2, 0, 8)] {
            world
                .board
                .put(Item { lifetime: 12, ..Item::new(Skin, Cell::new(x, y)).lasting(steps) });
        }
    },
    ..Pose::new(3, &[Right])
};

const PAPER: Color = rgb(0xe9dcc0);
const VEIN: Color = rgb(0x8a7248);

const SCALES: Prop = Prop {
    paint: |sketch, skin, centre, axis| sketch.picture(centre, axis, skin.strokes, &[VEIN]),
    ..Prop::new(SCALE_STROKES, [0, 0], "...... ##.##. ..#..# ..#..# ##.##. ......").turning(0)
};
const SCALE_STROKES: &[Stroke] = &[
    line([-26, -17, -10, 0], 3, 0),
    line([-10, 0, -26, 17], 3, 0),
    line([6, -17, 22, 0], 3, 0),
    line([22, 0, 6, 17], 3, 0),
];
/// The holes of its eyes, and the split that the snake left by.
const FACE: &[Stroke] = &[dot(-4, -19, 12, 0), dot(-4, 19, 12, 0), ([14, 0, 1, 37, 0, 7], 0)];

const SOFT_SKIN: Prop = Prop {
    paint: |sketch, _, centre, way| {
        sketch.limb(centre, 0.46, centre + way, 0.46, VEIN.against(sketch.field).with_alpha(0x78));
    },
    ..Prop::new(&[], [0, 0], "#.#.#. ...... ...... ...... ...... .#.#.#").flat()
};

/// The way to the skin beside this one that a tail left next after it (1) or just before it (-1).
/// A tail rests for a step at a meal, and takes three to come round beside itself.
fn link(painter: &Painter, skin: Item, order: i16) -> Option<Point> {
    let (board, age) = (&painter.world.board, i16::from(skin.steps_left?));
    [Up, Right, Down, Left].into_iter().find_map(|way| {
        let other = board.find(Skin, board.grid.neighbour(skin.cell, way)?)?;
        let is_linked = matches!((i16::from(other.steps_left?) - age) * order, 1 | 2);
        is_linked.then(|| painter.sketch.layout.towards(way))
    })
}

/// The first draws them all, so that no outline lies across a joint. Dots need no outline.
fn husks(painter: &mut Painter, first: Item) {
    let (board, field) = (&painter.world.board, painter.sketch.field);
    if painter.sketch.style.look == LookName::Lcd || board.all(Skin).next() != Some(first) {
        return;
    }
    for (color, radius) in [(VEIN.against(field), 0.37), (PAPER.mix(field, 25), 0.32)] {
        for skin in board.all(Skin) {
            let (centre, links) =
                (painter.centre(skin.cell), [-1, 1].map(|to| link(painter, skin, to)));
            // It ends in a tail's tip and a head.
            let (at, girth) = match links {
                [None, Some(way)] => (centre - way * 0.3, radius - 0.25),
                [_, None] => (centre, radius + 0.1),
                _ => (centre, radius),
            };
            painter.sketch.disc(at, girth, color);
            for way in links.into_iter().flatten() {
                painter.sketch.limb(at, smaller(girth, radius), centre + way * 0.5, radius, color);
            }
        }
    }
}

/// A sleeve round the snake, which reaches to the next cells that have one.
fn soft_skin(painter: &mut Painter, cell: Cell) {
    let board = &painter.world.board;
    for way in [Right, Down] {
        let next = board.grid.neighbour_within(cell, way);
        let next = next.filter(|&next| board.memory.moult.soft.contains(next)).unwrap_or(cell);
        painter.prop(&SOFT_SKIN, painter.centre(cell), painter.centre(next) - painter.centre(cell));
    }
}

fn skin(painter: &mut Painter, item: Item) {
    if item.steps_left.is_none() {
        return soft_skin(painter, item.cell);
    }
    let (behind, ahead) = (link(painter, item, -1), link(painter, item, 1));
    let (strokes, axis) = match (behind, ahead) {
        (Some(_), Some(way)) => (SCALE_STROKES, way * fading(item)),
        (None, Some(way)) => (SCALE_STROKES, way * 0.7),
        (_, None) => (FACE, behind.map_or(UPRIGHT, |way| way * -1.0)),
    };
    painter.prop(&Prop { strokes, ..SCALES }, painter.centre(item.cell), axis);
}
