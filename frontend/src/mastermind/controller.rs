use leptos::{prelude::*, task::spawn_local};
use shared::{
    mastermind::Mode,
    worker::{Answer, Question},
};

use super::state::{Scores, Slow, State};
use crate::{
    browser::{self, engine, socket::Socket},
    profile::Profile,
};

/// Owns the game's state, and keeps the socket, the sounds and the background work in step with it.
#[derive(Clone, Copy)]
pub(crate) struct Mastermind {
    state: RwSignal<State>,
    pub(super) profile: Profile,
}

impl Mastermind {
    pub(crate) fn new(profile: Profile) -> Self {
        Self { state: RwSignal::new(State::new(profile.name())), profile }
    }

    pub(super) fn read(self) -> impl std::ops::Deref<Target = State> {
        self.state.read()
    }

    pub(super) fn change(self, change: impl FnOnce(&mut State)) {
        let mut state = self.state.write();
        state.name = self.profile.name();
        change(&mut state);
        self.follow_up(&mut state);
    }

    pub(super) fn ask_for_hint(self) {
        self.change(|state| {
            state.hint = Slow::Pending;
            let (board, rows) = (state.board(), state.rows().to_vec());
            self.consult(state, Question::Advice { board, rows }, |state| state.rows().len());
        });
    }

    fn follow_up(self, state: &mut State) {
        if !state.wants_socket() {
            state.socket = None;
        } else if state.socket.is_none() {
            state.socket = Some(Socket::open("/ws/mastermind", move |news| {
                self.change(|state| state.hear(news))
            }));
        }
        if let Some(sound) = state.sound.take() {
            self.profile.play(sound);
        }
        if state.game.is_some() && matches!(state.scores, Slow::NotAsked) {
            state.scores = Slow::Pending;
            spawn_local(self.fetch_scores(state.choice.mode));
        }
        if let Some((earlier, &[row, ..])) = state.rows().split_at_checked(state.reviews.len())
            && matches!(state.next_review, Slow::NotAsked)
        {
            let question = Question::Review { board: state.board(), earlier: earlier.into(), row };
            state.next_review = Slow::Pending;
            self.consult(state, question, |state| state.reviews.len());
        }
    }

    async fn fetch_scores(self, mode: Mode) {
        let day = self.state.read_untracked().game.as_ref().and_then(|game| game.day);
        let scores = match day {
            Some(day) => {
                browser::fetch(&format!("/api/daily?day={}", day.0)).await.map(Scores::Daily)
            }
            None if mode.is_ranked() => {
                browser::fetch(&format!("/api/leaderboard?mode={}", mode.id()))
                    .await
                    .map(Scores::Ranked)
            }
            None => return,
        };
        self.change(|state| {
            if state.choice.mode == mode {
                if let Some(Scores::Ranked(board)) = &scores {
                    state.record = board.record;
                }
                state.scores = scores.map_or(Slow::Failed, Slow::Ready);
            }
        });
    }

    /// The answer is dropped if `progress` has moved on by then, or the game is another.
    fn consult(self, state: &State, question: Question, progress: fn(&State) -> usize) {
        let position = move |state: &State| Some((state.game.as_ref()?.token, progress(state)));
        let (asked_at, for_hint) = (position(state), matches!(question, Question::Advice { .. }));
        spawn_local(async move {
            let answer = engine::ask(question).await;
            self.change(|state| match answer {
                _ if position(state) != asked_at => {}
                Some(Answer::Advice(advice)) => state.hint = Slow::Ready(advice),
                Some(Answer::Review(review)) => {
                    state.reviews.push(review);
                    state.next_review = Slow::NotAsked;
                }
                _ if for_hint => state.hint = Slow::Failed,
                _ => state.next_review = Slow::Failed,
            });
        });
    }
}
