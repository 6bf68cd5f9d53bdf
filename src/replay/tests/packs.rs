use crate::replay::bits::Writer;
use crate::replay::envelope::{open, seal};
use crate::replay::pack::{Member, Pack, PackError::*, VERSION};
use crate::{Game, Options};
use proptest::prelude::*;

fn member(name: &str, seed: u32) -> Member {
    let options = Options::default().map("..>./.x../..f./....").seed(seed);
    let code = Game::new(&options).unwrap().save().unwrap();
    Member { name: name.into(), code, is_seeded: seed % 2 == 1 }
}

fn sample() -> Pack {
    let members = vec![member("One", u32::MAX), member("第二关 🐍", 2)];
    Pack { title: "A <b>pack</b>".into(), message: "谢谢\nThanks".into(), members }
}

#[test]
fn a_pack_is_found_in_what_chat_apps_and_markdown_make_of_it() {
    let text = sample().write().unwrap();
    assert!(text.contains('_'));
    for mangled in [
        format!("“{text}”快来玩"),
        format!("{text}?from=timeline and more words"),
        text.replace('_', "\\_"),
        text.replace('_', "*"),
        format!("{}\r\n> {}", &text[..30], &text[30..]),
    ] {
        assert_eq!(Pack::read(&mangled), Ok(sample()), "{mangled}");
    }
}

#[test]
fn a_text_that_is_no_whole_pack_is_refused_with_its_cause() {
    let text = sample().write().unwrap();
    for end in 1..text.len() {
        assert_eq!(Pack::read(&text[..end]), Err(Cut), "{end}");
    }
    for at in 4..text.len() {
        let other = if &text[at..=at] == "A" { "B" } else { "A" };
        assert_eq!(Pack::read(&[&text[..at], other, &text[at + 1..]].concat()), Err(Damaged));
    }
    assert_eq!(Pack::read(&seal(VERSION + 1, &open(&text).unwrap().1).unwrap()), Err(Newer));
    for foreign in ["", "hello", &member("", 1).code] {
        assert_eq!(Pack::read(foreign), Err(Foreign));
    }
    assert_eq!(Pack::read(&"P".repeat(300_000)), Err(TooLarge));
}

#[test]
fn the_limits_hold_for_writing_and_for_reading() {
    let with = |title: usize, message: usize, members: usize| {
        let members = vec![member(&"名".repeat(80), 1); members];
        Pack { title: "🐍".repeat(title), message: "m".repeat(message), members }
    };
    assert_eq!(Pack::read(&with(80, 300, 20).write().unwrap()), Ok(with(80, 300, 20)));
    for excess in [with(81, 0, 1), with(0, 301, 1), with(0, 0, 21)] {
        assert_eq!(excess.write(), Err(TooLarge));
    }
    assert_eq!(with(0, 0, 0).write(), Err(Damaged));
    for counts in [[81, 0, 0], [0, 301, 0], [0, 0, 21]] {
        let mut out = Writer::default();
        out.bits(18, 0);
        counts.into_iter().for_each(|count| out.number(count));
        assert_eq!(Pack::read(&seal(VERSION, &out.finish()).unwrap()), Err(TooLarge));
    }
}

proptest! {
    #[test]
    fn any_pack_comes_back(
        title in "(?s).{0,80}",
        message in "(?s).{0,300}",
        members in prop::collection::vec((".{0,20}", any::<u32>()), 1..=20),
    ) {
        let members = members.iter().map(|(name, seed)| member(name, *seed)).collect();
        let pack = Pack { title, message, members };
        prop_assert_eq!(Pack::read(&pack.write().unwrap()), Ok(pack));
    }

    #[test]
    fn no_sealed_text_makes_it_panic(body in "[A-Za-z0-9_-]{0,60}") {
        let _ = Pack::read(&seal(VERSION, body.as_bytes()).unwrap());
    }
}
