//! One seeded game under the referee's eye, by players of mixed skill.

use super::referee::Referee;
use super::view::{View, onward};
use crate::codes::put_away;
use crate::golden::state;
use oorandom::Rand32;
use tanchi::{Direction, Game, ItemKind, Key, Options, Phase};

const SMALL_AREA: usize = 100;
const AIMLESS_STEPS: u32 = 200_000;

#[derive(Clone, Copy, PartialEq)]
enum Player {
    Bot,
    /// Makes for the nearest thing to take, and hits nothing if it can help it.
    Greedy,
    /// Goes any way that hits nothing.
    Wanderer,
    Blind,
}

fn pick<T: Copy>(chance: &mut Rand32, all: &[T]) -> Option<T> {
    all.get(chance.rand_u32() as usize % all.len().max(1)).copied()
}

fn choose(player: Player, view: &View, chance: &mut Rand32) -> Direction {
    let open: Vec<Direction> = view.open_ways().collect();
    let steps_after = |asked: &Direction| {
        let cell = view.entry(view.way_for(*asked)).ok()?;
        let items = view.all(&[ItemKind::Key, ItemKind::Crate, ItemKind::Beetle]);
        let goals = view.food.iter().map(|food| food.cell).chain(items.map(|item| item.cell));
        goals.map(|goal| view.apart(cell, goal)).map(|(across, along)| across + along).min()
    };
    let way = match player {
        Player::Greedy => open.into_iter().min_by_key(steps_after),
        Player::Wanderer => pick(chance, &open),
        Player::Bot | Player::Blind => None,
    };
    way.or_else(|| pick(chance, &onward(view.snake().heading))).unwrap()
}

/// The player, and for how many steps. Blunders are rare until the game has had time to grow.
fn next_stint(chance: &mut Rand32, is_late: bool) -> (Player, u32) {
    match chance.rand_range(0..10) {
        0..=1 if is_late => (Player::Blind, 6),
        0..=2 => (Player::Wanderer, 4),
        3..=5 => (Player::Greedy, 12),
        _ => (Player::Bot, 25),
    }
}

fn reloaded(game: &Game) -> Result<Game, &'static str> {
    let code = game.save().map_err(|_| "it cannot be saved")?;
    let loaded = Game::load(&code).map_err(|_| "its code cannot be loaded")?;
    let is_same = state(&loaded) == put_away(game, &[Phase::Running]) && loaded.save() == Ok(code);
    if is_same { Ok(loaded) } else { Err("it loads as another game") }
}

fn play_on(game: &mut Game, steps: u64, chance: &mut Rand32) -> Result<(), &'static str> {
    let mut referee = Referee::new(game)?;
    let (reload_at, boost_at) = (chance.rand_u32(), chance.rand_u32());
    let (mut player, mut stint) = (Player::Bot, 0);
    while !referee.view.has_ended() && game.steps() < steps {
        if game.steps() == u64::from(reload_at) % steps {
            *game = reloaded(game)?;
        }
        if game.phase() != Phase::Running {
            game.press(Key::Confirm);
        }
        if game.steps() == u64::from(boost_at) % steps {
            game.press(Key::Boost);
            referee.view = View::of(game);
        }
        if stint == 0 {
            (player, stint) = next_stint(chance, game.steps() > steps * 3 / 4);
        }
        stint -= 1;
        game.set_autopilot(player == Player::Bot);
        let asked = (player != Player::Bot).then(|| choose(player, &referee.view, chance));
        // Where the ground decides, a key would wait in the queue for a later step.
        if let Some(way) = asked.filter(|_| referee.view.forced_way().is_none()) {
            game.press(Key::Turn(way));
        }
        game.step();
        referee.watch(game, asked)?;
    }
    reloaded(game)?;
    let is_small = referee.view.area() <= SMALL_AREA;
    if is_small && !scores_or_ends(game.clone(), chance) {
        Err("law 3: it goes nowhere")
    } else {
        Ok(())
    }
}

/// On a small board, aimless play comes upon any way to score that there is.
fn scores_or_ends(mut game: Game, chance: &mut Rand32) -> bool {
    let eaten = game.eaten();
    game.set_autopilot(false);
    (0..AIMLESS_STEPS).any(|_| {
        let player = pick(chance, &[Player::Greedy, Player::Wanderer, Player::Blind]).unwrap();
        game.press(Key::Turn(choose(player, &View::of(&game), chance)));
        game.step();
        game.eaten() > eaten || game.phase() != Phase::Running
    })
}

/// The game as it stood at its end, or after so many steps.
pub fn play(options: &Options, steps: u64, chance: &mut Rand32) -> Game {
    let mut game = Game::new(options).unwrap();
    if let Err(breach) = play_on(&mut game, steps, chance) {
        panic!("{breach}\n{:?}\n{}", game.save(), game.to_json());
    }
    game
}
