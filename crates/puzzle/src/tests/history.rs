//! Undo, redo and restart.

use super::{game, picture, played, ways};
use tanchi::{Direction, Phase};

const MAP: &str = "...... ...e.. >h.... xxxx..";

#[test]
fn a_loss_and_a_win_can_be_undone() {
    for (moves, phase) in [("rrrr", Phase::Over), ("rru", Phase::Won)] {
        let (mut game, before) = (played(MAP, moves), played(MAP, &moves[..moves.len() - 1]));
        assert_eq!(game.phase(), phase);
        assert!(game.undo());
        assert_eq!((game.position(), game.phase()), (before.position(), Phase::Running));
    }
}

#[test]
fn at_the_start_there_is_nothing_to_undo_or_restart() {
    let mut game = game(MAP);
    assert_eq!([game.undo(), game.redo(), game.restart()], [false; 3]);
    assert_eq!(game.phase(), Phase::Ready);
}

#[test]
fn a_restart_can_be_undone_and_done_again() {
    let mut game = played(MAP, "rr");
    assert!(game.restart());
    assert_eq!((picture(&game).as_str(), game.steps()), (MAP, 0));
    game.turn(Direction::Up);
    assert!(game.undo() && game.undo());
    assert_eq!(game.moves(), ways("rr"));
    assert!(game.redo() && game.redo() && !game.redo());
    assert_eq!(game.moves(), ways("u"));
}

#[test]
fn only_another_move_ends_what_can_be_redone() {
    let mut game = played(MAP, "rrr");
    game.skip(-3);
    game.turn(Direction::Right);
    game.turn(Direction::Down);
    assert_eq!(game.undone(), Some(Some(Direction::Right)));
    game.turn(Direction::Up);
    assert_eq!(game.undone(), None);
}
