//! `relay serve`, from start to stop.

use std::{io, sync::Arc, time::Duration};

use anyhow::{Result, anyhow};
use tokio::time::{interval, timeout};

use super::say;
use crate::{app::App, mastermind::Store, network, options::Options, web};

const SEAT_SWEEP: Duration = Duration::from_millis(250);
const CLEAN_UP: Duration = Duration::from_secs(60);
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
    announce(&app);
    tracing::info!("games and scores are in {}", database.display());
    tokio::select! {
        () = stop => {}
        _ = tokio::spawn(web::serve(app.clone(), listener)) => {}
        () = sweep_seats(&app) => {}
        () = clean_up(&app) => {}
    }
    tracing::info!("stopping");
    app.stopping.cancel();
    app.sockets.close();
    let _ = timeout(STOP_WAIT, app.sockets.wait()).await;
    let _ = timeout(STOP_WAIT, app.store.close()).await;
    Ok(())
}

fn announce(app: &App) {
    say(format_args!("Pegboard is listening on http://{}", app.address));
    if let Some(url) = &app.options.public_url {
        say(format_args!("Players open {url}"));
    } else if app.address.ip().is_unspecified() {
        for ip in network::lan_addresses() {
            say(format_args!("Others on your network open http://{ip}:{}", app.address.port()));
        }
    }
}

async fn sweep_seats(app: &App) {
    let mut ticks = interval(SEAT_SWEEP);
    loop {
        ticks.tick().await;
        app.seats.sweep();
    }
}

async fn clean_up(app: &App) {
    let age = app.options.limits.game_expiry;
    let mut ticks = interval(CLEAN_UP.min(age));
    loop {
        ticks.tick().await;
        app.quotas.sweep();
        while let Ok(expired @ 1..) = app.store.expire(age).await {
            tracing::info!("{expired} abandoned games expired");
        }
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
