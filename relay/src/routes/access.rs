//! Who is asking: the Host and Origin checks, and the address behind a proxy.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::{FromRequestParts, Request, State},
    http::{Extensions, HeaderMap, HeaderName, StatusCode, header, request::Parts},
    middleware::Next,
    response::Response,
};

use super::{app::App, options::Options};
use crate::network::{ByteCounter, Client, Origin};

const FORWARDED_FOR: &str = "x-forwarded-for";

type Rejection = (StatusCode, &'static str);

const BAD_HOST: Rejection = (
    StatusCode::FORBIDDEN,
    "This relay does not know that host name. Open it by its IP address, or start it with --public-url.\n",
);
const BAD_ORIGIN: Rejection = (
    StatusCode::FORBIDDEN,
    "This relay refuses pages of other origins. Start it with --allow-origin to let this one in.\n",
);

/// The other end of the TCP connection, which may be a proxy.
#[derive(Clone)]
pub(super) struct Remote(pub(super) IpAddr, pub(super) ByteCounter);

/// Stops DNS rebinding, where a stranger's name is pointed at a relay on a private network.
pub(super) async fn check_host(
    State(app): State<Arc<App>>,
    request: Request,
    next: Next,
) -> Result<Response, Rejection> {
    let host = origin_in(request.headers(), header::HOST).ok_or(BAD_HOST)?;
    let public = app.options.public_origin().is_some_and(|url| url.host() == host.host());
    if public || host.is_loopback() || host.ip().is_some() {
        Ok(next.run(request).await)
    } else {
        Err(BAD_HOST)
    }
}

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Rejection> {
        let (headers, options) = (&parts.headers, &app.options);
        let host = origin_in(headers, header::HOST).ok_or(BAD_HOST)?;
        let origin = if headers.contains_key(header::ORIGIN) {
            let named = |origin: &Origin| {
                options.allow_origin.iter().chain(options.public_origin()).any(|o| o == origin)
            };
            let allowed = |origin: &Origin| origin.same_authority(&host) || named(origin);
            origin_in(headers, header::ORIGIN).filter(allowed).ok_or(BAD_ORIGIN)?
        } else {
            host.clone()
        };
        let Remote(remote, bytes_read) = parts.extensions.get().cloned().ok_or(BAD_HOST)?;
        let is_owner = app.owner.sent(parts);
        Ok(Self { ip: behind_proxies(remote, headers, options), is_owner, origin, bytes_read })
    }
}

/// The client's, for a route that any origin may ask.
pub(super) fn address(
    extensions: &Extensions,
    headers: &HeaderMap,
    options: &Options,
) -> Option<IpAddr> {
    extensions.get().map(|&Remote(remote, _)| behind_proxies(remote, headers, options))
}

pub(super) fn origin_in(headers: &HeaderMap, name: HeaderName) -> Option<Origin> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// Walks back from the nearest hop, since a client can write anything at the far end of the list.
fn behind_proxies(remote: IpAddr, headers: &HeaderMap, options: &Options) -> IpAddr {
    let lines = headers.get_all(FORWARDED_FOR).into_iter();
    let mut hops =
        lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev().map(|hop| {
            let hop = str::from_utf8(hop).ok()?.trim();
            hop.parse().or_else(|_| hop.parse().map(|address: SocketAddr| address.ip())).ok()
        });
    let mut client = remote;
    while options.trusts(client)
        && let Some(Some(hop)) = hops.next()
    {
        client = hop.to_canonical();
    }
    client
}
