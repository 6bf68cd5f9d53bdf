//! One step, as a list of parts. Each part deals with every snake before the next begins, and
//! learns what the earlier ones did from the snakes and from the step's events.

mod layout;
mod quiet;

#[cfg(test)]
mod rollback_tests;
#[cfg(test)]
mod tests;

pub use layout::MOST_DRESSED;

use super::EventKind::{Ate, Cleared, Died, Lost, Won};
use super::multiplayer::{collisions, comebacks, verdict};
use super::twists::{exit, hooks};
use super::world::Stride;
use super::{Cause, Direction, Events, Food, Goal, Outcome, Progress, Snake, World};

impl World {
    /// Takes one step with a way for each seat, unless the game is over. A way straight back is no
    /// turn. After a step that has ended a round, it first lays out the next.
    pub fn advance(&mut self, moves: &[Direction]) {
        if self.outcome.is_some() {
            return;
        }
        if self.is_round_over {
            self.begin_next_round();
        }
        self.step(|world, seat| world.snakes[seat].answer_to(moves[seat]));
    }

    /// Takes one step. `steer` gives a way for each seat that has a say, and sees the world as
    /// it was before any snake has turned. `self.events` then tells what happened.
    pub fn step(&mut self, mut steer: impl FnMut(&Self, usize) -> Direction) {
        self.step_steered_by(&mut steer);
    }

    /// Not generic, so that there is one copy of it.
    fn step_steered_by(&mut self, steer: &mut dyn FnMut(&Self, usize) -> Direction) {
        for seat in self.seats() {
            let snake = &self.snakes[seat];
            if snake.is_alive() {
                let way = self.forced_way(snake).unwrap_or_else(|| steer(self, seat));
                aim(self, seat, way);
            }
        }
        if self.is_multiplayer() { self.multiplayer_step() } else { self.solo_step() }
    }

    #[inline(never)]
    fn multiplayer_step(&mut self) {
        begin(self);
        self.if_twisted(hooks::steer);
        collisions::collide(self);
        self.move_and_eat();
        collisions::clear_the_dead(self);
        verdict::judge(self);
        // What is placed from here on falls by chance, which a bot could only make up.
        if self.goes_on() && !self.is_imagined {
            replace_food(self);
            // A board that was too full for a new food has room again once somebody has died.
            if !self.board.has_food() {
                self.serve(1, 0);
            }
            self.if_twisted(hooks::place);
            comebacks::bring_back(self);
        }
    }

    fn solo_step(&mut self) {
        begin(self);
        self.if_twisted(hooks::steer);
        self.each_snake(collide);
        self.move_and_eat();
        // Before `place`, because a meal that wins or clears a maze is not replaced.
        judge(self);
        replace_food(self);
        self.if_twisted(place);
        judge_time(self);
    }

    fn move_and_eat(&mut self) {
        self.if_twisted(hooks::review);
        self.each_snake(pull_tail);
        self.each_snake(push_head);
        self.if_twisted(hooks::touch);
        self.each_snake(eat);
        self.if_twisted(hooks::act);
    }

    /// With these parts inlined, a step is a tenth quicker; `npm run bench` shows whether a
    /// change has lost that.
    #[inline(always)]
    fn each_snake(&mut self, part: fn(&mut Self, usize)) {
        for index in 0..self.snakes.len() {
            part(self, index);
        }
    }

    #[inline(always)]
    fn if_twisted(&mut self, part: fn(&mut Self)) {
        if self.is_twisted() {
            part(self);
        }
    }
}

#[inline(always)]
fn aim(world: &mut World, seat: usize, way: Direction) {
    let snake = &mut world.snakes[seat];
    (snake.wish, snake.intent) = (way, way);
}

#[inline(always)]
fn begin(world: &mut World) {
    world.events.clear();
    world.steps += 1;
    world.elapsed_ms += u64::from(world.interval_ms());
}

