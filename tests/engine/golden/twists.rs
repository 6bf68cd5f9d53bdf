//! Twisted games and codes of format 2 whose results must never change, in the shape of
//! `mod.rs`. To add one, add it to `wanted` and run `cargo test record_twists -- --ignored`.

use super::{assert_has_fields, options_from, play, state};
use crate::players::{ready, running};
use serde_json::{Value, json};
use std::fs;
use tanchi::{Direction, Game, ItemKind, Key, Phase, Twist};

const GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/golden-twists.json");
const CODES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/codes-2.json");
const TURNS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const MEALS: u32 = 12;
const MOST_STEPS: u64 = 600;
const CARELESS_STEPS: u32 = 60;

fn read(path: &str) -> Vec<Value> {
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

/// Whether a step shows a twist at work.
fn shows(twist: Twist, before: &Game, after: &Game) -> bool {
    let has_eaten = after.eaten() > before.eaten();
    let count = |game: &Game, kind| game.items().filter(|item| item.kind == kind).count();
    let is_gone = |kind| count(after, kind) < count(before, kind);
    let is_on = |kind| after.items().any(|item| item.kind == kind && item.cell == after.head());
    let snake = after.snakes().next().unwrap();
    let has_food_moved = || {
        let cells = |game: &Game| game.food().iter().map(|food| food.cell).collect::<Vec<_>>();
        !has_eaten && before.food().len() == after.food().len() && cells(before) != cells(after)
    };
    match twist {
        Twist::Flying | Twist::Shy | Twist::Magnet => has_food_moved(),
        Twist::Bonus => is_gone(ItemKind::Beetle) && after.score() > before.score() && !has_eaten,
        Twist::Shells => has_eaten && before.food().iter().all(|food| food.shells().count() > 0),
        Twist::Keys => is_gone(ItemKind::Key),
        Twist::Crates => is_gone(ItemKind::Crate),
        Twist::Poison => snake.dizzy_steps > Some(0) && after.heading() != before.heading(),
        Twist::Walls => after.rocks().count() > before.rocks().count(),
        Twist::Portals => {
            let (from, to) = (before.head(), after.head());
            !has_eaten && from.x != to.x && from.y != to.y
        }
        Twist::Mines => is_gone(ItemKind::Mine),
        Twist::Arrows => is_on(ItemKind::Arrow),
        Twist::Ice => is_on(ItemKind::Ice),
        Twist::Night => has_eaten,
        Twist::Flip => after.interval_ms() > before.interval_ms(),
        Twist::Gaps => snake.cells[1..].contains(&after.head()),
        Twist::Mirror => has_eaten && before.food().iter().all(|food| food.cell != after.head()),
        Twist::Moult => is_gone(ItemKind::Skin),
        Twist::Hunger => snake.hunger_steps == Some(0),
        Twist::Gentle => snake.waiting == Some(true),
        Twist::Order => is_gone(ItemKind::Sealed) && has_eaten,
        Twist::Tide => count(after, ItemKind::Water) > count(before, ItemKind::Water),
    }
}

fn exercises_its_twists(golden: &Value) -> bool {
    let mut before = running(options_from(&golden["options"]));
    let mut unseen: Vec<Twist> = before.twists().collect();
    play(golden, |after| {
        unseen.retain(|&twist| !shows(twist, &before, after));
        before = after.clone();
    });
    unseen.is_empty()
}

#[test]
fn twisted_games_end_as_recorded_and_show_each_twist_at_work() {
    let games = read(GAMES);
    for twist in Twist::ALL {
        assert!(games.iter().any(|golden| golden["options"]["twists"] == json!([twist.name()])));
    }
    for golden in &games {
        assert_has_fields(&play(golden, |_| {}), &golden["state"]);
        assert!(exercises_its_twists(golden), "{}", golden["options"]);
    }
}

#[test]
fn codes_of_format_2_still_open_and_can_be_saved_again() {
    let codes = read(CODES);
    assert!(codes.len() > 20);
    for released in &codes {
        let code = released["code"].as_str().unwrap();
        let game = Game::load(code).unwrap();
        assert_has_fields(&game, &released["state"]);
        assert_eq!(Game::load(&game.save().unwrap()).unwrap().to_json(), game.to_json());
    }
}

/// All but their seeds.
fn wanted() -> Vec<Value> {
    let alone = |name| json!({ "mode": "classic", "cols": 12, "rows": 12, "twists": [name] });
    let even = "x.........../...>......../............/............/............/\
                ............/............/............/............/...........x";
    let others = [
        json!({ "mode": "classic", "twists": ["flying", "bonus", "shells", "night"], "level": 9 }),
        json!({ "mode": "classic", "twists": ["magnet", "portals", "ice"], "wrap": true }),
        json!({ "mode": "classic", "twists": ["keys", "walls", "mirror"], "map": even }),
        json!({ "mode": "matrix", "twists": ["gaps", "mirror", "gentle"] }),
        json!({ "mode": "digits", "twists": ["poison", "arrows", "flip"], "goal": 9 }),
        json!({ "mode": "maze", "twists": ["shy", "crates", "mines", "moult"] }),
        json!({ "mode": "classic", "twists": ["shells", "portals", "order", "tide"], "level": 2 }),
        json!({ "mode": "rush", "goal": 11 }),
        json!({ "mode": "blocks", "seconds": 15 }),
    ];
    let mut all: Vec<Value> = Twist::ALL.iter().map(|twist| alone(twist.name())).collect();
    // At the usual speed the game would be over before the water came.
    all[Twist::Tide as usize]["level"] = 1.into();
    all.into_iter().chain(others).collect()
}

/// The key with which a player takes the step that the bot has just taken.
fn key_to_follow(player: &Game, bot: &Game) -> Option<Direction> {
    let is_the_same = |way: &Option<Direction>| {
        let mut tried = player.clone();
        way.iter().for_each(|&way| _ = tried.press(Key::Turn(way)));
        tried.step();
        tried.snakes().eq(bot.snakes())
    };
    [None]
        .into_iter()
        .chain(Direction::ALL.map(Some))
        .find(is_the_same)
        .expect("a player can do what the bot does")
}

/// A game, and the words that have led to it.
struct Player {
    game: Game,
    words: Vec<String>,
}

impl Player {
    fn press(&mut self, code: &str) {
        self.game.press(Key::from_code(code).unwrap());
        self.words.push(code.into());
    }

    fn step(&mut self, way: Option<Direction>) {
        way.into_iter().for_each(|way| self.press(TURNS[way as usize]));
        self.game.step();
        match self.words.last().and_then(|word| word.parse::<u32>().ok()) {
            Some(steps) => *self.words.last_mut().unwrap() = (steps + 1).to_string(),
            None => self.words.push("1".into()),
        }
    }
}

/// The bot's meals as keys. Then the player circles, to show what only a careless one meets.
fn keys_for(options: &Value) -> String {
    let mut bot = ready(options_from(options));
    let mut player = Player { game: bot.clone(), words: Vec::new() };
    bot.set_autopilot(true);
    let goes_on = |game: &Game| matches!(game.phase(), Phase::Ready | Phase::Running);
    while bot.eaten() < MEALS && bot.steps() < MOST_STEPS && goes_on(&bot) {
        if bot.phase() == Phase::Ready {
            bot.press(Key::Confirm);
            player.press("Space");
        }
        bot.step();
        player.step(key_to_follow(&player.game, &bot));
    }
    for step in 0..CARELESS_STEPS {
        if player.game.phase() == Phase::Running {
            let right = Direction::ALL[(player.game.heading() as usize + 1) % 4];
            player.step((step % 5 == 4).then_some(right));
        }
    }
    player.words.join(" ")
}

/// With the first seed in which every twist comes into play.
fn record(unseeded: &Value) -> Value {
    let mut attempts = (1..2000).map(|seed| {
        let mut options = unseeded.clone();
        options["seed"] = seed.into();
        json!({ "keys": keys_for(&options), "options": options })
    });
    let is_rich = |golden: &Value| {
        let game = play(golden, |_| {});
        game.eaten() >= MEALS.min(game.goal().unwrap_or(MEALS)) / 2 && exercises_its_twists(golden)
    };
    let mut golden = attempts.find(is_rich).unwrap_or_else(|| panic!("{unseeded}"));
    golden["state"] = state(&play(&golden, |_| {}));
    golden
}

fn write(path: &str, entries: &[Value]) {
    let lines: Vec<String> = entries.iter().map(Value::to_string).collect();
    fs::write(path, format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
}

/// Only adds: what has been recorded is never recorded again.
#[test]
#[ignore = "it writes the fixtures"]
fn record_twists() {
    let mut games = read(GAMES);
    for unseeded in wanted() {
        let is_recorded = |golden: &Value| {
            let mut options = golden["options"].clone();
            options.as_object_mut().unwrap().remove("seed");
            options == unseeded
        };
        if !games.iter().any(is_recorded) {
            games.push(record(&unseeded));
        }
    }
    write(GAMES, &games);
}
