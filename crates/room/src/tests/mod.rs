mod clock;
mod network;
mod prediction;
mod reading;
mod rules;
mod simulation;

use crate::messages::Refusal;
use crate::{ConnectionId, Output, Room};
use serde_json::{Value, json};

const RELEASE: &str = "test";

fn join(person: u32, options: &Value) -> String {
    let player = json!({ "name": format!("P{person}"), "skin": "jade" });
    let token = format!("{person:016}");
    json!({ "join": { "release": RELEASE, "token": token, "player": player, "options": options } })
        .to_string()
}

/// A room with no delay, whose people keep in touch, and all that it has said.
struct Bench {
    room: Room,
    now: u64,
    talking: Vec<ConnectionId>,
    said: Vec<(ConnectionId, String)>,
    closed: Vec<(ConnectionId, Refusal)>,
    has_expired: bool,
}

impl Bench {
    /// Each person has the connection of their own number, from 0.
    fn with(people: u32, options: Value) -> Self {
        let (now, talking, said, closed, has_expired) = Default::default();
        let mut bench =
            Self { room: Room::new(RELEASE, 7, 0), now, talking, said, closed, has_expired };
        (0..people).for_each(|person| bench.enter(person, person, &options));
        bench.pass(100);
        bench
    }

    fn started(people: u32, options: Value) -> Self {
        let mut bench = Self::with(people, options);
        (0..people).for_each(|person| bench.say(person, json!({ "ready": true })));
        bench.pass(100);
        bench
    }

    fn take(&mut self, output: Output) {
        for (ids, text) in output.messages {
            self.said.extend(ids.into_iter().map(|id| (id, text.clone())));
        }
        self.closed.extend(output.closings);
        self.has_expired = output.wake_at.is_none();
    }

    fn open(&mut self, id: ConnectionId) {
        let output = self.room.open(id, self.now);
        self.take(output);
    }

    fn enter(&mut self, id: ConnectionId, person: u32, options: &Value) {
        self.open(id);
        self.say(id, join(person, options));
        self.talking.push(id);
    }

    fn say(&mut self, id: ConnectionId, text: impl ToString) {
        let output = self.room.receive(id, &text.to_string(), self.now);
        self.take(output);
    }

    fn hang_up(&mut self, id: ConnectionId, is_tidy: bool) {
        let output = self.room.close(id, is_tidy, self.now);
        self.take(output);
    }

    fn pass(&mut self, ms: u64) {
        for _ in 0..ms / 10 {
            self.now += 10;
            let output = self.room.wake(self.now);
            self.take(output);
            let is_time_to_ping = self.now.is_multiple_of(400);
            for id in self.talking.clone().into_iter().filter(|_| is_time_to_ping) {
                self.say(id, json!({ "ping": [0, 0] }));
            }
        }
    }

    fn pass_to_step(&mut self, step: u64) {
        for _ in 0..10_000 {
            if self.room.game().steps() >= step {
                return;
            }
            self.pass(10);
        }
        panic!("step {step} never came");
    }

    fn latest(&self, id: ConnectionId, start: &str) -> &str {
        &self.said.iter().rfind(|(to, text)| *to == id && text.starts_with(start)).unwrap().1
    }

    fn lobby(&self, id: ConnectionId) -> Value {
        serde_json::from_str::<Value>(self.latest(id, r#"{"lobby""#)).unwrap()["lobby"].take()
    }

    /// One field of everybody in the lobby.
    fn listed(&self, id: ConnectionId, field: &str) -> Value {
        self.lobby(id)["people"].as_array().unwrap().iter().map(|own| own[field].clone()).collect()
    }

    fn word_of_game(&self, id: ConnectionId, place: usize) -> &str {
        self.latest(id, "game").split(' ').nth(place).unwrap()
    }

    fn turn(&mut self, id: ConnectionId, step: u64, way: tanchi::Direction) {
        let number: u32 = self.word_of_game(id, 1).parse().unwrap();
        self.say(id, json!({ "turn": [number, step, way] }));
    }
}
