//! Choosing several things, and then confirming them.

use parlour_game_mechanics::{Pick, Picks};

use crate::Button;

/// The things that a person has chosen so far, for rules that count [`Picks`]. A view keeps one.
///
/// ```
/// # use parlour_game_mechanics::{Pick, Picks};
/// # use parlour_game_view::parts::Draft;
/// let (mut draft, picks) = (Draft::default(), Picks::new(2..=2));
/// draft.toggle('a');
/// assert_eq!(draft.button("keep", "Keep", picks, 3).unavailable.unwrap(), "Choose 2.");
/// draft.toggle('c');
/// assert_eq!(draft.confirm(picks, 3), [Pick::One('a'), Pick::One('c')]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft<T>(Vec<T>);

impl<T> Default for Draft<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy + PartialEq> Draft<T> {
    /// Chooses `thing`, or puts it back. Give things that are alike something that tells them apart.
    pub fn toggle(&mut self, thing: T) {
        match self.0.iter().position(|&it| it == thing) {
            Some(index) => _ = self.0.remove(index),
            None => self.0.push(thing),
        }
    }

    /// Whether `thing` is chosen.
    pub fn contains(&self, thing: T) -> bool {
        self.0.contains(&thing)
    }

    /// The button that confirms it, such as "Keep 2", where this many things are `offered`.
    pub fn button<E>(&self, entity: E, verb: &str, picks: Picks, offered: usize) -> Button<E> {
        let wanted = picks.still_wanted(offered);
        let reason = match (wanted.start(), wanted.end()) {
            _ if wanted.contains(&self.0.len()) => None,
            (least, most) if least == most => Some(format!("Choose {least}.")),
            (least, most) => Some(format!("Choose {least} to {most}.")),
        };
        Button::new(entity, format!("{verb} {}", self.0.len())).primary().unless(reason)
    }

    /// The moves for a click on that button. There are none while too few or too many are chosen.
    pub fn confirm(&self, picks: Picks, offered: usize) -> Vec<Pick<T>> {
        if picks.still_wanted(offered).contains(&self.0.len()) {
            picks.turn(&self.0)
        } else {
            Vec::new()
        }
    }
}
