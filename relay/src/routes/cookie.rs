use std::time::Duration;

use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};

use crate::network::{Origin, Site};

/// The longest that browsers keep one.
const LIFE: Duration = Duration::from_secs(400 * 86_400);

/// A cookie for a `page`, which no script can read. A browser does not keep cookies apart by port. So
/// the relay's port ends its name, and it goes only with requests for one `path`.
pub(super) fn lasting_cookie(
    site: &Site,
    page: &Origin,
    (name, value): (&str, String),
    path: &str,
) -> CookieJar {
    let cookie = Cookie::build((format!("{name}{}", site.address.port()), value))
        .path(format!("{}{path}", site.own_root().path))
        .max_age(LIFE.try_into().unwrap_or_default())
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(page.is_secure());
    CookieJar::new().add(cookie)
}
