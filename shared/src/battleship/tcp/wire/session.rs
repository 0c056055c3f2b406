use std::{collections::VecDeque, time::Duration};

use super::{
    MAX_SHOWN,
    framer::{Ending, Frame, Framer},
    habit::{Habit, Noted},
    judge,
    text::{self, Message},
};
use crate::{
    Name,
    battleship::{
        Defeat, Due, Event, Fix, Framing, Illegal, Log, Move, Note, Outcome, Role, Rule, Settings,
        Side, Turns,
    },
};

/// Room for a typist's slips, but not for a program that chatters on.
const MAX_UNREADABLE: u8 = 20;
/// A full game is 402 entries; the rest is room for blank lines and strays.
const MAX_ENTRIES: u16 = 1000;
/// A full game padded to 8 KiB a message.
const MAX_RECEIVED: usize = 2 << 20;

/// One game against a TCP peer, with no socket and no clock.
///
/// The caller tells it the time with [`at`](Self::at) before each event, and after each writes
/// what [`take_output`](Self::take_output) gives, [`spacing`](Self::spacing) apart. It reads from
/// the peer only while [`wants_input`](Self::wants_input), and reports a [`silence`](Self::silence)
/// once that has lasted for [`patience`](Self::patience).
///
/// The session sends our name and our `-1,-1` by itself. It has no fleet, so shots and answers
/// come through [`play`](Self::play).
#[derive(Debug)]
pub struct Session {
    log: Log,
    name: Name,
    millis: u32,
    framer: Framer,
    /// Bytes that came behind a shot, and wait for its answer to be logged first.
    inbox: VecDeque<u8>,
    outbox: VecDeque<Vec<u8>>,
    last_framing: Option<Framing>,
    noted: Noted,
    /// The start of a name that a silence may have cut short.
    name_so_far: Vec<u8>,
    /// A shot out of turn, which another turn order would make legal.
    held: Option<Message>,
    received: usize,
    shown_before_a_move: usize,
    unreadable: u8,
    shots_after_defeat: u8,
    conceded: bool,
    stopped: bool,
    abandoned: bool,
}

impl Session {
    /// Many peers send lines, but take one read for one message. A player who leaves this long
    /// between an answer and a shot, as any person does, suits them too.
    pub const BREATH: Duration = Duration::from_millis(15);

