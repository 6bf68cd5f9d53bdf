//! A game's best few seconds, and the best moment in them, for its poster and its clip.

use crate::Playthrough;
use serde::Serialize;
use tanchi::rules::{EventKind, World};
use tanchi::session::Command::Start;
use tanchi::{Events, Game, Phase};

const SPAN_MS: u64 = 4600;
/// So much of that comes after the best moment, if the snake goes on for so long.
const AFTERMATH_MS: u64 = 1000;
/// Of a longer game only the end is searched, where the snake is at its longest.
const MOST_STEPS: u64 = 20_000;
const MOST_WORK: u64 = 150_000;

// What a step is worth, beside 1 for being alive.
const TURN: u64 = 1;
/// For turning away from death, and again if there was only one way to go.
const ESCAPE: u64 = 2;
const MEAL: u64 = 16;
const KILL: u64 = 60;
const ROUND_WON: u64 = 100;
const GOAL_REACHED: u64 = 1000;
/// The best moment counts so many times more, since the poster has nothing else.
const PEAK_WEIGHT: u64 = 2;

/// Counts of steps. The snake is alive, and on one board, at all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Highlight {
    pub from: u64,
    pub peak: u64,
    pub to: u64,
}

struct Beat {
    step: u64,
    ms: u64,
    thrill: u64,
}

/// Whose game it is: the player with the best result, or in a game without players the rival.
fn hero(end: &Game) -> usize {
    let seats = if end.players() == 0 { end.world.seats() } else { 0..end.players() };
    seats.max_by_key(|&seat| end.world.merit(seat)).unwrap_or(0)
}

/// What the events of the latest step are worth to a living snake.
fn feats(world: &World, hero: usize) -> u64 {
    let mut worth = 0;
    for event in world.events.iter() {
        let is_own = world.team(hero).contains(&event.snake);
        worth += match event.kind {
            EventKind::Ate { .. } | EventKind::Caught { .. } if is_own => MEAL,
            EventKind::Felled { .. } if is_own => KILL,
            EventKind::Won if !world.is_battle() => GOAL_REACHED,
            _ => 0,
        };
    }
    worth + ROUND_WON * u64::from(world.is_round_over && world.round_winner == Some(hero))
}

/// The best so far, and the steps since the last death or change of board.
#[derive(Default)]
struct Search {
    best: Highlight,
    best_thrill: u64,
    scene: Vec<Beat>,
}

impl Search {
    /// Tries each of the scene's steps as the best moment. Of equals the latest wins.
    fn end_scene(&mut self) {
        let scene = &self.scene[..];
        // The span's ends only ever move on, and `sum` is of the steps from one up to the other.
        let (mut from, mut until, mut sum) = (0, 0, 0);
        for peak in scene {
            let (first_ms, last_ms) = (scene[0].ms, scene[scene.len() - 1].ms);
            let end_ms = (peak.ms + AFTERMATH_MS).max(first_ms + SPAN_MS).min(last_ms);
            while let Some(beat) = scene.get(until).filter(|beat| beat.ms <= end_ms) {
                (sum, until) = (sum + beat.thrill, until + 1);
            }
            while scene[from].ms + SPAN_MS < end_ms {
                (sum, from) = (sum - scene[from].thrill, from + 1);
            }
            let thrill = sum + PEAK_WEIGHT * peak.thrill;
            if thrill >= self.best_thrill {
                let (from, to) = (scene[from].step, scene[until - 1].step);
                (self.best, self.best_thrill) = (Highlight { from, peak: peak.step, to }, thrill);
            }
        }
        self.scene.clear();
    }

    /// Takes a step of the game, and judges it.
    fn follow(&mut self, game: &mut Game, hero: usize) {
        let heading = game.world.snakes[hero].heading;
        let was_cornered = game.world.open_ways(hero).count() == 1;
        let was_facing_death = game.world.danger(hero, heading).is_some();
        let is_cleared = game.step().contains(Events::CLEARED);
        // The next round or maze is laid out at once, and only a round's end can still be seen.
        let last_round = game.take_last_round();
        let world = &last_round.as_ref().unwrap_or(game).world;
        let snake = &world.snakes[hero];
        let is_seen = snake.is_alive() && (!is_cleared || world.is_decided());
        if is_seen {
            let worth = 1
                + TURN * u64::from(snake.heading != heading)
                + ESCAPE * (u64::from(was_cornered) + u64::from(was_facing_death))
                + feats(world, hero);
            // A long snake makes a better picture than a short one's lucky streak.
            let thrill = worth * (snake.body.length() as u64).pow(2);
            self.scene.push(Beat { step: world.steps, ms: world.elapsed_ms, thrill });
        }
        if !is_seen || is_cleared {
            self.end_scene();
        }
    }
}

