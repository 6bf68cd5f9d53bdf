//! A code that is played through a little at a time, and then serves every match made of it.

use crate::achievements::Deeds;
use std::rc::Rc;
use tanchi::Error;
use tanchi::session::bookmarks::Bookmarks;
use tanchi::session::playback::Reader;
use tanchi::session::{Game, Phase};

pub struct Playthrough {
    reader: Reader,
    pub(crate) bookmarks: Rc<Bookmarks>,
    /// Only a game that one person played, unaided, can earn anything.
    deeds: Option<Deeds>,
}

impl Playthrough {
    /// Does about so many plain steps' work, and returns whether the code has been played to its end.
    pub fn advance(&mut self, work: u32) -> Result<bool, Error> {
        let until = self.reader.work + u64::from(work);
        // They are shared only once they are complete.
        let Some(bookmarks) = Rc::get_mut(&mut self.bookmarks) else { return Ok(true) };
        while self.reader.game.phase() == Phase::Running {
            if self.reader.work >= until {
                return Ok(false);
            }
            bookmarks.mark_if_due(&self.reader.game);
            match &mut self.deeds {
                Some(deeds) => deeds.witness(&mut self.reader)?,
                None => self.reader.step()?,
            }
        }
        self.reader.check().map(|()| true)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.reader.game.steps() as f64 / self.reader.steps_in_all().max(1) as f64
    }

    /// Refuses at once whatever can be refused without taking a step.
    pub fn begin(code: &str) -> Result<Self, Error> {
        let reader = Reader::new(code)?;
        let game = &reader.game;
        let deeds = (!game.assisted() && game.players() == 1).then(Deeds::default);
        Ok(Self { bookmarks: Rc::new(Bookmarks::new(reader.steps_in_all())), deeds, reader })
    }

    #[cfg(test)]
    pub fn whole(code: &str) -> Result<Self, Error> {
        let mut playthrough = Self::begin(code)?;
        while !playthrough.advance(1000)? {}
        Ok(playthrough)
    }

    /// What achievements are judged by.
    pub fn played(&self) -> Option<(&Game, &Deeds)> {
        Some((self.end(), self.deeds.as_ref()?))
    }

    /// What playing it through has cost, in plain steps.
    pub fn work(&self) -> u64 {
        self.reader.work
    }

    /// The watched game at its start.
    pub fn rewound(&self) -> Game {
        let mut game = self.end().clone();
        game.renew();
        game
    }

    /// Whether another code's game is this one, at its last step or on the way there.
    pub fn passes_through(&self, earlier: &Game) -> bool {
        let mut game = self.rewound();
        self.bookmarks.seek(&mut game, earlier.steps());
        let [own, other] = [&game, earlier].map(|game| (game.seed(), game.world.checksum()));
        own == other
    }

    /// The watched game, which once `advance` has said so is at its last step.
    pub fn end(&self) -> &Game {
        &self.reader.game
    }
}
