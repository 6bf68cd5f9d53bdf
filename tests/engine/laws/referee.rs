//! Holds one game to the laws, step by step.

use super::view::{View, onward};
use tanchi::ItemKind::{self, Chest, Crate, Key, Mine, Portal, Sealed, Skin};
use tanchi::{Cause, Cell, Direction, Game, Mode, Phase, Twist};

type Verdict = Result<(), &'static str>;

/// For a skin to crumble, and the snake to turn round.
const LONGEST_WAIT: usize = 27;

fn require(holds: bool, breach: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(breach) }
}

/// What is solid or deadly, but for skins. Rocks and shells have no kind.
fn hazards(view: &View) -> Vec<(Option<ItemKind>, Cell)> {
    let items =
        view.all(&[Chest, Crate, Mine, Portal, Sealed]).map(|item| (Some(item.kind), item.cell));
    view.rocks.iter().copied().chain(view.shelled()).map(|cell| (None, cell)).chain(items).collect()
}

fn targets(view: &View) -> Vec<Cell> {
    let items = view.all(&[Key, Crate]).map(|item| item.cell);
    view.food.iter().map(|food| food.cell).chain(items).collect()
}

fn is_near_a_head(view: &View, cell: Cell) -> bool {
    view.snakes.iter().any(|snake| {
        [View::beside, View::next].into_iter().any(|step| {
            let around = |from| Direction::ALL.into_iter().filter_map(move |w| step(view, from, w));
            let ahead = |from: &Cell| step(view, *from, snake.heading);
            around(snake.cells[0]).any(|one| one == cell || around(one).any(|two| two == cell))
                || std::iter::successors(Some(snake.cells[0]), ahead).take(4).any(|c| c == cell)
        })
    })
}

fn check_soundness(view: &View) -> Verdict {
    let mut taken = view.chart(view.segments());
    let covered = taken.iter().filter(|&&is_taken| is_taken).count();
    require(view.has(Twist::Gaps) || covered == view.segments().count(), "snakes overlap")?;
    let mut things = view.things();
    let are_apart = things.all(|cell| !std::mem::replace(&mut taken[view.index(cell)], true));
    require(are_apart, "two things share a cell")?;
    let afloat = view.items.iter().filter(|item| item.kind != Portal && item.kind != Skin);
    let mut afloat = afloat.map(|item| item.cell).chain(view.food.iter().map(|food| food.cell));
    let water = view.chart(view.water.iter().copied());
    require(afloat.all(|cell| !water[view.index(cell)]), "something lies in the water")?;
    let cells = &view.snake().cells;
    let are_joined = |pair: &[Cell]| {
        Direction::ALL.into_iter().any(|way| view.next(pair[1], way) == Some(pair[0]))
    };
    require(cells.windows(2).all(are_joined), "the snake is in pieces")?;
    let images = || cells.iter().map(|&cell| view.image(cell));
    let is_image = view.snakes[1..].iter().all(|mirror| images().eq(mirror.cells.iter().copied()));
    require(is_image, "the mirror is no image")
}

pub struct Referee {
    pub view: View,
    /// What the board's own rocks bar.
    bare: Vec<bool>,
    /// A head that has just been a tail may turn aside by itself.
    has_turned_round: bool,
    steps_stuck: usize,
}

