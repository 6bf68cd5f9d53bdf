use super::{NOW, opened};
use crate::matches::journal::HostEventName::{self, Eat, End, Start};
use crate::matches::ranking::Verdict;
use crate::matches::status::{Change, Status};
use crate::matches::{Match, Role, Time};
use tanchi::Direction::{Down, Right, Up};
use tanchi::Phase::{Over, Paused, Ready, Running, Won};
use tanchi::rules::Progress;
use tanchi::session::Command;
use tanchi::{Date, Error, Game, Key, Mode, Options};

const FRAME_MS: f64 = 10.0;

/// A match with the frames and the timer that a browser would give it.
struct Table {
    play: Match,
    time: Time,
    changes: Vec<Change>,
}

impl Table {
    fn new(play: Result<Match, Error>) -> Self {
        let mut play = play.unwrap();
        Self { changes: play.take_changes(NOW), play, time: NOW }
    }

    fn playing(options: Options) -> Self {
        Self::new(Match::live(options, false, NOW))
    }

    fn status(&self) -> &Status {
        &self.changes.last().unwrap().status
    }

    fn phase(&self) -> tanchi::Phase {
        self.status().game.phase
    }

    fn send(&mut self, command: Command) -> &mut Self {
        self.play.send(command, None, self.time);
        self.changes.extend(self.play.take_changes(self.time));
        self
    }

    fn pass(&mut self, ms: f64) -> &mut Self {
        for _ in 0..(ms / FRAME_MS) as u32 {
            self.time.ms += FRAME_MS;
            if self.status().is_ticking && self.play.tick(FRAME_MS) {
                self.changes.extend(self.play.take_changes(self.time));
            }
            self.send(Command::Wake);
        }
        self
    }

    fn run_to_a_stop(&mut self) -> &mut Self {
        self.send(Command::Start);
        while self.phase() == Running {
            self.pass(FRAME_MS);
        }
        self
    }

    fn host_events(&self) -> Vec<HostEventName> {
        self.changes.iter().flat_map(|change| change.host_events.clone()).collect()
    }
}

fn endless() -> Options {
    Options::default().wrap(true).seed(1)
}

/// The first food lies straight ahead, and then the wall.
fn one_meal() -> Options {
    let is_ahead = |game: Game| game.food()[0].cell.y == 8 && game.food()[0].cell.x > 6;
    let mut all = (0..).map(|seed| Options::default().seed(seed));
    all.find(|options| is_ahead(Game::new(options).unwrap())).unwrap()
}

fn code_after(options: &Options, keys: &[Key], steps: u32) -> String {
    let mut game = Game::new(options).unwrap();
    keys.iter().for_each(|&key| _ = game.press(key));
    (0..steps).for_each(|_| _ = game.step());
    game.save().unwrap()
}

#[test]
fn an_interrupted_game_counts_down_and_keeps_the_turn_that_resumed_it() {
    let mut table = Table::playing(endless());
    table.send(Command::Confirm).send(Command::Interrupt).send(Command::Up);
    for number in [3, 2, 1] {
        assert_eq!((table.status().countdown, table.phase()), (Some(number), Paused));
        table.send(Command::Resume).pass(400.0);
    }
    assert_eq!((table.status().countdown, table.phase()), (None, Running));
    assert_eq!(table.pass(140.0).status().game.heading, Up);
}

#[test]
fn a_pause_that_was_asked_for_has_no_countdown_and_stops_one() {
    let mut table = Table::playing(endless());
    assert_eq!(
        table.send(Command::Confirm).send(Command::Pause).send(Command::Pause).phase(),
        Running
    );
    table.send(Command::Interrupt).send(Command::Confirm).send(Command::Escape).pass(5000.0);
    assert_eq!((table.status().countdown, table.phase()), (None, Paused));
    assert_eq!(table.send(Command::Confirm).status().countdown, Some(3));
    assert_eq!(table.send(Command::Start).phase(), Running);
}

#[test]
fn input_is_locked_for_half_a_second_after_the_end_but_the_page_is_not() {
    let mut table = Table::playing(one_meal());
    assert_eq!(table.run_to_a_stop().pass(490.0).send(Command::Confirm).phase(), Over);
    assert_eq!(table.pass(10.0).send(Command::Confirm).phase(), Ready);
    assert_eq!(table.run_to_a_stop().send(Command::Start).phase(), Running);
}

#[test]
fn an_arcade_mode_returns_to_ready_and_the_others_wait() {
    for (mode, after) in [(Mode::Matrix, Ready), (Mode::Digits, Ready), (Mode::Rush, Over)] {
        let mut table = Table::playing(Options::new(mode));
        assert_eq!(table.run_to_a_stop().pass(1590.0).phase(), Over);
        assert_eq!(table.pass(10.0).phase(), after);
    }
}

