/// The least share of the best move's worth that is no mistake.
pub(crate) const GOOD: f32 = 0.8;

/// How a review marks a guess or a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    Best,
    Good,
    Inaccurate,
    Blunder,
}

impl Quality {
    /// `share` is how much of the best move's worth the move had, from 0 to 1.
    pub(crate) fn of(share: f32) -> Self {
        match share {
            0.99.. => Self::Best,
            GOOD.. => Self::Good,
            0.45.. => Self::Inaccurate,
            _ => Self::Blunder,
        }
    }

    pub fn is_mistake(self) -> bool {
        self >= Self::Inaccurate
    }
}

/// 100 only if nothing was given away.
pub(crate) fn percent(share: f32) -> u32 {
    if share >= 1.0 { 100 } else { ((100.0 * share).round() as u32).min(99) }
}
