//! Meals that follow each other closely. They score no more, but sound higher.

use tanchi::rules::World;

#[derive(Default)]
pub struct Streak {
    pub meals: u32,
    /// The step count at the latest.
    steps: u64,
}

impl Streak {
    /// Going straight for the food nearly always keeps a streak, and dawdling ends it.
    pub fn add_meal(&mut self, world: &World) {
        let grid = world.board.grid;
        let patience = (u64::from(grid.cols) + u64::from(grid.rows)) * 3 / 4;
        let is_soon = (self.steps..=self.steps + patience).contains(&world.steps);
        *self = Self { meals: if is_soon { self.meals + 1 } else { 1 }, steps: world.steps };
    }
}

#[cfg(test)]
mod tests {
    use super::Streak;
    use tanchi::{Game, Options};

    #[test]
    fn a_streak_grows_until_the_player_dawdles_or_a_replay_goes_back() {
        let (mut world, mut streak) =
            (Game::new(&Options::default()).unwrap().world, Streak::default());
        let meals = [40, 64, 70, 95, 96, 10].map(|steps| {
            world.steps = steps;
            streak.add_meal(&world);
            streak.meals
        });
        assert_eq!(meals, [1, 2, 3, 1, 2, 1]);
    }
}
