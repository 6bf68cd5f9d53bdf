use super::{options, running};
use crate::*;
use tanchi::session::Command;

#[test]
fn the_clip_of_a_game_with_a_kill_plays_that_kill_again_also_after_a_reload() {
    let (mut game, mut recorder) = (running(&options(4).seconds(3600)), Recorder::default());
    game.set_autopilot(true);
    while game.world.player().kills == 0 {
        recorder.step(&mut game);
    }
    let killed_at = game.world.steps;
    let (mut game, clip) = Game::load_with_clip(&game.save_with(recorder.best()).unwrap()).unwrap();
    let mut recorder = Recorder::with(clip);
    game.send(Command::Start);
    (0..200).for_each(|_| _ = recorder.step(&mut game));

    let clip = recorder.best().unwrap();
    assert_eq!(clip.start.steps + clip.peak, killed_at);
    let mut again = Game::around(clip.start.clone(), true);
    again.send(Command::Start);
    let kills = Vec::from_iter(
        (0..clip.peak).map(|_| (clip.step(&mut again), again.world.player().kills).1),
    );
    assert_eq!(kills[kills.len() - 2..], [0, 1]);
}

#[test]
fn without_a_kill_it_is_where_the_snake_was_longest_and_a_game_of_one_step_has_one() {
    let (mut game, mut recorder) = (running(&options(4).rivals(0)), Recorder::default());
    game.set_autopilot(true);
    recorder.step(&mut game);
    assert_eq!(recorder.best().map(|clip| (clip.peak, clip.wishes.len())), Some((1, 1)));
    (0..900).for_each(|_| _ = recorder.step(&mut game));
    assert_eq!(recorder.best().unwrap().merit, game.summary().score);
}
