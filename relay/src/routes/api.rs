//! The routes that answer with JSON or a status.

use std::sync::Arc;

use axum::{
    Json,
    extract::{
        Path, Query, State,
        rejection::{PathRejection, QueryRejection},
    },
    http::StatusCode,
};
use serde::Deserialize;
use shared::{
    ErrorCode, Refusal,
    mastermind::{
        Mode,
        message::{DailyResults, Day, Leaderboard},
    },
    room::{Locator, message::ServerMessage},
};

use super::app::App;
use crate::network::Client;

type Answer<T> = Result<Json<T>, (StatusCode, Json<Refusal>)>;

#[derive(Deserialize)]
pub(super) struct WhichBoard {
    mode: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct WhichDay {
    day: Option<Day>,
}

#[derive(Deserialize)]
pub(super) struct WhichRound {
    round: Option<usize>,
}

pub(super) async fn room(
    State(app): State<Arc<App>>,
    client: Client,
    room: Result<Path<String>, PathRejection>,
    query: Result<Query<WhichRound>, QueryRejection>,
) -> Answer<ServerMessage> {
    answer(match (room, query) {
        (Ok(room), Ok(query)) => app
            .rooms
            .look(&room, query.round, &client)
            .await
            .map(|view| ServerMessage::View(view.into())),
        (Err(_), _) => Err(Locator::unknown()),
        (_, Err(_)) => {
            Err(Refusal::new(ErrorCode::BadMessage, "Give the round as a number from 0."))
        }
    })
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
        return answer(Err(refusal));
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
    result.map(Json).map_err(|refusal| {
        let status = match refusal.code() {
            ErrorCode::UnknownGame => StatusCode::NOT_FOUND,
            ErrorCode::Limit => StatusCode::TOO_MANY_REQUESTS,
            ErrorCode::Storage => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(refusal))
    })
}
