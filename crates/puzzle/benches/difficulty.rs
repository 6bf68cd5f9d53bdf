//! How hard each stage is, and each day of the week.

use tanchi_puzzle::grading::{BuiltIn, Grade, Trick};

const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

fn main() {
    heading("stage", "teaches");
    for (stage, grade) in (1..).zip(grades(BuiltIn::stages())) {
        let lesson = Trick::LESSONS.iter().find(|lesson| lesson.1 == stage);
        row(&stage.to_string(), &[grade], &lesson.map_or(String::new(), |lesson| lesson.0.name()));
    }
    println!();
    heading("mean of", "least to most");
    let days = grades(BuiltIn::days());
    for (weekday, name) in WEEKDAYS.into_iter().enumerate() {
        let grades: Vec<_> = days.iter().copied().skip(weekday).step_by(7).collect();
        let values = || grades.iter().map(Grade::value);
        let (least, most) = (values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max));
        row(name, &grades, &format!("{least:.1} to {most:.1}"));
    }
}

fn grades(puzzles: Vec<BuiltIn>) -> Vec<Grade> {
    puzzles.iter().map(|it| it.graph.grade().expect("it can be won")).collect()
}

fn heading(first: &str, last: &str) {
    println!("| {first} | par | positions | dead ends | traps | effort | grade | {last} |");
    println!("{}|", "| --- ".repeat(8));
}

fn row(name: &str, grades: &[Grade], note: &str) {
    let mean = |of: fn(&Grade) -> f64| grades.iter().map(of).sum::<f64>() / grades.len() as f64;
    println!(
        "| {name} | {:.0} | {:.0} | {:.0}% | {:.0} | {:.0} | {:.1} | {note} |",
        mean(|it| it.par as f64),
        mean(|it| it.positions as f64),
        mean(|it| 100.0 * it.dead_ends),
        mean(|it| it.traps as f64),
        mean(|it| it.effort),
        mean(Grade::value),
    );
}
