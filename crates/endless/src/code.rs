//! A game as a code, in the envelope of any other. It is a snapshot and not a replay, so it opens
//! whatever has since become of the rules. docs/formats.md describes it.

use crate::births::spiral;
use crate::clip::MOST_STEPS;
use crate::pellets::{self, PLACES};
use crate::snake::{EFFORT, GRAIN, LONGEST};
use crate::{
    Angle, Clip, Death, Game, Outcome, PLAYER, Pellet, Segment, Setup, Snake, Wish, World,
};
use tanchi::replay::bits::{Reader, Writer};
use tanchi::replay::{VERSION, envelope};
use tanchi::{Error, Mode, OptionName};
use tanchi_geometry::point;

/// Every code of the field begins with its format and its mode.
pub const PREFIX: &str = "3a";
/// A later release that lays the rest out otherwise has a higher number here.
const LAYOUT: u32 = 0;
/// A count that is too large for a code is over six days of play.
const LARGEST: u32 = 1 << 24;
/// A head may be a little outside the field, so its place is written with this added.
const OUTSIDE: f32 = 16.0;

/// Whether a text begins as such a code does, whatever is around it or between its symbols.
pub fn is_of_the_field(text: &str) -> bool {
    text.chars().filter(char::is_ascii_alphanumeric).take(PREFIX.len()).eq(PREFIX.chars())
}

fn write_numbers(out: &mut Writer, numbers: &[u32]) {
    numbers.iter().for_each(|&number| out.number(number.min(LARGEST)));
}

/// Each must be at most its limit.
fn read_numbers<const COUNT: usize>(
    input: &mut Reader,
    mut limits: [u32; COUNT],
) -> Option<[u32; COUNT]> {
    for limit in &mut limits {
        *limit = input.number().filter(|number| number <= limit)?;
    }
    Some(limits)
}

fn write_wish(out: &mut Writer, wish: Wish) {
    out.bits(Angle::BITS + 1, wish.angle.parts() << 1 | u32::from(wish.boost));
}

fn read_wish(input: &mut Reader) -> Option<Wish> {
    let bits = input.bits(Angle::BITS + 1)?;
    Some(Wish { angle: Angle::default().turned(bits as i32 >> 1), boost: bits & 1 == 1 })
}

/// All but its body.
fn write_figures(out: &mut Writer, snake: &Snake) {
    let death = match snake.death {
        None => 0,
        Some(Death::Edge) => 1,
        Some(Death::Rival(seat)) => 2 + u32::from(seat),
    };
    write_numbers(out, &[snake.length() as u32, death, snake.since, snake.kills, snake.eaten]);
}

/// Its body is any of the right length.
fn read_figures(input: &mut Reader, world: &World, head: Segment) -> Option<Snake> {
    let most_death = 2 + u32::from(world.setup.rivals);
    let [length, death, since, kills, eaten] =
        read_numbers(input, [LONGEST as u32, most_death, world.steps, LARGEST, LARGEST])?;
    let death = death.checked_sub(1).map(|code| match code {
        0 => Death::Edge,
        seat => Death::Rival(seat as u8 - 1),
    });
    let length = Some(length as usize).filter(|&length| length >= 8)?;
    Some(Snake { death, since, kills, eaten, ..Snake::coiled(head, length, spiral(length)) })
}

/// A body mostly bends as it did a segment ago, so only the change of its bend is written.
fn write_snake(out: &mut Writer, snake: &Snake) {
    let head = snake.head();
    for place in [head.at.x, head.at.y] {
        out.bits(20, ((place + OUTSIDE) * GRAIN) as u32 & 0xf_ffff);
    }
    out.bits(Angle::BITS, head.angle.parts());
    write_figures(out, snake);
    write_numbers(out, &[snake.owed, snake.effort.into(), snake.debt.into()]);
    write_wish(out, snake.wish);
    let mut last = 0;
    for (nearer, further) in snake.body.iter().zip(snake.body.iter().skip(1)) {
        let change = nearer.angle.to(further.angle) - last;
        out.number((change << 1 ^ change >> 31) as u32);
        last += change;
    }
}

fn read_snake(input: &mut Reader, world: &World) -> Option<Snake> {
    let mut place = || Some(input.bits(20)? as f32 / GRAIN - OUTSIDE);
    let at = point(place()?, place()?);
    let head = Segment { at, angle: Angle::default().turned(input.bits(Angle::BITS)? as i32) };
    let mut snake = read_figures(input, world, head)?;
    let [owed, effort, debt] = read_numbers(input, [LONGEST as u32, EFFORT.into(), 60])?;
    (snake.owed, snake.effort, snake.debt) = (owed, effort as u8, debt as u8);
    snake.wish = read_wish(input)?;
    let mut bend = 0;
    for index in 1..snake.length() {
        let [folded] = read_numbers(input, [2 * Angle::WHOLE as u32])?;
        bend += (folded >> 1) as i32 ^ -(folded as i32 & 1);
        let nearer = snake.body[index - 1];
        snake.body[index] = nearer.before(nearer.angle.turned(bend));
    }
    Some(snake)
}

/// How the game stands.
fn write_standing(out: &mut Writer, world: &World) {
    let outcome = match world.outcome {
        None => 0,
        Some(Outcome::Died) => 1,
        Some(Outcome::Time(winner)) => winner.map_or(2, |seat| 3 + u32::from(seat)),
    };
    write_numbers(out, &[world.steps, outcome, world.best_place.into(), world.longest]);
}

