use super::NOW;
use crate::matches::Match;
use crate::matches::showing::{self, Showing};
use tanchi::Direction::{Left, Right, Up};
use tanchi::rules::ascii;
use tanchi::session::Command;
use tanchi::{Mode, Options, Phase};

fn showing(play: &Match) -> Showing {
    showing::of(play.game(), play.shown(), play.orientation())
}

fn turned(mode: Mode) -> Match {
    let mut play = Match::live(Options::new(mode).seed(1), false, NOW).unwrap();
    play.send(Command::Turned(true), None, NOW);
    play
}

#[test]
fn on_a_turned_board_keys_and_spoken_directions_are_the_screen_s() {
    let mut play = turned(Mode::Frogs);
    assert_eq!((play.game.heading(), play.survey().heading), (Left, Up));
    play.send(Command::Right, None, NOW);
    play.game.step();
    let survey = play.survey();
    assert_eq!((play.game.heading(), survey.heading), (Up, Right));
    assert!(survey.dangers.iter().all(|danger| danger.at.way == Right));
}

#[test]
fn only_frogs_turns_and_turning_stops_the_game() {
    assert!(!showing(&turned(Mode::Classic)).is_turned);
    let mut play = turned(Mode::Frogs);
    play.send(Command::Start, None, NOW);
    play.send(Command::Turned(true), None, NOW);
    assert_eq!(play.game.phase(), Phase::Running);
    play.send(Command::Turned(false), None, NOW);
    assert_eq!(play.game.phase(), Phase::Paused);
}

#[test]
fn a_hint_lies_next_to_the_snake_and_hides_nothing_or_has_no_place() {
    let hint_row = |things: &[(usize, &'static str)]| {
        let mut rows = ["...."; 10];
        things.iter().for_each(|&(row, cells)| rows[row] = cells);
        let mut play = turned(Mode::Classic);
        *play.game.world = ascii::world(&rows.join(" "), false);
        showing(&play).hint_depth.map(|depth| (depth * 10.0) as usize)
    };
    assert_eq!(hint_row(&[(4, ">>@.")]), Some(6));
    assert_eq!(hint_row(&[(9, ">>@.")]), Some(7));
    for thing in ["1...", "#...", "i...", "m..."] {
        assert_eq!(hint_row(&[(4, ">>@."), (6, thing)]), Some(2), "{thing}");
        assert_eq!(hint_row(&[(4, ">>@."), (7, "1..."), (5, "#..."), (1, thing)]), None, "{thing}");
    }
}

#[test]
fn a_hint_has_a_place_whenever_the_game_stands_still() {
    let mut play = turned(Mode::Classic);
    for (command, has_place) in
        [(Command::Start, false), (Command::Interrupt, true), (Command::Confirm, true)]
    {
        play.send(command, None, NOW);
        assert_eq!(showing(&play).hint_depth.is_some(), has_place);
    }
    assert!(play.waits.countdown().is_some());
}

#[test]
fn in_a_crowded_arena_a_hint_hides_no_snake() {
    for seed in 0..40 {
        let options = Options::new(Mode::Arena).rivals(1 + seed % 7).seed(seed);
        let play = Match::live(options, false, NOW).unwrap();
        let Some(depth) = showing(&play).hint_depth else { continue };
        let mut cells = play.game.world.snakes.iter().flat_map(|snake| snake.body.cells());
        assert!(cells.all(|cell| ((f32::from(cell.y) + 0.5) / 28.0 - depth).abs() > 0.1), "{seed}");
    }
}
