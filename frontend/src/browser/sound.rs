//! Short synthesised sounds, so that there is nothing to download.

use std::cell::LazyCell;

use client::Sound;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

thread_local! {
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

const VOLUME: f32 = 0.15;

pub(crate) fn play(sound: Sound) {
    // A browser with no sound plays on without it.
    AUDIO.with(|audio| audio.as_ref().map(|audio| schedule(sound, audio)));
}

fn schedule(sound: Sound, audio: &AudioContext) -> Result<(), JsValue> {
    // The wave, the seconds and the final pitch ratio of each note, and the notes in Hz.
    let (wave, length, slide, notes): (_, f64, f32, &[f32]) = match sound {
        Sound::Peg => (OscillatorType::Triangle, 0.06, 0.6, &[520.0]),
        Sound::Feedback => (OscillatorType::Triangle, 0.07, 1.0, &[660.0, 880.0]),
        Sound::Splash => (OscillatorType::Sine, 0.2, 2.5, &[260.0]),
        Sound::Hit => (OscillatorType::Sawtooth, 0.35, 0.25, &[160.0]),
        Sound::Sunk => (OscillatorType::Sawtooth, 0.3, 0.4, &[200.0, 140.0, 90.0]),
        Sound::Won => (OscillatorType::Triangle, 0.15, 1.0, &[523.0, 659.0, 784.0, 1047.0]),
        Sound::Lost => (OscillatorType::Triangle, 0.25, 0.97, &[392.0, 330.0, 262.0]),
    };
    // One that began before the first click or key starts suspended.
    let _ = audio.resume()?;
    let mut start = audio.current_time();
    for &pitch in notes {
        let (tone, volume, end) =
            (audio.create_oscillator()?, audio.create_gain()?, start + length);
        tone.set_type(wave);
        tone.frequency()
            .set_value_at_time(pitch, start)?
            .exponential_ramp_to_value_at_time(pitch * slide, end)?;
        volume
            .gain()
            .set_value_at_time(VOLUME, start)?
            .exponential_ramp_to_value_at_time(0.001, end)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
        start = end;
    }
    Ok(())
}