fn read_standing(input: &mut Reader, setup: Setup) -> Option<World> {
    let seats = u32::from(setup.rivals) + 1;
    let [steps, outcome, best_place, longest] =
        read_numbers(input, [LARGEST, seats + 2, seats, LONGEST as u32])?;
    let outcome = outcome.checked_sub(1).map(|code| match code {
        0 => Outcome::Died,
        winner => Outcome::Time((winner as u8).checked_sub(2)),
    });
    Some(World { steps, outcome, best_place: best_place as u8, longest, ..World::empty(setup) })
}

fn write_world(out: &mut Writer, world: &World) {
    write_standing(out, world);
    world.snakes.iter().for_each(|snake| write_snake(out, snake));
    out.number(world.pellets.len() as u32);
    for &Pellet { at, value, hue } in &world.pellets {
        out.bits(24, ((at.x * PLACES) as u32) << 12 | (at.y * PLACES) as u32);
        out.bits(6, u32::from(value) << 3 | u32::from(hue));
    }
}

fn read_world(input: &mut Reader, setup: Setup) -> Option<World> {
    let mut world = read_standing(input, setup)?;
    for _ in 0..=setup.rivals {
        let snake = read_snake(input, &world)?;
        world.snakes.push(snake);
    }
    let [count] = read_numbers(input, [2 * pellets::MOST as u32])?;
    for _ in 0..count {
        let at = point(input.bits(12)? as f32, input.bits(12)? as f32) * (1.0 / PLACES);
        world.pellets.push(Pellet { at, value: input.small(3, 1..=7)?, hue: input.bits(3)? as u8 });
    }
    world.reindex();
    Some(world)
}

/// A result alone has the field as it began, and a snake of the right length in it.
fn read_result(input: &mut Reader, setup: Setup) -> Option<World> {
    let (mut world, start) = (read_standing(input, setup)?, World::new(setup));
    (world.snakes, world.pellets) = (start.snakes, start.pellets);
    let player = read_figures(input, &world, world.player().head())?;
    world.snakes[PLAYER] = player;
    world.reindex();
    Some(world)
}

fn read_clip(input: &mut Reader, setup: Setup) -> Option<Clip> {
    let mut clip = Clip { start: read_world(input, setup)?, wishes: Vec::new(), peak: 0, merit: 0 };
    let steps;
    [steps, clip.peak, clip.merit] =
        read_numbers(input, [MOST_STEPS as u32, MOST_STEPS as u32, LARGEST])?;
    for _ in 0..steps {
        clip.wishes.push(read_wish(input)?);
    }
    Some(clip)
}

fn read_game(input: &mut Reader) -> Option<(Game, Option<Clip>)> {
    let most = |option: OptionName| *option.range_in(Mode::Endless).end();
    let seed = input.bits(32)?;
    let limits =
        [most(OptionName::Rivals), most(OptionName::Skill), most(OptionName::Seconds), 1, 2];
    let [rivals, skill, seconds, is_assisted, worlds] = read_numbers(input, limits)?;
    let seconds = Some(seconds).filter(|&seconds| seconds > 0);
    let setup = Setup {
        seed,
        rivals: rivals as u8,
        skill: Some(skill as u8).filter(|&skill| skill > 0)?,
        seconds,
    };
    let world = if worlds == 0 { read_result(input, setup) } else { read_world(input, setup) }?;
    let clip = if worlds == 2 { Some(read_clip(input, setup)?) } else { None };
    let mut game = Game::around(world, false);
    game.is_assisted = is_assisted == 1;
    input.is_finished().then_some((game, clip))
}

impl Game {
    /// The whole game as it stands.
    pub fn save(&self) -> Result<String, Error> {
        self.save_with(None)
    }

    /// The same, with its best moment.
    pub fn save_with(&self, clip: Option<&Clip>) -> Result<String, Error> {
        let mut out = self.header(1 + u32::from(clip.is_some()));
        write_world(&mut out, &self.world);
        if let Some(clip) = clip {
            write_world(&mut out, &clip.start);
            write_numbers(&mut out, &[clip.wishes.len() as u32, clip.peak, clip.merit]);
            clip.wishes.iter().for_each(|&wish| write_wish(&mut out, wish));
        }
        envelope::seal(VERSION, &out.finish())
    }

    /// Only its options and the player's figures, which are short enough for a link.
    pub fn save_result(&self) -> Result<String, Error> {
        let mut out = self.header(0);
        write_standing(&mut out, &self.world);
        write_figures(&mut out, self.world.player());
        envelope::seal(VERSION, &out.finish())
    }

    fn header(&self, worlds: u32) -> Writer {
        let Setup { seed, rivals, skill, seconds } = self.world.setup;
        let mut out = Writer::default();
        write_numbers(&mut out, &[Mode::Endless as u32, LAYOUT]);
        out.bits(32, seed);
        let numbers =
            [rivals.into(), skill.into(), seconds.unwrap_or(0), self.is_assisted.into(), worlds];
        write_numbers(&mut out, &numbers);
        out
    }

    /// A code's game where it was left: ended, `Ready` at its start, or else `Paused`.
    pub fn load(code: &str) -> Result<Self, Error> {
        Ok(Self::load_with_clip(code)?.0)
    }

    pub fn load_with_clip(code: &str) -> Result<(Self, Option<Clip>), Error> {
        let (version, body) = envelope::open(code)?;
        let input = &mut Reader::new(&body);
        let is_known = version == VERSION && input.number() == Some(Mode::Endless as u32);
        if version > VERSION || (is_known && input.number() > Some(LAYOUT)) {
            return Err(Error::Newer);
        }
        read_game(input).filter(|_| is_known).ok_or(Error::Damaged)
    }
}
