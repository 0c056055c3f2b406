//! The one TCP driver, for the proxy, the bot and `check`: a socket and a clock for a [`Session`].

use std::{
    future::{pending, poll_fn},
    pin::Pin,
    task::{Poll, ready},
    time::Duration,
};

use shared::{
    Name,
    battleship::{Due, Illegal, Log, Move, Outcome, Role, Session, Settings, Side},
};
use socket2::{SockRef, TcpKeepalive};
use tokio::{
    io::{AsyncRead, ReadBuf},
    net::TcpStream,
    time::{Instant, sleep_until},
};

/// How long a connector lets the listener speak first.
const GREETING_DELAY: Duration = Duration::from_millis(100);
/// How long a winner reads on for stray bytes, which would otherwise reset the connection.
const READ_ON: Duration = Duration::from_millis(300);
/// The least wait for a sunk peer's `-1,-1`. One that has been slow, as a typist is, gets longer.
const DEFEAT_WAIT: Duration = Duration::from_secs(2);
/// How long a loser stays for one more shot.
const LINGER: Duration = Duration::from_secs(60);
/// Finds a peer whose machine has vanished, without a limit on thinking.
const KEEPALIVE: Duration = Duration::from_secs(60);

pub(crate) struct Link {
    /// `None` once closed. The log outlives it.
    stream: Option<TcpStream>,
    session: Session,
    opened: Instant,
    heard: Instant,
    wrote: Instant,
    greeted: bool,
    /// What is due after how many shots, and since when.
    step: (Due, usize),
    since: Instant,
    defeat_wait: Duration,
    linger: Duration,
}

#[derive(Clone, Copy)]
enum Alarm {
    Write,
    Greet,
    Silence,
    GiveUp,
}

impl Link {
    pub(crate) fn new(stream: TcpStream, role: Role, name: Name, settings: Settings) -> Self {
        let _ = stream.set_nodelay(true);
        let _ = SockRef::from(&stream).set_tcp_keepalive(&TcpKeepalive::new().with_time(KEEPALIVE));
        let (session, now) = (Session::new(role, name, settings), Instant::now());
        Self {
            stream: Some(stream),
            step: (session.log().turns().due(), 0),
            session,
            opened: now,
            heard: now,
            wrote: now,
            since: now,
            greeted: role == Role::Listener,
            defeat_wait: DEFEAT_WAIT,
            linger: LINGER,
        }
    }

    /// Sets the waits at the end of a game: for the peer's `-1,-1`, and after ours.
    pub(crate) fn set_waits(&mut self, defeat_wait: Duration, linger: Duration) {
        (self.defeat_wait, self.linger) = (defeat_wait, linger.min(LINGER));
    }

    pub(crate) fn log(&self) -> &Log {
        self.session.log()
    }

    /// When the message that is due now became due.
    pub(crate) fn since(&self) -> Instant {
        self.since
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.stream.is_none()
    }

    pub(crate) fn is_named(&self) -> bool {
        self.log().turns().name(Side::Them).is_some()
    }

    /// Nothing more is due and all is written, though the connection may linger.
    pub(crate) fn is_finished(&self) -> bool {
        self.step.0 == Due::Nothing && (self.is_closed() || !self.session.has_output())
    }

    pub(crate) fn play(&mut self, play: Move) -> Result<(), Illegal> {
        // Reading pauses while an answer is owed, and that pause is no silence of the peer's.
        self.heard = Instant::now();
        self.with(|session| session.play(play))
    }

    pub(crate) fn give_up(&mut self) {
        self.with(Session::give_up);
    }

    /// Resigns if need be, and stays only as long as it takes to tell the peer.
    pub(crate) async fn abandon(&mut self) {
        if self.is_named() {
            self.with(Session::abandon);
            let _ = tokio::time::timeout(self.linger, self.finish()).await;
        }
    }

    /// Runs until the connection is closed.
    pub(crate) async fn finish(&mut self) {
        while !self.is_closed() {
            self.advance().await;
        }
    }

    /// Does the next thing that there is to do, which may add to the log. It can be dropped at any
    /// time, and never ends once the connection is closed.
    pub(crate) async fn advance(&mut self) {
        let alarm = self.alarm();
        let Some(stream) = &mut self.stream else { return pending().await };
        if self.session.has_output() && self.wrote + self.session.spacing() <= Instant::now() {
            // A game's bytes never fill a send buffer, and a dead peer shows on the reading side.
            let _ = stream.writable().await;
            let _ = stream.try_write(&self.session.take_output().unwrap_or_default());
            self.wrote = Instant::now();
            return self.with(|_| ());
        }
        let (session, opened) = (&mut self.session, self.opened);
        // The buffer lives for one poll, not in the future of every open game.
        let read = poll_fn(|cx| {
            if !session.wants_input() {
                return Poll::Pending;
            }
            let mut bytes = [0; 1024];
            let mut buffer = ReadBuf::new(&mut bytes);
            let _ = ready!(Pin::new(&mut *stream).poll_read(cx, &mut buffer));
            match buffer.filled() {
                [] => session.at(millis(opened)).hang_up(),
                bytes => session.at(millis(opened)).receive(bytes),
            }
            Poll::Ready(())
        });
        let ring = async {
            let Some((at, alarm)) = alarm else { return pending().await };
            sleep_until(at).await;
            alarm
        };
        let rung = tokio::select! {
            biased;
            () = read => None,
            alarm = ring => Some(alarm),
        };
        match rung {
            None => self.heard = Instant::now(),
            Some(Alarm::Greet) => self.greeted = true,
            Some(_) => {}
        }
        self.with(|session| match rung {
            None | Some(Alarm::Write) => {}
            Some(Alarm::Greet) => session.greet(),
            Some(Alarm::Silence) => session.silence(),
            Some(Alarm::GiveUp) => session.give_up(),
        });
    }

    fn alarm(&self) -> Option<(Instant, Alarm)> {
        let lost = self.log().turns().outcome().and_then(Outcome::loser) == Some(Side::Us);
        let farewell = match self.step.0 {
            _ if self.session.is_stopped() => None,
            Due::Defeat(Side::Them) => Some(self.defeat_wait),
            Due::Nothing => Some(if lost { self.linger } else { READ_ON }),
            _ => None,
        };
        let alarms = [
            self.session.has_output().then(|| (self.wrote + self.session.spacing(), Alarm::Write)),
            (!self.greeted).then(|| (self.opened + GREETING_DELAY, Alarm::Greet)),
            self.session.patience().map(|patience| (self.heard + patience, Alarm::Silence)),
            farewell.map(|wait| (self.since + wait, Alarm::GiveUp)),
        ];
        alarms.into_iter().flatten().min_by_key(|&(at, _)| at)
    }

    /// Tells the session the time, lets `act` change it, and takes note of where that left it.
    fn with<T>(&mut self, act: impl FnOnce(&mut Session) -> T) -> T {
        let result = act(self.session.at(millis(self.opened)));
        let turns = self.session.log().turns();
        let step = (turns.due(), turns.shots().len());
        if step != self.step {
            if self.step.0.side() == Some(Side::Them) {
                self.defeat_wait = self.defeat_wait.max((3 * self.since.elapsed()).min(LINGER));
            }
            (self.step, self.since) = (step, Instant::now());
        }
        if self.session.is_stopped() && !self.session.has_output() {
            self.stream = None;
        }
        result
    }
}

pub(super) fn millis(since: Instant) -> u32 {
    since.elapsed().as_millis().try_into().unwrap_or(u32::MAX)
}
