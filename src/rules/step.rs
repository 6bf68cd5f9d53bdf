//! One step, as a list of stages. Each stage deals with every snake before the next begins,
//! and learns what the earlier ones did from the snakes and from the step's events.

use super::EventKind::{Ate, Cleared, Died, Lost, Served, Won};
use super::snake::Stride;
use super::{Direction, Event, Events, Goal, Outcome, Snake, World};

impl World {
    /// Takes one step. `steer` gives a way for each snake, by its place in the list, and sees the
    /// world as it was before any has turned. `self.events` then tells what happened.
    #[inline]
    pub fn step(&mut self, steer: impl FnMut(&Self, usize) -> Direction) {
        aim(self, steer);
        begin(self);
        self.each_snake(collide);
        self.each_snake(pull_tail);
        self.each_snake(push_head);
        self.each_snake(eat);
        // Before `place`, because a meal that wins or clears a stage is not replaced.
        judge(self);
        place(self);
    }

    /// Most games have one snake, so the first is outside the loop. With that, and these stages
    /// inlined, a step is a tenth quicker; `npm run bench` shows whether a change has lost it.
    #[inline(always)]
    fn each_snake(&mut self, stage: fn(&mut Self, usize)) {
        stage(self, 0);
        for index in 1..self.snakes.len() {
            stage(self, index);
        }
    }
}

#[inline]
fn aim(world: &mut World, mut steer: impl FnMut(&World, usize) -> Direction) {
    for index in 0..world.snakes.len() {
        world.snakes[index].intent = steer(world, index);
    }
}

#[inline]
fn begin(world: &mut World) {
    world.events.clear();
    world.steps += 1;
    world.elapsed_ms += u64::from(world.interval_ms());
}

/// Turns a living snake, and gives it a cell to enter or kills it where it lies.
#[inline(always)]
fn collide(world: &mut World, index: usize) {
    let snake = &world.snakes[index];
    let ahead = snake.is_alive().then(|| world.ahead(snake, snake.intent));
    let snake = &mut world.snakes[index];
    snake.stride = None;
    let Some(ahead) = ahead else { return };
    snake.heading = snake.intent;
    match ahead {
        Ok(to) => {
            let is_onto_free = world.board.free.contains(to);
            snake.stride = Some(Stride { to, is_onto_free, length_before: snake.body.length() });
        }
        Err(cause) => {
            snake.fate = Some(cause);
            world.tell(index, Died { cause });
        }
    }
}

#[inline(always)]
fn pull_tail(world: &mut World, index: usize) {
    let snake = &mut world.snakes[index];
    if snake.stride.is_none() {
        return;
    }
    if snake.owed > 0 {
        snake.owed -= 1;
    } else {
        world.board.free.insert(snake.body.tail());
        snake.body.pull_tail();
    }
}

#[inline(always)]
fn push_head(world: &mut World, index: usize) {
    let snake = &mut world.snakes[index];
    if let Some(Stride { to, .. }) = snake.stride {
        snake.body.push_head(to, snake.heading);
        world.board.free.remove(to);
        world.events.note_move();
    }
}

#[inline(always)]
fn eat(world: &mut World, index: usize) {
    if let Some(Stride { to, is_onto_free: false, .. }) = world.snakes[index].stride
        && let Some(meal) = world.board.take_food(to)
    {
        feed(world, index, meal.value);
    }
}

/// Growth runs back along the trail at once, as far as that is free. The rest is owed.
#[cold]
fn feed(world: &mut World, index: usize, value: u8) {
    let points = world.points_for(value);
    let World { snakes, board, .. } = world;
    let snake = &mut snakes[index];
    let mut growth = u32::from(value);
    while growth > 0
        && let Some(cell) = snake.body.newest_trail().filter(|&cell| board.free.contains(cell))
    {
        snake.body.grow_into_trail();
        board.free.remove(cell);
        growth -= 1;
    }
    snake.owed += growth;
    snake.eaten += 1;
    snake.points += points;
    world.unboosted_ms = world.setup.rules.pace.step_ms(world.setup.level, world.eaten());
    world.tell(index, Ate { value });
}

#[inline]
fn judge(world: &mut World) {
    let winning_length = match world.setup.rules.goal {
        Goal::Length(length) => world.board.floor_area.min(length.into()),
        Goal::FullBoard | Goal::Stages { .. } => world.board.floor_area,
    };
    let has_won = |snake: &Snake| snake.body.length() >= winning_length;
    // Every death is told, so a step with no events had none.
    if !world.events.is_empty() && !world.snakes.iter().any(Snake::is_alive) {
        end(world, 0, Outcome::Lost);
    } else if let Some(winner) = world.snakes.iter().position(has_won) {
        end(world, winner, Outcome::Won);
    } else if let Some(stage) = world.stage {
        judge_stage(world, stage);
    }
}

fn judge_stage(world: &mut World, stage: u8) {
    let goal = world.setup.rules.goal;
    let Goal::Stages { foods_each, .. } = goal else { return };
    let is_due = |snake: &Snake| snake.eaten >= foods_each * u32::from(stage);
    let Some(snake) = world.snakes.iter().position(is_due) else { return };
    world.tell(snake, Cleared);
    match goal.stage(stage + 1) {
        Some(map) => world.begin_stage(stage + 1, &map),
        None => end(world, snake, Outcome::Won),
    }
}

fn end(world: &mut World, snake: usize, outcome: Outcome) {
    world.outcome = Some(outcome);
    world.tell(snake, if outcome == Outcome::Won { Won } else { Lost });
}

/// Replaces each food that was eaten by one of the same value.
#[inline]
fn place(world: &mut World) {
    let happened = world.events.summary();
    if !happened.contains(Events::ATE)
        || happened.contains(Events::CLEARED)
        || world.outcome.is_some()
    {
        return;
    }
    for index in 0..world.events.len() {
        if let Event { snake, kind: Ate { value }, .. } = world.events[index]
            && let Some(cell) = world.drop_food(value)
        {
            world.events.push(Event { snake, kind: Served, cell });
        }
    }
}
