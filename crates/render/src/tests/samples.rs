use super::*;

#[test]
fn each_retro_mode_has_a_picture_of_its_own_even_in_one_look() {
    use Mode::*;
    let modes = [Digits, Sprint, Blocks, Frogs, Rush, Maze, Matrix, Daily];
    let pictures = modes.map(|mode| sample(Subject::Mode(mode), garden(), SIZE));
    assert!((0..modes.len()).all(|index| !pictures[..index].contains(&pictures[index])));
}

#[test]
fn each_sign_of_a_map_has_a_picture_and_those_that_are_tiled_keep_to_their_cell() {
    let pictures = b"xifabc>".map(|sign| sample(Subject::Sign(sign), garden(), SIZE));
    assert!((0..pictures.len()).all(|index| !pictures[..index].contains(&pictures[index])));
    for Shape { a, b, radius_a, radius_b, form, .. } in pictures[..3].concat() {
        for (at, radius) in [(a, radius_a), (b, radius_b)] {
            let room = 251.0 - if form == Form::Limb { radius } else { 0.0 };
            assert!((at.x - 250.0).abs() <= room && (at.y - 250.0).abs() <= room, "{at:?}");
        }
    }
}

#[test]
fn a_portrait_is_mostly_its_snake() {
    for seat in 0..8 {
        let shapes = sample(Subject::Seat(seat), garden(), SIZE);
        let whole = Layout::fit(Grid { cols: 1, rows: 1, wrap: false }, Upright, SIZE);
        let colors = pixels::in_cell(&shapes, whole, point(0.5, 0.5));
        assert!(
            colors.iter().filter(|&&color| color == shapes[0].color).count() * 2 < colors.len()
        );
    }
}