#[test]
fn the_page_hears_of_each_start_meal_and_end_with_the_state_of_the_moment() {
    let mut table = Table::playing(one_meal());
    table.run_to_a_stop();
    let mut big_news = table.host_events();
    big_news.retain(|&headline| headline != HostEventName::Change);
    big_news.dedup();
    assert_eq!(big_news, [Start, Eat, End]);

    table.changes.clear();
    table.send(Command::Start);
    assert_eq!(table.host_events(), [HostEventName::Change, Start, HostEventName::Change]);
    let phases = table.changes.iter().map(|change| change.state.as_ref().unwrap().summary.phase);
    assert!(phases.eq([Ready, Running]));
}

#[test]
fn the_steps_of_one_frame_make_one_change() {
    let mut table = Table::new(Match::live(Options::default().cols(4).rows(4), true, NOW));
    table.send(Command::Start);
    (0..1000).for_each(|_| _ = table.play.tick(100.0));
    let [change] = &table.play.take_changes(NOW)[..] else { panic!() };
    assert_eq!(change.host_events, [Eat, End, HostEventName::Change]);
}

#[test]
fn a_save_is_due_at_the_first_step_at_a_meal_and_at_a_pause() {
    let mut table = Table::playing(one_meal());
    let meal = u64::from(table.play.game().food()[0].cell.x - 4);
    table.send(Command::Confirm).send(Command::Pause).send(Command::Pause).pass(280.0);
    table.send(Command::Pause).run_to_a_stop();
    let due = table.changes.iter().filter(|change| change.is_save_due);
    assert_eq!(due.map(|change| change.status.game.steps).collect::<Vec<_>>()[..3], [1, 2, meal]);
    assert!(!table.changes.last().unwrap().is_save_due);
}

#[test]
fn the_autopilot_goes_from_stage_to_stage_unsaved_and_loops_only_if_the_page_asked() {
    let mut table = Table::new(Match::live(Options::new(Mode::Maze).seed(1), true, NOW));
    assert_eq!(table.run_to_a_stop().send(Command::Interrupt).pass(690.0).phase(), Ready);
    assert_eq!(
        (table.pass(10.0).phase(), table.status().game.progress),
        (Running, Some(Progress::Maze(2)))
    );
    assert!(!table.changes.iter().any(|change| change.is_save_due));

    let tiny = Options::default().cols(4).rows(4);
    let mut table = Table::new(Match::live(tiny.clone(), true, NOW));
    assert_eq!(table.run_to_a_stop().pass(9000.0).phase(), Won);
    let mut table = Table::playing(tiny);
    assert_eq!(table.send(Command::Autopilot(true)).run_to_a_stop().pass(2990.0).phase(), Won);
    assert_eq!(table.pass(10.0).phase(), Running);
    assert_eq!(table.run_to_a_stop().send(Command::Stop).pass(9000.0).phase(), Won);
}

#[test]
fn steering_takes_over_at_once_and_the_button_counts_down() {
    let demonstration = || {
        let mut table = Table::new(Match::live(endless(), true, NOW));
        table.send(Command::Start).send(Command::Speed(8)).pass(140.0);
        table
    };
    let facts =
        |table: &mut Table| (table.status().role, table.status().speed, table.status().countdown);
    assert_eq!(facts(&mut demonstration()), (Role::Autopilot, 8, None));
    assert_eq!(facts(demonstration().send(Command::Down)), (Role::Own, 1, None));
    assert_eq!(facts(demonstration().send(Command::TakeOver)), (Role::Own, 1, Some(3)));
}

#[test]
fn a_replay_steps_seeks_and_starts_again_where_it_ran_out() {
    let mut table =
        Table::new(Ok(Match::replay(&opened(&code_after(&endless(), &[Key::Confirm], 9)), NOW)));
    let steps = |table: &mut Table| table.status().game.steps;
    assert_eq!(steps(table.send(Command::Left).send(Command::Right)), 1);
    assert_eq!(steps(table.send(Command::Seek(5)).send(Command::Up)), 5);
    assert_eq!((steps(table.run_to_a_stop()), table.phase()), (9, Paused));
    assert_eq!((steps(table.send(Command::Confirm)), table.phase()), (0, Running));
}

#[test]
fn a_ghost_keeps_level_in_time_with_nothing_drawn_and_starts_again_with_the_game() {
    let ghost = code_after(&endless(), &[Key::Boost, Key::Confirm], 50);
    let mut table = Table::new(Ok(Match::race(&opened(&ghost), false, NOW)));
    let steps =
        |table: &mut Table| (table.play.game().steps(), table.play.ghost().unwrap().steps());
    assert_eq!(steps(table.send(Command::Confirm).pass(300.0)), (2, 4));

    let saved = table.play.game().save().unwrap();
    let mut resumed = Table::new(Ok(Match::resume_race(&opened(&saved), &opened(&ghost), NOW)));
    assert_eq!(steps(&mut resumed), (2, 4));
    assert_eq!(steps(resumed.send(Command::Reset)), (0, 0));
    assert_eq!(resumed.status().game.seed, 1);
}

