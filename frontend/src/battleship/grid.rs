//! A 10×10 grid that is one tab stop.

use std::sync::Arc;

use leptos::prelude::*;
use shared::battleship::{Cell, Ship};
use web_sys::{KeyboardEvent, MouseEvent};

use super::art;
use crate::{
    browser,
    ui::{Live, group, live, nothing},
};

/// How one cell looks and is named.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Look {
    /// Such as "unknown" or "hit": the second half of its name, and a class.
    pub(super) word: &'static str,
    /// A further word for both, such as "sunk".
    pub(super) more: &'static str,
    /// A further class, such as "latest".
    pub(super) mark: &'static str,
    /// The chance of a ship here, in percent, and that as a share of the best cell's.
    pub(super) heat: Option<(u32, u32)>,
}

impl Look {
    fn name(self, place: Cell) -> String {
        format!(
            "{place}, {}{}{}",
            self.word,
            if self.more.is_empty() { "" } else { ", " },
            self.more
        )
    }
}

/// Everything on a grid.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Scene {
    /// By [`Cell::index`].
    pub(super) cells: Vec<Look>,
    /// Each with its kind, and a class for its state.
    pub(super) ships: Vec<(Ship, usize, &'static str)>,
}

/// How a cell was chosen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum By {
    Finger,
    MouseOrKey,
}

/// `cursor` is the cell with the tab stop, which the arrows and the pointer move. Against a program,
/// `base` is the first of the wire's numbers.
pub(super) fn grid(
    label: String,
    base: Option<i32>,
    cursor: RwSignal<Cell>,
    scene: Live<Scene>,
    choose: Arc<dyn Fn(Cell, By)>,
) -> AnyView {
    let scene = Memo::new(move |_| scene());
    let cell = move |place: Cell| {
        let look =
            move || scene.with(|scene| scene.cells.get(place.index()).copied().unwrap_or_default());
        view! {
            <div
                role="gridcell"
                data-cell=place.index().to_string()
                class=live(move || format!("cell {} {} {}", look().word, look().more, look().mark))
                aria-label=live(move || look().name(place))
                tabindex=live(move || if cursor.get() == place { "0" } else { "-1" }.to_owned())
                title=live(move || look().heat.map(|(chance, _)| format!("{chance}% likely")))
                data-heat=live(move || look().heat.map(|(chance, _)| chance.to_string()))
                style=("--heat", live(move || look().heat.map_or(0, |(_, share)| share).to_string()))
            ></div>
        }
        .into_any()
    };
    let row = |y: i32| {
        let cells: Vec<AnyView> = Cell::all().filter(|place| place.y() == y).map(cell).collect();
        view! { <div role="row">{cells}</div> }.into_any()
    };
    let ships = move || {
        art::drawing(scene.with(|scene| {
            scene.ships.iter().map(|&(ship, kind, class)| art::ship(ship, kind, class)).collect()
        }))
    };

    let by = StoredValue::new(By::MouseOrKey);
    let on_click = {
        let choose = choose.clone();
        move |event: MouseEvent| {
            let index = browser::closest(&event, "[data-cell]")
                .and_then(|cell| cell.get_attribute("data-cell")?.parse().ok());
            if let Some(cell) = index.and_then(cell_numbered) {
                cursor.set(cell);
                choose(cell, by.get_value());
            }
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let place = cursor.get_untracked();
        let next = match browser::game_key(&event).unwrap_or_default().as_str() {
            "Enter" | " " if event.repeat() => None,
            "Enter" | " " => {
                choose(place, By::MouseOrKey);
                None
            }
            "ArrowLeft" => place.offset(-1, 0),
            "ArrowRight" => place.offset(1, 0),
            "ArrowUp" => place.offset(0, -1),
            "ArrowDown" => place.offset(0, 1),
            "Home" => Cell::new(0, place.y()),
            "End" => Cell::new(i32::from(Cell::SIDE) - 1, place.y()),
            _ => return,
        };
        event.prevent_default();
        if let Some(next) = next {
            cursor.set(next);
            browser::focus(".sea:focus-within [tabindex='0']");
        }
    };
    view! {
        <div class="grid">
            <div class="axes" aria-hidden="true" translate="no">{axes(base)}</div>
            <div
                class="sea"
                role="grid"
                aria-label=label
                on:pointerdown=move |event| by.set_value(if event.pointer_type() == "mouse" { By::MouseOrKey } else { By::Finger })
                on:click=on_click
                on:keydown=on_key
            >
                {live(ships)}
                {(0..Cell::SIDE.into()).map(row).collect::<Vec<_>>()}
            </div>
        </div>
    }
    .into_any()
}

pub(super) fn cell_numbered(index: usize) -> Option<Cell> {
    Cell::all().nth(index)
}

/// Against a program, each label also has the number that the wire uses.
fn axes(base: Option<i32>) -> AnyView {
    let axis = |class: &'static str, name: fn(u8) -> String| {
        let label = |n: u8| {
            let wire = base.map_or_else(nothing, |base| {
                view! { <small>{(i32::from(n) + base).to_string()}</small> }.into_any()
            });
            view! { <span>{name(n)}{wire}</span> }.into_any()
        };
        group(class, (0..Cell::SIDE).map(label).collect())
    };
    vec![axis("columns", |n| char::from(b'A' + n).into()), axis("rows", |n| (n + 1).to_string())]
        .into_any()
}
