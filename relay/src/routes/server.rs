//! The accept loop. `axum::serve` has no limit on connections and no timeout for slow headers.

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::Router;
use hyper::{Request, Uri, body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use shared::Refusal;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::io::InspectReader;
use tower_service::Service;

use super::{
    access::Remote,
    app::App,
    router::{MAX_HEADER_BYTES, router},
};
use crate::{metrics::count_refusal, network, network::ByteCounter};

/// An HTTP connection's whole life, so that a client that stops reading does not keep it for ever.
const MAX_AGE: Duration = Duration::from_secs(300);

/// Serves until it is dropped.
pub(crate) async fn serve(app: Arc<App>, listener: TcpListener) {
    let (router, connections) = (router(app.clone()), app.options.limits.connections());
    loop {
        let (stream, ip) = network::accept(&listener).await;
        match connections.take((!app.options.trusts(ip)).then(|| ip.into())) {
            Ok(permit) => {
                let connection = converse(stream, ip, router.clone(), app.clone());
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
async fn converse(stream: TcpStream, ip: IpAddr, router: Router, app: Arc<App>) {
    let _ = stream.set_nodelay(true);
    let (counter, header_timeout) = (ByteCounter::default(), app.options.limits.header_timeout);
    let remote = Remote(ip, counter.clone());
    let stream = InspectReader::new(stream, move |bytes| counter.add(bytes.len()));
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(remote.clone());
        if let Some(uri) = within(app.options.path(), request.uri()) {
            *request.uri_mut() = uri;
        }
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

/// Without the site's `path`, which a proxy in front may or may not have taken off.
fn within(path: &str, uri: &Uri) -> Option<Uri> {
    let rest = uri.path_and_query().filter(|_| !path.is_empty())?.as_str().strip_prefix(path)?;
    let is_whole = rest.is_empty() || rest.starts_with(['/', '?']);
    format!("/{}", rest.strip_prefix('/').unwrap_or(rest)).parse().ok().filter(|_| is_whole)
}

fn refuse(stream: TcpStream, refusal: &Refusal) {
    count_refusal(refusal);
    let body = format!("{refusal}\n");
    let head = "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Type: text/plain";
    let response = format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    network::turn_away(stream, &response);
}
