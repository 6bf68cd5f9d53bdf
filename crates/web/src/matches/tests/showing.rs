use super::NOW;
use crate::matches::Match;
use crate::matches::showing::{self, HINT_CLEARANCE, Showing};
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
fn a_hint_lies_next_to_the_snake_and_clear_of_food_and_rocks() {
    let hint_row = |things: &[(usize, &'static str)]| {
        let mut rows = ["...."; 10];
        things.iter().for_each(|&(row, cells)| rows[row] = cells);
        let mut play = turned(Mode::Classic);
        *play.game.world = ascii::world(&rows.join(" "), false);
        (showing(&play).hint_depth.unwrap() * 10.0) as usize
    };
    assert_eq!(hint_row(&[(4, ">>@.")]), 6);
    assert_eq!(hint_row(&[(4, ">>@."), (6, "1...")]), 2);
    assert_eq!(hint_row(&[(4, ">>@."), (6, "1..."), (2, "#...")]), 8);
    assert_eq!(hint_row(&[(9, ">>@.")]), 7);
}

#[test]
fn in_a_crowded_arena_a_hint_keeps_clear_of_the_player() {
    for seed in 0..40 {
        let options = Options::new(Mode::Arena).cols(16).rows(16).rivals(7).seed(seed);
        let showing = showing(&Match::live(options, false, NOW).unwrap());
        let gap = (showing.hint_depth.unwrap() - showing.head_depth).abs();
        assert!(gap >= HINT_CLEARANCE, "seed {seed}");
    }
}