impl Referee {
    /// For a game on a new board.
    pub fn new(game: &Game) -> Result<Self, &'static str> {
        let view = View::of(game);
        let placed = hazards(&view).into_iter().filter(|(_, cell)| !view.rocks.contains(cell));
        require(!{ placed }.any(|(_, cell)| is_near_a_head(&view, cell)), "law 2: at the start")?;
        let bare = view.barred_by_rocks();
        check_soundness(&view)?;
        view.check_floor(&bare)?;
        require(view.has_way_to_score(), "law 3: no way to score at the start")?;
        Ok(Self { view, bare, has_turned_round: false, steps_stuck: 0 })
    }

    /// After each step, with the way that was asked for unless the autopilot chose it.
    pub fn watch(&mut self, game: &Game, asked: Option<Direction>) -> Verdict {
        if game.stage() != self.view.stage {
            *self = Self::new(game)?;
            return Ok(());
        }
        let before = std::mem::replace(&mut self.view, View::of(game));
        check_soundness(&self.view)?;
        self.check_forecast(&before, asked)?;
        self.check_end(game)?;
        if self.view.has_ended() {
            return Ok(());
        }
        self.check_for_ambush(&before)?;
        self.check_for_dead_game(&before)
    }

    fn check_forecast(&mut self, before: &View, asked: Option<Direction>) -> Verdict {
        let (view, heading) = (&self.view, before.snake().heading);
        let may_turn_aside = self.has_turned_round && view.has(Twist::Flip);
        let asked = asked.filter(|&way| !(may_turn_aside && way == heading));
        let mut ways = onward(heading).into_iter().filter(|&way| asked.is_none_or(|a| a == way));
        let is_foreseen = ways.any(|way| before.leads_to(way, view));
        let has_eaten = view.snake().eaten > before.snake().eaten;
        self.has_turned_round = has_eaten || view.snake().heading == heading.opposite();
        require(is_foreseen, "law 5: the state did not foretell the step")
    }

    fn check_end(&self, game: &Game) -> Verdict {
        let view = &self.view;
        let has_food = !view.food.is_empty() || view.all(&[Chest, Crate, Sealed]).count() > 0;
        // The flood that takes the last free cell may take a head too.
        let is_full = !has_food && !view.has_free_cell() && game.cause() != Some(Cause::Tide);
        let length = view.snake().cells.len();
        let covered = view.chart(view.segments());
        let lost = view.water.iter().filter(|&&cell| !covered[view.index(cell)]);
        let floor = view.chart(lost.chain(&view.rocks).copied()).into_iter().filter(|&is| !is);
        let has_reached_goal = game.goal().is_some_and(|goal| game.eaten() >= goal)
            || length >= floor.count()
            || (game.mode() == Mode::Matrix && length >= 39)
            || (game.mode() == Mode::Maze && game.eaten() >= 100);
        let is_won = view.phase == Phase::Won;
        require(is_won == (is_full || has_reached_goal), "law 4: a win is wrong or missing")?;
        let is_spared = matches!(game.cause(), None | Some(Cause::Time));
        require(is_spared || !view.has(Twist::Gentle), "a gentle game was lost")
    }

    fn check_for_ambush(&self, before: &View) -> Verdict {
        let (view, known) = (&self.view, hazards(before));
        let is_pushed = |cell| {
            let is_pusher =
                |from: Cell| view.apart(from, cell) == (0, 1) || view.apart(from, cell) == (1, 0);
            let mut crates = before.all(&[Crate]).map(|packed| packed.cell);
            crates.any(|from| is_pusher(from) && view.segments().any(|segment| segment == from))
        };
        let now = hazards(view);
        for &(kind, cell) in now.iter().filter(|hazard| now != known && !known.contains(hazard)) {
            let was_chest =
                kind.is_none() && before.all(&[Chest, Sealed]).any(|it| it.cell == cell);
            let is_no_news = was_chest || (kind == Some(Crate) && is_pushed(cell));
            require(is_no_news || !is_near_a_head(view, cell), "law 2: an ambush")?;
        }
        let shown = view.chart(before.water.iter().chain(&before.waves).copied());
        require(view.water.iter().all(|&cell| shown[view.index(cell)]), "law 2: unseen water")?;
        let has_time = !before.waves.is_empty() || view.snake().tide_steps.is_none_or(|n| n >= 8);
        require(has_time, "law 2: waves that flood at once")?;
        let mut skins = view.all(&[Skin]).filter(|skin| skin.steps_left.is_some());
        require(skins.all(|skin| before.find(Skin, skin.cell).is_some()), "law 2: an unseen skin")
    }

    fn check_for_dead_game(&mut self, before: &View) -> Verdict {
        let view = &self.view;
        let are_hazards_new = hazards(view) != hazards(before) || view.water != before.water;
        if are_hazards_new {
            view.check_floor(&self.bare)?;
        }
        if are_hazards_new || targets(view) != targets(before) {
            require(view.has_way_to_score(), "law 3: no way to score")?;
        }
        let can_move_crates = view.all(&[Crate]).count() == 0 || view.has_free_cell();
        require(can_move_crates, "law 3: no crate can move")?;
        let is_stuck = view.snake().cells == before.snake().cells && view.open_ways().count() == 0;
        self.steps_stuck = if is_stuck { self.steps_stuck + 1 } else { 0 };
        require(self.steps_stuck <= LONGEST_WAIT, "law 3: the snake is stuck")
    }
}