    pub fn new(role: Role, name: Name, settings: Settings) -> Self {
        Self {
            log: Log::new(role, settings),
            name,
            millis: 0,
            framer: Framer::new(settings.framing),
            inbox: VecDeque::new(),
            outbox: VecDeque::new(),
            last_framing: None,
            noted: Noted::default(),
            name_so_far: Vec::new(),
            held: None,
            received: 0,
            shown_before_a_move: 0,
            unreadable: 0,
            shots_after_defeat: 0,
            conceded: false,
            stopped: false,
            abandoned: false,
        }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    fn turns(&self) -> &Turns {
        self.log.turns()
    }

    /// Sets the time since the connection was made.
    pub fn at(&mut self, millis: u32) -> &mut Self {
        self.millis = millis;
        self
    }

    /// Sends a connector's name. A short wait before this lets a listener that speaks first show
    /// its framing.
    pub fn greet(&mut self) {
        if self.turns().due() != Due::Name(Side::Us) || self.framer.is_foreign() {
            return;
        }
        if self.turns().role() == Role::Connector && self.framer.has_heard() {
            let text = "Sent its name without waiting for the connector's.";
            self.record(Side::Them, Event::Ignored, &[], vec![Note::fault(Rule::NameOrder, text)]);
        }
        let name = self.name.clone();
        self.send(Event::Name(name.clone()), name.as_str());
    }

    pub fn wants_input(&self) -> bool {
        !self.stopped && self.turns().due() != Due::Answer(Side::Us)
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        self.inbox.extend(bytes);
        self.advance();
    }

    pub fn patience(&self) -> Option<Duration> {
        self.framer.patience().filter(|_| self.wants_input())
    }

    pub fn silence(&mut self) {
        if self.wants_input()
            && let Some(frame) = self.framer.silence(self.turns().due())
        {
            self.on_frame(&frame);
            self.advance();
        }
    }

    /// The peer closed the connection.
    pub fn hang_up(&mut self) {
        if let Some(frame) = self.framer.flush().filter(|_| self.wants_input()) {
            self.on_frame(&frame);
        }
        self.stop(&[], judge::hung_up(self.turns()));
    }

    /// We wait no longer for the peer.
    pub fn give_up(&mut self) {
        let pending = self.framer.flush().map(|frame| frame.bytes).unwrap_or_default();
        self.stop(&pending, judge::silent(self.turns()));
    }

    /// Our player has gone for good: resigns, and meets a further shot with `-1,-1`.
    pub fn abandon(&mut self) {
        self.abandoned = true;
        // Refused only when the game is already decided.
        let _ = self.play(Move::Resign);
        self.advance();
    }

    pub fn play(&mut self, play: Move) -> Result<(), Illegal> {
        let event = self.log.event_for(Side::Us, play)?;
        let (due, settings) = (self.turns().due(), self.turns().settings());
        let last_hit = self.turns().hit_would_sink() && self.turns().outcome().is_none();
        match (&event, due) {
            (_, Due::Nothing) => return Err(Illegal::Over),
            (Event::Shot(_), Due::Shot(Side::Us)) if self.held.is_some() => {
                self.stop(&[], vec![judge::other_turn_order(self.turns())]);
            }
            (&Event::Shot(at), Due::Shot(Side::Us)) => {
                self.send(event, &Message::Shot(at.shifted(settings.base.offset())).text());
            }
            (Event::Answer(true), Due::Answer(Side::Us))
                if last_hit && settings.defeat == Defeat::InsteadOfHit =>
            {
                self.concede();
            }
            (&Event::Answer(hit), Due::Answer(Side::Us)) => {
                self.send(event, &Message::Answer(hit).text())
            }
            (Event::Shot(_) | Event::Answer(_), _) => return Err(Illegal::OutOfTurn),
            _ if self.log.last() >= MAX_ENTRIES => return Err(Illegal::Over),
            _ => self.log.record(self.millis, Side::Us, event, &[], Vec::new())?,
        }
        if self.turns().due() == Due::Shot(Side::Them)
            && let Some(shot) = self.held.take()
        {
            self.on_message(shot, &[], Vec::new());
        }
        self.advance();
        Ok(())
    }

    /// The bytes of our next message.
    pub fn take_output(&mut self) -> Option<Vec<u8>> {
        self.outbox.pop_front()
    }

    pub fn has_output(&self) -> bool {
        !self.outbox.is_empty()
    }

    pub fn spacing(&self) -> Duration {
        self.framer.spacing().max(if self.conceded { Self::BREATH } else { Duration::ZERO })
    }

    /// Nothing more will be read, and the connection can close once the output is written.
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    /// Sends what is ours to send, and reads on until a move of our player's is needed.
    fn advance(&mut self) {
        loop {
            let due = self.turns().due();
            if due == Due::Defeat(Side::Us) || (self.abandoned && due == Due::Answer(Side::Us)) {
                self.concede();
            }
            if !self.wants_input() {
                return;
            }
            if self.received > MAX_RECEIVED || self.log.last() >= MAX_ENTRIES {
                return self
                    .stop(&[], vec![Note::fault(Rule::Turns, "Sent far more than a game needs.")]);
            }
            let Some(frame) = self.next_frame() else { return };
            self.on_frame(&frame);
        }
    }

    fn next_frame(&mut self) -> Option<Frame> {
        while self.received <= MAX_RECEIVED {
            let byte = self.inbox.pop_front()?;
            self.received += 1;
            if let Some(frame) = self.framer.push(byte) {
                return Some(frame);
            }
        }
        Some(Frame { bytes: Vec::new(), ending: Ending::Foreign("an endless stream") })
    }

    fn on_frame(&mut self, frame: &Frame) {
        let mut habits = text::habits(frame.text());
        match frame.ending {
            Ending::Foreign(kind) => {
                return self.stop(&frame.bytes, vec![judge::foreign(self.turns(), kind)]);
            }
            Ending::Line => {}
            Ending::Length => habits.push(Habit::JavaUtf),
            Ending::Silence => habits.push(Habit::Unterminated),
            Ending::LateLine => habits.push(Habit::LateLineFeed),
        }
        let due = self.turns().due();
        let may_be_joined = match frame.ending {
            Ending::Silence => {
                due != Due::Name(Side::Them) || self.turns().role() == Role::Connector
            }
            // A peer may end its shots, which someone typed, but not its answers.
            Ending::Line | Ending::LateLine => {
                due == Due::Answer(Side::Them) && self.turns().settings().framing != Framing::Lines
            }
            _ => false,
        };
        match text::joint(&frame.bytes, due).filter(|_| may_be_joined) {
            Some(at) => {
                let (first, second) = frame.bytes.split_at(at);
                self.on_part(&Frame { bytes: first.into(), ending: Ending::Silence }, habits);
                self.on_part(&Frame { bytes: second.into(), ..*frame }, vec![Habit::Unterminated]);
            }
            None => self.on_part(frame, habits),
        }
    }

    fn on_part(&mut self, frame: &Frame, mut habits: Vec<Habit>) {
        if frame.ending == Ending::LateLine {
            self.end_our_line();
        }
        let name_so_far = std::mem::take(&mut self.name_so_far);
        if self.turns().name(Side::Them).is_none() {
            self.on_name(frame, frame.text(), habits);
        } else if text::is_blank(frame.text()) {
            habits.extend((frame.ending == Ending::Line).then_some(Habit::BlankLine));
            let notes = self.noted.first(&habits);
            self.record(Side::Them, Event::Ignored, &frame.bytes, notes);
        } else if let Some((message, fault)) = text::message(frame.text(), &mut habits) {
            let mut notes = self.noted.first(&habits);
            notes.extend(fault);
            self.on_message(message, &frame.bytes, notes);
        } else if !name_so_far.is_empty() && self.turns().shots().is_empty() {
            self.on_name(frame, &[&name_so_far, frame.text()].concat(), habits);
        } else {
            self.record(
                Side::Them,
                Event::Ignored,
                &frame.bytes,
                vec![judge::unreadable(self.turns())],
            );
            self.unreadable += 1;
            if self.unreadable >= MAX_UNREADABLE {
                self.stop(
                    &[],
                    vec![Note::remark("The peer sent too many lines that cannot be read.")],
                );
            }
        }
    }

    fn on_name(&mut self, frame: &Frame, name: &[u8], mut habits: Vec<Habit>) {
        if self.turns().role() == Role::Connector {
            self.greet();
        }
        let java = frame.ending == Ending::Length;
        if java != (self.last_framing.unwrap_or(self.framer.outgoing()) == Framing::JavaUtf) {
            let (text, framing) = if java {
                ("The peer uses Java's writeUTF, and cannot read our text.", Framing::JavaUtf)
            } else {
                ("The peer sends plain text, not Java's writeUTF.", Framing::Auto)
            };
            return self
                .stop(&frame.bytes, vec![Note::remark(text).suggesting(Fix::Framing(framing))]);
        }
        if frame.ending == Ending::Silence && name.len() < MAX_SHOWN {
            self.name_so_far = name.into();
        }
        let name = text::name(name, &mut habits);
        let notes = self.noted.first(&habits);
        self.record(Side::Them, Event::Name(name), &frame.bytes, notes);
        self.greet();
    }

    fn on_message(&mut self, message: Message, bytes: &[u8], mut notes: Vec<Note>) {
        let is_shot = matches!(message, Message::Shot(_));
        if is_shot && self.conceded {
            return self.on_shot_after_defeat(bytes);
        }
        if is_shot && self.turns().due() == Due::Shot(Side::Us) && self.turns().shots().is_empty() {
            let follow = Event::Setting(Fix::First(self.turns().role().other()));
            self.record(Side::Us, follow, &[], Vec::new());
        }
        let (event, verdict) = judge::message(&self.log, message);
        match event {
            Event::Ignored if verdict.iter().any(|note| note.fix.is_some()) => {
                self.held = Some(message)
            }
            Event::Shot(at)
                if at.cell().and_then(|cell| self.turns().waters(Side::Us).at(cell)).is_some() =>
            {
                notes.extend(self.noted.first(&[Habit::RepeatedShot]));
            }
            _ => {}
        }
        notes.extend(verdict);
        let answered = matches!(event, Event::Answer(_));
        if event == Event::End {
            return self.stop(bytes, notes);
        }
        self.record(Side::Them, event, bytes, notes);
        if answered && self.turns().outcome() == Some(Outcome::Undecided) {
            self.record(Side::Them, Event::End, &[], vec![judge::survived(self.turns())]);
        }
    }

    /// Some peers look for `-1,-1` only as an answer, so one more shot gets it again.
    fn on_shot_after_defeat(&mut self, bytes: &[u8]) {
        self.shots_after_defeat += 1;
        if self.shots_after_defeat == 1 {
            let note = Note::remark(
                "Shot on after our -1,-1. It looks for that only as an answer, or not at all.",
            );
            self.record(
                Side::Them,
                Event::Ignored,
                bytes,
                vec![note.suggesting(Fix::Defeat(Defeat::InsteadOfHit))],
            );
            self.concede();
        } else {
            let note =
                Note::fault(Rule::Stop, "Shot on after -1,-1 had come twice. That ends the game.");
            self.record(Side::Them, Event::Ignored, bytes, vec![note]);
            self.stopped = true;
        }
    }

    /// A peer that turns out to send lines is still waiting for the end of ours.
    fn end_our_line(&mut self) {
        if self.last_framing == Some(Framing::Raw) && self.framer.outgoing() == Framing::Lines {
            self.send(Event::Ignored, "");
        }
    }

    fn concede(&mut self) {
        self.conceded = true;
        self.send(Event::Defeat, &Message::Defeat.text());
    }

    fn send(&mut self, event: Event, text: &str) {
        let bytes = self.framer.frame(text);
        self.last_framing = Some(self.framer.outgoing());
        self.record(Side::Us, event, &bytes, Vec::new());
        self.outbox.push_back(bytes);
    }

    fn stop(&mut self, bytes: &[u8], notes: Vec<Note>) {
        if self.turns().due() != Due::Nothing {
            self.record(Side::Them, Event::End, bytes, notes);
        }
        self.stopped = true;
    }

    fn record(&mut self, from: Side, event: Event, mut bytes: &[u8], mut notes: Vec<Note>) {
        if from == Side::Them {
            let mut room = MAX_SHOWN;
            let is_move = matches!(event, Event::Shot(_) | Event::Answer(_) | Event::Defeat);
            if !is_move
                && !self
                    .turns()
                    .shots()
                    .iter()
                    .any(|shot| shot.by == Side::Them || shot.hit.is_some())
            {
                room -= self.shown_before_a_move;
                self.shown_before_a_move += bytes.len().min(room);
            }
            if bytes.len() > room {
                notes.push(Note::remark(format!(
                    "Only {room} of these {} bytes are shown.",
                    bytes.len()
                )));
                bytes = &bytes[..room];
            }
        }
        // The callers have checked what is due; were one wrong, dropping the entry is the safe way.
        let _ = self.log.record(self.millis, from, event, bytes, notes);
    }
}
