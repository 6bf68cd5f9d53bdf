//! Finding a whole code in what a chat app or Markdown has made of it. The checksum tells where
//! the code ends, and whether a guess at its spelling is right.

use super::MAX_CHARACTERS;
use super::envelope::{sealed_start, unsealed, value_of};

/// What Markdown makes of `_`, and editors of `-`.
const REWRITES: [(&str, &str); 9] = [
    ("<em>", "_"),
    ("</em>", "_"),
    ("<strong>", "__"),
    ("</strong>", "__"),
    ("<br>", ""),
    ("*", "_"),
    ("‑", "-"),
    ("‐", "-"),
    ("−", "-"),
];

/// What an en dash and an em dash were typed as. Programs disagree.
const DASHES: [(&str, &str); 2] = [("--", "---"), ("-", "--")];

/// A name has at most 40 characters, which escaping may have made longer.
const MOST_NAME_BYTES: usize = 200;
const SHORTEST_CODE: usize = 12;

/// The sender's name, which may be empty, and the code, from a text such as `Ann:CODE`.
pub fn salvage_signed(text: &str) -> Option<(&str, String)> {
    let colons = text.match_indices(':').take_while(|&(at, _)| at <= MOST_NAME_BYTES);
    let splits = colons.map(|(at, _)| (&text[..at], &text[at + 1..]));
    // Each try reads all of the text, so those that cannot be followed by a code are left out.
    let has_room = |(_, rest): &(_, &str)| !rest.bytes().take(SHORTEST_CODE).any(|b| b == b':');
    let mut splits = splits.filter(has_room).take(5).chain([("", text)]);
    splits.find_map(|(name, rest)| Some((name, salvage(rest)?)))
}

/// The code that `text` begins with, if all of it is there.
pub(super) fn salvage(text: &str) -> Option<String> {
    if unsealed(text.as_bytes()).is_some() {
        return Some(text.to_owned());
    }
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        return None;
    }
    let is_clean = text.bytes().all(|symbol| value_of(symbol).is_some());
    let rewrites = REWRITES.iter().filter(|_| !is_clean);
    let text = rewrites.fold(text.to_owned(), |text, (made, was)| text.replace(made, was));
    let text = text.trim_start_matches(|character: char| !character.is_ascii_alphanumeric());
    DASHES.iter().find_map(|(en, em)| {
        let mut symbols = text.replace('–', en).replace('—', em).into_bytes();
        symbols.retain(|&symbol| value_of(symbol).is_some());
        String::from_utf8(sealed_start(&symbols)?.to_vec()).ok()
    })
}

#[cfg(test)]
mod tests {
    use super::super::envelope::seal;
    use super::{salvage, salvage_signed};

    #[test]
    fn a_whole_code_is_found_whatever_was_done_around_or_inside_it() {
        let code = seal(b'1', b"ab_cd_ef--gh__ij__kl").unwrap();
        for mangled in [
            format!("{code}?from=singlemessage"),
            format!("“{code}”快来挑战"),
            format!("{code} see if you can beat it"),
            format!("{code}](https://example.com/#replay={code})"),
            code.replace('_', "\\_"),
            code.replace('_', "*"),
            code.replace("_cd_", "<em>cd</em>").replace("__ij__", "<strong>ij</strong>"),
            code.replace("--", "–"),
            code.replace("--", "—"),
            code.replace("gh", "g\r\n> h"),
        ] {
            assert_eq!(salvage(&mangled).as_ref(), Some(&code), "{mangled}");
        }
    }

    #[test]
    fn a_name_is_what_comes_before_the_colon_that_the_code_follows() {
        let code = seal(b'1', b"ab_cd").unwrap();
        for name in ["Ann", "小明", "a:b", ":-) a:b:c:d:e::", "<b>x</b>"] {
            assert_eq!(salvage_signed(&format!("{name}:{code}).")), Some((name, code.clone())));
        }
        assert_eq!(salvage_signed(&format!("{code}?from=http://a")), Some(("", code.clone())));
        assert_eq!(salvage_signed(&format!("Ann:{}", &code[1..])), None);
    }

    #[test]
    fn a_code_that_is_cut_or_altered_is_not() {
        let code = seal(b'1', b"ab_cd_ef").unwrap();
        for cut in 0..code.len() {
            assert_eq!(salvage(&format!("{}?from=timeline", &code[..cut])), None);
        }
        assert_eq!(salvage(&code.replace('_', "")), None);
    }
}
