//! The routes that answer with JSON or a status.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Query, State},
    http::StatusCode,
};
use serde::Deserialize;
use shared::{
    ErrorCode, Refusal,
    mastermind::{
        Mode,
        message::{DailyResults, Day, Leaderboard},
    },
};

use super::app::App;

type Answer<T> = Result<Json<T>, (StatusCode, Json<Refusal>)>;

#[derive(Deserialize)]
pub(super) struct WhichBoard {
    mode: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct WhichDay {
    day: Option<Day>,
}

pub(super) async fn leaderboard(
    State(app): State<Arc<App>>,
    Query(query): Query<WhichBoard>,
) -> Answer<Leaderboard> {
    let mode = query.mode.map_or(Some(Mode::Classic), |id| Mode::from_id(&id));
    let Some(mode) = mode.filter(|mode| mode.is_ranked()) else {
        let refusal = Refusal::new(
            ErrorCode::BadBoard,
            "Only mode=classic and mode=super have a leaderboard.",
        );
        return Err((StatusCode::BAD_REQUEST, Json(refusal)));
    };
    answer(app.mastermind.leaderboard(mode).await)
}

pub(super) async fn daily(
    State(app): State<Arc<App>>,
    Query(query): Query<WhichDay>,
) -> Answer<DailyResults> {
    answer(app.mastermind.daily_results(query.day).await)
}

pub(super) async fn health(
    State(app): State<Arc<App>>,
) -> Result<&'static str, (StatusCode, Json<Refusal>)> {
    answer(app.store.check().await).map(|_| "ok\n")
}

fn answer<T>(result: Result<T, Refusal>) -> Answer<T> {
    result.map(Json).map_err(|refusal| (StatusCode::SERVICE_UNAVAILABLE, Json(refusal)))
}
