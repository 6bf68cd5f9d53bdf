//! Prints the code of a crowded field, for the benchmarks in wasm.
//! Its arguments are the player's length, each rival's, and how far apart they lie.

fn main() {
    let given = Vec::from_iter(std::env::args().skip(1).map(|text| text.parse::<usize>().unwrap()));
    let game = tanchi_endless::crowd::crowd(given[0], given[1], given[2] as f32);
    println!("{}", game.save().unwrap());
}
