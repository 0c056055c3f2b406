//! `relay serve`, from start to stop.

use std::{io, sync::Arc, time::Duration};

use anyhow::{Result, anyhow};
use tokio::time::timeout;

use super::interrupt::stop_signal;
use crate::{
    network::{self, Site},
    output::say,
    routes::{self, App, Options},
    store::Store,
};

/// For telling the players, and again for closing the database.
const STOP_WAIT: Duration = Duration::from_millis(1500);

pub(super) async fn run(options: Options) -> Result<()> {
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!("cannot raise the limit on file descriptors: {error}");
    }
    let bind = options.bind();
    let listener = network::listen(bind).map_err(|e| {
        anyhow!("Cannot listen on {bind}: {e}. Choose another address with --bind.")
    })?;
    let database = options.database.path()?;
    let app = Arc::new(App::new(options, listener.local_addr()?, Store::open(&database)?));
    // Before the address is out, so that a signal from then on is a clean stop.
    let stop = stop_signal()?;
    announce(&app.site);
    tracing::info!("games and scores are in {}", database.display());
    tokio::select! {
        () = stop => {}
        _ = tokio::spawn(routes::serve(app.clone(), listener)) => {}
        () = app.maintain() => {}
    }
    tracing::info!("stopping");
    let _ = timeout(STOP_WAIT, app.sockets.stop()).await;
    let _ = timeout(STOP_WAIT, app.store.close()).await;
    Ok(())
}

fn announce(site: &Site) {
    say(format_args!("Pegboard is listening on http://{}", site.address));
    if let Some(url) = &site.public_url {
        say(format_args!("Players open {url}"));
    } else if site.address.ip().is_unspecified() {
        for ip in network::lan_addresses() {
            say(format_args!("Others on your network open http://{ip}:{}", site.address.port()));
        }
    }
}
