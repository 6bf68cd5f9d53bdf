//! Matches of several snakes, and of the page's own bot.

use super::opened;
use crate::matches::status::Status;
use crate::matches::{Match, Role, Time};
use tanchi::Direction::{Down, Left, Up};
use tanchi::rules::Progress;
use tanchi::session::Command;
use tanchi::{Mode, Options, Phase};

struct Table {
    play: Match,
    ms: f64,
    status: Status,
}

impl Table {
    fn of(open: impl FnOnce(Time) -> Result<Match, tanchi::Error>) -> Self {
        let time = Time { ms: 0.0, today: None };
        let mut play = open(time).unwrap();
        let status = play.take_changes(time).pop().unwrap().status;
        Self { play, ms: 0.0, status }
    }

    fn new(options: Options) -> Self {
        Self::of(|time| Match::live(options.seed(1), false, time))
    }

    fn send(&mut self, command: Command) {
        self.send_for(self.status.seat, command);
    }

    fn send_for(&mut self, seat: usize, command: Command) {
        let time = Time { ms: self.ms, today: None };
        self.play.send(command, Some(seat), time);
        if let Some(change) = self.play.take_changes(time).pop() {
            self.status = change.status;
        }
    }

    fn pass(&mut self, ms: u32) {
        for _ in 0..ms / 10 {
            self.ms += 10.0;
            if self.status.is_ticking {
                self.play.tick(10.0);
            }
            self.send(Command::Wake);
        }
    }

    fn pass_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..20_000 {
            if is_so(self) {
                return;
            }
            self.pass(10);
        }
        panic!("it never came to be");
    }

    fn shows_a_round_s_end(&self) -> bool {
        self.status.scoreboard.as_ref().unwrap().is_round_over
    }

    /// The first player runs into the nearest wall.
    fn lose_round(&mut self) {
        self.send(Command::Confirm);
        self.send(Command::Down);
        self.pass_until(Self::shows_a_round_s_end);
        self.pass(900);
    }
}

fn friends() -> Options {
    Options::new(Mode::Duel).players(2)
}

#[test]
fn a_round_counts_in_and_each_player_s_last_turn_before_the_off_is_taken() {
    let mut table = Table::new(friends());
    table.send(Command::Down);
    table.send(Command::Confirm);
    table.send_for(1, Command::Down);
    table.send(Command::Up);
    table.pass(1790);
    assert_eq!((table.status.game.phase, table.status.countdown), (Phase::Ready, Some(1)));
    table.pass_until(|table| table.play.game.steps() == 2);
    assert!(table.play.game.snakes().map(|snake| snake.heading).eq([Up, Down]));
}

#[test]
fn a_round_s_end_stays_on_show_until_a_press_that_comes_after_the_lock() {
    let mut table = Table::new(friends());
    table.send(Command::Down);
    table.pass_until(Table::shows_a_round_s_end);
    table.send_for(1, Command::Up);
    table.pass(9000);
    let scoreboard = table.status.scoreboard.clone().unwrap();
    assert_eq!((scoreboard.round, scoreboard.round_winner), (Some(1), Some(1)));
    assert_eq!(scoreboard.standings[0].cause, Some(tanchi::Cause::Wall));
    assert_eq!((table.play.shown().stage(), table.play.game.stage()), (Some(1), Some(2)));

    table.send_for(1, Command::Up);
    assert_eq!((table.shows_a_round_s_end(), table.status.countdown), (false, Some(3)));
}

#[test]
fn a_rematch_is_one_press_on_a_new_board_against_the_same_rivals() {
    let mut table = Table::of(|time| Match::live(friends().rivals(1), false, time));
    let rival = |table: &Table| table.status.scoreboard.as_ref().unwrap().standings[2].rival;
    let (before, seed) = (rival(&table), table.status.game.seed);
    while !table.play.has_ended() {
        table.lose_round();
    }
    table.send(Command::Confirm);
    assert_eq!(
        (table.status.game.progress, table.status.countdown),
        (Some(Progress::Round(1)), Some(3))
    );
    assert!(rival(&table) == before && table.status.game.seed != seed);
}

#[test]
fn a_pause_that_friends_asked_for_ends_with_a_countdown_too() {
    let mut table = Table::new(friends());
    table.send(Command::Start);
    [Command::Pause, Command::Pause].into_iter().for_each(|input| table.send(input));
    assert_eq!((table.status.game.phase, table.status.countdown), (Phase::Paused, Some(3)));
}

