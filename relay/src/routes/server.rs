//! The accept loop. `axum::serve` has no limit on connections and no timeout for slow headers.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::Router;
use hyper::{Request, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use shared::Refusal;
use tokio::net::{TcpListener, TcpStream};
use tower_service::Service;

use super::{access::Remote, app::App, router::router};
use crate::network;

/// Other apps on the same host name may have left large cookies.
const MAX_HEADER_BYTES: usize = 32 * 1024;
/// An HTTP connection's whole life, so that a client that stops reading does not keep it for ever.
const MAX_AGE: Duration = Duration::from_secs(300);

/// Serves until it is dropped.
pub(crate) async fn serve(app: Arc<App>, listener: TcpListener) {
    let (router, connections) = (router(app.clone()), app.options.limits.connections());
    loop {
        let (stream, ip) = network::accept(&listener).await;
        match connections.take((!app.options.trusts(ip)).then(|| ip.into())) {
            Ok(permit) => {
                let connection =
                    converse(stream, ip, router.clone(), app.options.limits.header_timeout);
                tokio::spawn(async move {
                    let _ = tokio::time::timeout(MAX_AGE, connection).await;
                    drop(permit);
                });
            }
            Err(refusal) => refuse(stream, &refusal),
        }
    }
}

/// Ends at an upgrade: the WebSocket lives on in a task of its own.
async fn converse(stream: TcpStream, ip: IpAddr, router: Router, header_timeout: Duration) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(Remote(ip));
        router.clone().call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(header_timeout)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    if let Err(error) = connection.with_upgrades().await {
        tracing::debug!(%ip, "connection ended: {error}");
    }
}

fn refuse(stream: TcpStream, refusal: &Refusal) {
    let body = format!("{refusal}\n");
    let head = "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Type: text/plain";
    let response = format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    network::turn_away(stream, &response);
}
