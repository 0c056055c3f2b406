//! Runs the engines beside the page, and answers its questions in order.

use qrcodegen::{QrCode, QrCodeEcc};
use shared::{
    mastermind::{Solver, review},
    worker::{Answer, Question},
};
use wasm_bindgen::prelude::*;

// Declared here, since compiling `web-sys` for them would take longer than the rest of the worker.
#[wasm_bindgen]
extern "C" {
    type MessageEvent;
    #[wasm_bindgen(method, getter)]
    fn data(this: &MessageEvent) -> JsValue;
    #[wasm_bindgen(js_name = addEventListener)]
    fn add_event_listener(kind: &str, listener: JsValue);
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(text: &str);
}

fn main() {
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let question = event.data().as_string().and_then(|text| serde_json::from_str(&text).ok());
        post(&question.and_then(answer).unwrap_or(Answer::None));
    });
    add_event_listener("message", listener.into_js_value());
    post(&Answer::Ready);
}

fn answer(question: Question) -> Option<Answer> {
    Some(match question {
        Question::Advice { board, rows } => {
            Answer::Advice(Solver::in_game(board, &rows).ok()?.best())
        }
        Question::Hint { board, rows } => {
            Answer::Hint(Solver::in_game(board, &rows).ok()?.hint(|_| {}))
        }
        Question::Review { board, earlier, row } => {
            Answer::Review(review(board, &earlier, row).ok()?)
        }
        Question::Shot { level, seed, answers } => {
            Answer::Shot { cell: level.aim(answers.into_iter().collect(), seed.into())? }
        }
        Question::Turn { level, seed, chart, shots } => {
            Answer::Turn { cells: level.turn(&chart, seed.into(), shots) }
        }
        Question::Chances(chart) => {
            let odds = chart.odds()?;
            Answer::Chances { cells: odds.millionths(), exact: odds.is_exact() }
        }
        Question::QrCode(text) => qr_code(&text)?,
        _ => return None,
    })
}

fn qr_code(text: &str) -> Option<Answer> {
    /// The clear border that a QR code needs, in modules.
    const QUIET: i32 = 4;
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Medium).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET)).collect();
    Some(Answer::QrCode { side: (code.size() + 2 * QUIET).try_into().ok()?, path })
}

fn post(answer: &Answer) {
    post_message(&serde_json::to_string(answer).unwrap_or_default());
}
