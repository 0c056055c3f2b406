//! Somebody's homework: a whole Battleship program, with habits, that shares no code with ours.

use tokio::io::AsyncReadExt;

use super::{Peer, soon};

/// Clear of the edges, so that it lies on the grid from either base.
pub(crate) const FLEET: [(i32, i32); 6] = [(3, 7), (4, 7), (5, 7), (6, 7), (1, 1), (1, 2)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Framing {
    /// What goes before and after each message.
    Lines(&'static str, &'static str),
    /// A line, a byte at a time.
    Dribble,
    Raw,
    JavaUtf,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Defeat {
    AfterHit,
    /// It sends and understands `-1,-1` only as an answer.
    InsteadOfHit,
    Never,
    /// After its first hit.
    Early,
    /// It takes our `-1,-1` for a shot, and plays on.
    Ignored,
}

#[derive(Clone, Debug)]
pub(crate) struct Student {
    pub(crate) name: &'static [u8],
    pub(crate) framing: Framing,
    /// With `x` and `y` for the numbers.
    pub(crate) shot: &'static str,
    /// For a miss and for a hit.
    pub(crate) answers: [&'static str; 2],
    pub(crate) base: i32,
    pub(crate) early_name: bool,
    pub(crate) listener_first: bool,
    pub(crate) hit_again: bool,
    pub(crate) defeat: Defeat,
    /// Sent after its name, and after the end.
    pub(crate) chatter: [&'static str; 2],
    /// Before it works through the grid row by row.
    pub(crate) opening: &'static [(i32, i32)],
    pub(crate) fleet: &'static [(i32, i32)],
}

impl Student {
    pub(crate) const PERFECT: Self = Self {
        name: b"Bob",
        framing: Framing::Lines("", "\n"),
        shot: "x,y",
        answers: ["0", "1"],
        base: 0,
        early_name: false,
        listener_first: false,
        hit_again: false,
        defeat: Defeat::AfterHit,
        chatter: ["", ""],
        opening: &[],
        fleet: &FLEET,
    };

    /// Whether it won, or `None` if the connection ended first.
    pub(crate) async fn play(&self, peer: &mut Peer, listens: bool) -> Option<bool> {
        let speaks_first = !listens || self.early_name;
        if speaks_first {
            self.send(peer, self.name).await;
        }
        self.read(peer, 3).await?;
        if !speaks_first {
            self.send(peer, self.name).await;
        }
        peer.send(self.chatter[0]).await;
        let won = self.take_turns(peer, listens == self.listener_first).await;
        peer.send(self.chatter[1]).await;
        won
    }

    async fn take_turns(&self, peer: &mut Peer, mut ours: bool) -> Option<bool> {
        let mut targets = self.opening.iter().copied().chain((0..100).map(|n| (n % 10, n / 10)));
        let mut afloat = self.fleet.to_vec();
        loop {
            let hit = if ours {
                let (x, y) = targets.next().unwrap_or_default();
                let shot = self
                    .shot
                    .replace('x', &(x + self.base).to_string())
                    .replace('y', &(y + self.base).to_string());
                self.send(peer, shot.as_bytes()).await;
                match self.read(peer, 1).await?.as_str() {
                    "-1,-1" if self.defeat == Defeat::Ignored => continue,
                    "-1,-1" => return Some(true),
                    answer => answer.parse::<u8>().unwrap() == 1,
                }
            } else {
                let shot = self.read(peer, 3).await?;
                if shot == "-1,-1" && !matches!(self.defeat, Defeat::InsteadOfHit | Defeat::Ignored)
                {
                    return Some(true);
                }
                let (x, y) = shot.split_once(',').unwrap();
                let cell =
                    (x.parse::<i32>().unwrap() - self.base, y.parse::<i32>().unwrap() - self.base);
                afloat.retain(|&own| own != cell);
                let hit = self.fleet.contains(&cell);
                let sunk = hit && (afloat.is_empty() || self.defeat == Defeat::Early);
                if !(sunk && self.defeat == Defeat::InsteadOfHit) {
                    self.send(peer, self.answers[usize::from(hit)].as_bytes()).await;
                }
                if sunk {
                    if self.defeat != Defeat::Never {
                        self.send(peer, b"-1,-1").await;
                    }
                    return Some(false);
                }
                hit
            };
            ours ^= !(hit && self.hit_again);
        }
    }

    async fn send(&self, peer: &mut Peer, text: &[u8]) {
        match self.framing {
            Framing::Lines(before, after) => {
                peer.send([before.as_bytes(), text, after.as_bytes()].concat()).await
            }
            Framing::Raw => peer.send(text).await,
            Framing::JavaUtf => peer.send([&[0, text.len() as u8], text].concat()).await,
            Framing::Dribble => {
                for byte in text.iter().chain(b"\n") {
                    peer.send([*byte]).await;
                    tokio::task::yield_now().await;
                }
            }
        }
    }

    /// With no terminator, it reads the `length` that is due, so that no timing can confuse it.
    async fn read(&self, peer: &mut Peer, mut length: usize) -> Option<String> {
        let mut byte = async || soon("a byte", peer.0.read_u8()).await.ok().map(char::from);
        if self.framing == Framing::JavaUtf {
            length = 256 * byte().await? as usize + byte().await? as usize;
        }
        let counted = matches!(self.framing, Framing::Raw | Framing::JavaUtf);
        let mut text = String::new();
        while !counted || text.len() < if text.starts_with('-') { 5 } else { length } {
            match byte().await? {
                '\n' if !counted => break,
                // A connector's name went out as a line, before any habit could show.
                '\n' => {}
                other => text.push(other),
            }
        }
        Some(text)
    }
}