#[test]
fn a_replay_holds_each_round_s_end_and_then_goes_on() {
    let mut table = Table::new(friends());
    (0..3).for_each(|_| table.lose_round());
    let code = table.play.game.save().unwrap();
    let mut replay = Table::of(|time| Ok(Match::replay(&opened(&code), time)));
    replay.send(Command::Start);
    replay.pass_until(Table::shows_a_round_s_end);
    let steps = replay.play.game.steps();
    replay.pass(2000);
    assert_eq!((replay.shows_a_round_s_end(), replay.play.game.steps()), (true, steps));
    replay.pass_until(|replay| replay.status.has_run_out);
    replay.send(Command::Seek(steps as u32));
    assert_eq!(replay.status.scoreboard.as_ref().unwrap().round, Some(1));
    replay.send(Command::Skip(1));
    assert!(!replay.shows_a_round_s_end());
}

#[test]
fn a_show_plays_round_after_round_and_game_after_game_and_no_key_takes_it_over() {
    let mut table = Table::new(Options::new(Mode::Duel).players(0).seconds(5));
    table.send(Command::Start);
    table.send(Command::Up);
    table.send(Command::TakeOver);
    table.send(Command::Autopilot(false));
    table.pass_until(|table| table.play.has_ended());
    table.pass_until(|table| table.status.game.phase == Phase::Running);
    assert_eq!((table.status.role, table.status.game.assisted), (Role::Autopilot, false));
}

#[test]
fn turn_by_turn_the_clock_runs_only_while_the_player_is_dead() {
    let mut table = Table::new(Options::new(Mode::Arena).level(9));
    table.send(Command::TurnByTurn(true));
    while table.status.game.cause.is_none() {
        assert!(!table.status.is_ticking && table.status.countdown.is_none());
        table.send(Command::Down);
    }
    let died_at = table.play.game.steps();
    (0..20).for_each(|_| _ = table.play.tick(100.0));
    table.pass(10);
    assert_eq!((table.play.game.steps(), table.status.is_ticking), (died_at + 10, false));

    let mut table = Table::new(friends());
    table.send(Command::TurnByTurn(true));
    assert!(!table.status.is_turn_by_turn);
}

#[test]
fn a_bot_is_asked_once_before_each_step_of_its_living_snake() {
    let mut table = Table::new(Options::new(Mode::Arena).seconds(20));
    table.send(Command::Bot(true));
    table.send(Command::Start);
    let (mut asked, mut deaths) = (Vec::new(), 0);
    while !table.play.has_ended() {
        table.play.tick(100.0);
        while table.play.is_asking() {
            assert_eq!(table.play.game.cause(), None);
            asked.push(table.play.game.steps());
            table.send(Command::Answer(Some(Left)));
            deaths += usize::from(table.play.game.cause().is_some());
        }
    }
    let gaps: Vec<u64> = asked.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(deaths > 1 && asked[0] == 0 && gaps.iter().all(|gap| [1, 11].contains(gap)));
    assert_eq!((table.status.role, table.status.game.assisted), (Role::Bot, true));
}

#[test]
fn a_friend_can_play_the_bot_whose_own_seat_takes_no_key() {
    let mut table = Table::new(friends());
    table.send(Command::Bot(true));
    table.send(Command::Start);
    table.send(Command::Up);
    table.send_for(1, Command::Down);
    table.pass_until(|table| table.play.is_asking());
    table.send(Command::Answer(None));
    assert!(
        table.play.game.snakes().map(|snake| snake.heading).eq([tanchi::Direction::Right, Down])
    );
}

#[test]
fn the_keys_the_bot_and_the_status_follow_the_seat_that_is_you() {
    let mut table = Table::new(friends());
    table.play.game.seat = 1;
    table.send(Command::Reset);
    table.send(Command::Start);
    table.play.send(Command::Up, None, table.play.time);
    table.pass_until(|table| table.play.game.steps() == 1);
    assert_eq!((table.status.seat, table.status.game.heading), (1, Up));

    table.send(Command::Bot(true));
    table.pass_until(|table| table.play.is_asking());
    table.send(Command::Answer(Some(Left)));
    let headings = table.play.game.snakes().map(|snake| snake.heading);
    assert!(headings.eq([tanchi::Direction::Right, Left]));
}
