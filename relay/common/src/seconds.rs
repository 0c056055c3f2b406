use std::time::Duration;

/// A time as an option or a file gives it.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    // The upper bound keeps every deadline within what a clock can hold.
    let seconds =
        text.trim().trim_end_matches('s').parse().ok().filter(|s| (0.001..=1e9).contains(s));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("Use a number of seconds above 0, such as 10 or 0.5.")
}
