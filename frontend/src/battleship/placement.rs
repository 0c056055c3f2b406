//! Placing the fleet by hand.

use std::sync::Arc;

use leptos::{ev, prelude::*};
use shared::battleship::{Cell, Fleet, Ship};
use state::{Sound, battleship::Intent};
use web_sys::PointerEvent;

use super::{
    grid::{Look, Scene, cell_numbered, grid},
    parts::Shown,
};
use crate::{
    browser,
    ui::{button, choice, group, live, nothing, paragraph, status},
};

#[derive(Clone, Copy, Default)]
struct Hand {
    /// Which of the fleet's ships moves.
    chosen: usize,
    /// The cell under the mouse, a dragging finger or the keyboard's focus.
    over: Option<Cell>,
    grip: Option<Grip>,
    /// A drag has just ended, and the click that follows it is no tap.
    dropped: bool,
    problem: &'static str,
}

/// A press on a ship.
#[derive(Clone, Copy)]
struct Grip {
    at: Cell,
    has_moved: bool,
}

#[derive(Clone, Copy)]
struct Placer {
    shown: Shown,
    /// Until the screen has gone, for which the page may already have no fleet.
    first: Fleet,
    hand: RwSignal<Hand>,
}

pub(super) fn placement(shown: Shown) -> AnyView {
    let Some(first) = shown.page.read_untracked().fleet() else { return nothing() };
    let (hand, cursor) = (RwSignal::new(Hand::default()), RwSignal::new(Cell::default()));
    let placer = Placer { shown, first, hand };
    let under =
        |event: &PointerEvent| browser::number_under(event, "data-cell").and_then(cell_numbered);
    browser::listen(ev::pointerdown, move |event| {
        untrack(|| placer.press(under(&event).filter(|_| event.button() == 0)))
    });
    browser::listen(ev::pointermove, move |event| {
        untrack(|| placer.hover(under(&event), event.pointer_type() == "mouse"))
    });
    browser::listen(ev::pointerup, move |_| untrack(|| placer.release()));
    browser::listen(ev::pointercancel, move |_| hand.write().grip = None);
    browser::listen(ev::keydown, move |event| match browser::game_key(&event).as_deref() {
        Some("r" | "R") => untrack(|| placer.rotate(None)),
        Some(_) => hand.write().dropped = false,
        None => {}
    });
    Effect::new(move |first: Option<()>| {
        let over = cursor.get();
        first.inspect(|()| hand.write().over = Some(over));
    });
    let shuffle = move || placer.set(Fleet::random(&mut browser::rng()));
    let lines = vec![live(|| "Place your ships".to_owned()), live(move || placer.describe())];
    group(
        "placement",
        vec![
            status(live(String::new), lines),
            grid(
                "Your waters".into(),
                None,
                cursor,
                live(move || placer.scene()),
                Arc::new(move |cell, _| untrack(|| placer.tap(cell))),
            ),
            choice(
                "Ship to move",
                &["Ship of 4", "Ship of 2"],
                move || hand.get().chosen,
                move |index| hand.write().chosen = index,
            ),
            group(
                "actions",
                vec![
                    button("Rotate", move || untrack(|| placer.rotate(None))),
                    button("Random fleet", shuffle),
                ],
            ),
            paragraph(
                "muted",
                "Drag a ship, or tap where it should go. Tap it, or press R, to rotate it.",
            ),
        ],
    )
}

impl Placer {
    fn fleet(self) -> Fleet {
        self.shown.page.read().fleet().unwrap_or(self.first)
    }

    fn ship(self) -> Ship {
        self.fleet().ships()[self.hand.get().chosen]
    }

    fn ship_number_at(self, cell: Cell) -> Option<usize> {
        self.fleet().ships().iter().position(|ship| ship.cells().any(|own| own == cell))
    }

    /// Where the chosen ship would go: a dragged one keeps the grip, any other puts its bow there.
    fn preview(self) -> Option<Ship> {
        let (hand, ship) = (self.hand.get(), self.ship());
        let over = hand.over?;
        let from = match hand.grip {
            Some(grip) => grip.has_moved.then_some(grip.at)?,
            None => self.ship_number_at(over).is_none().then_some(ship.bow())?,
        };
        Some(ship.placed(
            ship.bow().x() + over.x() - from.x(),
            ship.bow().y() + over.y() - from.y(),
            ship.is_vertical(),
        ))
    }

