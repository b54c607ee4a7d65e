//! Other people's ways of writing a game's moves.

use crate::{Game, Refusal};

/// Reads a move as [`Game::parse`] does.
pub(crate) type Parse<G> = fn(&G, &str) -> Result<<G as Game>::Move, Refusal>;

/// A way of writing moves that looks like the game's own, and so is read only on request.
/// When a list is refused but reads further in one of these, the error suggests it.
///
/// ```
/// # use parlour_game_core::{example::Nim, *};
/// let left = Notation::<Nim>::new("stones-left", "a move is the stones that it leaves", |game, text| {
///     Ok(game.stones.saturating_sub(text.parse().map_err(Refusal::new)?))
/// });
/// ```
pub struct Notation<G: Game> {
    pub(crate) name: &'static str,
    pub(crate) meaning: &'static str,
    pub(crate) parse: Parse<G>,
}

impl<G: Game> Notation<G> {
    /// `name` is one word in lower case, and `meaning` a clause that can follow "if".
    pub fn new(
        name: &'static str,
        meaning: &'static str,
        parse: fn(&G, &str) -> Result<G::Move, Refusal>,
    ) -> Self {
        Self { name, meaning, parse }
    }
}
