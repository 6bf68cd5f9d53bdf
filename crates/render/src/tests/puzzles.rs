use crate::{PuzzleScene, Shape, Style, Theme};
use tanchi::{Direction, Mode, Options};
use tanchi_puzzle::Game;

const SIZE: (u32, u32) = (400, 400);

/// Right pushes the box off its ledge, and right again drops the snake after it.
const MAP: &str = "e....f/>ho.../.xx.../....../s..xxx";

struct Table {
    game: Game,
    scene: PuzzleScene,
    ms: f64,
}

impl Table {
    fn new(style: Style) -> Self {
        let game = Game::new(&Options::new(Mode::Puzzle).map(MAP)).unwrap();
        let mut table = Self { game, scene: PuzzleScene::new(style), ms: 0.0 };
        table.frame();
        table
    }

    fn play(&mut self, ways: &[Direction]) {
        for &way in ways {
            self.scene.play(&mut self.game, way, &mut |_, _| {});
        }
    }

    /// Returns how many areas it has repainted.
    fn frame(&mut self) -> usize {
        self.ms += 16.0;
        self.scene.update(&self.game, SIZE, Some(self.ms)).len()
    }

    fn frames_to_rest(&mut self) -> usize {
        let mut frames = 0;
        while self.scene.is_busy() {
            self.frame();
            frames += 1;
        }
        frames
    }
}

fn shapes(scene: &mut PuzzleScene, game: &Game) -> Vec<Shape> {
    let whole = scene.update(game, SIZE, None)[0];
    scene.shapes_in(whole).copied().collect()
}

const MOVES: [Direction; 4] = [Direction::Right, Direction::Right, Direction::Right, Direction::Up];

#[test]
fn the_picture_follows_the_game_and_then_rests_as_a_still_of_it() {
    for theme in [Theme::Light, Theme::Dark, Theme::Contrast] {
        let style = Style { theme, ..Style::usual_for(Mode::Puzzle) };
        let mut table = Table::new(style);
        table.play(&MOVES);
        let still = shapes(&mut PuzzleScene::new(style), &table.game);
        assert_ne!(shapes(&mut table.scene, &table.game), still);
        table.frames_to_rest();
        assert_eq!(shapes(&mut table.scene, &table.game), still);
        assert_eq!(table.frame(), 0);
    }
}

#[test]
fn quick_moves_are_shown_more_quickly() {
    let style = Style::usual_for(Mode::Puzzle);
    let mut table = Table::new(style);
    table.play(&MOVES);
    let (at_once, mut table) = (table.frames_to_rest(), Table::new(style));
    let one_by_one = MOVES.map(|way| {
        table.play(&[way]);
        table.frames_to_rest()
    });
    assert!(at_once < one_by_one.iter().sum::<usize>() * 3 / 4, "{at_once} {one_by_one:?}");
}

#[test]
fn an_undo_cuts_short_what_is_being_shown() {
    let mut table = Table::new(Style::usual_for(Mode::Puzzle));
    let start = shapes(&mut table.scene, &table.game);
    table.play(&MOVES[..1]);
    table.frame();
    table.game.undo();
    table.scene.cut();
    assert_eq!((shapes(&mut table.scene, &table.game), table.scene.is_busy()), (start, false));
}
