use crate::content::journey;
use crate::rules::ascii::walk;
use crate::rules::{Cause, Cell, Entrant, ItemKind, Outcome, Setup, World};
use crate::{Error, Game, Phase};

/// The player is in the second row, and a rival of length 4 in the sixth, with a food before each.
fn setup(task: &str, trick: &str) -> Setup {
    let mut rows = ["............"; 12];
    (rows[1], rows[5]) = ("..>.f.......", ".......f....");
    let file = format!("{task}\nfoods: 2\nrival: > 5 5 4 1{trick}\n\n{}", rows.join("\n"));
    journey::read(&file, 4).unwrap().0
}

fn world(task: &str) -> World {
    World::new(setup(task, ""), 1)
}

const RACE: &str = "task: race\ngoal: 1";
/// The rival runs into the foot of the board, while the player goes round in a square.
const CRASH: &str = "vv<v^v>vvv<v^v";

#[test]
fn each_rival_has_its_own_start_and_length() {
    let rival = &world(RACE).snakes[1];
    assert_eq!((rival.body.head(), rival.body.length()), (Cell::new(5, 5), 4));
}

#[test]
fn a_race_goes_to_the_first_to_eat_the_goal_and_a_tie_to_the_player() {
    for (steps, outcome) in
        [(">>>>", Outcome::Won), (">>v>", Outcome::Lost), (">v>v", Outcome::Won)]
    {
        let mut world = world(RACE);
        walk(&mut world, steps);
        assert_eq!((world.outcome, world.snakes[0].fate), (Some(outcome), None), "{steps}");
        assert_eq!(world.winner(), None);
    }
}

#[test]
fn the_last_alive_wins_and_a_player_who_dies_has_lost() {
    let mut world = self::world("task: outlive");
    walk(&mut world, CRASH);
    assert_eq!((world.outcome, world.snakes[1].fate), (Some(Outcome::Won), Some(Cause::Wall)));
    let mut world = self::world("task: outlive");
    walk(&mut world, "^>^>");
    assert_eq!(world.outcome, Some(Outcome::Lost));
}

#[test]
fn a_trapped_rival_comes_back_and_grows_to_its_length_until_it_has_fallen_often_enough() {
    let mut world = world("task: trap 2");
    walk(&mut world, CRASH);
    assert_eq!((world.outcome, world.snakes[0].wins), (None, 1));
    let step = |world: &mut World| {
        let turn = |seat| usize::from(seat == 0);
        world.step(|world, seat| world.snakes[seat].heading.rotated(turn(seat)));
    };
    (0..12).for_each(|_| step(&mut world));
    assert_eq!((world.snakes[1].fate, world.snakes[1].owed), (None, 1));
    while world.outcome.is_none() {
        step(&mut world);
    }
    assert_eq!((world.outcome, world.snakes[0].wins), (Some(Outcome::Won), 2));
}

#[test]
fn a_trick_works_for_the_boss_alone() {
    let after = |trick: &str, steps| {
        let mut world = World::new(setup("task: outlive", &format!(" {trick}")), 1);
        walk(&mut world, steps);
        world
    };
    let (player_eats, boss_eats) = (">v>v", "v>v>");
    type Sign = fn(&World) -> bool;
    let shows: [(&str, Sign); 4] = [
        ("moult", |world| !world.board.memory.moult.soft.is_empty()),
        ("mines", |world| world.board.all(ItemKind::Mine).count() == 1),
        ("ice", |world| !world.board.ice.is_empty()),
        ("flip", |world| world.snakes.iter().any(|snake| snake.has_turned_round)),
    ];
    for (trick, is_shown) in shows {
        assert_eq!(
            [player_eats, boss_eats].map(|steps| is_shown(&after(trick, steps))),
            [false, true],
            "{trick}"
        );
    }
    let cells: Vec<Cell> = after("magnet", "^v").board.food.iter().map(|food| food.cell).collect();
    assert_eq!(cells, [Cell::new(4, 1), Cell::new(6, 5)]);
}

#[test]
fn a_code_keeps_the_rivals() {
    let mut game = Game::ready(setup("task: trap 3", " ice"), 7, true);
    game.set_autopilot(true);
    game.keypress("Enter");
    (0..40).for_each(|_| _ = game.step());
    let code = game.save().unwrap();
    let loaded = Game::load(&code).unwrap();
    assert_eq!(game.phase(), Phase::Running);
    assert_eq!(
        (&loaded.world.setup, loaded.world.checksum()),
        (&game.world.setup, game.world.checksum())
    );
}

#[test]
fn a_code_whose_rival_has_no_place_or_no_skill_is_damaged() {
    let own = setup(RACE, "");
    let rival = own.entrants()[0];
    let wrong = [
        Entrant { head: Cell::new(3, 1), ..rival },
        Entrant { head: Cell::new(1, 5), ..rival },
        Entrant { head: Cell::new(70, 5), ..rival },
        Entrant { skill: 0, ..rival },
        Entrant { length: 1, ..rival },
        Entrant { trick: Some(crate::Twist::Mirror), ..rival },
    ];
    for entrant in wrong {
        let mut game = Game::ready(own.clone(), 1, true);
        game.world.setup.stage.as_mut().unwrap().entrants[0] = entrant;
        assert_eq!(Game::load(&game.save().unwrap()).unwrap_err(), Error::Damaged, "{entrant:?}");
    }
}
