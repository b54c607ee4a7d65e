//! Sound, on a thread of its own. Where there is no device, there is silence.

#[cfg_attr(all(unix, not(target_os = "macos")), path = "pulse.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
mod device;

use std::sync::mpsc::channel;
use std::thread;

use parlour_game_view::Sound;

use crate::app::synthesis;

/// Something that plays a sound at a volume from 0 to 1, and returns at once.
pub(super) fn speaker() -> impl FnMut(Sound, f32) {
    let (sender, sounds) = channel::<(Sound, f32)>();
    let play_all = move || {
        while let Ok(first) = sounds.recv() {
            // Of the sounds that have had to wait, only the latest is still news.
            let (sound, volume) = sounds.try_iter().last().unwrap_or(first);
            device::play(|rate| synthesis::samples(sound, volume, rate)).ok();
        }
    };
    thread::Builder::new().name("parlour-sound".into()).spawn(play_all).ok();
    move |sound, volume| sender.send((sound, volume)).unwrap_or_default()
}
