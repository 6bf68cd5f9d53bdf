//! The rules again, with a bit for each cell, because a search spends nearly all its time in them.
//! Whatever it finds is graded once more by the real rules, and the two must agree.

use std::hash::{Hash, Hasher};
use tanchi::{Cell, Direction};
use tanchi_puzzle::grading::{Outcome, Rules, Trick, Tricks, estimate};
use tanchi_puzzle::{Ground, Puzzle};

/// In reading order, with a spare column on the right and a spare row below.
type Cells = u128;

pub const LONGEST: usize = 8;

pub fn fits(cols: u8, rows: u8) -> bool {
    (u32::from(cols) + 1) * (u32::from(rows) + 1) <= Cells::BITS
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State {
    /// A byte for each segment, with the head's lowest.
    snake: u64,
    length: u32,
    body: Cells,
    boxes: Cells,
    food: Cells,
}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.snake);
        hasher.write_u128(self.boxes ^ self.food << 1);
    }
}

pub struct Model {
    width: u8,
    air: Cells,
    rock: Cells,
    spikes: Cells,
    exit: u8,
    cells: [Cell; 128],
    start: State,
}

impl Model {
    pub fn new(Puzzle { board, start }: &Puzzle) -> Self {
        let width = board.grid().cols + 1;
        let bit = |cell: Cell| cell.y * width + cell.x;
        let set = |cells: &[Cell]| cells.iter().fold(0, |set: Cells, &cell| set | 1 << bit(cell));
        let ground = |ground| board.cells_of(ground).fold(0, |all, cell| all | set(&[cell]));
        let snake = start.snake(board);
        let mut cells = [Cell::default(); 128];
        board.grid().cells().for_each(|cell| cells[usize::from(bit(cell))] = cell);
        Self {
            width,
            air: ground(Ground::Air),
            rock: ground(Ground::Rock),
            spikes: ground(Ground::Spikes),
            exit: bit(board.exit()),
            cells,
            start: State {
                snake: snake.iter().rev().fold(0, |all, &cell| all << 8 | u64::from(bit(cell))),
                length: snake.len() as u32,
                body: set(&snake),
                boxes: set(&start.boxes(board)),
                food: set(&start.food(board)),
            },
        }
    }

    fn shifted(&self, cells: Cells, way: Direction) -> Cells {
        match way {
            Direction::Up => cells >> self.width,
            Direction::Right => cells << 1,
            Direction::Down => cells << self.width,
            Direction::Left => cells >> 1,
        }
    }

    /// The boxes that stand on these cells, or on boxes that do.
    fn stacked(&self, boxes: Cells, base: Cells) -> Cells {
        let (mut all, mut layer) = (0, boxes & base >> self.width);
        while layer != 0 {
            all |= layer;
            layer = boxes & layer >> self.width;
        }
        all
    }

    fn crawl(&self, from: &State, way: Direction) -> Option<(State, Tricks)> {
        let ahead = self.shifted(1 << from.snake as u8, way);
        let (mut end, mut pushed) = (ahead, 0);
        while end & from.boxes != 0 {
            (end, pushed) = (self.shifted(end, way), pushed + 1);
        }
        if end & self.air & !from.body == 0 || (pushed > 0 && end & from.food != 0) {
            return None;
        }
        let (mut to, mut tricks) = (*from, Tricks::NONE);
        to.boxes ^= ahead ^ end;
        if ahead & from.food != 0 {
            (to.food, to.length) = (to.food ^ ahead, to.length + 1);
        } else {
            let tail = 8 * (from.length - 1);
            to.body ^= 1 << (from.snake >> tail);
            to.snake &= (1 << tail) - 1;
        }
        to.body |= ahead;
        to.snake = to.snake << 8 | u64::from(ahead.trailing_zeros());
        tricks.add_if(Trick::Eat, to.length > from.length);
        tricks.add_if(if way == Direction::Up { Trick::Lift } else { Trick::Push }, pushed > 0);
        tricks.add_if(Trick::Row, pushed > 1);
        Some((to, tricks))
    }

    fn with_those_at_rest(&self, mut tricks: Tricks, from: &State, to: &State) -> Tricks {
        let (width, head, has_fallen) = (self.width, to.snake as u8, tricks.has(Trick::Fall));
        let under = to.body << width;
        let holders = under & (self.rock | to.food | to.boxes);
        let lowest = |cells: Cells| cells.ilog2() as u8 / width;
        let tail = to.snake >> (8 * (to.length - 1));
        let is_upright = tail == u64::from(head) + u64::from(width) * u64::from(to.length - 1);
        tricks.add_if(Trick::Rear, is_upright && to.length > 2);
        tricks.add_if(Trick::Cross, head == self.exit);
        tricks.add_if(Trick::Snag, has_fallen && lowest(under) > lowest(holders));
        tricks.add_if(Trick::Perch, holders & !to.food == 0);
        tricks.add_if(Trick::Undermine, has_fallen && tricks.has(Trick::Eat));
        tricks.add_if(Trick::Span, under & self.spikes != 0);
        if from.boxes != 0 {
            let is_on_boxes = holders & !to.boxes == 0;
            let shelved = |state: &State| (state.boxes << width & state.food).count_ones();
            tricks.add_if(Trick::Step, is_on_boxes);
            tricks.add_if(Trick::Cap, is_on_boxes && holders << width & self.spikes != 0);
            tricks.add_if(Trick::Carry, to.boxes << width & to.body != 0);
            tricks.add_if(Trick::Shelve, shelved(from) != shelved(to));
        }
        tricks
    }
}

impl Rules for Model {
    type Position = State;

    fn start(&self) -> State {
        self.start
    }

    #[inline]
    fn play(&self, from: &State, way: Direction) -> Outcome<State> {
        let Some((mut to, mut tricks)) = self.crawl(from, way) else { return Outcome::Nowhere };
        loop {
            if to.food == 0 && to.snake as u8 == self.exit {
                let is_held = to.body << self.width & (self.rock | to.boxes) != 0;
                tricks.add_if(Trick::Lunge, !is_held && !tricks.has(Trick::Fall));
                tricks.add_if(Trick::Dive, tricks.has(Trick::Fall));
                return Outcome::Won(tricks);
            }
            let firm = self.stacked(to.boxes, self.rock | self.spikes | to.food);
            let is_held = to.body << self.width & (self.rock | to.food | firm) != 0;
            let carried = if is_held { self.stacked(to.boxes, to.body) } else { 0 };
            let loose = to.boxes & !firm & !carried;
            if is_held && loose == 0 {
                return Outcome::Moved(to, self.with_those_at_rest(tricks, from, &to));
            }
            tricks.add_if(Trick::Topple, loose != 0);
            tricks.add_if(Trick::Discard, loose << self.width & !self.air != 0);
            to.boxes = to.boxes ^ loose | loose << self.width & self.air;
            if !is_held {
                tricks.add_if(Trick::Fall, true);
                to.body <<= self.width;
                to.snake += u64::from_le_bytes([self.width; 8]) >> (64 - 8 * to.length);
                if to.body & !self.air != 0 {
                    return Outcome::Nowhere;
                }
            }
        }
    }

    fn estimate(&self, state: &State) -> u16 {
        let mut left = state.food;
        let food = std::iter::from_fn(|| {
            let cell = *self.cells.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(cell)
        });
        let [head, exit] = [state.snake as u8, self.exit].map(|bit| self.cells[usize::from(bit)]);
        estimate(head, food, exit)
    }
}
