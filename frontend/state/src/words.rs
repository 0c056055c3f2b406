//! Phrases that both games use.

pub const ENGINE_FAILED: &str = "The engine did not load. Check your connection, and try again.";

/// Such as "1 guess" or "3 guesses".
pub fn plural(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// A wait, rounded up, such as "30 minutes".
pub(crate) fn span(millis: u32) -> String {
    match millis.div_ceil(1000) as usize {
        seconds @ ..60 => plural(seconds, "second", "seconds"),
        seconds @ ..7200 => plural(seconds.div_ceil(60), "minute", "minutes"),
        seconds => plural(seconds.div_ceil(3600), "hour", "hours"),
    }
}