#[test]
fn a_saved_game_counts_down_and_is_followed_by_its_own_options_with_the_page_s_seed() {
    let saved = code_after(&endless().cols(9), &[Key::Confirm], 3);
    let page = Options::default().seed(77).cols(30);
    let mut table = Table::new(Ok(Match::resume(&opened(&saved), &page, NOW)));
    assert_eq!(table.send(Command::Confirm).status().countdown, Some(3));
    let game = table.send(Command::Reset).status().game;
    assert_eq!((game.seed, game.cols, game.wrap), (77, 9, true));
}

#[test]
fn each_new_daily_game_is_of_the_day_on_which_it_is_made() {
    let [first, second] = [5, 6].map(|day| Date::new(2027, 1, day));
    let mut table =
        Table::new(Match::live(Options::new(Mode::Daily), false, Time { today: first, ..NOW }));
    table.time.today = second;
    assert_eq!(table.status().game.date, first);
    assert_eq!(table.send(Command::NewGame).status().game.date, second);
}

#[test]
fn turn_by_turn_play_has_no_clock_and_no_countdown() {
    let mut table = Table::playing(endless());
    table.send(Command::TurnByTurn(true)).send(Command::Up).pass(1000.0);
    assert_eq!(table.status().game.steps, 1);
    assert_eq!(table.send(Command::Interrupt).phase(), Paused);
    assert_eq!(table.send(Command::Confirm).phase(), Running);
}

#[test]
fn a_daily_board_that_waited_overnight_is_today_s_unless_it_was_begun_or_given() {
    let [first, second] = [5, 6].map(|day| Date::new(2027, 1, day));
    let date_next_morning = |options: Options, evening: Command| {
        let mut table = Table::new(Match::live(options, false, Time { today: first, ..NOW }));
        table.time.today = first;
        table.send(evening).pass(200.0).send(Command::Stop).time.today = second;
        table.send(Command::Confirm).status().game.date
    };
    let daily = || Options::new(Mode::Daily);
    assert_eq!(date_next_morning(daily(), Command::Wake), second);
    assert_eq!(date_next_morning(daily(), Command::Start), first);
    assert_eq!(date_next_morning(daily().date(first.unwrap()), Command::Wake), first);
}

#[test]
fn boost_does_nothing_in_a_countdown_or_to_a_game_that_is_watched() {
    let mut table = Table::playing(endless());
    table.send(Command::Confirm).send(Command::Interrupt).send(Command::Confirm);
    let status = table.send(Command::Boost).send(Command::NewGame).status();
    assert_eq!((status.countdown, status.game.boost), (Some(3), false));

    let code = code_after(&endless(), &[Key::Confirm], 9);
    for watched in [Match::live(endless(), true, NOW), Ok(Match::replay(&opened(&code), NOW))] {
        let mut table = Table::new(watched);
        assert!(!table.send(Command::Start).send(Command::Boost).play.game().boost());
    }
}

#[test]
fn a_race_has_a_gap_as_it_goes_and_a_verdict_at_its_end() {
    let ends = |ghost: &str, way: tanchi::Direction| {
        let mut table = Table::new(Ok(Match::race(&opened(ghost), false, NOW)));
        let race = table.send(Command::from(way)).run_to_a_stop().status().race.clone().unwrap();
        (race.gap, race.verdict)
    };
    let eater = code_after(&one_meal(), &[Key::Confirm], 99);
    let faster = code_after(&one_meal(), &[Key::Turn(Down)], 99);
    let meals = i64::from(Game::load(&eater).unwrap().score());
    assert_eq!(ends(&eater, Down), (-meals, Some(Verdict::Lost)));
    assert_eq!(ends(&faster, Right), (meals, Some(Verdict::Won)));
    assert_eq!(ends(&faster, Up), (0, Some(Verdict::Drawn)));

    let mut table = Table::new(Ok(Match::race(
        &opened(&code_after(&one_meal(), &[Key::Boost, Key::Confirm], 99)),
        false,
        NOW,
    )));
    table.run_to_a_stop();
    let mut gaps: Vec<_> =
        table.changes.iter().map(|change| change.status.race.as_ref().unwrap().gap).collect();
    gaps.dedup();
    assert_eq!((gaps[0], gaps[1], gaps[gaps.len() - 1]), (0, -10, 0));
}

#[test]
fn of_two_victories_the_quicker_wins() {
    let tiny = Options::default().cols(4).rows(4).seed(1);
    let victory = |keys: &[Key]| {
        let mut game = Game::new(&tiny).unwrap();
        game.set_autopilot(true);
        keys.iter().for_each(|&key| _ = game.press(key));
        while game.phase() == Running {
            game.step();
        }
        game.save().unwrap()
    };
    let (slow, quick) = (victory(&[Key::Confirm]), victory(&[Key::Boost, Key::Confirm]));
    for (own, ghost, verdict) in [(&quick, &slow, Verdict::Won), (&slow, &quick, Verdict::Lost)] {
        let table = Table::new(Ok(Match::resume_race(&opened(own), &opened(ghost), NOW)));
        let race = table.status().race.as_ref().unwrap();
        assert_eq!((race.gap, race.verdict), (0, Some(verdict)));
    }
}
