//! How a match in the open field tells of itself, in the terms of any other match.

use super::{EndlessMatch, Source};
use crate::matches::ranking::{Race, Summary, Verdict};
use crate::matches::showing::Showing;
use crate::matches::status::{Change, Status};
use crate::matches::{HostEventName, Role};
use serde::{Serialize, Serializer};
use tanchi::rules::{Event, EventKind};
use tanchi::{Cell, Phase};
use tanchi_endless::{Death, Game, PLAYER, STEPS_A_SECOND, Snake};
use tanchi_render::{Cheer, FieldScene};

/// The screen's figures follow a meal within so many steps, and all else once a second.
const MEAL_STEPS: u32 = 7;
/// Leaving the page saves too, so this is only against a crash. It takes most of a frame.
const SAVE_STEPS: u32 = 30 * STEPS_A_SECOND;
const LISTED: usize = 10;
const NEWS_STEPS: u32 = 3 * STEPS_A_SECOND;

/// One snake of the top ten.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Contender {
    pub seat: usize,
    pub score: u32,
    /// As `0xRRGGBBAA`.
    pub color: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fall {
    pub seat: usize,
    /// Nobody, at the edge.
    pub killer: Option<u8>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EndlessStatus {
    pub place: u8,
    pub best_place: u8,
    pub kills: u32,
    /// The ten longest, and after them the player if not among them.
    pub ranking: Vec<Contender>,
    /// For the map, by seat: each head's cell, or nothing for the dead.
    pub heads: Vec<Option<[u8; 2]>>,
    /// The latest deaths, oldest first; those that this change brings; and the player's while it lasts.
    pub falls: Vec<Fall>,
    pub fresh: Vec<Fall>,
    pub own_fall: Option<Fall>,
}

/// An entry of the field's part, so that the first has none of this.
#[inline(never)]
pub fn serialize_status<S: Serializer>(
    status: &Option<EndlessStatus>,
    to: S,
) -> Result<S::Ok, S::Error> {
    status.serialize(to)
}

/// One game's, as it was last reported.
#[derive(Default)]
pub struct Journal {
    before: Option<Summary>,
    steps: u32,
    /// Whether the player's snake was alive and boosting, and its kills.
    own: (bool, bool, u32),
    saved_steps: Option<u32>,
    falls: Vec<(u32, Fall)>,
}

pub fn summary_of(game: &Game) -> Summary {
    let figures = game.summary();
    Summary { figures, progress: None, merit: figures.score }
}

fn own_news(snake: &Snake) -> (bool, bool, u32) {
    (snake.is_alive(), snake.is_boosting(), snake.kills)
}

fn fall_of(seat: usize, snake: &Snake) -> Option<Fall> {
    let killer = if let Death::Rival(killer) = snake.death? { Some(killer) } else { None };
    Some(Fall { seat, killer })
}

fn standing(game: &Game, scene: &FieldScene, falls: Vec<Fall>, fresh: Vec<Fall>) -> EndlessStatus {
    let (world, mut ranking, mut heads) = (&game.world, Vec::<Contender>::new(), Vec::new());
    for (seat, snake) in world.snakes.iter().enumerate() {
        let (head, score) = (snake.head().at, world.score(seat));
        heads.push(snake.is_alive().then_some([head.x as u8, head.y as u8]));
        let place = ranking.iter().filter(|other| other.score >= score).count();
        ranking.insert(place, Contender { seat, score, color: scene.color_of(seat).0 });
    }
    let mut places = 0..;
    ranking.retain(|each| places.next() < Some(LISTED) || each.seat == PLAYER);
    let (own, best_place) = (world.player(), world.best_place);
    let (place, own_fall) = (world.place(PLAYER), fall_of(PLAYER, own));
    EndlessStatus { place, best_place, kills: own.kills, ranking, heads, falls, fresh, own_fall }
}

impl EndlessMatch {
    pub(super) fn has_news(&self, has_stepped: bool) -> bool {
        let (Journal { before: Some(before), steps, own, .. }, world) =
            (&self.journal, &self.game.world)
        else {
            return true;
        };
        let next_second = (steps / STEPS_A_SECOND + 1) * STEPS_A_SECOND;
        let has_eaten = world.player().eaten > before.eaten;
        let due = if has_eaten { next_second.min(steps + MEAL_STEPS) } else { next_second };
        let is_running = self.game.phase() == Phase::Running;
        // It waits a little for a frame that has had no step to take.
        world.steps >= due + u32::from(has_stepped)
            || *own != own_news(world.player())
            || is_running != (before.phase == Phase::Running)
    }

    /// Closes a change. It has no state, which is large here, and which the shell asks for if it must.
    pub(super) fn report(&mut self) {
        let (world, journal) = (&self.game.world, &mut self.journal);
        journal.falls.retain(|(step, _)| (*step..step + NEWS_STEPS).contains(&world.steps));
        let known = journal.falls.len();
        for (seat, snake) in world.snakes.iter().enumerate() {
            let is_new = journal.before.is_some() && snake.since > journal.steps;
            journal
                .falls
                .extend(fall_of(seat, snake).filter(|_| is_new).map(|fall| (snake.since, fall)));
        }
        (journal.steps, journal.own) = (world.steps, own_news(world.player()));

        let status = self.status(known);
        let (now, before) = (status.game, self.journal.before.replace(status.game));
        let phase_before = before.map(|game| game.phase);
        let has_ended = |phase| matches!(phase, Phase::Over | Phase::Won);
        let is_end = has_ended(now.phase) && phase_before.is_some_and(|phase| !has_ended(phase));
        let noticeable = |game: &Summary| (game.phase, game.score, game.elapsed_ms / 1000);
        let host_events = [
            (phase_before == Some(Phase::Ready) && now.phase != Phase::Ready)
                .then_some(HostEventName::Start),
            before.is_some_and(|game| game.eaten < now.eaten).then_some(HostEventName::Eat),
            is_end.then_some(HostEventName::End),
            (before.as_ref().map(noticeable) != Some(noticeable(&now)))
                .then_some(HostEventName::Change),
        ];

        let steps = self.game.world.steps;
        let is_stale = self.journal.saved_steps.is_none_or(|saved| steps >= saved + SAVE_STEPS);
        let is_worth_saving = match now.phase {
            Phase::Running => is_stale,
            Phase::Paused => phase_before == Some(Phase::Running),
            _ => false,
        };
        let is_save_due = is_worth_saving && status.role == Role::Own && steps > 0;
        if is_save_due {
            self.journal.saved_steps = Some(steps);
        }
        let kind = if now.phase == Phase::Won { EventKind::Won } else { EventKind::Lost };
        let ending = Event { snake: PLAYER, kind, cell: Cell { x: 0, y: 0 } };
        self.changes.push(Change {
            phase_before,
            events: Vec::from_iter((is_end && status.role != Role::Replay).then_some(ending)),
            is_save_due,
            host_events: host_events.into_iter().flatten().collect(),
            state: None,
            status,
        });
    }

    /// So many of the falls have been reported before.
    fn status(&self, known: usize) -> Status {
        let (mut shown, mut game, mut has_run_out) = (&self.game, summary_of(&self.game), false);
        let (mut recorded, mut race) = (None, None);
        match &self.source {
            Source::Live => {}
            Source::Race(ghost) => {
                let verdict = shown.world.outcome.map(|_| Verdict::of(&game, ghost));
                let gap = i64::from(game.score) - i64::from(ghost.score);
                (recorded, race) = (Some(*ghost), Some(Race { gap, verdict, splits: Vec::new() }));
            }
            // Its steps are counted from its own start, and after its last comes the game's result.
            Source::Replay(clip, end) => {
                let (done, all) = (clip.position(shown), clip.wishes.len() as u32);
                has_run_out = done > 0 && (done == all || shown.world.outcome.is_some());
                if has_run_out || all == 0 {
                    (shown, game) = (end, summary_of(end));
                }
                if done == 0 && self.game.phase() != Phase::Running {
                    game.figures.phase = Phase::Ready;
                }
                let mut whole = summary_of(end);
                (game.figures.steps, whole.figures.steps) = (done.into(), all.into());
                recorded = Some(whole);
            }
        }
        let falls = Vec::from_iter(self.journal.falls.iter().map(|fall| fall.1));
        let (role, fresh) = (self.role(), falls[known..].to_vec());
        Status {
            length: game.score as usize,
            longest: shown.world.longest as usize,
            showing: Showing { head_depth: 0.5, hint_depth: Some(0.3), ..Showing::default() },
            cheer: (game.phase == Phase::Won).then_some(Cheer::Small),
            recorded,
            race,
            endless: Some(standing(shown, &self.scene, falls, fresh)),
            has_run_out,
            countdown: self.countdown,
            speed: self.speed,
            is_ticking: game.phase == Phase::Running,
            can_boost: shown.world.player().can_boost(),
            locked_until_ms: self.locked_until_ms,
            alarm_ms: self.alarm_ms,
            ..Status::plain(game, role)
        }
    }
}
