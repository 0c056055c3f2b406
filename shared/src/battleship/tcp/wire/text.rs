//! Reads the text of a frame, in every form that people and their programs write it.

use std::borrow::Cow;

use crate::{
    Name,
    battleship::{
        Point,
        tcp::{Base, Due, Note, Rule, Side, habit::Habit},
    },
};

const BOM: &[u8] = "\u{feff}".as_bytes();
const WORDS: [&str; 4] = ["hit", "miss", "true", "false"];
const BRACKETS: [char; 8] = ['(', ')', '[', ']', '{', '}', '<', '>'];

/// A message other than a name, with the wire's own coordinates. With a [`Name`], this is all
/// that can be written to a peer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Message {
    Shot(Point),
    Answer(bool),
    Defeat,
}

impl Message {
    pub(super) fn text(self) -> String {
        match self {
            Self::Shot(Point { x, y }) => format!("{x},{y}"),
            Self::Answer(hit) => u8::from(hit).to_string(),
            Self::Defeat => "-1,-1".to_owned(),
        }
    }
}

/// The frame without its terminator, padding and byte-order mark.
fn content(frame: &[u8]) -> Vec<u8> {
    let bytes: Vec<u8> = frame.iter().copied().filter(|&byte| byte != 0).collect();
    let bytes = bytes.strip_prefix(BOM).unwrap_or(&bytes);
    let bytes = bytes.strip_suffix(b"\n").unwrap_or(bytes);
    bytes.strip_suffix(b"\r").unwrap_or(bytes).to_vec()
}

pub(super) fn is_blank(frame: &[u8]) -> bool {
    content(frame).trim_ascii().is_empty()
}

/// The habits that any frame can show.
pub(super) fn habits(frame: &[u8]) -> Vec<Habit> {
    let found = [
        (frame.ends_with(b"\r\n"), Habit::Crlf),
        (frame.starts_with(BOM), Habit::ByteOrderMark),
        (frame.contains(&0), Habit::Padding),
    ];
    found.into_iter().filter_map(|(shown, habit)| shown.then_some(habit)).collect()
}

pub(super) fn name(frame: &[u8], habits: &mut Vec<Habit>) -> Name {
    let bytes = content(frame);
    // Java's variant of UTF-8; plain UTF-8 passes through it unchanged.
    let text = cesu8::from_java_cesu8(&bytes).unwrap_or_else(|_| {
        habits.push(Habit::NotUtf8);
        Cow::Owned(bytes.iter().map(|&byte| char::from(byte)).collect())
    });
    if text.parse::<Name>().is_err() {
        habits.push(Habit::UntidyName);
    }
    Name::clean(&text)
}

/// The message, and the fault in how it is written, if any.
pub(super) fn message(frame: &[u8], habits: &mut Vec<Habit>) -> Option<(Message, Option<Note>)> {
    let written = String::from_utf8(content(frame)).ok()?.to_ascii_lowercase();
    let text = written.trim().trim_matches(BRACKETS).trim();
    let read = match text {
        "0" | "1" => (Message::Answer(text == "1"), None),
        _ if WORDS.contains(&text) => {
            let fault =
                format!("Read \"{text}\" as meant, but an answer is 1 for a hit or 0 for a miss.");
            (
                Message::Answer(matches!(text, "hit" | "true")),
                Some(Note::fault(Rule::Answer, fault)),
            )
        }
        _ => {
            let (x, y) = text.split_once([',', ';']).or_else(|| text.split_once([' ', '\t']))?;
            let at = Point { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? };
            let message =
                if (at.x, at.y) == (-1, -1) { Message::Defeat } else { Message::Shot(at) };
            let fault = || format!("Read as {}, but a comma goes between x and y.", message.text());
            (message, (!text.contains(',')).then(|| Note::fault(Rule::Shot, fault())))
        }
    };
    if written.contains(BRACKETS) {
        habits.push(Habit::Brackets);
    }
    if written.contains([' ', '\t']) && read.1.is_none() {
        habits.push(Habit::Spaces);
    }
    Some(read)
}

fn peek(frame: &[u8]) -> Option<Message> {
    message(frame, &mut Vec::new()).map(|(message, _)| message)
}

/// Where the second of two messages begins, if a peer with no terminator has run them together:
/// `1` and `3,7` arrive as `13,7`.
pub(super) fn joint(frame: &[u8], due: Due, base: Base) -> Option<usize> {
    // Padding belongs to the message before it.
    let mut starts =
        (1..frame.len()).filter(|&at| frame[at] != 0 && !frame[at].is_ascii_whitespace());
    match due {
        Due::Answer(Side::Them) => starts.take(8).find(|&at| {
            matches!(peek(&frame[..at]), Some(Message::Answer(_)))
                && matches!(peek(&frame[at..]), Some(Message::Shot(_) | Message::Defeat))
        }),
        // Only the plainest shot, since a name is free text, and may end in a digit.
        Due::Name(Side::Them) if peek(frame).is_none() => starts.find(|&at| {
            let plain = match content(&frame[at..])[..] {
                [b'1', b'0', b',', ref y @ ..] => base == Base::One && is_number(y),
                [b'0'..=b'9', b',', ref y @ ..] => is_number(y),
                _ => false,
            };
            plain && !matches!(frame[at - 1], b'-' | b' ')
        }),
        _ => None,
    }
}

fn is_number(digits: &[u8]) -> bool {
    matches!(digits, [b'0'..=b'9'] | b"10")
}

pub(super) fn is_shot(text: &str) -> bool {
    matches!(peek(text.as_bytes()), Some(Message::Shot(_)))
}

/// Whether it reads like something for a person's screen, and not like a name.
pub(super) fn is_prose(text: &str) -> bool {
    let lower = text.to_lowercase();
    text.ends_with(['!', ':', '?', '>', '=', '*', '-'])
        || text.ends_with("..")
        || text.split_whitespace().count() > 3
        || ["welcome", "connected", "hello "].iter().any(|word| lower.contains(word))
}

pub(super) fn is_readable(frame: &[u8], due: Due) -> bool {
    peek(frame).is_some() || joint(frame, due, Base::Zero).is_some()
}

/// Whether more bytes could make a message of it, as with `3,` or `-1`.
pub(super) fn is_unfinished(frame: &[u8], due: Due) -> bool {
    let text = content(frame).to_ascii_lowercase();
    let completes = |ending: &[u8]| is_readable(&[&text[..], ending].concat(), due);
    let lone_digit = matches!(text[..], [b'0'..=b'9']) && due == Due::Answer(Side::Them);
    let word = WORDS.iter().any(|word| word.as_bytes().starts_with(&text));
    word || (!lone_digit && [&b"1"[..], b",1", b"1,1"].into_iter().any(completes))
}
