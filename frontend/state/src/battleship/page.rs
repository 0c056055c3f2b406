//! All that the Battleship page shows, as a value.

use shared::{
    Route,
    battleship::tcp::{Entry, Event, Log},
};

use super::{battle::Battle, intent::Intent, preferences::Habits, rules::Layout};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// Changes with the game, and with each of its matches.
    pub id: String,
    /// For the address bar, once it is known.
    pub address: Option<Route>,
    pub screen: Screen,
    /// What is in the way.
    pub alert: Option<Prompt>,
    /// What else there is to know, a sentence or two each.
    pub notes: Vec<String>,
    pub offers: Vec<Offer>,
    /// Brings the player's seat to another device.
    pub private_link: Option<String>,
    /// For spectators.
    pub public_link: Option<String>,
    /// The address led to this room, which is for another game.
    pub foreign_room: Option<shared::Token>,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a tab has one, and it is mostly the large one")]
pub enum Screen {
    /// Placing this fleet, and choosing whom to play.
    Setup(Layout),
    Placing(Placing),
    Lobby(Lobby),
    Battle(Battle),
}

/// The opponent is chosen, and only the fleet is left.
#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub title: String,
    pub fleet: Layout,
    pub asks_name: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lobby {
    pub headline: String,
    pub detail: String,
    /// Nothing more is going to happen here.
    pub is_over: bool,
    /// Where a program can call, the likeliest first.
    pub addresses: Vec<String>,
    pub invitation: Option<Invitation>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub link: String,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub text: String,
    pub offers: Vec<Offer>,
}

/// A button.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    /// Most players want this next.
    pub is_primary: bool,
    pub intent: Intent,
}

/// What has passed between the page and a program.
#[derive(Clone, Copy)]
pub struct Wire<'a> {
    pub log: &'a Log,
    pub habits: Habits,
    pub report: Option<&'a str>,
}

impl Wire<'_> {
    /// A shot is named by its cell as that is drawn, and by the wire's own numbers.
    pub fn meaning(&self, entry: &Entry) -> String {
        let Event::Shot(at) = entry.event else { return entry.event.to_string() };
        let drawn = at.cell().map_or(at, |cell| self.habits.turned(cell).into());
        format!("shot at {drawn} ({})", self.log.turns().wire(at))
    }

    /// The log and the report, for a file.
    pub fn text(&self) -> String {
        let line = |entry: &Entry| entry.line_with(&self.meaning(entry)) + "\n";
        let report = self.report.map(|report| format!("\n{report}\n"));
        self.log.entries().iter().map(line).chain(report).collect()
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self::Lobby(Lobby::default())
    }
}

impl Page {
    pub fn battle(&self) -> Option<&Battle> {
        if let Screen::Battle(battle) = &self.screen { Some(battle) } else { None }
    }

    /// The one that is being placed.
    pub fn fleet(&self) -> Option<&Layout> {
        match &self.screen {
            Screen::Setup(fleet) | Screen::Placing(Placing { fleet, .. }) => Some(fleet),
            Screen::Lobby(_) | Screen::Battle(_) => None,
        }
    }

    /// Whether the player can do this here. So each rule on what fits is written once, as a button.
    pub(super) fn allows(&self, intent: &Intent) -> bool {
        let prompted = self.alert.iter().flat_map(|prompt| &prompt.offers);
        match intent {
            Intent::Shoot(cells) => self.battle().is_some_and(|battle| battle.takes(cells)),
            Intent::Resign => self.battle().is_some_and(|battle| battle.may_resign),
            Intent::SetFleet(ships) => {
                self.fleet().is_some_and(|own| own.rules.check(ships).is_ok())
            }
            _ => self.offers.iter().chain(prompted).any(|offer| offer.intent == *intent),
        }
    }

    pub(super) fn offer(&mut self, label: &str, intent: Intent) {
        self.offers.push(Offer::plain(label, intent));
    }

    pub(super) fn suggest(&mut self, label: &str, intent: Intent) {
        self.offers.push(Offer::primary(label, intent));
    }
}

impl Lobby {
    pub(super) fn saying(headline: &str, detail: &str) -> Self {
        Self { headline: headline.into(), detail: detail.into(), ..Self::default() }
    }

    pub(super) fn reconnecting() -> Self {
        Self::saying(RECONNECTING, "The relay cannot be reached. The page keeps trying.")
    }
}

pub(super) const RECONNECTING: &str = "Reconnecting…";

impl Prompt {
    pub(super) fn saying(text: impl ToString) -> Self {
        Self { text: text.to_string(), offers: Vec::new() }
    }

    pub(super) fn with(mut self, offer: Offer) -> Self {
        self.offers.push(offer);
        self
    }
}

impl Offer {
    pub(super) fn plain(label: &str, intent: Intent) -> Self {
        Self { label: label.into(), is_primary: false, intent }
    }

    pub(super) fn primary(label: &str, intent: Intent) -> Self {
        Self { is_primary: true, ..Self::plain(label, intent) }
    }
}
