//! The person who started the relay, who alone may have it dial their machine or network. They are
//! known by a secret, since a request that came through a reverse proxy can look like any other.

use axum::{extract::Query, http::request::Parts};
use axum_extra::extract::cookie::{Cookie, CookieJar};
use constant_time_eq::constant_time_eq;
use serde::Deserialize;
use shared::{ErrorCode, Refusal, Route, Token};

use super::cookie::lasting_cookie;
use crate::network::{Origin, Site};

const COOKIE: &str = "pegboard-owner-";

pub(crate) struct Owner {
    secret: Token,
    site: Site,
}

#[derive(Deserialize)]
struct OwnerQuery {
    owner: String,
}

impl Owner {
    pub(super) fn new(secret: Token, site: Site) -> Self {
        Self { secret, site }
    }

    /// The address for them to open.
    pub(crate) fn link(&self) -> String {
        format!("{}{}", self.site.own_root(), Route::Owner(self.secret.to_string()))
    }

    /// Whether a request has the secret: in a cookie from a page, or in the query from a script.
    pub(super) fn sent(&self, request: &Parts) -> bool {
        let is_ours =
            |cookie: &Cookie<'_>| cookie.name().starts_with(COOKIE) && self.knows(cookie.value());
        CookieJar::from_headers(&request.headers).iter().any(is_ours)
            || Query::<OwnerQuery>::try_from_uri(&request.uri)
                .is_ok_and(|query| self.knows(&query.owner))
    }

    /// The cookie that a `page` gets for the secret.
    pub(super) fn cookie(&self, secret: &str, page: &Origin) -> Result<CookieJar, Refusal> {
        if !self.knows(secret) {
            let message =
                "That is not this relay's secret. Use the one that it printed as it started.";
            return Err(Refusal::new(ErrorCode::Forbidden, message));
        }
        Ok(lasting_cookie(&self.site, page, (COOKIE, self.secret.to_string()), "/ws/battleship"))
    }

    fn knows(&self, text: &str) -> bool {
        text.parse()
            .is_ok_and(|given: Token| constant_time_eq(given.as_bytes(), self.secret.as_bytes()))
    }
}
