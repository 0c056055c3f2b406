//! The Cargo profile of the relay.

pub(crate) fn is_release() -> bool {
    std::env::var("PROFILE").is_ok_and(|profile| profile == "release")
}
