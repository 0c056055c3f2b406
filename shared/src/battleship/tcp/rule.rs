use serde::{Deserialize, Serialize};

/// A rule of the protocol. What the protocol leaves open, such as framing, is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rule {
    Name,
    NameOrder,
    FirstShot,
    Shot,
    Grid,
    Answer,
    Turns,
    Fleet,
    Defeat,
    Stop,
    Reset,
}

pub(super) const RULES: [(Rule, &str); 11] = [
    (Rule::Name, "Sends its name as text"),
    (Rule::NameOrder, "The connector's name comes first"),
    (Rule::FirstShot, "The connector shoots first"),
    (Rule::Shot, "Writes a shot as x,y"),
    (Rule::Grid, "Shoots on the 10x10 grid"),
    (Rule::Answer, "Answers a shot with 0 or 1"),
    (Rule::Turns, "Sends only the message that is due"),
    (Rule::Fleet, "Its answers fit one ship of 2 and one of 4"),
    (Rule::Defeat, "Sends -1,-1 when, and only when, it is sunk"),
    (Rule::Stop, "Ends the game on -1,-1"),
    (Rule::Reset, "Resets for another game"),
];
