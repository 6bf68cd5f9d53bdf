//! The journey's stages and each day's quest. Both are ordinary options for `classic`, under
//! another name and with times to beat.

pub mod journey;
#[cfg(feature = "testing")]
pub mod person;
pub mod quest;

#[cfg(test)]
mod tests;

use crate::rules::{Error, Mode, OptionError, OptionName, Options, Setup, Stage};

/// The setup of any options, and the seed if they decide it.
pub fn setup(options: &Options) -> Result<(Setup, Option<u32>), Error> {
    let bare = Setup::new(options)?;
    match options.mode {
        Mode::Journey => Ok(journey::stage(options.number(OptionName::Stage).unwrap_or(1) as u8)),
        Mode::Quest => {
            let quest = quest::generate(options.date.ok_or(OptionError::Value(OptionName::Date))?);
            let (date, stage) = (options.date, Some(Stage::timed(None, quest.par)));
            Ok((Setup { mode: Mode::Quest, date, stage, ..quest.setup }, Some(quest.seed)))
        }
        _ => Ok(bare),
    }
}
