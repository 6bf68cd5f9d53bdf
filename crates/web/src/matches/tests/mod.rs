mod multiplayer;
mod replays;
mod showing;
mod solo;
mod status;

use super::Time;
use crate::Playthrough;

const NOW: Time = Time { ms: 0.0, today: None };

fn opened(code: &str) -> Playthrough {
    Playthrough::whole(code).unwrap()
}
