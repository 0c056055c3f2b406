//! The components that every screen is built from.

mod button;
mod charts;
mod copy;
mod dialog;
mod display;
mod fields;
mod icon;
mod invitation;
mod quality;

pub(crate) use self::{
    button::{Button, IconButton, Link},
    charts::{Columns, Ring},
    copy::{CopyField, QrCode, ShareButton},
    dialog::{AskingButton, Dialog, Question},
    display::{Card, Command, Confetti, Figures, Fold, Notice, Show, Status, Table, text},
    fields::{Checkbox, Choice, Form, Select, Tile},
    icon::{Glyph, Icon},
    invitation::{Invitation, LocalLinkWarning},
    quality::{Accuracy, QualityMark, quality_name},
};
