//! The parts that both games are built from.
//!
//! Leptos compiles each closure and each element's shape anew, which is most of the page's weight.
//! So these take and return erased types, and closures go through [`live`].

mod controls;
mod copy;
mod display;
mod reactive;

pub(crate) use state::words::plural;

pub(crate) use self::{
    controls::{button, checkbox, choice, form, primary, select},
    copy::{copy_field, qr_code},
    display::{bars, card, command, confetti, figures, fold, notice, paragraph, status, table},
    reactive::{Live, effect, group, live, live_text, nothing, redrawn, text, when},
};
