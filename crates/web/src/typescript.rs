//! Generates the TypeScript types of the data that crosses the binding. The files are
//! committed, so that a change to a published type shows in review.

use crate::achievements::{Achievement, Progress};
use crate::binding::matches::Size;
use crate::binding::menu::{Catalogue, Link, ModeFacts};
use crate::matches::{Change, Danger, Headline, Input, Leg, MatchCommand};
use crate::matches::{
    Mix, MixName, Multiplayer, Neighbour, Reading, Scoreboard, Sighting, Standing,
};
use crate::matches::{Picks, Pins, Race, Role, Showing, Status, Survey, Verdict};
use std::fs;
use tanchi::bots::cast::Temperament;
use tanchi::js_error::ErrorFields;
use tanchi::rules::{Cue, Event, twists::Clash};
use tanchi::session::Split;
use tanchi::session::rating::Rating;
use tanchi::session::state::{State, Summary};
use tanchi::{Cause, Cell, Direction, Food, Mode, OptionName, Options, Phase};
use tanchi::{Comeback, Item, ItemKind, SnakeKind, SnakeState, Twist};
use tanchi_editor::{Brush, Resized, Shape, Stroke, Symmetry};
use tanchi_render::{
    Color, Drawing, FoodName, LookName, Part, SkinName, Style, Subject, Theme, Tints,
};
use ts_rs::{Config, TS};

const NOTICE: &str = "// Generated from the Rust types by `cargo test typescript`. Do not edit.\n";

macro_rules! declarations {
    ($($type:ty),*) => {{
        let config = Config::new().with_large_int("number");
        [$(format!("\nexport {}\n", <$type>::decl(&config))),*].concat()
    }};
}

/// Rewrites the file, and returns whether it needed that.
pub fn refresh(path: &str, declarations: &str) -> bool {
    let path = format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"));
    let lines = NOTICE.lines().chain(declarations.lines());
    let text: String = lines.flat_map(|line| [line.trim_end(), "\n"]).collect();
    let is_stale = fs::read_to_string(&path).ok().as_ref() != Some(&text);
    if is_stale {
        fs::write(&path, text).unwrap();
    }
    is_stale
}

#[test]
fn the_generated_types_are_up_to_date() {
    let published = [
        declarations!(Mode, Twist, Phase, Direction, Cause, Cell, Food, Item, ItemKind),
        declarations!(SnakeKind, SnakeState, Comeback, Options, State, ErrorFields),
    ];
    let private = [
        "import type { Cause, Cell, Direction, ItemKind, Mode, Phase, State, Twist } from \"../public/engine\";\n"
            .into(),
        declarations!(MatchCommand, Input, Change, Status, Summary, Role, Event, Headline),
        declarations!(Race, Verdict, Survey, Danger, Leg, Showing, Size, Subject, Drawing, Part),
        declarations!(Style, LookName, Theme, SkinName, FoodName, Tints, Color),
        declarations!(Catalogue, ModeFacts, OptionName, Picks, Pins, Link),
        declarations!(Cue, Clash, Mix, MixName, Sighting, Reading, Split),
        declarations!(Multiplayer, Scoreboard, Standing, Temperament, Neighbour),
        declarations!(Rating, Achievement, Progress),
        declarations!(Brush, Shape, Symmetry, Stroke, Resized),
    ];
    let were_stale = [
        refresh("www/public/engine-data.d.ts", &published.concat()),
        refresh("www/engine/data.d.ts", &private.concat()),
    ];
    assert_eq!(were_stale, [false; 2], "they have now been rewritten; commit them");
}