    fn scene(self) -> Scene {
        let (fleet, chosen) = (self.fleet(), self.ship());
        let look = |cell| Look {
            word: if fleet.ship_at(cell).is_some() { "ship" } else { "water" },
            ..Look::default()
        };
        let ships = fleet.ships().map(|ship| (ship, if ship == chosen { "chosen" } else { "" }));
        let preview = self.preview().map(|ship| {
            (ship, if fleet.with(ship).is_ok() { "preview" } else { "preview blocked" })
        });
        Scene {
            cells: Cell::all().map(look).collect(),
            ships: ships.into_iter().chain(preview).collect(),
        }
    }

    fn describe(self) -> String {
        let problem = self.hand.get().problem;
        let span = |ship: Ship| {
            let [bow, stern] =
                [ship.cells().next(), ship.cells().last()].map(Option::unwrap_or_default);
            format!("{bow} to {stern}")
        };
        let [long, short] = self.fleet().ships().map(span);
        if problem.is_empty() {
            format!("They lie from {long}, and from {short}.")
        } else {
            problem.to_owned()
        }
    }

    fn press(self, cell: Option<Cell>) {
        let pressed = cell.and_then(|cell| Some((cell, self.ship_number_at(cell)?)));
        let mut hand = self.hand.write();
        (hand.grip, hand.dropped) = (pressed.map(|(at, _)| Grip { at, has_moved: false }), false);
        hand.chosen = pressed.map_or(hand.chosen, |(_, chosen)| chosen);
    }

    fn hover(self, over: Option<Cell>, is_mouse: bool) {
        let hand = self.hand.get();
        // A drag that leaves the grid stays at its edge.
        let over = if hand.grip.is_some() { over.or(hand.over) } else { over.filter(|_| is_mouse) };
        if over != hand.over {
            let grip = hand
                .grip
                .map(|grip| Grip { has_moved: grip.has_moved || over != Some(grip.at), ..grip });
            self.hand.set(Hand { over, grip, ..hand });
        }
    }

    fn release(self) {
        let hand = self.hand.get();
        let dragged = hand.grip.and(self.preview());
        self.hand.set(Hand { grip: None, dropped: dragged.is_some(), over: None, ..hand });
        dragged.into_iter().for_each(|ship| self.place(ship));
    }

    fn tap(self, cell: Cell) {
        match self.ship_number_at(cell) {
            _ if self.hand.get().dropped => {}
            Some(chosen) => {
                self.hand.write().chosen = chosen;
                self.rotate(Some(cell));
            }
            None => self.place(self.ship().placed(cell.x(), cell.y(), self.ship().is_vertical())),
        }
    }

    /// About `pivot` or the bow, and then to the nearest place where it fits.
    fn rotate(self, pivot: Option<Cell>) {
        let (fleet, ship) = (self.fleet(), self.ship());
        let (bow, pivot) = (ship.bow(), pivot.unwrap_or(ship.bow()));
        let (x, y) = (pivot.x() - (pivot.y() - bow.y()), pivot.y() - (pivot.x() - bow.x()));
        let turned = Cell::all().map(|bow| ship.placed(bow.x(), bow.y(), !ship.is_vertical()));
        let fitting = turned.filter(|&ship| fleet.with(ship).is_ok());
        let nearest =
            fitting.min_by_key(|ship| (ship.bow().x() - x).abs() + (ship.bow().y() - y).abs());
        nearest.into_iter().for_each(|ship| self.place(ship));
    }

    fn place(self, ship: Ship) {
        match self.fleet().with(ship) {
            Ok(fleet) => self.set(fleet),
            Err(_) => {
                self.hand.write().problem = "Ships may touch, but not overlap. Try elsewhere."
            }
        }
    }

    fn set(self, fleet: Fleet) {
        self.hand.write().problem = "";
        self.shown.game.act(Intent::SetFleet(fleet));
        self.shown.game.profile.play(Sound::Peg);
    }
}
