//! The Cargo profile of the relay, and the one that goes with it for the page.

pub(crate) fn is_release() -> bool {
    std::env::var("PROFILE").is_ok_and(|profile| profile == "release")
}

pub(crate) fn of_page() -> &'static str {
    if is_release() { "wasm-release" } else { "wasm-dev" }
}
