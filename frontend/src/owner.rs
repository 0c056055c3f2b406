//! The address that the relay prints for whoever started it.

use gloo_net::http::Request;
use leptos::{prelude::*, task::spawn_local};
use shared::Route;

use crate::{browser, language::t};

#[derive(Clone, Copy)]
pub(crate) enum Problem {
    NoAnswer,
    WrongSecret,
}

impl Problem {
    pub(crate) fn words(self) -> String {
        match self {
            Self::NoAnswer => t!("owner-no-answer"),
            Self::WrongSecret => t!("owner-wrong-secret"),
        }
    }
}

/// Trades the secret in the owner's address for a cookie. `problem` is shown until the next page.
pub(crate) fn follow(route: &Route, problem: RwSignal<Option<Problem>>) {
    match route.clone() {
        Route::Owner(secret) => {
            spawn_local(async move { problem.set(sign_in(&secret).await.err()) })
        }
        Route::Home => {}
        _ => problem.set(None),
    }
}

async fn sign_in(secret: &str) -> Result<(), Problem> {
    let request =
        Request::post(&browser::url("/api/owner")).body(secret).map_err(|_| Problem::NoAnswer)?;
    match request.send().await.map(|response| response.status()) {
        Ok(200..300) => Ok(()),
        Ok(403) => Err(Problem::WrongSecret),
        _ => Err(Problem::NoAnswer),
    }
}
