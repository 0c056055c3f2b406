//! Runs the engines beside the page, and answers its questions in order.

use shared::{
    mastermind::{Solver, review},
    worker::{Answer, Question},
};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    let listener = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let question = event.data().as_string().and_then(|text| serde_json::from_str(&text).ok());
        post(&question.and_then(answer).unwrap_or(Answer::None));
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&Answer::Ready);
}

fn answer(question: Question) -> Option<Answer> {
    Some(match question {
        Question::Advice { board, rows } => Answer::Advice(Solver::new(board, &rows).ok()?.best()),
        Question::Review { board, rows } => Answer::Review { rows: review(board, &rows).ok()? },
        Question::Shot { level, seed, answers } => {
            Answer::Shot { cell: level.aim(answers.into_iter().collect(), seed.into())? }
        }
        _ => return None,
    })
}

fn post(answer: &Answer) {
    // Posting a string cannot fail.
    let _ = scope().post_message(&serde_json::to_string(answer).unwrap_or_default().into());
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
