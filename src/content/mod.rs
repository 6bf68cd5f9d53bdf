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
    let ((setup, seed), number, par) = match options.mode {
        Mode::Journey => {
            let number = options.number(OptionName::Stage).unwrap_or(1) as u8;
            let (options, par) = journey::stage(number);
            (Setup::new(&options)?, Some(number), par)
        }
        Mode::Quest => {
            let quest = quest::generate(options.date.ok_or(OptionError::Value(OptionName::Date))?);
            ((quest.setup, Some(quest.seed)), None, quest.par)
        }
        _ => return Ok(bare),
    };
    let stage = Some(Stage { number, par });
    Ok((Setup { mode: options.mode, date: options.date, stage, ..setup }, seed))
}
