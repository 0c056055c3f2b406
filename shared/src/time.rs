/// How long it is from one reading of a clock to another: never negative, and at most 49 days.
pub fn millis_between(from: i64, to: i64) -> u32 {
    to.saturating_sub(from).clamp(0, u32::MAX.into()) as u32
}
