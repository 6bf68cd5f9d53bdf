//! What a player who cannot see the board needs to know, with the directions that their keys have.

use super::Match;
use serde::Serialize;
use tanchi::rules::twists::{Gauge, Said, Told, night};
use tanchi::rules::{Cause, Cell, Direction, Item, ItemKind, Snake, Twist, World};
use tanchi_render::Orientation;

const HEED_STEPS: u32 = 3;
/// Other heads are told from further off, since they move too.
const HEED_HEAD_STEPS: u32 = 6;

/// So many cells that way from the head.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Leg {
    pub way: Direction,
    pub cells: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Danger {
    pub cause: Cause,
    /// For a mirror too, by the key that leads to it.
    pub at: Leg,
    pub is_for_mirror: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Sighting {
    pub kind: ItemKind,
    pub legs: Vec<Leg>,
    pub way: Option<Direction>,
    pub steps_left: Option<u8>,
}

/// Another snake's head.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Neighbour {
    pub seat: usize,
    pub legs: Vec<Leg>,
    pub heading: Direction,
    /// Meeting it head to head would not be fatal.
    pub is_shorter: bool,
}

/// What a twist's gauge shows, which is never 0.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub twist: Twist,
    pub value: u32,
    /// It is said before what lies around the head, and otherwise after that.
    pub is_urgent: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    pub heading: Direction,
    /// Across and then up or down to the nearest food, as the crow flies.
    pub food: Vec<Leg>,
    /// Those of that food, if it has a shell.
    pub open_sides: Vec<Direction>,
    pub flight: Option<[Direction; 2]>,
    /// The nearest of each kind.
    pub items: Vec<Sighting>,
    pub neighbours: Vec<Neighbour>,
    /// The nearest of what lies ahead and to either side.
    pub dangers: Vec<Danger>,
    /// Where the next step goes, whichever key is pressed.
    pub forced: Option<Direction>,
    /// In the order in which to say them.
    pub readings: Vec<Reading>,
}

impl Match {
    pub fn survey(&self) -> Survey {
        survey(&self.game.world, self.game.seat, self.orientation)
    }
}

fn survey(world: &World, seat: usize, orientation: Orientation) -> Survey {
    let show = |way| orientation.show_way(way);
    let (snake, grid) = (&world.snakes[seat], world.board.grid);
    let shown = |leg: Leg| Leg { way: show(leg.way), ..leg };
    let legs_to = |cell| legs(snake.body.head(), cell).map(shown).collect();
    let crow_flight = |cell| legs(snake.body.head(), cell).map(|leg| leg.cells).sum::<u8>();
    let food = world.board.food.iter().min_by_key(|food| crow_flight(food.cell));
    let shells = food.and_then(|food| food.shells);
    let is_open = |&side: &Direction| shells.is_some_and(|shells| !shells.contains(side));
    let light = world.has(Twist::Night).then(|| night::lit_cells(world, snake) as u8);

    let steps_to = |item: &Item| grid.distance(snake.body.head(), item.cell);
    let is_near = |item: &Item| (1..=HEED_STEPS).contains(&steps_to(item));
    let (every_item, mut items) = (world.board.every_item(), Vec::new());
    for told in [Told::Always, Told::WhenNear] {
        for &kind in ItemKind::ALL.iter().filter(|kind| kind.definition().told == told) {
            let is_told =
                |item: &Item| item.kind == kind && (told == Told::Always || is_near(item));
            items.extend(every_item.iter().copied().filter(is_told).min_by_key(steps_to));
        }
    }
    let sighting = |Item { kind, cell, way, steps_left, .. }| Sighting {
        kind,
        legs: legs_to(cell),
        way: way.map(show),
        steps_left: steps_left.filter(|_| !kind.is_flat()),
    };
    let dangers = nearest_dangers(world, seat).into_iter();
    let dangers = dangers.filter(|danger| light.is_none_or(|cells| danger.at.cells <= cells));
    let neighbour = |(seat, other): (usize, &Snake)| {
        let head = other.body.head();
        (grid.distance(snake.body.head(), head) <= HEED_HEAD_STEPS).then(|| Neighbour {
            seat,
            legs: legs_to(head),
            heading: show(other.heading),
            is_shorter: other.body.length() < snake.body.length(),
        })
    };
    Survey {
        neighbours: world.living_but(seat).filter_map(neighbour).collect(),
        heading: show(snake.heading),
        food: food.map_or_else(Vec::new, |food| legs_to(food.cell)),
        open_sides: Direction::ALL.into_iter().filter(is_open).map(show).collect(),
        flight: food.and_then(|food| food.flight).map(|ways| ways.map(show)),
        items: items.into_iter().map(sighting).collect(),
        dangers: dangers.map(|danger| Danger { at: shown(danger.at), ..danger }).collect(),
        forced: world.forced_way(snake).map(show),
        readings: readings(world, snake),
    }
}

fn readings(world: &World, snake: &Snake) -> Vec<Reading> {
    let mut readings = Vec::new();
    for when in [Said::First, Said::Late, Said::Last] {
        for twist in world.twists_at_work().iter() {
            if let Some(Gauge { read, said }) = twist.definition().gauge
                && said == when
                && let value @ 1.. = read(world, snake)
            {
                readings.push(Reading { twist, value, is_urgent: said == Said::First });
            }
        }
    }
    readings
}

