//! Who is in a room, in order of arrival, and who has been.

use crate::limits::{MOST_PEOPLE, MOST_REMEMBERED};
use crate::messages::{PersonId, Player, Refusal, Seated};
use serde::{Deserialize, Serialize};
use tanchi_render::SkinName;

#[derive(Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    token: String,
    pub player: Player,
    pub wins: u32,
    pub is_ready: bool,
    pub is_removed: bool,
    /// They keep their wins and any seat in the game under way, but not their place in the order.
    pub has_left: bool,
    /// When they will have left, unless they have a connection again by then.
    #[serde(skip)]
    pub leaves_at: Option<u64>,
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

    pub fn leader(&self) -> Option<PersonId> {
        self.present().next().map(|person| person.id)
    }

    pub fn get_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.all.iter_mut().find(|person| person.id == id)
    }

    /// Lets a person in, or back in. Those who are `seated` are never forgotten.
    pub fn admit(
        &mut self,
        token: String,
        player: Player,
        seated: &[PersonId],
    ) -> Result<PersonId, Refusal> {
        let place = self.all.iter().position(|person| person.token == token);
        let known = place.map(|place| &self.all[place]);
        if known.is_some_and(|person| person.is_removed) {
            return Err(Refusal::Removed);
        }
        let is_arriving = known.is_none_or(|person| person.has_left);
        let has_a_seat = known.is_some_and(|person| seated.contains(&person.id));
        if is_arriving && !has_a_seat && self.present().count() >= MOST_PEOPLE {
            return Err(Refusal::RoomFull);
        }
        let person = match place {
            Some(place) => {
                Person { player, has_left: false, leaves_at: None, ..self.all.remove(place) }
            }
            None => {
                self.last_id += 1;
                let (wins, is_ready, is_removed, has_left, leaves_at) = Default::default();
                Person {
                    id: self.last_id,
                    token,
                    player,
                    wins,
                    is_ready,
                    is_removed,
                    has_left,
                    leaves_at,
                }
            }
        };
        let id = person.id;
        self.all.insert(place.filter(|_| !is_arriving).unwrap_or(self.all.len()), person);
        let spare =
            self.all.iter().position(|person| person.has_left && !seated.contains(&person.id));
        if let Some(spare) = spare.filter(|_| self.all.len() > MOST_REMEMBERED) {
            self.all.remove(spare);
        }
        Ok(id)
    }

    /// The first so many people, and then so many rivals. No two snakes on a board have the same skin,
    /// so whoever wears an earlier one's is given another.
    pub fn cast(&self, players: usize, rivals: usize) -> Vec<Seated> {
        let wished = Vec::from_iter(self.present().take(players).map(|own| own.player.skin));
        let mut spare = SkinName::OTHERS.into_iter().filter(|skin| !wished.contains(skin));
        let mut other = || spare.next().expect("there is one for each seat");
        let mut cast = Vec::new();
        for (seat, Person { id, player, .. }) in self.present().take(players).enumerate() {
            let skin = if wished[..seat].contains(&player.skin) { other() } else { player.skin };
            cast.push(Seated { id: *id, name: player.name.clone(), skin });
        }
        cast.extend((0..rivals).map(|_| Seated { id: 0, name: String::new(), skin: other() }));
        cast
    }
}
