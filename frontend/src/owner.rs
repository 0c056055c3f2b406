//! The address that the relay prints for whoever started it.

use gloo_net::http::Request;
use leptos::{prelude::*, task::spawn_local};
use shared::Route;

use crate::browser;

/// Trades the secret in the owner's address for a cookie. `problem` is shown until the next page.
pub(crate) fn follow(route: &Route, problem: RwSignal<Option<&'static str>>) {
    match route.clone() {
        Route::Owner(secret) => {
            spawn_local(async move { problem.set(sign_in(&secret).await.err()) })
        }
        Route::Home => {}
        _ => problem.set(None),
    }
}

async fn sign_in(secret: &str) -> Result<(), &'static str> {
    let unreachable = "The relay did not answer. Start it, and open the address that it prints.";
    let request =
        Request::post(&browser::url("/api/owner")).body(secret).map_err(|_| unreachable)?;
    match request.send().await.map(|response| response.status()) {
        Ok(200..300) => Ok(()),
        Ok(403) => Err("The secret in that address is not this relay's. You can play, but to \
                        connect to a program on its machine, copy the whole address that it printed."),
        _ => Err(unreachable),
    }
}
