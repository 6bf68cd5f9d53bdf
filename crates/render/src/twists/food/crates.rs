//! Each crate and its mark, in a colour of their own and joined by dots.

use crate::painter::kit::*;

pub const DRAWING: TwistDrawing = TwistDrawing {
    bursts: &[(Cue::Opened, Puff(GOLD))],
    under_item: way_to_mark,
    item,
    place_food: |painter, food, _| pushed_place(painter, food.cell),
    ..TwistDrawing::new(POSE)
};

const POSE: Pose =
    Pose { items: &[(ItemKind::Crate, (1, 0)), (ItemKind::Mark, (3, 0))], ..Pose::new(4, &[Up]) };

const CRATE: Prop =
    Prop::new(CRATE_STROKES, [0, 0xa8682e], "###### ##..## #.##.# #.##.# ##..## ######");
const CRATE_STROKES: &[Stroke] = &[
    dot(0, 0, 42, 1),
    line([-30, -30, 30, 30], 6, 0),
    line([-30, 30, 30, -30], 6, 0),
    line([-35, -35, 35, -35], 8, 0),
    line([35, -35, 35, 35], 8, 0),
    line([35, 35, -35, 35], 8, 0),
    line([-35, 35, -35, -35], 8, 0),
];

const MARK: Prop = Prop::new(MARK_STROKES, [0, 0], "##..## #....# ..##.. ..##.. #....# ##..##");
const MARK_STROKES: &[Stroke] = &[
    line([-38, -38, -18, -38], 4, 0),
    line([-38, -38, -38, -18], 4, 0),
    line([38, -38, 18, -38], 4, 0),
    line([38, -38, 38, -18], 4, 0),
    line([-38, 38, -18, 38], 4, 0),
    line([-38, 38, -38, 18], 4, 0),
    line([38, 38, 18, 38], 4, 0),
    line([38, 38, 38, 18], 4, 0),
    line([-12, -12, 12, 12], 5, 0),
    line([-12, 12, 12, -12], 5, 0),
];

/// Where what lies on a cell is drawn: a push carries it along with the head.
fn pushed_place(painter: &Painter, cell: Cell) -> Point {
    let (world, pushed) = (painter.world, EventKind::Cue { cue: Cue::Pushed });
    let push = world.events.iter().find(|event| (event.kind, event.cell) == (pushed, cell));
    let way = push.map(|push| painter.sketch.layout.towards(world.snakes[push.snake].heading));
    painter.centre(cell) - way.unwrap_or_default() * (1.0 - painter.moment.glide)
}

fn item(painter: &mut Painter, item: Item) {
    let (prop, at) = match item.kind {
        ItemKind::Crate => (&CRATE, pushed_place(painter, item.cell)),
        _ => (&MARK, painter.centre(item.cell)),
    };
    painter.prop(&prop.tinted(tint(item.pair)), at, around(0.0) * painter.growth(item, None));
}

/// With several pairs, colour alone would have to tell which mark is whose.
fn way_to_mark(painter: &mut Painter, item: Item) {
    if item.kind == ItemKind::Crate
        && let Some(mark) = painter.world.board.find_pair(ItemKind::Mark, item.pair)
    {
        let (from, to) = (painter.centre(item.cell), painter.centre(mark.cell));
        let (is_perpendicular_to_an_edge, corner) =
            ((to - from).length() > 6.0, point(to.x, from.y));
        if !is_perpendicular_to_an_edge {
            painter.dotted_line(from, corner, tint(item.pair));
            painter.dotted_line(corner, to, tint(item.pair));
        }
    }
}
