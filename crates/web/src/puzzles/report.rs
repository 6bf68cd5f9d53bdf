//! How a puzzle's match tells of itself, in the terms of any other match.

use super::advice::Advice;
use super::{Change, PuzzleMatch, Source};
use crate::matches::ranking::{REACHED_GOAL, Race, Summary, Verdict};
use crate::matches::showing::Showing;
use crate::matches::status::Status;
use crate::matches::{HostEventName, Role};
use serde::{Serialize, Serializer};
use tanchi::rules::Progress;
use tanchi::session::state;
use tanchi::{Direction, Phase};
use tanchi_puzzle::Game;
use tanchi_render::Cheer;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum DeedKind {
    #[default]
    Moved,
    Refused,
    Undone,
    Redone,
    Restarted,
}

/// What the player has just done, and what came of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Deed {
    pub kind: DeedKind,
    pub way: Option<Direction>,
    pub has_eaten: bool,
    pub pushed: usize,
    /// How many cells anything fell, and how many the snake did.
    pub falls: u32,
    pub drop: u32,
    pub boxes_lost: usize,
}

impl Deed {
    pub fn moved(way: Direction) -> Self {
        Self { way: Some(way), ..Self::default() }
    }

    pub fn refused(way: Direction) -> Self {
        Self { kind: DeedKind::Refused, ..Self::moved(way) }
    }

    pub fn skipped(actions: i32) -> Self {
        let kind = if actions < 0 { DeedKind::Undone } else { DeedKind::Redone };
        Self { kind, ..Self::default() }
    }

    pub fn restarted() -> Self {
        Self { kind: DeedKind::Restarted, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleStatus {
    pub can_undo: bool,
    pub can_redo: bool,
    pub food_left: usize,
    /// How many moves the solver has shown.
    pub hints: u32,
    pub advice: Option<Advice>,
    /// These two are only in the change that brings them.
    pub is_advice_new: bool,
    pub deed: Option<Deed>,
}

/// An entry of the puzzles' part, so that the first has none of this.
#[inline(never)]
pub fn serialize_status<S: Serializer>(
    status: &Option<PuzzleStatus>,
    to: S,
) -> Result<S::Ok, S::Error> {
    status.serialize(to)
}

/// What has happened since the last report.
#[derive(Default)]
pub struct Journal {
    pub deed: Option<Deed>,
    pub has_advice: bool,
    /// The game's own phase, and the one that the shell was given.
    phases: Option<(Phase, Phase)>,
    has_started: bool,
}

/// Its score is its moves, which is what tables show. A loss is only a position to be undone, so
/// it does not end the game.
pub fn summary_of(game: &Game) -> Summary {
    let own = game.summary();
    let phase = if own.phase == Phase::Over { Phase::Paused } else { own.phase };
    Summary {
        figures: state::Summary { phase, score: game.steps(), ..own },
        progress: own.stage.map(Progress::Stage),
        merit: if phase == Phase::Won { REACHED_GOAL } else { own.eaten },
    }
}

fn race(game: &Summary, ghost: &Summary) -> Race {
    let verdict = (game.phase == Phase::Won).then(|| Verdict::of(game, ghost));
    Race { gap: 0, verdict, splits: Vec::new() }
}

impl PuzzleMatch {
    /// Closes a change.
    pub(super) fn report(&mut self) {
        let (status, own_phase) = (self.status(), self.game.phase());
        let Journal { deed, has_advice, phases, has_started } = std::mem::take(&mut self.journal);
        let is_new_phase = phases.map(|(own, _)| own) != Some(own_phase);
        let has_moved = deed.is_some_and(|deed| deed.kind != DeedKind::Refused);
        let is_started = own_phase != Phase::Ready;
        let host_events = [
            (phases.is_some() && is_started && !has_started).then_some(HostEventName::Start),
            deed.filter(|deed| deed.has_eaten).map(|_| HostEventName::Eat),
            (has_moved && self.game.position().ending().is_some()).then_some(HostEventName::End),
            (is_new_phase || has_moved).then_some(HostEventName::Change),
        ];
        let host_events: Vec<_> = host_events.into_iter().flatten().collect();
        let advice = self.adviser.advice;
        let has_hinted = has_advice && matches!(advice, Some(Advice::Move(_)));
        self.scene.hint = if let Some(Advice::Move(way)) = advice { Some(way) } else { None };
        self.journal.phases = Some((own_phase, status.game.phase));
        self.journal.has_started = has_started || is_started;
        self.changes.push(Change {
            phase_before: phases.map(|(_, shown)| shown),
            events: Vec::new(),
            is_save_due: (has_moved || has_hinted)
                && status.role == Role::Own
                && own_phase != Phase::Won,
            state: (!host_events.is_empty()).then(|| self.game.state()),
            host_events,
            status,
        });
    }

    fn status(&self) -> Status {
        let (mut game, board) = (summary_of(&self.game), &self.game.puzzle().board);
        let (is_watched, recorded) = match self.source {
            Source::Live => (false, None),
            Source::Replay(end) => (true, Some(end)),
            Source::Race(end) => (false, Some(end)),
        };
        if !is_watched && game.phase != Phase::Won {
            game.figures.phase = if self.is_attended { Phase::Running } else { Phase::Ready };
        }
        let snake = self.game.position().snake(board);
        Status {
            length: snake.len(),
            longest: snake.len(),
            showing: Showing {
                head_depth: f32::from(snake[0].y) / f32::from(game.rows),
                ..Showing::default()
            },
            cheer: Cheer::of_puzzle(&self.game),
            recorded,
            race: recorded.filter(|_| !is_watched).map(|ghost| race(&game, &ghost)),
            puzzle: Some(PuzzleStatus {
                can_undo: self.game.can_undo(),
                can_redo: self.game.undone().is_some(),
                food_left: self.game.position().food(board).len(),
                hints: self.game.hints(),
                advice: self.adviser.advice,
                is_advice_new: self.journal.has_advice,
                deed: self.journal.deed,
            }),
            has_run_out: is_watched && game.steps > 0 && self.game.undone().is_none(),
            speed: self.speed,
            is_ticking: self.adviser.is_searching() || (is_watched && game.phase == Phase::Running),
            is_turn_by_turn: !is_watched,
            ..Status::plain(game, if is_watched { Role::Replay } else { Role::Own })
        }
    }
}
