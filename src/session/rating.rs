//! What a game asks beyond a score, and how a stage or a quest stands for its stars.

use crate::bots::cast;
use crate::rules::twists::exit;
use crate::rules::{Feat, Goal, Stage, Tally};
use crate::{Game, Phase};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Rating {
    /// Those that were won, or that still can be. In a quest, 3 is gold.
    pub stars: u8,
    /// With a feat, the first is the most seconds for the star for time. Without one they are the
    /// most seconds for three stars, and for two.
    pub par: [u16; 2],
    pub feat: Option<Attempt>,
}

/// How far a feat has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    pub tally: Tally,
    /// The least that it takes, or the most that it allows.
    pub number: u16,
    pub count: u16,
    /// As things stand.
    pub is_met: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum TaskKind {
    Exit,
    Race,
    Outlive,
    Trap,
}

/// What wins a game that has an exit, or a stage that has rivals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Task {
    pub kind: TaskKind,
    /// Foods before an exit and in a race, and otherwise rivals that have fallen.
    pub done: u32,
    pub needed: u32,
    /// The most foods that any rival has eaten.
    pub against: u32,
    /// For each rival, the number of its name. A boss has none, and goes by its chapter.
    pub rivals: Vec<Option<u8>>,
}

impl Game {
    #[doc(hidden)]
    #[inline]
    pub fn rating(&self) -> Option<Rating> {
        self.world.setup.stage.as_ref().map(|stage| self.rated(stage))
    }

    #[inline(never)]
    fn rated(&self, stage: &Stage) -> Rating {
        let feat = stage.feat.map(|feat| {
            let (Feat { tally, number }, count) = (feat, self.tally);
            Attempt { tally, number, count, is_met: feat.is_met_by(count) }
        });
        let may_yet_be = |feat: Attempt| self.phase() != Phase::Won && !feat.tally.is_limit();
        let for_the_feat = feat.is_some_and(|feat| feat.is_met || may_yet_be(feat));
        // Before the first step, no time has passed that a second time of 0 would leave out.
        let stars = stage.stars_for(self.elapsed_ms().max(1)) + u8::from(for_the_feat);
        let stars = if self.phase() == Phase::Over { 0 } else { stars.min(3) };
        Rating { stars, par: stage.par, feat }
    }

    /// Whether something other than a score wins it, so that wins rank by their time.
    #[doc(hidden)]
    pub fn is_a_run(&self) -> bool {
        self.goal().is_some() || self.has_task()
    }

    fn has_task(&self) -> bool {
        self.world.has_exits() || self.world.setup.rules.goal.is_contest()
    }

    #[doc(hidden)]
    #[inline]
    pub fn task(&self) -> Option<Task> {
        self.has_task().then(|| self.task_in_hand())
    }

    #[inline(never)]
    fn task_in_hand(&self) -> Task {
        let (world, goal) = (&*self.world, self.goal().unwrap_or(0));
        let (falls, entrants) = (world.snakes[0].wins.into(), world.setup.entrants());
        let (kind, done, needed) = match world.setup.rules.goal {
            Goal::Race => (TaskKind::Race, self.eaten(), goal),
            Goal::Outlive => (TaskKind::Outlive, falls, entrants.len() as u32),
            Goal::Trap { times } => (TaskKind::Trap, falls, times.into()),
            _ => (TaskKind::Exit, goal - exit::foods_wanted(world), goal),
        };
        let (mut against, mut rivals) = (0, Vec::new());
        for (entrant, seat) in entrants.iter().zip(1..) {
            against = against.max(world.snakes[seat].eaten);
            rivals.push(entrant.trick.is_none().then(|| cast::character(world.seed, seat)));
        }
        Task { kind, done, needed, against, rivals }
    }
}
