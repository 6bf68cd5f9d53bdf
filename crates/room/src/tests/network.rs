//! A room and its pages on a made-up network, in made-up time.

use super::{RELEASE, join};
use crate::{Client, ConnectionId, Output, Room, Rules};
use oorandom::Rand32;
use serde_json::Value;
use std::collections::VecDeque;
use tanchi::{Direction, Game};

/// One way of a connection. Like TCP, it delays messages but keeps their order.
#[derive(Default)]
struct Pipe(VecDeque<(u64, String)>);

impl Pipe {
    fn take(&mut self, now: u64) -> Option<String> {
        self.0.front().filter(|(at, _)| *at <= now)?;
        self.0.pop_front().map(|(_, text)| text)
    }
}

pub struct Page {
    pub client: Client,
    pub connection: Option<ConnectionId>,
    pipes: [Pipe; 2],
    /// Each way, and the most that chance adds to it.
    pub delay_ms: u64,
    pub jitter_ms: u32,
    /// Until then nothing gets through, and no connection is made.
    pub is_down_until: u64,
    /// Its clock's reading at the start, and its speed.
    pub clock: (f64, f64),
    pub is_hidden: bool,
    pub lobby: Value,
}

impl Page {
    pub fn new(delay_ms: u64, jitter_ms: u32) -> Self {
        let (connection, pipes, is_down_until, is_hidden, lobby) = Default::default();
        let (client, clock) = (Client::new(Rules::default().game(0, 0)), (5000.0, 1.0));
        Self {
            client,
            connection,
            pipes,
            delay_ms,
            jitter_ms,
            is_down_until,
            clock,
            is_hidden,
            lobby,
        }
    }

    fn post(&mut self, way: usize, text: String, now: u64, chance: &mut Rand32) {
        let delay = self.delay_ms + u64::from(chance.rand_range(0..self.jitter_ms + 1));
        self.pipes[way].0.push_back((now + delay, text));
    }
}

pub struct Network {
    pub room: Room,
    pub pages: Vec<Page>,
    pub now: u64,
    pub chance: Rand32,
    options: Value,
    log: Vec<String>,
    /// The server's clock reads the time since it started.
    began_at: u64,
    wake_at: u64,
    last_id: ConnectionId,
}

impl Network {
    pub fn new(seed: u32, options: Value, pages: Vec<Page>) -> Self {
        let (room, chance) = (Room::new(RELEASE, seed, 0), Rand32::new(seed.into()));
        let (now, log, began_at, wake_at, last_id) = Default::default();
        Self { room, pages, now, chance, options, log, began_at, wake_at, last_id }
    }

    fn serve(&mut self, call: impl FnOnce(&mut Room, u64) -> Output) {
        let output = call(&mut self.room, self.now - self.began_at);
        if output.replaces_log {
            self.log.clear();
        }
        self.log.extend(output.log);
        self.wake_at = self.began_at + output.wake_at.unwrap_or(0);
        for (ids, text) in output.messages {
            for page in self
                .pages
                .iter_mut()
                .filter(|page| page.connection.is_some_and(|id| ids.contains(&id)))
            {
                page.post(1, text.clone(), self.now, &mut self.chance);
            }
        }
        for (id, refusal) in output.closings {
            assert!(self.pages.iter().all(|page| page.connection != Some(id)), "{refusal:?}");
        }
    }

    pub fn say(&mut self, page: usize, text: impl ToString) {
        self.pages[page].post(0, text.to_string(), self.now, &mut self.chance);
    }

    /// The server learns of it only if it is tidy.
    pub fn hang_up(&mut self, page: usize, is_tidy: bool) {
        self.pages[page].pipes = Default::default();
        if let Some(id) = self.pages[page].connection.take().filter(|_| is_tidy) {
            self.serve(|room, now| room.close(id, true, now));
        }
    }

    pub fn reload(&mut self, page: usize) {
        self.hang_up(page, true);
        self.pages[page].client = Page::new(0, 0).client;
    }

    /// Another server, with a clock of its own, takes over from the log.
    pub fn fail_over(&mut self) {
        let Some(room) = Room::restore(RELEASE, self.log.iter().map(String::as_str), 0) else {
            return;
        };
        assert_eq!(room.game().world.checksum(), self.room.game().world.checksum());
        (0..self.pages.len()).for_each(|page| self.hang_up(page, false));
        (self.room, self.began_at, self.wake_at) = (room, self.now, 0);
    }

    /// Lets time pass, and then gives each page that is looked at a frame.
    pub fn pass(&mut self, ms: u64) {
        self.now += ms;
        for index in 0..self.pages.len() {
            self.carry(index);
        }
        if self.now >= self.wake_at {
            self.serve(Room::wake);
        }
    }

    fn carry(&mut self, index: usize) {
        let (now, page) = (self.now, &mut self.pages[index]);
        let (own_time, is_up) =
            (page.clock.0 + page.clock.1 * now as f64, now >= page.is_down_until);
        if page.connection.is_none() && is_up {
            self.last_id += 1;
            let id = self.last_id;
            page.connection = Some(id);
            page.pipes = Default::default();
            page.client.connected();
            self.serve(|room, now| room.open(id, now));
            self.say(index, join(index as u32, &self.options));
        }
        let Some(id) = self.pages[index].connection else { return };
        while is_up && let Some(text) = self.pages[index].pipes[0].take(now) {
            self.serve(|room, now| room.receive(id, &text, now));
        }
        let page = &mut self.pages[index];
        while is_up && let Some(text) = page.pipes[1].take(now) {
            if text.starts_with(r#"{"lobby""#) {
                page.lobby = serde_json::from_str::<Value>(&text).unwrap()["lobby"].take();
            }
            text.lines().for_each(|line| _ = page.client.receive(line, own_time));
        }
        if !page.is_hidden {
            page.client.advance(own_time);
        }
        if page.client.is_silent(own_time) {
            return self.hang_up(index, false);
        }
        self.flush(index);
    }

    fn flush(&mut self, index: usize) {
        let page = &mut self.pages[index];
        for text in page.client.take_messages(page.clock.0 + page.clock.1 * self.now as f64) {
            self.say(index, text);
        }
    }

    pub fn press(&mut self, page: usize, way: Direction) {
        self.pages[page].client.turn(way);
        self.flush(page);
    }

    pub fn picture(&self, page: usize) -> &Game {
        self.pages[page].client.picture()
    }

    /// Until a page has the first step of a game on show.
    pub fn start(&mut self) {
        self.pass(1);
        (0..self.pages.len()).for_each(|page| self.say(page, r#"{"ready":true}"#));
        while self.picture(0).steps() == 0 {
            self.pass(4);
        }
    }
}
