//! The parts that both games are built from.
//!
//! Leptos compiles each closure and each element's shape anew, which is most of the page's weight.
//! So these take and return erased types, and closures go through [`live`].

mod controls;
mod copy;
mod display;
mod invitation;
mod reactive;

pub(crate) use self::{
    controls::{
        anchor, button, checkbox, choice, download_link, form, link, new_tab, primary, select,
        submit,
    },
    copy::{copy_field, qr_code},
    display::{
        bars, card, command, confetti, figures, fold, list, notice, paragraph, plural, status,
        table,
    },
    invitation::{invitation, local_link_warning},
    reactive::{Live, effect, group, keyed_view, live, live_text, nothing, redrawn, text, when},
};
