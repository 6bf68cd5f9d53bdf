//! A player with a person's limits, who proves the stages' times and rates their difficulty.
//! It wants what the autopilot wants, but is slow to see news, and may have unsteady hands.

use crate::bots::Autopilot;
use crate::rules::twists::exit;
use crate::rules::{Cue, Direction, EventKind, Feat, Goal, OptionName, Snake, Tally, Twist, World};
use crate::{Game, Phase};
use oorandom::Rand32;

/// Nothing new is acted on sooner.
pub const REACTION_MS: u64 = 250;
/// A game that takes longer counts as lost.
const MOST_MS: u64 = 240_000;
/// More than a snake grows in the few steps that are imagined.
const GROWTH: usize = 16;
/// A rival's turn is news within so many steps.
const NEAR_STEPS: u32 = 3;
/// While turns go the other way round, so many of them are made as if they did not.
const FORGETS_POISON: f32 = 0.25;

/// Whether the step that led from one world to the next brought something that could not be
/// foreseen: what fell by chance, waves, a head at the other end, or the turn of a rival nearby.
pub fn is_news(before: &World, way: Direction, after: &World) -> bool {
    let mut foreseen = before.imagined(GROWTH);
    foreseen.step(|_, seat| if seat == 0 { way } else { after.snakes[seat].heading });
    let has_turned_nearby = |(seat, rival): (usize, &Snake)| {
        let steps = after.board.grid.distance(rival.body.head(), after.snakes[0].body.head());
        steps <= NEAR_STEPS && rival.heading != before.snakes[seat].heading
    };
    let is_sudden = |kind| matches!(kind, EventKind::Served | EventKind::Cue { cue: Cue::Swelled });
    let (foreseen, board) = (&foreseen.board, &after.board);
    (&*foreseen.food, &*foreseen.items, &foreseen.rocks)
        != (&*board.food, &*board.items, &board.rocks)
        || after.events.iter().any(|event| is_sudden(event.kind))
        || after.living_but(0).any(has_turned_nearby)
        || after.snakes[0].has_turned_round
}

/// A head that is this near has been seen coming.
fn is_clear_of_heads(world: &World, way: Direction) -> bool {
    let cell = world.board.next(world.snakes[0].body.head(), way);
    cell.is_none_or(|cell| world.contenders(0, cell).next().is_none())
}

/// The way that needs no thought: straight on, unless that is the end within a few steps.
/// Nothing deadly appears so near to a head, so this answers no news.
pub fn reflex(world: &World) -> Direction {
    fn lasts(world: &World, way: Direction, steps: u8) -> bool {
        let mut next = world.clone();
        next.step(|world, seat| match seat {
            0 => way,
            _ => world.open_ways(seat).next().unwrap_or(way),
        });
        let snake = &next.snakes[0];
        let goes_on = || snake.heading.onward().into_iter().any(|way| lasts(&next, way, steps - 1));
        snake.is_alive() && !snake.is_waiting && (steps == 0 || next.is_decided() || goes_on())
    }
    let (imagined, heading) = (world.imagined(GROWTH), world.snakes[0].heading);
    let mut ways = heading.onward().into_iter().filter(|&way| lasts(&imagined, way, 5));
    ways.clone()
        .find(|&way| is_clear_of_heads(world, way))
        .or_else(|| ways.next())
        .unwrap_or(heading)
}

struct Hands {
    chance: Rand32,
    /// The standard deviation of a key's timing.
    jitter_ms: f32,
}

impl Hands {
    /// An unsteady player is sometimes slower, and so no two of its games are alike.
    fn reaction_ms(&mut self) -> u64 {
        REACTION_MS + (self.chance.rand_float().powi(2) * 6.0 * self.jitter_ms) as u64
    }

    /// The way that is pressed in time for this step.
    fn press(&mut self, world: &World, wanted: Direction) -> Direction {
        let snake = &world.snakes[0];
        // Dividing the eye between two heads, or peering into the dark, costs some precision.
        let strains = [Twist::Mirror, Twist::Night].into_iter().filter(|&t| world.has(t)).count();
        let normal = (0..12).map(|_| self.chance.rand_float()).sum::<f32>() - 6.0;
        let lateness = normal * self.jitter_ms * (1.0 + 0.15 * strains as f32);
        match () {
            () if wanted == snake.heading || self.jitter_ms == 0.0 => wanted,
            () if lateness > world.interval_ms() as f32 / 2.0 => snake.heading,
            () if snake.is_dizzy() && self.chance.rand_float() < FORGETS_POISON => {
                wanted.opposite()
            }
            () => wanted,
        }
    }
}

/// What it plans in. One who is after a feat of meals goes round the exit until they are eaten.
fn as_it_is_seen(world: &World, is_after_the_feat: bool) -> World {
    let mut seen = world.clone();
    if let Some(Feat { tally: Tally::Meals, number }) = world.setup.stage.and_then(|it| it.feat)
        && is_after_the_feat
        && world.snakes[0].eaten < number.into()
        && exit::foods_wanted(world) <= 1
        && world.has_exits()
    {
        for &exit in &world.setup.map.fittings().exits {
            seen.board.rocks.insert(exit);
            seen.board.free.remove(exit);
        }
        seen.setup.rules = seen.setup.rules.with(OptionName::Goal, number.into());
    }
    seen
}

/// Plays one game to its end, without boost. With no jitter its hands never slip.
pub fn play(mut game: Game, jitter_ms: f32, seed: u64, is_after_the_feat: bool) -> Game {
    let is_a_fight = matches!(game.world.setup.rules.goal, Goal::Outlive | Goal::Trap { .. });
    let planner = if is_a_fight { Autopilot::new(&game.world) } else { Autopilot::seeker() };
    let mut hands = Hands { chance: Rand32::new(seed), jitter_ms };
    let (mut plan, mut blind_until_ms) = (planner.clone(), 0);
    game.keypress("Enter");
    while game.phase() == Phase::Running && game.elapsed_ms() < MOST_MS {
        let before = game.world.clone();
        let is_blind = before.elapsed_ms < blind_until_ms;
        let planned = match is_blind {
            true => reflex(&before),
            false => plan.steer(&as_it_is_seen(&before, is_after_the_feat), 0),
        };
        let wanted = if is_clear_of_heads(&before, planned) { planned } else { reflex(&before) };
        let forced = before.forced_way(&before.snakes[0]);
        let way = forced.unwrap_or_else(|| hands.press(&before, wanted));
        if is_blind || way != planned {
            plan = planner.clone();
        }
        if forced.is_none() {
            game.turn(way, 0).expect("one player");
        }
        game.step();
        if is_news(&before, way, &game.world) {
            blind_until_ms = game.elapsed_ms() + hands.reaction_ms();
        }
    }
    game
}

/// Plays a watched game to its end, and returns the steps at which it turned too soon after news.
pub fn hasty_turns(game: &mut Game) -> Vec<u64> {
    let (mut hasty, mut news_at) = (Vec::new(), None);
    game.keypress("Enter");
    while game.phase() == Phase::Running {
        let before = game.world.clone();
        game.step();
        let (snake, is_forced) = (&game.world.snakes[0], before.forced_way(&before.snakes[0]));
        let is_blind = news_at.is_some_and(|ms| before.elapsed_ms < ms + REACTION_MS);
        let way = snake.asked_way();
        if is_blind && is_forced.is_none() && way != reflex(&before) {
            hasty.push(before.steps);
        }
        if is_news(&before, way, &game.world) {
            news_at = Some(game.elapsed_ms());
        }
    }
    hasty
}
