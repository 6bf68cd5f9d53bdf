//! What a search is asked for.

use crate::model;
use std::ops::RangeInclusive;
use tanchi::rules::Grid;
use tanchi_puzzle::grading::{Trick, Tricks};
use tanchi_puzzle::text::Signs;

#[derive(Clone)]
pub struct Recipe {
    pub grid: Grid,
    /// A landform to begin from, and to stay near.
    pub land: Option<Signs>,
    /// The rock is the same on the left as on the right.
    pub is_symmetric: bool,
    /// Of the snake, at the start.
    pub length: usize,
    pub food: RangeInclusive<usize>,
    pub spikes: RangeInclusive<usize>,
    pub boxes: RangeInclusive<usize>,
    pub par: RangeInclusive<usize>,
    pub grade: f64,
    /// No solution may do without any of these.
    pub needs: Tricks,
    /// A shortest solution must do without all of these.
    pub bans: Tricks,
    /// The most positions.
    pub limit: usize,
    /// How many changes one search tries.
    pub steps: u32,
    /// How many searches to make, and the seed of the first.
    pub runs: u64,
    pub seed: u64,
}

impl Recipe {
    /// From settings such as `size=7x6 food=1-2 grade=9 needs=dive,snag stage=12`.
    /// `size` is the grid, up to about 10 × 10. `stage` bans the tricks that are taught after that
    /// stage, and `symmetric=true` sets `is_symmetric`. The others have their fields' names.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut recipe = Self {
            grid: Grid { cols: 7, rows: 6, wrap: false },
            land: None,
            is_symmetric: false,
            length: 3,
            food: 1..=2,
            spikes: 0..=0,
            boxes: 0..=0,
            par: 5..=35,
            grade: 10.0,
            needs: Tricks::NONE,
            bans: Tricks::NONE,
            limit: 4000,
            steps: 20_000,
            runs: 4,
            seed: 1,
        };
        for setting in text.split_whitespace() {
            recipe.set(setting).ok_or(format!("cannot read the setting `{setting}`"))?;
        }
        recipe.grid = recipe.land.as_ref().map_or(recipe.grid, |land| land.grid);
        let Grid { cols, rows, .. } = recipe.grid;
        if cols.min(rows) < Grid::MIN_SIDE || !model::fits(cols, rows) {
            return Err("the size must be from 4x4 to about 10x10".into());
        }
        if recipe.length < 2 || recipe.length + recipe.food.end() > model::LONGEST {
            return Err(format!("the snake must stay 2 to {} long", model::LONGEST));
        }
        Ok(recipe)
    }

    fn set(&mut self, setting: &str) -> Option<()> {
        let (name, value) = setting.split_once('=')?;
        let range = || {
            let (least, most) = value.split_once('-').unwrap_or((value, value));
            Some(least.parse().ok()?..=most.parse().ok()?)
        };
        let trick = |name| Tricks::taught_after(0).iter().find(|&it| Trick::name(it) == name);
        let tricks = || value.split(',').map(trick).collect::<Option<Tricks>>();
        match name {
            "size" => {
                let (cols, rows) = value.split_once('x')?;
                (self.grid.cols, self.grid.rows) = (cols.parse().ok()?, rows.parse().ok()?);
            }
            "land" => self.land = Some(Signs::parse(value).ok()?),
            "symmetric" => self.is_symmetric = value.parse().ok()?,
            "length" => self.length = value.parse().ok()?,
            "food" => self.food = range()?,
            "spikes" => self.spikes = range()?,
            "boxes" => self.boxes = range()?,
            "par" => self.par = range()?,
            "grade" => self.grade = value.parse().ok()?,
            "needs" => self.needs = tricks()?,
            "bans" => self.bans = self.bans.with(tricks()?),
            "stage" => self.bans = self.bans.with(Tricks::taught_after(value.parse().ok()?)),
            "limit" => self.limit = value.parse().ok()?,
            "steps" => self.steps = value.parse().ok()?,
            "runs" => self.runs = value.parse().ok()?,
            "seed" => self.seed = value.parse().ok()?,
            _ => return None,
        }
        Some(())
    }

    /// Each kind of piece, and how many there may be.
    pub fn pieces(&self) -> [(u8, &RangeInclusive<usize>); 3] {
        [(b's', &self.spikes), (b'o', &self.boxes), (b'f', &self.food)]
    }
}
