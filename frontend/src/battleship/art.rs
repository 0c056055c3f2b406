//! The ships. They lie over a grid, in a drawing of their own with ten units to a cell.

use leptos::prelude::*;
use shared::battleship::{Cell, Fleet, Ship};

/// Hull, deck, fittings and guns, each as a path with the bow at the left.
const LONG: [&str; 4] = [
    "M.7 5Q4 1.2 11 1.1h24.5Q39.2 1.5 39.2 5T35.5 8.9H11Q4 8.8.7 5z",
    "M3 5q3-2.8 8.2-2.9h24Q38.1 2.4 38.1 5t-2.9 2.9h-24Q6 7.8 3 5z",
    "M17.5 3h7.5l1 1v2l-1 1h-7.5l-1.2-2zM9 5a1.6 1.6 0 1 0 3.2 0A1.6 1.6 0 1 0 9 5zm20.5 0a1.6 1.6 0 1 0 3.2 0 1.6 1.6 0 1 0-3.2 0z",
    "M9.5 4.5H6m3.5 1H6m26.2-1h3.6m-3.6 1h3.6M19 4v2m2.5-1.5v1m2-1v1",
];
const SHORT: [&str; 4] = [
    "M.8 5Q3.5 1.6 8.5 1.5H17q2.2.3 2.2 3.5T17 8.5H8.5Q3.5 8.4.8 5z",
    "M2.8 5q2.2-2.4 5.9-2.5h8q1.4.2 1.4 2.5t-1.4 2.5h-8Q5 7.4 2.8 5z",
    "M11.3 3.4H16v3.2h-4.7L10.3 5zM6.3 5a1.2 1.2 0 1 0 2.4 0 1.2 1.2 0 1 0-2.4 0z",
    "M6.6 5H4.2m8-.8v1.6M14.3 4.7v.6",
];

/// `class` says what state the ship is in.
pub(super) fn ship(ship: Ship, class: &'static str) -> AnyView {
    let bow = ship.bow();
    let (x, y) = (bow.x() * 10, bow.y() * 10);
    let place = match ship.is_vertical() {
        true => format!("translate({} {y}) rotate(90)", x + 10),
        false => format!("translate({x} {y})"),
    };
    let path = |shape: &'static str| view! { <path d=shape /> }.into_any();
    let paths: Vec<AnyView> =
        if ship.length() > 2 { LONG } else { SHORT }.into_iter().map(path).collect();
    view! { <g class=format!("ship {class}") transform=place>{paths}</g> }.into_any()
}

pub(super) fn drawing(ships: Vec<AnyView>) -> AnyView {
    view! { <svg class="ships" viewBox="0 0 100 100" aria-hidden="true">{ships}</svg> }.into_any()
}

/// For the home page: a corner of a game.
pub(crate) fn picture() -> AnyView {
    let cells = |points: &[(i32, i32)]| -> Vec<Cell> {
        points.iter().filter_map(|&(x, y)| Cell::new(x, y)).collect()
    };
    let ships = Fleet::all().take(1).flat_map(Fleet::ships).zip([(1, 1, false), (7, 2, true)]);
    let ships = ships.map(|(own, (x, y, vertical))| ship(own.placed(x, y, vertical), ""));
    let (hits, misses) = (cells(&[(2, 1), (3, 1)]), cells(&[(2, 2), (5, 3), (8, 0), (0, 3)]));
    let class = |cell: Cell| {
        if hits.contains(&cell) {
            "cell hit"
        } else if misses.contains(&cell) {
            "cell miss"
        } else {
            "cell"
        }
    };
    let cells: Vec<AnyView> =
        Cell::all().map(|cell| crate::ui::group(class(cell), Vec::new())).collect();
    view! { <div class="picture" aria-hidden="true"><div class="sea">{drawing(ships.collect())} {cells}</div></div> }.into_any()
}
