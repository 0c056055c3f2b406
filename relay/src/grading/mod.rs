//! Judging other people's programs: one against the check, two against each other, or a whole class.

mod check;
mod class;
mod grade;
mod program;
mod results;
mod sitting;
mod tap;
mod text;
mod tournament;

pub(crate) use self::{
    check::{Check, Checked, Event, parse_fleet},
    class::Class,
    grade::grade,
    program::{Answers, Launch},
    sitting::Sitting,
    tap::{Judged, Tap},
    tournament::tournament,
};
