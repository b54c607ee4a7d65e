//! What the player plays on, so that nobody is told to click on a phone, or to press a key that a browser keeps.

use egui::{Context, Event, Id};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Device {
    /// Whether the screen was last pressed by a finger.
    pub(crate) is_touch: bool,
    pub(crate) is_in_page: bool,
}

impl Device {
    pub(crate) fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// Begins a frame.
    pub(crate) fn note(ctx: &Context, is_in_page: bool) {
        let was_touch = Self::of(ctx).is_touch;
        let is_touch = ctx.input(|input| {
            let has_touch = input.events.iter().any(|it| matches!(it, Event::Touch { .. }));
            has_touch || was_touch && !input.pointer.any_pressed()
        });
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Self { is_touch, is_in_page }));
    }

    /// A game's `instructions`, in the words of this device.
    pub(crate) fn words(self, instructions: &str) -> String {
        let word = |piece: &str| {
            let word = piece.trim_end_matches(|letter: char| !letter.is_alphabetic());
            let own = match word {
                "Click" => "Tap",
                "click" => "tap",
                "clicks" => "taps",
                other => other,
            };
            [own, &piece[word.len()..]].concat()
        };
        match self.is_touch {
            true => instructions.split_inclusive(' ').map(word).collect(),
            false => instructions.into(),
        }
    }

    /// `words`, and the `key` that does the same, unless there is no keyboard.
    pub(crate) fn with_key(self, words: &str, key: &str) -> String {
        if self.is_touch { words.into() } else { format!("{words} ({key})") }
    }
}
