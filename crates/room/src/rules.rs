//! The options of a room's games, whoever turns up to play them.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tanchi::OptionName::{Players, Rivals};
use tanchi::rules::Family;
use tanchi::{Error, Game, Mode, OptionError, OptionName, Options, content};

/// Options that are known to give a game. In them `players` is the most people who are seated, and
/// `rivals` the most rivals, who take only the seats that people leave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub struct Rules(Options);

impl Rules {
    pub fn new(options: Options) -> Result<Self, Error> {
        if options.mode.preset().family != Family::Multiplayer {
            return Err(OptionError::Value(OptionName::Mode).into());
        }
        let rules = Self(options);
        content::setup(&rules.for_two())?;
        Ok(rules)
    }

    fn for_two(&self) -> Options {
        self.0.clone().players(1).rivals(1)
    }

    fn most_snakes(&self) -> usize {
        if self.0.mode == Mode::Duel { 4 } else { 8 }
    }

    /// How many of the people are seated.
    pub fn seats_for(&self, people: usize) -> usize {
        let most = self.0.number(Players).filter(|&most| most > 0).unwrap_or(u32::MAX);
        people.min(most as usize).min(self.most_snakes())
    }

    fn rivals_beside(&self, players: usize) -> usize {
        (self.0.number(Rivals).unwrap_or(0) as usize).min(self.most_snakes() - players)
    }

    pub fn has_enough_snakes(&self, players: usize) -> bool {
        players > 0 && players + self.rivals_beside(players) > 1
    }

    /// With too few snakes it has a player's seat for the friend who is awaited.
    pub fn game(&self, players: usize, seed: u32) -> Game {
        // `expect` would bring the words of every error into the page's wasm.
        let Ok((mut setup, own_seed)) = content::setup(&self.for_two()) else { unreachable!() };
        let players = if self.has_enough_snakes(players) { players } else { 2 };
        setup.seats.players = players as u8;
        setup.seats.rivals = self.rivals_beside(players) as u8;
        Game::ready(setup, own_seed.unwrap_or(seed), true)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self(Options::new(Mode::Duel))
    }
}

impl TryFrom<Map<String, Value>> for Rules {
    type Error = &'static str;

    /// As in the menu, what does not suit the mode or the board is left out.
    fn try_from(fields: Map<String, Value>) -> Result<Self, Self::Error> {
        let mut options = Self::default().0;
        for (name, value) in fields {
            let text = match value {
                Value::String(text) => text,
                Value::Array(names) if names.is_empty() => continue,
                Value::Array(names) => {
                    Vec::from_iter(names.iter().flat_map(Value::as_str)).join(" ")
                }
                other => other.to_string(),
            };
            let option = name.parse().or(Err("unknown option"))?;
            options.read(option, &text).ok_or("bad value")?;
        }
        let [players, rivals] = [Players, Rivals].map(|option| options.number(option));
        let suited = Self(options).for_two().playable();
        Self::new(suited.with(Players, players).with(Rivals, rivals)).or(Err("no such game"))
    }
}
