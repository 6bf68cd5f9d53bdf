//! Generates www/engine/twists.ts: which words each twist needs, and the sound of each cue.

use crate::typescript::refresh;
use serde::Serialize;
use tanchi::rules::twists::{Note, Sound};
use tanchi::rules::{Cause, Clash, Cue, ItemKind, Twist};

const HEAD: &str = r#"import type { Cue } from "./data";

/** Its pitch is in semitones from middle C, and its times are in seconds. */
type Note = [timbre: "pluck" | "thud" | "noise", pitch: number, at: number, lasts: number, volume: number, slideTo?: number];

/** One note after another, each a little longer than the wait for the next. */
export const arpeggio = (at: number, each: number, volume: number, ...pitches: number[]) =>
  pitches.map((pitch, index): Note => ["pluck", pitch, at + index * each, each * 1.5, volume]);
"#;

fn quoted(name: impl Serialize) -> String {
    serde_json::to_string(&name).unwrap()
}

fn union<T: Serialize + Copy>(all: &[T], is_own: impl Fn(T) -> bool) -> String {
    let own: Vec<String> = all.iter().filter(|&&one| is_own(one)).map(quoted).collect();
    if own.is_empty() { "never".into() } else { own.join(" | ") }
}

fn clashes(twist: Twist) -> Vec<Clash> {
    let mut clashes: Vec<_> = twist.definition().clashes.iter().map(|&(_, clash)| clash).collect();
    clashes.dedup();
    clashes
}

fn parts(&twist: &Twist) -> String {
    let item = union(ItemKind::ALL, |kind| kind.definition().twist == Some(twist));
    let cue = union(Cue::ALL, |cue| cue.definition().twist == Some(twist));
    let cause = union(Cause::ALL, |cause| cause.definition().twist == Some(twist));
    let first_with = |clash| Twist::ALL.iter().find(|&&other| clashes(other).contains(&clash));
    let clash = union(&clashes(twist), |clash| first_with(clash) == Some(&twist));
    let gauge = twist.definition().gauge.is_some();
    format!(
        "  {twist}: {{ item: {item}; cue: {cue}; cause: {cause}; clash: {clash}; gauge: {gauge} }};\n"
    )
}

fn sound(&cue: &Cue) -> String {
    let seconds = |ms: u16| f64::from(ms) / 1000.0;
    let share = |volume: u8| f64::from(volume) / 100.0;
    let note = |&Note { timbre, pitch, slides_to, at, lasts, volume }| {
        let slide = slides_to.map_or(String::new(), |to| format!(", {to}"));
        let timbre = quoted(format!("{timbre:?}").to_lowercase());
        format!(
            "[{timbre}, {pitch}, {}, {}, {}{slide}]",
            seconds(at),
            seconds(lasts),
            share(volume)
        )
    };
    let notes = match cue.definition().sound {
        Sound::Notes(notes) => {
            format!("[{}]", notes.iter().map(note).collect::<Vec<_>>().join(", "))
        }
        Sound::Arpeggio { at, each, volume, pitches } => {
            let pitches = tanchi::names::list(pitches);
            format!("arpeggio({}, {}, {}, {pitches})", seconds(at), seconds(each), share(volume))
        }
    };
    format!("  {}: [{}, {notes}],\n", quoted(cue), cue.definition().urgency)
}

#[test]
fn the_typescript_of_twists_is_up_to_date() {
    let parts: String = Twist::ALL.iter().map(parts).collect();
    let sounds: String = Cue::ALL.iter().map(sound).collect();
    let text = format!(
        "{HEAD}
/** What each twist needs words for. A reason for a clash is with the first twist that gives it. */
export type TwistParts = {{\n{parts}}};

/** Of the cues of one step, only the two most urgent are heard. */
export const CUE_SOUNDS: Record<Cue, [urgency: number, notes: Note[]]> = {{\n{sounds}}};
"
    );
    assert!(!refresh("www/engine/twists.ts", &text), "it has now been rewritten; commit it");
}
