//! The items on the board, each with what tells of its state.

use super::Painter;
use crate::color::{Color, rgb};
use crate::effects::GOLD;
use crate::looks::{BRIGHTS, Placed, Prop};
use crate::point::{Point, around, ease_out, point, smaller, wave};
use crate::{Layout, timeline::Moment};
use tanchi::rules::{Cell, Cue, EventKind, Item, ItemKind, World};

const DANGER: Color = rgb(0xf03e31);
/// An arrow or a skin shrinks through its last steps.
const FADING_STEPS: f32 = 4.0;

fn tint(item: &Item) -> Color {
    let other = item.pair.and_then(|pair| pair.checked_sub(1));
    // The second of the brights is green, in which a portal would be lost on the snake.
    let other = other.map(|index| index + u8::from(item.kind == ItemKind::Portal && index > 0));
    other.map_or(GOLD, |index| BRIGHTS[usize::from(index) % BRIGHTS.len()])
}

/// Where what lies on a cell is drawn: a push carries it along with the head.
pub fn pushed_place(world: &World, cell: Cell, layout: Layout, moment: &Moment) -> Point {
    let pushed = EventKind::Cue { cue: Cue::Pushed };
    let push = world.events.iter().find(|event| (event.kind, event.cell) == (pushed, cell));
    let way = push.map(|push| layout.towards(world.snakes[push.snake].heading));
    layout.centre(cell) - way.unwrap_or_default() * (1.0 - moment.glide)
}

fn size(world: &World, item: &Item, moment: &Moment) -> f32 {
    let is_new = world.events.iter().any(|event| {
        let brings = matches!(event.kind, EventKind::Cue { cue: Cue::Landed | Cue::Laid });
        event.cell == item.cell && (brings || event.kind == EventKind::Served)
    });
    match (item.kind, item.steps_left) {
        (ItemKind::Arrow | ItemKind::Skin, Some(left)) => {
            smaller(1.0, 0.5 + f32::from(left) / FADING_STEPS / 2.0)
        }
        _ if is_new => ease_out(moment.glide),
        _ => 1.0,
    }
}

/// How far it is turned. Only a few things stir, so that little is repainted.
fn tilt(item: &Item, moment: &Moment) -> f32 {
    match item.kind {
        ItemKind::Portal => moment.beat / 4.0,
        ItemKind::Beetle => wave(moment.beat) * 0.03,
        ItemKind::Key | ItemKind::Toadstool => wave(moment.beat / 4.0) * 0.02,
        ItemKind::Mine if item.steps_left.is_some() => wave(moment.beat) * 0.04,
        _ => 0.0,
    }
}

fn draw_item(painter: &mut Painter, world: &World, item: Item, moment: &Moment) {
    let layout = painter.sketch.layout;
    let prop = match item {
        Item { kind: ItemKind::Skin, steps_left: None, .. } => Prop::SoftSkin,
        _ => Prop::Item(item.kind),
    };
    let centre = match item.kind {
        ItemKind::Crate => pushed_place(world, item.cell, layout, moment),
        _ => layout.centre(item.cell),
    };
    let way = item.way.map_or_else(|| around(tilt(&item, moment)), |way| layout.towards(way));
    let placed = Placed { prop, centre, axis: way * size(world, &item, moment), tint: tint(&item) };
    (painter.look.props.draw)(painter.sketch, &placed);

    let share = item.steps_left.map(|left| f32::from(left) / f32::from(item.lifetime));
    match (item.kind, share) {
        (ItemKind::Beetle, Some(share)) => painter.dial(centre, 0.7, share, rgb(0x22b8a6)),
        (ItemKind::Mine, Some(share)) => painter.dial(centre, 0.66, share, DANGER),
        _ => {}
    }
}

/// The cells that a lit mine will blow up, redder as its fuse burns down.
fn draw_blast_zone(painter: &mut Painter, world: &World, mine: Item, steps_left: u8) {
    let color = painter.ink(DANGER).with_alpha(0x88 - 0x14 * steps_left.min(4));
    for cell in world.board.grid.ring(mine.cell).into_iter().flatten().chain([mine.cell]) {
        painter.sketch.square(painter.sketch.layout.centre(cell), 0.0, 0.0, color);
    }
}

/// All but the portals, with the flat ones under the rest.
pub fn draw_items(painter: &mut Painter, world: &World, moment: &Moment) {
    let (board, layout) = (&world.board, painter.sketch.layout);
    let is_flat = |item: &Item| {
        item.kind.is_flat() || (item.kind == ItemKind::Skin && item.steps_left.is_none())
    };
    board.every_item().filter(is_flat).for_each(|item| draw_item(painter, world, item, moment));
    for item in board.items.iter().copied() {
        if let (ItemKind::Mine, Some(steps_left)) = (item.kind, item.steps_left) {
            draw_blast_zone(painter, world, item, steps_left);
        }
        // With several pairs, colour alone would have to tell which mark is whose.
        if item.kind == ItemKind::Crate
            && let Some(mark) = board.find_pair(ItemKind::Mark, item.pair)
        {
            let [from, to] = [item.cell, mark.cell].map(|cell| layout.centre(cell));
            let is_across_an_edge = (to - from).length() > 6.0;
            let corner = point(to.x, from.y);
            for (from, to) in [(from, corner), (corner, to)] {
                if !is_across_an_edge {
                    painter.dotted_line(from, to, tint(&item));
                }
            }
        }
    }
    let stands = |item: &Item| !is_flat(item) && item.kind != ItemKind::Portal;
    for item in board.items.iter().copied().filter(stands) {
        draw_item(painter, world, item, moment);
    }
}

/// They lie over a snake, which so goes into one and comes out of the other.
pub fn draw_portals(painter: &mut Painter, world: &World, moment: &Moment) {
    for portal in world.board.all(ItemKind::Portal) {
        draw_item(painter, world, portal, moment);
        // A map's pairs have one, two or three pips, so that they differ without colour.
        let (centre, pips) = (painter.sketch.layout.centre(portal.cell), portal.pair.unwrap_or(0));
        // On a screen of dots they would run into each other and into the portal.
        let (spacing, height) = if painter.look.glides { (0.3, 0.58) } else { (0.5, 0.85) };
        for pip in 0..pips {
            let along = (f32::from(pip) - f32::from(pips - 1) / 2.0) * spacing;
            let at = centre + point(along, if centre.y < 1.0 { height } else { -height });
            let field = (painter.look.colors)(painter.sketch.style).field;
            (painter.look.speck)(painter.sketch, at, Point::default(), 0.16, field);
            painter.dot(at, 0.11, tint(&portal));
        }
    }
}
