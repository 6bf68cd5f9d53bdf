//! The messages that are JSON: all that a page sends, and what the server says of the people.
//! What it says of the game is in `line.rs`.

use crate::Rules;
use crate::limits::{LONGEST_NAME, MOST_MESSAGE_BYTES};
use serde::{Deserialize, Serialize};
use tanchi::Direction;
use tanchi_render::SkinName;

pub type PersonId = u32;

/// A token that is shorter could be guessed.
const TOKEN_BYTES: std::ops::RangeInclusive<usize> = 16..=64;

/// None names a seat, so nobody can steer another's.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Request {
    Join {
        release: String,
        /// A secret of the page's own, by which it is known when it comes back.
        token: String,
        player: Player,
        /// For a room that is new.
        #[cfg_attr(feature = "testing", ts(type = "Options"))]
        options: Rules,
    },
    Dress(Player),
    Ready(bool),
    /// The player is not looking, so a rival is to steer.
    Away(bool),
    /// The person leaves the next games' seats to others.
    Watch(bool),
    React(Reaction),
    Leave,
    /// The leader's.
    Choose(#[cfg_attr(feature = "testing", ts(type = "Options"))] Rules),
    Remove(PersonId),
    /// The number of the game, and the step that the turn is meant for.
    Turn(u32, u64, Direction),
    /// The page's time, and its latest round trip.
    Ping(u64, u32),
}

impl Request {
    /// The one reader of all that comes from outside.
    pub fn read(text: &str, own_release: &str) -> Result<Self, Refusal> {
        if text.len() > MOST_MESSAGE_BYTES {
            return Err(Refusal::TooLong);
        }
        let json: serde_json::Value = serde_json::from_str(text).or(Err(Refusal::Malformed))?;
        // First, because the rest of another release's message may have any shape.
        if json["join"]["release"].as_str().is_some_and(|release| release != own_release) {
            return Err(Refusal::OtherRelease);
        }
        match serde_json::from_value(json) {
            Ok(Self::Join { token, .. }) if !TOKEN_BYTES.contains(&token.len()) => {
                Err(Refusal::Malformed)
            }
            request => request.or(Err(Refusal::Malformed)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub name: String,
    pub skin: SkinName,
}

impl Default for Player {
    fn default() -> Self {
        Self { name: String::new(), skin: SkinName::Jade }
    }
}

impl Player {
    /// With a name of one line, which cannot turn the words around it back to front.
    pub(crate) fn cleaned(self) -> Self {
        let is_plain = |sign: &char| {
            !sign.is_control() && !matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let name: String = self.name.chars().filter(is_plain).collect();
        Self { name: name.trim().chars().take(LONGEST_NAME).collect(), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Reaction {
    Hello,
    Good,
    Laugh,
    Wow,
    Cry,
}

/// Why a connection is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    Malformed,
    TooLong,
    TooFast,
    NeverJoined,
    /// It has said or read nothing for too long. Unlike the others, its page tries again.
    Stalled,
    OtherRelease,
    RoomFull,
    Removed,
    /// The same person has joined on another connection.
    Replaced,
    Left,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    You(PersonId),
    Lobby(Box<Lobby>),
    /// Who has each seat of the game that is sent next.
    Cast(Vec<Seated>),
    Reaction(PersonId, Reaction),
}

/// A rival has no name and the id 0, as has the friend who is awaited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Seated {
    pub id: PersonId,
    pub name: String,
    pub skin: SkinName,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Lobby {
    /// In order of arrival.
    pub people: Vec<Guest>,
    pub leader: Option<PersonId>,
    pub has_enough_snakes: bool,
    #[cfg_attr(feature = "testing", ts(type = "Options"))]
    pub options: Rules,
    pub is_playing: bool,
    /// The seats of the latest game that a rival is steering for their players, and has steered.
    pub stand_ins: Vec<usize>,
    pub stood_in: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Guest {
    pub id: PersonId,
    pub name: String,
    /// Their own, unless somebody before them has it.
    pub skin: SkinName,
    pub wins: u32,
    /// In the next game.
    pub is_seated: bool,
    pub is_ready: bool,
    pub only_watches: bool,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Presence {
    Good,
    Slow,
    Away,
    Lost,
}
