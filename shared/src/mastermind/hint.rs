use serde::{Deserialize, Serialize};

use super::Advice;

/// The best guess, with what a player would ask about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// What [`Solver::best`](super::Solver::best) gives.
    pub best: Advice,
    /// The best guess that can be the secret, if `best` cannot. It is strictly worse.
    pub possible: Option<Advice>,
    /// Why `best` is best although it cannot be the secret, or may lose. Otherwise empty.
    pub reason: String,
}

impl Hint {
    pub(super) fn new(best: Advice, possible: Option<Advice>) -> Self {
        const BUT: &str = "It cannot be the secret, but it tells you more";
        const OTHER: &str = "for a code that can be";
        let about = if best.exact { "" } else { "about " };
        let wins = |advice: Advice| advice.candidates - advice.lost;
        let in_time = format!(
            "in the tries left it wins for {about}{} of {} codes",
            wins(best),
            best.candidates
        );
        let reason = match possible {
            Some(other) if other.lost > best.lost => {
                format!("{BUT}: {in_time}, against {} {OTHER}.", wins(other))
            }
            Some(other) => format!(
                "{BUT}: {about}{} guesses on average, against {} {OTHER}.",
                average(best),
                average(other)
            ),
            None if best.lost > 0 => format!("Winning comes first: {in_time}."),
            None => String::new(),
        };
        Self { best, possible, reason }
    }
}

/// As `{:.3}` would write it, which would add kilobytes to the worker.
fn average(advice: Advice) -> String {
    let thousandths = (f64::from(advice.expected()) * 1000.0).round_ties_even() as u32;
    format!("{}.{:03}", thousandths / 1000, thousandths % 1000)
}