/// Turns a living snake, and gives it a cell to enter or kills it where it lies.
#[inline(always)]
fn collide(world: &mut World, index: usize) {
    let snake = &world.snakes[index];
    let ahead = (snake.is_alive() && !snake.is_waiting).then(|| world.ahead(snake, snake.intent));
    let snake = &mut world.snakes[index];
    snake.stride = None;
    let Some(ahead) = ahead else { return };
    snake.heading = snake.intent;
    match ahead {
        Ok(to) => world.set_out(index, to),
        Err(cause) => world.kill(index, cause),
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
    if let Some(cell) = world.snakes[index].touched()
        && let Some(meal) = world.board.take_food(cell)
    {
        feed(world, index, meal);
    }
}

#[cold]
fn feed(world: &mut World, index: usize, meal: Food) {
    let (seat, points) = (world.seat_of(index), world.points_for(meal.value));
    grow(world, seat, u32::from(meal.value) * hooks::growth(world));
    world.team(seat).for_each(|index| world.snakes[index].fed_at = world.steps);
    world.snakes[seat].eaten += 1;
    world.snakes[seat].points += points;
    world.snakes[index].meal = Some(meal);
    world.keep_pace();
    world.tell(index, Ate { value: meal.value });
}

/// Growth runs back along the trail at once, as far as that is free. The rest is owed.
fn grow(world: &mut World, seat: usize, mut growth: u32) {
    let team = world.team(seat);
    let (snakes, free) = (&mut world.snakes[team], &mut world.board.free);
    while growth > 0
        && snakes.iter().all(|snake| snake.body.newest_trail().is_some_and(|c| free.contains(c)))
    {
        for Snake { body, .. } in snakes.iter_mut() {
            body.grow_into_trail();
            free.remove(body.tail());
        }
        growth -= 1;
    }
    snakes.iter_mut().for_each(|snake| snake.owed += growth);
}

#[inline(always)]
fn judge(world: &mut World) {
    let winning_length = match world.setup.rules.goal {
        Goal::Length(length) => world.board.floor_area.min(length.into()),
        _ => world.board.floor_area,
    };
    if let Some(winner) = world.snakes.iter().position(|s| s.body.length() >= winning_length) {
        world.end(winner, Outcome::Won);
    } else if let Some(leaver) = world.has_exits().then(|| exit::leaver(world)).flatten() {
        world.end(leaver, Outcome::Won);
    } else if !world.events.is_empty() {
        // Every death and every meal is told.
        judge_events(world);
    }
}

#[cold]
fn judge_events(world: &mut World) {
    let goal = world.setup.rules.get(super::OptionName::Goal);
    let meals = goal.filter(|_| !world.has_exits()).unwrap_or(u32::MAX);
    if let Some(winner) = world.snakes.iter().position(|snake| snake.eaten >= meals) {
        world.end(winner, Outcome::Won);
    } else if !world.snakes.iter().any(Snake::is_alive) {
        world.end(0, Outcome::Lost);
    } else if let Progress::Maze(number) = world.progress {
        judge_maze(world, number);
    }
}

#[inline(never)]
fn judge_maze(world: &mut World, number: u8) {
    let Goal::Mazes { foods_each } = world.setup.rules.goal else { return };
    let is_due = |snake: &Snake| snake.eaten >= foods_each * u32::from(number);
    let Some(snake) = world.snakes.iter().position(is_due) else { return };
    world.tell(snake, Cleared);
    match world.setup.maze(number + 1) {
        Some(map) => world.begin_maze(number + 1, &map),
        None => world.end(snake, Outcome::Won),
    }
}

/// Replaces each food that was eaten by one of the same value.
#[inline(always)]
fn replace_food(world: &mut World) {
    if !world.events.summary().contains(Events::ATE) || !world.goes_on() {
        return;
    }
    for snake in 0..world.snakes.len() {
        if let Some(meal) = world.snakes[snake].meal.take() {
            world.replace(snake, meal);
        }
    }
}

/// Twists can take the last free cell without a snake's covering it, and that wins too.
fn place(world: &mut World) {
    if !world.goes_on() {
        return;
    }
    if world.board.has_food() || !world.board.free.is_empty() {
        hooks::place(world);
    } else {
        world.end(0, Outcome::Won);
    }
}

/// Last of all, because a step that wins is not too late.
#[inline(always)]
fn judge_time(world: &mut World) {
    if world.ms_left() == Some(0) && world.outcome.is_none() {
        (0..world.snakes.len()).for_each(|index| world.kill(index, Cause::Time));
        world.end(0, Outcome::Lost);
    }
}

impl World {
    #[cold]
    fn end(&mut self, snake: usize, outcome: Outcome) {
        self.outcome = Some(outcome);
        if outcome == Outcome::Won {
            // A blast in the step of the winning meal comes too late.
            self.team(self.seat_of(snake)).for_each(|index| self.snakes[index].fate = None);
            self.events.forget(|event| matches!(event.kind, Died { .. }));
        }
        self.tell(snake, if outcome == Outcome::Won { Won } else { Lost });
    }
}
