//! Any text is refused as a map, or gives a game that plays, saves and loads.
//! It finds more if its corpus begins with the mazes in `src/rules/setup/stages`, and with maps that
//! have food, ice and portals.

#![no_main]

use tanchi::{Direction, Game, Key, Options, Twist};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let twist = Twist::ALL[text.len() % Twist::ALL.len()];
    for (wrap, twist) in [(false, None), (true, None), (false, Some(twist)), (true, Some(twist))] {
        let options = Options::default().seed(1).foods(5).wrap(wrap).twists(twist);
        let Ok(mut game) = Game::new(&options.map(text)) else {
            continue;
        };
        for byte in text.bytes() {
            game.press(Key::Turn(Direction::ALL[usize::from(byte) % 4]));
            game.step();
        }
        game.press(Key::Escape);
        assert_eq!(Game::load(&game.save().unwrap()).unwrap().to_json(), game.to_json());
    }
});
