//! What the page says when a program holds the game up, and which setting might suit it.

use shared::battleship::tcp::{Due, Event, Fix, Framing, Log, Side};

use crate::battleship::page::Alert;

pub(super) type Advice = (Alert, Vec<Fix>);

/// For a peer that has been silent for long.
pub(super) fn on_silence(log: &Log) -> Option<Advice> {
    let (due, suspects) = (log.turns().due(), log.suspects());
    let may_use_java_utf = suspects.contains(&Fix::Framing(Framing::JavaUtf));
    (due == Due::Name(Side::Them) || !suspects.is_empty())
        .then_some((Alert::Silent { due, may_use_java_utf }, suspects))
}

/// Why the game stopped, or else the latest note that names a setting not yet in use.
pub(super) fn from_the_log(log: &Log) -> Option<Advice> {
    let (settings, entries) = (log.turns().settings(), log.entries());
    let unused = |fix: &Fix| settings.with(*fix) != settings;
    let ending = entries.iter().find(|entry| entry.event == Event::End);
    let entry = ending.or_else(|| {
        entries
            .iter()
            .rfind(|entry| entry.notes.iter().filter_map(|note| note.fix).any(|fix| unused(&fix)))
    })?;
    let texts: Vec<&str> = entry.notes.iter().map(|note| note.text.as_str()).collect();
    Some((
        Alert::Findings(texts.join(" ")),
        entry.notes.iter().filter_map(|note| note.fix).filter(unused).collect(),
    ))
}
