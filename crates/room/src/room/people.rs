//! Who is in a room, in order of arrival, and who has been.

use crate::limits::{MOST_PEOPLE, MOST_REMEMBERED};
use crate::messages::{PersonId, Player, Refusal, Seated};
use serde::{Deserialize, Serialize};
use tanchi_render::SkinName;

#[derive(Default, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    token: String,
    pub player: Player,
    pub wins: u32,
    pub is_ready: bool,
    /// By their own choice.
    pub only_watches: bool,
    pub is_removed: bool,
    /// They are passed over, but have their wins and their place in the order if they come back.
    pub has_left: bool,
    /// When they will have left, unless they have a connection again by then.
    #[serde(skip)]
    pub leaves_at: Option<u64>,
    /// They have long been away, and are passed over too, or a forgotten tab would hold up the room.
    #[serde(skip)]
    pub is_idle: bool,
}

impl Person {
    pub fn leave(&mut self) {
        (self.has_left, self.is_ready, self.leaves_at) = (true, false, None);
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct People {
    pub all: Vec<Person>,
    last_id: PersonId,
}

impl People {
    pub fn present(&self) -> impl Iterator<Item = &Person> {
        self.all.iter().filter(|person| !person.has_left)
    }

    /// Those who would take a seat.
    pub fn willing(&self) -> impl Iterator<Item = &Person> {
        self.present().filter(|person| !person.is_idle && !person.only_watches)
    }

    pub fn leader(&self) -> Option<PersonId> {
        self.present().min_by_key(|person| person.is_idle).map(|person| person.id)
    }

    pub fn get_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.all.iter_mut().find(|person| person.id == id)
    }

    /// Lets a person in, or back in. For those who are `seated` there is always room.
    pub fn admit(
        &mut self,
        token: String,
        player: Player,
        seated: &[PersonId],
    ) -> Result<PersonId, Refusal> {
        let is_full = self.present().count() >= MOST_PEOPLE;
        let is_spare = |person: &Person| person.has_left && !seated.contains(&person.id);
        match self.all.iter_mut().find(|person| person.token == token) {
            Some(known) if known.is_removed => Err(Refusal::Removed),
            Some(known) if !(is_full && is_spare(known)) => {
                (known.player, known.has_left, known.leaves_at) = (player, false, None);
                Ok(known.id)
            }
            _ if is_full => Err(Refusal::RoomFull),
            _ => {
                let spare = self.all.iter().position(is_spare);
                if let Some(spare) = spare.filter(|_| self.all.len() >= MOST_REMEMBERED) {
                    self.all.remove(spare);
                }
                self.last_id += 1;
                self.all.push(Person { id: self.last_id, token, player, ..Person::default() });
                Ok(self.last_id)
            }
        }
    }

    /// The first so many who are willing, and then so many rivals. No two snakes on a board have the
    /// same skin, so whoever wears an earlier one's is given another.
    pub fn cast(&self, players: usize, rivals: usize) -> Vec<Seated> {
        let wished = Vec::from_iter(self.willing().take(players).map(|own| own.player.skin));
        let mut spare = SkinName::OTHERS.into_iter().filter(|skin| !wished.contains(skin));
        let mut other = || spare.next().expect("there is one for each seat");
        let mut cast = Vec::new();
        for (seat, Person { id, player, .. }) in self.willing().take(players).enumerate() {
            let skin = if wished[..seat].contains(&player.skin) { other() } else { player.skin };
            cast.push(Seated { id: *id, name: player.name.clone(), skin });
        }
        cast.extend((0..rivals).map(|_| Seated { id: 0, name: String::new(), skin: other() }));
        cast
    }
}
