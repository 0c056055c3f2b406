//! The frame of a page of results, which is one file and needs no network.

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub(crate) fn document(title: &str, style: &'static str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("html.css"))) (PreEscaped(style)) }
            }
            (body)
        }
    };
    page.into_string()
}
