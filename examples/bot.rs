//! A first bot: it takes the safe step that leads nearest to a food. `cargo run --example bot`

use tanchi::{Cell, Direction, Error, Game, Mode, Options, Phase};

/// A bot can circle for ever, and a game of one snake has no clock to stop it.
const MOST_STEPS: u64 = 100_000;

fn bot(game: &Game) -> Option<Direction> {
    let to_food = |from: Cell| {
        let steps = |to: Cell| from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
        game.food().iter().map(|food| steps(food.cell)).min()
    };
    let safe = Direction::ALL.into_iter().filter(|&way| game.is_safe(way, 0));
    safe.min_by_key(|&way| game.leads_to(game.head(), way).and_then(to_food))
}

fn main() -> Result<(), Error> {
    for seed in 1..=5 {
        let mut game = Game::new(&Options::new(Mode::Arena).skill(1).seed(seed))?;
        game.mark_assisted();
        while !matches!(game.phase(), Phase::Over | Phase::Won) && game.steps() < MOST_STEPS {
            // A turn also starts a game or a round that is waiting.
            game.turn(bot(&game).unwrap_or(game.heading()), 0)?;
            game.step();
        }
        println!("seed {seed}: {} with {} points", game.phase(), game.score());
        if seed == 5 {
            println!("To watch the last, open the game page with #replay={}", game.save()?);
        }
    }
    Ok(())
}
