//! A stage's rivals: where they start, and when the player has beaten them.

use crate::rules::{Body, CellSet, Entrant, EventKind, Goal, OptionName, Outcome, Setup, Tile};
use crate::rules::{Twist, World};

/// The twists that a boss can have to itself.
pub const TRICKS: [Twist; 5] = [Twist::Magnet, Twist::Moult, Twist::Mines, Twist::Ice, Twist::Flip];

impl Setup {
    /// The rivals that a stage places, in the order of their seats.
    pub fn entrants(&self) -> &[Entrant] {
        let all = self.stage.as_ref().map_or(&[][..], |stage| &stage.entrants);
        all.get(..self.seats.rivals.into()).unwrap_or_default()
    }

    pub fn entrant(&self, seat: usize) -> Option<&Entrant> {
        self.entrants().get(seat.checked_sub(1)?)
    }
}

impl World {
    /// Whether a twist works for a seat alone, as a boss's trick.
    pub fn is_trick(&self, twist: Twist, seat: usize) -> bool {
        self.setup.entrant(seat).is_some_and(|entrant| entrant.trick == Some(twist))
    }

    /// Whether it works for that seat, alone or as for all.
    pub fn works_for(&self, twist: Twist, seat: usize) -> bool {
        self.has(twist) || self.is_trick(twist, seat)
    }
}

pub fn bodies(setup: &Setup) -> Vec<Body> {
    let (map, mut bodies) = (&setup.map, Vec::new());
    bodies.push(Body::straight(map.grid, map.head, map.heading, setup.rules.length));
    for entrant in setup.entrants() {
        bodies.push(Body::straight(map.grid, entrant.head, entrant.heading, entrant.length));
    }
    bodies
}

/// Whether each rival has floor of its own to start on, and there is a way to win.
#[inline(never)]
pub fn is_playable(setup: &Setup) -> bool {
    let Setup { ref map, seats, rules, .. } = *setup;
    let fits = |&Entrant { head, heading, length, skill, trick }: &Entrant| {
        let start = crate::rules::Map { head, heading, ..map.clone() };
        let is_skill = OptionName::Skill.descriptor().range.contains(&skill.into());
        let is_trick = trick.is_none_or(|trick| TRICKS.contains(&trick));
        length >= rules.length && start.can_start(length) && is_skill && is_trick
    };
    let is_seated = seats.players == 1 && !setup.entrants().is_empty();
    if !(is_seated && map.can_start(rules.length) && setup.entrants().iter().all(fits)) {
        return false;
    }
    let mut taken = CellSet::EMPTY;
    let are_apart = bodies(setup).iter().flat_map(Body::cells).all(|cell| {
        let is_free = !taken.contains(cell) && map.tile(cell) != Tile::Rock;
        taken.insert(cell);
        is_free
    });
    let has_its_goal = rules.get(OptionName::Goal).is_some() == (rules.goal == Goal::Race);
    let is_one_board = map.fittings().exits.is_empty() && setup.later_maps.is_none();
    are_apart && has_its_goal && is_one_board && rules.get(OptionName::Seconds).is_none()
}

/// A race that both finish in one step is the player's.
pub fn judge(world: &mut World) {
    let falls = world.events.iter().filter(|event| matches!(event.kind, EventKind::Died { .. }));
    let falls = falls.filter(|event| event.snake > 0).count() as u8;
    world.snakes[0].wins = world.snakes[0].wins.saturating_add(falls);
    let (player, rivals) = (&world.snakes[0], &world.snakes[1..]);
    let meals = world.setup.rules.get(OptionName::Goal).unwrap_or(u32::MAX);
    let is_won = match world.setup.rules.goal {
        Goal::Trap { times } => player.wins >= times,
        Goal::Outlive => rivals.iter().all(|rival| !rival.is_alive()),
        _ => player.eaten >= meals,
    };
    let (outcome, kind) = match player.is_alive() {
        true if is_won => (Outcome::Won, EventKind::Won),
        true if rivals.iter().all(|rival| rival.eaten < meals) => return,
        _ => (Outcome::Lost, EventKind::Lost),
    };
    world.outcome = Some(outcome);
    world.tell(0, kind);
}
