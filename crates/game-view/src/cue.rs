//! Big moments: what a move means, for the launcher to time, show and sound.

use crate::{Item, Panel, Scene, Text};

/// One of the launcher's sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sound {
    /// A piece is put down.
    Piece,
    /// Dice are rolled, or something is drawn.
    Dice,
    /// Money is paid out.
    Coins,
    /// A sale is closed.
    Gavel,
    /// Something is announced.
    Bell,
    /// The person has won, or has found the answer.
    Win,
    /// The person has lost.
    Loss,
}

/// One step of a big moment. A move's cues are shown one after another, and the game waits for them.
/// With reduced motion only the last is shown, so that one must tell the whole story.
///
/// ```
/// # use parlour_game_view::{Cue, Panel, Sound};
/// let sold: Cue<()> = Cue::new("Sold!").details(Panel::new().line("To Ann, for $7.")).sound(Sound::Gavel);
/// assert_eq!(sold.lasting(3.0).length, 3.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue<E> {
    /// The heading of its card. With none, there is no card.
    pub title: Text<E>,
    /// Lines and tables under that. Controls would do nothing here.
    pub details: Panel<E>,
    /// What is painted over the board meanwhile.
    pub overlay: Scene<E>,
    /// What is heard as it begins.
    pub sound: Option<Sound>,
    /// How long it lasts, as a number of the pauses that the player has chosen to have between turns.
    pub length: f32,
    /// Whether it stays until a person says that they have read it.
    pub is_waiting: bool,
}

impl<E> Cue<E> {
    /// A card with a `title`, which lasts two pauses.
    pub fn new(title: impl Into<Text<E>>) -> Self {
        Self {
            title: title.into(),
            details: Panel::new(),
            overlay: Scene::new(),
            sound: None,
            length: 2.0,
            is_waiting: false,
        }
    }

    /// Puts `details` under the title.
    pub fn details(self, details: Panel<E>) -> Self {
        Self { details, ..self }
    }

    /// Paints `item` over the board.
    pub fn show(mut self, item: impl Into<Item<E>>) -> Self {
        self.overlay.add(item);
        self
    }

    /// Makes it begin with `sound`.
    pub fn sound(self, sound: Sound) -> Self {
        Self { sound: Some(sound), ..self }
    }

    /// Makes it last this number of `pauses`.
    pub fn lasting(self, pauses: f32) -> Self {
        Self { length: pauses, ..self }
    }

    /// Makes it wait to be read.
    pub fn waiting(self) -> Self {
        Self { is_waiting: true, ..self }
    }

    /// The same cue, with each entity changed by `change`.
    pub fn map<F>(self, change: &mut impl FnMut(E) -> F) -> Cue<F> {
        Cue {
            title: self.title.map(change),
            details: self.details.map(change),
            overlay: self.overlay.map(change),
            sound: self.sound,
            length: self.length,
            is_waiting: self.is_waiting,
        }
    }
}
