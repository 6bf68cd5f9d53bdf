//! Who wins a round, and who wins the game.

use crate::rules::{EventKind, Goal, Outcome, Progress, World};

/// The seat with the highest merit, unless several share that.
pub fn sole_best<Merit: Ord>(
    seats: impl Iterator<Item = usize> + Clone,
    merit: impl Fn(usize) -> Merit,
) -> Option<usize> {
    let best = seats.clone().map(&merit).max()?;
    let mut leaders = seats.filter(|&seat| merit(seat) == best);
    leaders.next().filter(|_| leaders.next().is_none())
}

pub fn judge(world: &mut World) {
    let is_time_up = world.ms_left() == Some(0);
    let living = world.snakes.iter().filter(|snake| snake.is_alive()).count();
    match world.setup.rules.goal {
        goal if goal.is_contest() => super::contests::judge(world),
        Goal::Rounds { to_win, most } if is_time_up || living <= 1 => {
            end_round(world, to_win, most)
        }
        _ if is_time_up => end_game(world),
        _ => {}
    }
}

fn end_round(world: &mut World, to_win: u8, most: u8) {
    let living = world.seats().filter(|&seat| world.snakes[seat].is_alive());
    world.round_winner = sole_best(living, |seat| world.snakes[seat].body.length());
    if let Some(seat) = world.round_winner {
        world.snakes[seat].wins += 1;
    }
    world.is_round_over = true;
    world.tell(world.round_winner.unwrap_or(0), EventKind::Cleared);
    if world.progress == Progress::Round(most)
        || world.snakes.iter().any(|snake| snake.wins == to_win)
    {
        end_game(world);
    }
}

fn end_game(world: &mut World) {
    let player = world.leader().filter(|&seat| world.setup.seats.is_player(seat));
    world.outcome = Some(player.map_or(Outcome::Lost, |_| Outcome::Won));
    world.tell(player.unwrap_or(0), player.map_or(EventKind::Lost, |_| EventKind::Won));
}

impl World {
    /// What the seats are ranked by.
    pub fn merit(&self, seat: usize) -> u32 {
        match self.setup.rules.goal {
            Goal::Rounds { .. } => self.snakes[seat].wins.into(),
            _ => self.score(&self.snakes[seat]),
        }
    }

    fn leader(&self) -> Option<usize> {
        sole_best(self.seats(), |seat| self.merit(seat))
    }

    /// The seat that has won against the others.
    pub fn winner(&self) -> Option<usize> {
        self.outcome.filter(|_| self.is_battle()).and_then(|_| self.leader())
    }
}