pub fn highlight(code: &Playthrough) -> Highlight {
    let (steps, hero) = (code.end().steps(), hero(code.end()));
    let searched = (steps * MOST_WORK / code.work().max(1)).min(MOST_STEPS);
    let (mut game, mut search) = (code.rewound(), Search::default());
    code.bookmarks.seek(&mut game, steps.saturating_sub(searched));
    game.send(Start, 0);
    while game.phase() == Phase::Running && game.steps() < steps {
        search.follow(&mut game, hero);
    }
    search.end_scene();
    search.best
}

#[cfg(test)]
mod tests {
    use super::*;
    use tanchi::OptionName::{Cols, Goal, Rows, Seed};
    use tanchi::{Mode, Options};

    /// The autopilot plays so many steps, and then the snake goes straight on for up to 100.
    fn played(options: Options, steps: u64) -> Playthrough {
        let mut game = Game::new(&options.with(Seed, Some(7)).for_mode()).unwrap();
        while game.world.outcome.is_none() && game.steps() < steps + 100 {
            if [0, steps].contains(&game.steps()) {
                game.set_autopilot(game.steps() < steps);
            }
            game.send(Start, 0);
            game.step();
        }
        Playthrough::whole(&game.save().unwrap()).unwrap()
    }

    fn at(code: &Playthrough, step: u64) -> Game {
        let mut game = code.rewound();
        code.bookmarks.seek(&mut game, step);
        game.take_last_round().unwrap_or(game)
    }

    fn has_eaten(game: &Game) -> bool {
        game.world.events.summary().contains(Events::ATE)
    }

    #[test]
    fn a_lost_game_shows_a_meal_of_the_long_snake_and_not_its_death() {
        let code = played(Options::default(), 900);
        let Highlight { from, peak, to } = highlight(&code);
        assert_eq!(code.end().phase(), Phase::Over);
        assert!(to < code.end().steps());
        assert!(has_eaten(&at(&code, peak)));
        assert!(at(&code, peak).eaten() * 4 >= code.end().eaten() * 3);
        assert!(
            (4000..=SPAN_MS).contains(&(at(&code, to).elapsed_ms() - at(&code, from).elapsed_ms()))
        );
    }

    #[test]
    fn a_run_that_reached_its_goal_shows_the_winning_bite() {
        let code = played(Options::default().with(Goal, Some(20)), 5000);
        let Highlight { peak, to, .. } = highlight(&code);
        assert_eq!((code.end().phase(), peak, to), (Phase::Won, code.end().steps(), peak));
    }

    #[test]
    fn a_short_game_without_a_meal_is_shown_up_to_its_last_living_step() {
        let code = played(Options::default().with(Cols, Some(6)).with(Rows, Some(6)), 0);
        let Highlight { from, to, .. } = highlight(&code);
        assert_eq!((from, to), (1, code.end().steps() - 1));
    }

    #[test]
    fn a_game_without_a_step_shows_its_start() {
        let code = Game::new(&Options::default()).unwrap().save().unwrap();
        assert_eq!(highlight(&Playthrough::whole(&code).unwrap()), Highlight::default());
    }

    #[test]
    fn in_every_mode_the_snake_lives_and_stays_on_one_board() {
        for &mode in Mode::ALL {
            let options = Options::new(mode).on("2027-03-01".parse().ok());
            let code = played(options, 400);
            let Highlight { from, peak, to } = highlight(&code);
            assert!(0 < from && from <= peak && peak <= to && from < to, "{mode:?}");
            for game in (from..=to).map(|step| at(&code, step)) {
                assert!(game.own_snake().is_alive(), "{mode:?}");
                assert_eq!(game.world.progress, at(&code, from).world.progress, "{mode:?}");
            }
        }
    }

    #[test]
    fn a_duel_that_was_won_shows_the_end_of_a_round() {
        let fixtures = include_str!("../../../tests/fixtures/codes-company.json");
        let fixtures: serde_json::Value = serde_json::from_str(fixtures).unwrap();
        let is_won_duel = |one: &&serde_json::Value| {
            one["state"]["mode"] == "duel" && one["state"]["phase"] == "won"
        };
        let duel = fixtures.as_array().unwrap().iter().find(is_won_duel).unwrap();
        let code = Playthrough::whole(duel["code"].as_str().unwrap()).unwrap();
        assert_eq!(at(&code, highlight(&code).peak).world.round_winner, Some(0));
    }

    #[test]
    fn only_the_end_of_a_very_long_game_is_searched() {
        // On a board without walls the snake goes round and round.
        let mut game = Game::new(&Options::default().wrap(true).with(Seed, Some(7))).unwrap();
        game.send(Start, 0);
        for _ in 0..3 * MOST_STEPS {
            game.step();
        }
        let code = Playthrough::whole(&game.save().unwrap()).unwrap();
        assert!(highlight(&code).from > 2 * MOST_STEPS);
    }
}
