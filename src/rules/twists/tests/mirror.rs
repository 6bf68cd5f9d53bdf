//! `mirror`, and what it asks of the other twists.

use super::*;

#[test]
fn a_second_snake_mirrors_the_first_through_the_centre() {
    let mut game = twisted(&[Mirror], ">>@... ...... 1..... ......");
    assert_eq!(picture(&game), ">>@... ...... ...... ...@<<");
    walk(&mut game, ">v");
    assert_eq!(picture(&game), "..>v.. ...@.. ..@... ..^<..");
}

#[test]
fn what_the_mirror_eats_counts_and_grows_both() {
    let mut game = twisted(&[Mirror], ">>@... ...... ...... ..1...");
    walk(&mut game, ">");
    assert_eq!(picture(&game), ">>>@.. ...... ...... ..@<<<");
    assert_eq!((game.snakes[0].eaten, game.score(&game.snakes[0])), (1, 10));
    assert_eq!((cues(&game), game.board.food.len()), (vec![Cue::Echoed], 1));
}

#[test]
fn both_can_eat_in_one_step() {
    let mut game = twisted(&[Mirror], ">>@1.. ...... ...... ..1...");
    walk(&mut game, ">");
    assert_eq!((game.eaten(), game.board.food.len()), (2, 2));
    assert!(game.snakes.iter().all(|snake| (snake.body.length(), snake.owed) == (4, 1)));
}

#[test]
fn what_kills_the_mirror_stops_both() {
    let mut game = twisted(&[Mirror], ">>@... ...... 1..... ..m...");
    let before = picture(&game);
    walk(&mut game, ">");
    assert_eq!((picture(&game), game.outcome), (before, Some(Outcome::Lost)));
    assert!(game.snakes.iter().all(|snake| snake.fate == Some(Cause::Mine)));
}

#[test]
fn the_two_cannot_swap_cells_or_share_the_centre() {
    for twists in [&[Mirror][..], &[Mirror, Gaps]] {
        for board in ["1..... >>@... ......", "1...... >>@.... ......."] {
            assert_eq!(fate_after(twists, board, ">"), Some(Cause::Itself), "{board}");
        }
    }
}

#[test]
fn a_head_may_follow_the_other_s_tail_and_the_two_fill_the_board() {
    let mut game = twisted(&[Mirror], ">>@. 1...");
    walk(&mut game, ">");
    assert_eq!((picture(&game).as_str(), game.outcome), (">>>@ @<<<", Some(Outcome::Won)));
    assert_eq!(fate_after(&[Mirror], ">>>@ ....", "v"), None);
}

#[test]
fn gentle_holds_back_both() {
    let mut game = twisted(&[Mirror, Gentle], ">>@... ...... 1..... ..m...");
    let before = picture(&game);
    walk(&mut game, ">");
    assert_eq!((picture(&game), game.outcome), (before, None));
}

#[test]
fn a_rock_rises_with_its_image_so_that_no_food_lies_opposite_one() {
    for seed in SEEDS {
        let mut game = meadow(&[Walls, Mirror], seed);
        (0..6).for_each(|_| dine(&mut game));
        let rocks = &game.board.rocks;
        assert_eq!((rocks.count(), &rocks.clone().mirrored(game.board.grid)), (6, rocks));
    }
}

#[test]
fn no_key_or_food_comes_opposite_a_chest() {
    for seed in 0..400 {
        let options = Options::default().cols(8).rows(8).foods(5).twists([Keys, Mirror]);
        let game = laid_out(options, seed);
        let keys = game.board.all(ItemKind::Key).map(|key| key.cell);
        for cell in keys.chain(food_cells(&game)) {
            assert_eq!(game.board.find(ItemKind::Chest, game.board.grid.image(cell)), None);
        }
    }
}
