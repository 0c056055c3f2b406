use gloo_timers::future::TimeoutFuture;
use leptos::{ev, prelude::*, task::spawn_local};
use shared::{
    Token,
    battleship::{Move, Outcome, Side},
    worker::{Answer, Question},
};

use super::{
    game::{self, Game, Saved},
    state::{Line, State},
};
use crate::{
    browser::{engine, socket::Socket, sound::Sound, storage},
    profile::Profile,
};

/// Long enough to see one's own shot land before the computer's does.
const COMPUTER_PAUSE_MS: u32 = 450;
/// A program would have answered by then.
const STALL_MS: u32 = 3000;
/// After the relay has refused a message for coming too fast.
const RESEND_MS: u32 = 1000;

/// Owns the game's state, and keeps storage, the socket, the timers and the sounds in step with it.
#[derive(Clone, Copy)]
pub(crate) struct Battleship {
    state: RwSignal<State>,
    pub(super) profile: Profile,
}

/// What a change is compared with afterwards.
struct Before {
    progress: Option<Progress>,
    had_problem: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Progress {
    game: Token,
    answers: usize,
    outcome: Option<Outcome>,
}

impl Battleship {
    pub(crate) fn new(profile: Profile) -> Self {
        let this = Self { state: RwSignal::new(State::new(profile.name())), profile };
        // The relay settles which tab has any other game.
        window_event_listener(ev::storage, move |event| {
            let theirs =
                storage::saved_elsewhere::<Saved>(&event, game::KEY).and_then(|saved| saved.id());
            if this
                .state
                .read_untracked()
                .game()
                .is_some_and(|game| game.computer().is_some() && Some(game.id) == theirs)
            {
                this.change(|state| state.live.line = Line::Replaced);
            }
        });
        this
    }

    pub(crate) fn is_our_turn(self) -> bool {
        self.read().may_shoot()
    }

    /// Plays the computer, unless a game is under way.
    pub(crate) fn quick_game(self) {
        self.change(|state| {
            state.arrive(None, None);
            if state.game().is_none_or(Game::is_over) {
                state.play_computer();
            }
        });
    }

    pub(super) fn read(self) -> impl std::ops::Deref<Target = State> {
        self.state.read()
    }

    pub(super) fn change(self, change: impl FnOnce(&mut State)) {
        let mut state = self.state.write();
        let before = self.prepare(&mut state);
        change(&mut state);
        self.follow_up(&mut state, &before);
    }

    fn prepare(self, state: &mut State) -> Before {
        state.name = self.profile.name();
        Before { progress: progress(state), had_problem: state.problem.is_some() }
    }

    /// Runs before any message leaves, so the relay never knows more than storage does.
    fn follow_up(self, state: &mut State, before: &Before) {
        if state.live.line != Line::Replaced {
            state.saved.save();
        }
        if !state.wants_socket() {
            state.live.socket = None;
        } else if state.live.socket.is_none() {
            state.live.socket = Some(Socket::open("/ws/battleship", move |news| {
                self.change(|state| state.hear(news))
            }));
        }
        if state.problem.is_some() && !before.had_problem && state.live.seated {
            spawn_local(self.resend_soon());
        }
        let known = before.progress.map(|before| before.game);
        if state.game().is_some_and(|game| game.computer().is_some() && Some(game.id) != known) {
            engine::warm_up();
        }
        match state.game().filter(|_| state.awaits_opponent()) {
            Some(game) if state.live.waiting.is_none_or(|(after, _)| after != game.log.last()) => {
                spawn_local(self.wait(game.id, game.log.last(), question(game)));
                state.live.waiting = Some((game.log.last(), false));
            }
            Some(_) => {}
            None => state.live.waiting = None,
        }
        if let Some(sound) = before.progress.and_then(|before| sound(before, state)) {
            self.profile.play(sound);
        }
    }

    async fn resend_soon(self) {
        TimeoutFuture::new(RESEND_MS).await;
        self.change(|state| {
            if state.live.seated {
                (state.problem, state.live.revealed) = (None, false);
                state.resend();
            }
        });
    }

    /// Makes the computer's move, or notes that another opponent is slow with theirs.
    async fn wait(self, id: Token, after: u16, question: Option<Question>) {
        let is_computer = question.is_some();
        let pause = TimeoutFuture::new(if is_computer { COMPUTER_PAUSE_MS } else { STALL_MS });
        let answer = match question {
            Some(question) => engine::ask(question).await,
            None => None,
        };
        pause.await;
        self.change(|state| match answer {
            _ if state.saved.id() != Some(id) || state.live.waiting != Some((after, false)) => {}
            Some(Answer::Shot { cell }) => state.play_locally(Side::Them, Move::Shot(cell)),
            _ if is_computer => state.live.engine_failed = true,
            _ => state.live.waiting = Some((after, true)),
        });
    }
}

/// The computer is told only the answers to its own shots.
fn question(game: &Game) -> Option<Question> {
    let computer = game.computer()?;
    Some(Question::Shot {
        level: computer.level,
        seed: computer.seed,
        answers: game.turns().answers(Side::Them).collect(),
    })
}

fn progress(state: &State) -> Option<Progress> {
    let game = state.game()?;
    let answers = game.turns().shots().iter().filter(|shot| shot.hit.is_some()).count();
    Some(Progress { game: game.id, answers, outcome: game.turns().outcome() })
}

fn sound(before: Progress, state: &State) -> Option<Sound> {
    let now = progress(state).filter(|&now| now.game == before.game && now != before)?;
    Some(match now.outcome {
        Some(_) if before.outcome.is_some() => return None,
        Some(outcome) if outcome.loser()? == Side::Them => Sound::Won,
        Some(_) => Sound::Lost,
        None if state.turns()?.shots().last()?.hit? => Sound::Hit,
        None => Sound::Splash,
    })
}
