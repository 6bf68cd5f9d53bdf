//! Whatever some connections say, a room goes on for another, and its log restores its game.
//! Each line of the input is a message. Its first byte gives the connection and the time before it.

#![no_main]

use tanchi_room::{Output, Room};

fn join(id: u32) -> String {
    let player = r#"{"name":"","skin":"jade"}"#;
    format!(r#"{{"join":{{"release":"","token":"{id:016}","player":{player},"options":{{}}}}}}"#)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    const BYSTANDER: u32 = 2;
    let (mut room, mut now, mut log) = (Room::new("", 0, 0), 0, Vec::new());
    let mut note = |output: Output| {
        if output.replaces_log {
            log.clear();
        }
        log.extend(output.log);
        let is_harmed = |&(id, why): &(_, _)| id == BYSTANDER && format!("{why:?}") != "Removed";
        assert!(!output.closings.iter().any(is_harmed));
    };
    // The leader, a player, and one who only joins. The last has yet to.
    for id in 0..=3 {
        note(room.open(id, now));
        if id < 3 {
            note(room.receive(id, &join(id).replace("0000000000000002", &"~".repeat(64)), now));
        }
    }
    note(room.receive(BYSTANDER, r#"{"away":true}"#, now));
    note(room.receive(BYSTANDER, r#"{"ready":true}"#, now));
    for line in text.lines() {
        let Some((first, message)) = line.split_at_checked(1) else { continue };
        let byte = first.as_bytes()[0];
        now += u64::from(byte / 4) * 16;
        note(room.receive([0, 0, 1, 3][usize::from(byte % 4)], message, now));
    }
    note(room.wake(now + 100));
    let restored = Room::restore("", log.iter().map(String::as_str), 0).unwrap();
    assert_eq!(restored.game().world.checksum(), room.game().world.checksum());
});
