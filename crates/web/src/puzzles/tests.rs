use super::advice::Advice;
use super::report::DeedKind;
use super::{Change, PuzzleMatch, Source, summary_of};
use crate::matches::HostEventName as Host;
use crate::matches::ranking::Verdict;
use tanchi::session::Command::{self, *};
use tanchi::{Cause, Direction, Mode, Options, Phase};
use tanchi_puzzle::Game;

/// Right, right and up wins. Further right is a pit that the snake cannot leave.
const PIT: &str = "......./...e.../>h...../xxxx..x/xxxx..x/xxxx..x/xxxxxxx";
const CLIFF: &str = "....../...e../>h..../xxxx..";

fn game(map: &str) -> Game {
    Game::new(&Options::new(Mode::Puzzle).map(map)).unwrap()
}

struct Table(PuzzleMatch, f64);

impl Table {
    fn new(game: Game, source: Source) -> Self {
        Self(PuzzleMatch::new(game, source), 0.0)
    }

    /// The last change. Commands come a second apart, and any search is seen to its end.
    fn send(&mut self, commands: &[Command]) -> Change {
        for &command in commands {
            self.1 += 1000.0;
            self.0.send(command, self.1);
            while self.0.adviser.is_searching() {
                self.0.tick(16.0);
            }
        }
        self.0.take_changes().pop().unwrap()
    }

    fn ask(&mut self) -> Option<Advice> {
        self.send(&[Hint]).status.puzzle.unwrap().advice
    }
}

fn live(map: &str) -> Table {
    Table::new(game(map), Source::Live)
}

#[test]
fn every_move_is_saved_and_a_refused_one_is_not_counted() {
    let mut table = live(CLIFF);
    let change = table.send(&[Right]);
    assert!(change.is_save_due);
    assert_eq!(change.host_events, [Host::Start, Host::Change]);
    let change = table.send(&[Down]);
    assert_eq!(change.status.puzzle.unwrap().deed.unwrap().kind, DeedKind::Refused);
    assert_eq!((change.is_save_due, change.status.game.steps), (false, 1));
    assert!(table.send(&[Undo]).is_save_due);
}

#[test]
fn a_loss_is_told_to_the_page_but_leaves_the_game_to_be_undone() {
    let mut table = live(CLIFF);
    let change = table.send(&[Right, Right, Right, Right]);
    assert!(change.is_save_due && change.host_events.contains(&Host::End));
    assert_eq!(change.state.unwrap().summary.phase, Phase::Over);
    assert_eq!(
        (change.status.game.phase, change.status.game.cause),
        (Phase::Running, Some(Cause::Fall))
    );
    assert_eq!(table.send(&[Confirm]).status.game.steps, 3);
}

#[test]
fn left_alone_it_waits_and_any_move_goes_on() {
    let mut table = live(CLIFF);
    let status = table.send(&[Right, Interrupt]).status;
    assert_eq!((status.game.phase, status.countdown), (Phase::Ready, None));
    assert_eq!(table.send(&[Right]).status.game.steps, 2);
}

#[test]
fn a_new_game_is_a_restart_that_can_be_undone() {
    for command in [NewGame, Restart, Reset] {
        let mut table = live(CLIFF);
        assert_eq!(table.send(&[Right, Right, command]).status.game.steps, 0);
        assert_eq!(table.send(&[Undo]).status.game.steps, 2);
    }
}

#[test]
fn asking_says_that_it_can_be_won_and_asking_again_shows_the_move() {
    let mut table = live(CLIFF);
    assert_eq!(
        [table.ask(), table.ask()],
        [Some(Advice::Winnable), Some(Advice::Move(Direction::Right))]
    );
    assert_eq!(table.send(&[Right]).status.puzzle.unwrap().advice, None);
    assert_eq!((table.ask(), table.0.game.hints()), (Some(Advice::Move(Direction::Up)), 2));
}

#[test]
fn hints_are_counted_through_a_restart_until_the_puzzle_is_won() {
    let mut table = live(CLIFF);
    _ = [table.ask(), table.ask()];
    table.send(&[Right, Restart, Right, Right, Up]);
    assert_eq!((table.0.game.phase(), table.0.game.hints()), (Phase::Won, 1));
    table.send(&[Restart]);
    assert_eq!(table.0.game.hints(), 0);
}

#[test]
fn a_double_tap_gives_no_move_away() {
    let mut table = live(CLIFF);
    [0.0, 200.0].into_iter().for_each(|ms| table.0.send(Hint, ms));
    assert_eq!((table.0.adviser.advice, table.0.game.hints()), (Some(Advice::Winnable), 0));
}

#[test]
fn asking_in_a_dead_end_leads_back_to_where_it_could_be_won() {
    let mut table = live(PIT);
    table.send(&[Right, Right, Right, Right, Up, Left]);
    assert_eq!(table.ask(), Some(Advice::Back(4)));
    let status = table.send(&[Hint]).status;
    assert_eq!((status.game.steps, status.puzzle.unwrap().can_redo), (2, true));
    assert!(table.0.game.solve().unwrap().is_some());
}

#[test]
fn a_puzzle_that_was_never_winnable_is_called_so() {
    let mut table = live("ex../x.../>h../xxxx");
    table.send(&[Right]);
    assert_eq!(table.ask(), Some(Advice::Impossible));
}

#[test]
fn a_long_search_goes_on_in_frames_and_can_be_cancelled() {
    let map = include_str!("../../../puzzle/benches/maps.txt").split("\n\n").next().unwrap();
    let map = map.split_once('\n').unwrap().1;
    for command in [Hint, Escape, Right] {
        let mut table = live(map);
        table.0.send(Hint, 0.0);
        assert!(table.0.take_changes().pop().unwrap().status.is_ticking && !table.0.tick(16.0));
        let status = table.send(&[command]).status;
        assert_eq!((status.is_ticking, status.puzzle.unwrap().advice), (false, None));
    }
    assert_eq!(live(map).ask(), Some(Advice::GaveUp));
}

#[test]
fn fewer_moves_win_a_race() {
    let ghost = |moves: &[Command]| {
        let mut table = live(CLIFF);
        table.send(moves);
        summary_of(&table.0.game)
    };
    let (short, long) = ([Right, Right, Up], [Up, Left, Up, Right, Right, Right, Up]);
    let verdict = |own: &[Command], other: &[Command]| {
        Table::new(game(CLIFF), Source::Race(ghost(other))).send(own).status.race.unwrap().verdict
    };
    let verdicts = [verdict(&short, &long), verdict(&long, &short), verdict(&short, &short)];
    assert_eq!(verdicts, [Verdict::Won, Verdict::Lost, Verdict::Drawn].map(Some));
}

#[test]
fn a_replay_waits_at_the_start_and_can_be_stepped_through() {
    let mut played = live(CLIFF);
    played.send(&[Right, Right, Up]);
    let mut table = Table::new(played.0.game.watched(), Source::Replay(summary_of(&played.0.game)));
    assert_eq!(table.send(&[Up, Hint, Undo]).status.game.steps, 0);
    assert_eq!(table.send(&[Right, Right, Left]).status.game.steps, 1);
    assert!(table.send(&[Start]).status.is_ticking);
    while table.0.game.phase() == Phase::Running {
        table.0.tick(16.0);
    }
    let change = table.0.take_changes().pop().unwrap();
    assert!(change.status.has_run_out && !change.is_save_due);
    assert_eq!(table.send(&[Seek(1)]).status.game.steps, 1);
}
