//! Which handler answers which path.

use std::sync::Arc;

use axum::{
    Router,
    extract::{Request, State, WebSocketUpgrade},
    http::{HeaderValue, header},
    middleware::{self, Next},
    response::Response,
    routing::get,
};

use super::{access, api, app::App, assets};
use crate::{mastermind, proxy, rooms};

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self'; connect-src 'self'; worker-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

pub(super) fn router(app: Arc<App>) -> Router {
    Router::new()
        .route(
            "/ws/mastermind",
            get(async |State(app): State<Arc<App>>, client, ws: WebSocketUpgrade| {
                app.sockets.upgrade(ws, client, &app.mastermind, mastermind::serve)
            }),
        )
        .route(
            "/ws/battleship",
            get(async |State(app): State<Arc<App>>, client, ws: WebSocketUpgrade| {
                app.sockets.upgrade(ws, client, &app.proxy, proxy::serve)
            }),
        )
        .route(
            "/ws/room",
            get(async |State(app): State<Arc<App>>, client, ws: WebSocketUpgrade| {
                app.sockets.upgrade(ws, client, &app.rooms, rooms::serve)
            }),
        )
        .route("/api/rooms/{room}", get(api::room))
        .route("/api/rooms/{room}/results.csv", get(api::results))
        .route("/api/leaderboard", get(api::leaderboard))
        .route("/api/daily", get(api::daily))
        .fallback(get(assets::serve))
        .layer(middleware::from_fn_with_state(app.clone(), access::check_host))
        // A monitor may call by any name.
        .route("/healthz", get(api::health))
        .layer(middleware::from_fn(common_headers))
        .with_state(app)
}

async fn common_headers(request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
