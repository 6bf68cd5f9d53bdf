//! Queues, clocks and phases add nothing to a position: a game is its world, advanced by its moves.

use super::{Command, Game, Phase};
use crate::{Direction, Mode, Options, Twist};

/// What each seat is about to ask for.
fn moves(game: &Game) -> Vec<Direction> {
    let world = &game.world;
    let choose = |seat: usize| match world.snakes[seat].is_alive() {
        true => game.seats[seat].clone().choose(world, seat),
        false => world.snakes[seat].heading,
    };
    world.seats().map(choose).collect()
}

fn checksum(game: &Game) -> u64 {
    game.last_round.as_ref().unwrap_or(&game.world).checksum()
}

#[test]
fn a_game_that_is_rolled_back_at_every_step_keeps_level_with_its_bare_world() {
    let twisted = Twist::ALL.iter().map(|&twist| Options::default().twists([twist]));
    let others = [
        Options::new(Mode::Maze),
        Options::new(Mode::Duel).seconds(5).skill(1),
        Options::new(Mode::Arena).rivals(3).skill(1),
    ];
    for options in twisted.chain(others) {
        let mut game = Game::new(&options.clone().seed(5)).unwrap();
        let mut world = game.world.clone();
        game.set_autopilot(true);
        while game.steps() < 300 && game.world.outcome.is_none() {
            game.send(Command::Start, 0);
            let saved = game.clone();
            game.set_autopilot(false);
            game.turn(game.heading().rotated(1), 0).unwrap();
            game.step();
            assert_ne!(checksum(&game), checksum(&saved));

            game = saved;
            world.advance(&moves(&game));
            game.step();
            assert_eq!(checksum(&game), world.checksum(), "{options:?}");
        }
        assert!(game.steps() > 20 && game.phase() != Phase::Paused, "{options:?}");
    }
}
