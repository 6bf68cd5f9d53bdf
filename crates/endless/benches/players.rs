//! How a model of a player fares at three abilities, against rivals of each skill.

use tanchi::session::Command;
use tanchi::{Mode, Options, Phase};
use tanchi_endless::person::{ABILITIES, Ability, Person};
use tanchi_endless::{Game, STEPS_A_SECOND};

const GAMES: u32 = 200;
/// A game that lasts so long is stopped.
const MOST_SECONDS: u32 = 600;

/// The seconds, the length, the kills and the best place.
fn play(ability: Ability, skill: u32, seed: u32) -> [u32; 4] {
    let mut game = Game::new(&Options::new(Mode::Endless).seed(seed).skill(skill)).unwrap();
    let mut person = Person::new(ability, seed);
    game.send(Command::Start);
    while game.phase() == Phase::Running && game.world.steps < MOST_SECONDS * STEPS_A_SECOND {
        person.play(&mut game);
        game.step();
    }
    let (world, own) = (&game.world, game.world.player());
    [world.steps / STEPS_A_SECOND, own.length() as u32, own.kills, world.best_place.into()]
}

fn main() {
    println!(
        "| rivals | player | seconds: quartiles | a minute or more | a kill or more | length | best place | ever the longest |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (skill, rivals) in (1..).zip(["easy", "medium", "hard"]) {
        for ability in ABILITIES {
            let games = Vec::from_iter((0..GAMES).map(|seed| play(ability, skill, seed)));
            let quartile = |figure: usize, which: usize| {
                let mut all = Vec::from_iter(games.iter().map(|game| game[figure]));
                all.sort_unstable();
                all[all.len() * which / 4]
            };
            let share =
                |is: fn(&&[u32; 4]) -> bool| games.iter().filter(is).count() * 100 / games.len();
            println!(
                "| {rivals} | {} | {}, {}, {} | {}% | {}% | {} | {} | {}% |",
                ability.name,
                quartile(0, 1),
                quartile(0, 2),
                quartile(0, 3),
                share(|game| game[0] >= 60),
                share(|game| game[2] > 0),
                quartile(1, 2),
                quartile(3, 2),
                share(|game| game[3] == 1),
            );
        }
    }
}