fn legs(from: Cell, Cell { x, y }: Cell) -> impl Iterator<Item = Leg> {
    use Direction::{Down, Left, Right, Up};
    let across = Leg { way: if x < from.x { Left } else { Right }, cells: x.abs_diff(from.x) };
    let along = Leg { way: if y < from.y { Up } else { Down }, cells: y.abs_diff(from.y) };
    [across, along].into_iter().filter(|leg| leg.cells > 0)
}

fn nearest_dangers(world: &World, seat: usize) -> Vec<Danger> {
    let danger = |way: Direction| {
        let found = world.team(seat).filter_map(|index| {
            let is_for_mirror = world.snakes[index].is_mirror;
            let own_way = if is_for_mirror { way.opposite() } else { way };
            let (cause, cells) = first_danger(world, &world.snakes[index], own_way)?;
            Some(Danger { cause, at: Leg { way, cells }, is_for_mirror })
        });
        found.min_by_key(|danger| danger.at.cells)
    };
    let ways = (3..6).map(|quarters| world.snakes[seat].heading.rotated(quarters));
    let mut dangers: Vec<Danger> = ways.filter_map(danger).collect();
    let nearest = dangers.iter().map(|danger| danger.at.cells).min();
    dangers.retain(|danger| Some(danger.at.cells) == nearest);
    dangers
}

fn first_danger(world: &World, snake: &Snake, way: Direction) -> Option<(Cause, u8)> {
    let (mut next, mut cells) = (world.ahead(snake, way), 1);
    while let Ok(cell) = next {
        let beyond = world.board.next(cell, way);
        // Right round a wrapped board, and nothing was in the way.
        if beyond == Some(snake.body.head()) {
            return None;
        }
        next = beyond.ok_or(Cause::Wall).and_then(|cell| match world.obstacle(cell, way) {
            Some(obstacle) => Err(world.as_seen_by(snake, cell, obstacle)),
            None => Ok(cell),
        });
        cells += 1;
    }
    next.err().map(|cause| (cause, cells))
}

#[cfg(test)]
mod tests {
    use super::*;
    use tanchi::Direction::{Down, Left, Right, Up};
    use tanchi::rules::ascii;

    fn survey(world: World) -> Survey {
        super::survey(&world, 0, Orientation::Upright)
    }

    fn danger(cause: Cause, way: Direction, cells: u8) -> Danger {
        Danger { cause, at: Leg { way, cells }, is_for_mirror: false }
    }

    #[test]
    fn the_survey_finds_the_nearest_food_and_the_nearest_dangers() {
        let world = ascii::world(">>v..1 1.v... v<<... >@..#. ......", false);
        assert_eq!(first_danger(&world, &world.snakes[0], Right), Some((Cause::Rock, 3)));
        assert_eq!(first_danger(&world, &world.snakes[0], Down), Some((Cause::Wall, 2)));
        let found = survey(world);
        assert_eq!(found.food, [Leg { way: Left, cells: 1 }, Leg { way: Up, cells: 2 }]);
        assert_eq!(found.dangers, [danger(Cause::Itself, Up, 1)]);
        let wrapped = survey(ascii::world(">>@.. ..... ..... .....", true));
        assert_eq!(wrapped.dangers, [danger(Cause::Itself, Right, 3)]);
    }

    #[test]
    fn targets_are_told_at_any_distance_and_hazards_only_when_near() {
        let found = survey(ascii::twisted(&[Twist::Keys], ">>@.m....k .t........ .......t.C"));
        let told: Vec<_> = found.items.iter().map(|item| (item.kind, item.legs[0].cells)).collect();
        assert_eq!(told, [(ItemKind::Key, 7), (ItemKind::Toadstool, 1), (ItemKind::Mine, 2)]);
        assert_eq!(found.food, []);
    }

    #[test]
    fn a_danger_to_the_mirror_is_told_by_the_key_that_leads_to_it() {
        let rows = "........ ........ .>>@.... ........ ........ ........ ........";
        let mut world = ascii::twisted(&[Twist::Mirror], rows);
        world.board.put(Item::new(ItemKind::Mine, Cell::new(4, 5)));
        let mine = Danger { is_for_mirror: true, ..danger(Cause::Mine, Up, 1) };
        assert_eq!(survey(world).dangers, [mine]);
    }

    #[test]
    fn at_night_only_dangers_within_the_light_are_told() {
        let rows = ["........."; 4].join(" ");
        let picture = format!("{rows} ..>>@.... {rows}");
        let mut world = ascii::twisted(&[Twist::Night], &picture);
        assert_eq!(survey(world.clone()).dangers.len(), 3);
        world.steps = 50;
        let dark = survey(world);
        assert_eq!((dark.readings[0].value, dark.dangers), (2, vec![]));
    }

    #[test]
    fn gauges_are_read_in_their_order_and_not_at_zero() {
        use Twist::{Hunger, Night, Poison};
        let told = |world: &World| {
            let readings = survey(world.clone()).readings.into_iter();
            readings.map(|one| (one.twist, one.value, one.is_urgent)).collect::<Vec<_>>()
        };
        let mut world = ascii::twisted(&[Poison, Night, Hunger], ">>@t.. ...... ...... ......");
        assert_eq!(told(&world), [(Hunger, 15, false), (Night, 6, false)]);
        ascii::walk(&mut world, ">");
        assert_eq!(told(&world), [(Poison, 10, true), (Hunger, 14, false), (Night, 5, false)]);
    }
}
