use shared::battleship::{Cell, Ship};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// The near side fired it.
    pub ours: bool,
    pub at: Cell,
    /// `None` until it is answered.
    pub hit: Option<bool>,
    /// The ship that it sank, with its number in its fleet, if that was announced.
    pub sunk: Option<(usize, Ship)>,
}
