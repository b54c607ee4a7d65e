//! Choosing several things, one at a time.

use std::ops::RangeInclusive;

/// One step of a choice of several things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pick<T> {
    /// This is one of them.
    One(T),
    /// There are no more.
    Done,
}

/// How far a choice such as "keep two or three of these" has come.
///
/// It assumes that each thing leaves the offer as it is picked. It only counts, so it holds no secret. A person
/// drafts the whole choice and confirms it, with `parts::Draft`.
///
/// ```
/// # use parlour_game_mechanics::{Pick, Picks};
/// let mut picks = Picks::new(1..=2);
/// assert_eq!(picks.moves(['a', 'b']).collect::<Vec<_>>(), [Pick::One('a'), Pick::One('b')]);
/// assert!(!picks.act(Pick::One('a')));
/// assert_eq!(picks.moves(['b']).collect::<Vec<_>>(), [Pick::One('b'), Pick::Done]);
/// assert!(picks.act(Pick::One('b')));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picks {
    least: u8,
    most: u8,
    taken: u8,
}

impl Picks {
    /// A choice of this `number` of things, or of all that are offered if those are fewer.
    pub const fn new(number: RangeInclusive<u8>) -> Self {
        Self { least: *number.start(), most: *number.end(), taken: 0 }
    }

    /// Whether anything has been picked. The turn is then [under way](parlour_game_core::Game::is_mid_turn).
    pub fn has_begun(self) -> bool {
        self.taken > 0
    }

    /// How many more may be picked, of the `offered` number that is left.
    pub fn still_wanted(self, offered: usize) -> RangeInclusive<usize> {
        let more = |limit: u8| usize::from(limit.saturating_sub(self.taken)).min(offered);
        more(self.least)..=more(self.most)
    }

    /// The legal moves, where the `offer` is what is left. It lists things that are alike only once.
    pub fn moves<T>(self, offer: impl IntoIterator<Item = T>) -> impl Iterator<Item = Pick<T>> {
        let mut offer = offer.into_iter().filter(move |_| self.taken < self.most).peekable();
        let may_stop = self.taken >= self.least || offer.peek().is_none();
        offer.map(Pick::One).chain(may_stop.then_some(Pick::Done))
    }

    /// Counts a legal `pick`, and says whether that ends the choice.
    pub fn act<T>(&mut self, pick: Pick<T>) -> bool {
        let is_done = matches!(pick, Pick::Done);
        self.taken += u8::from(!is_done);
        is_done || self.taken == self.most
    }

    /// The moves that pick the `chosen` things and end the choice.
    pub fn turn<T: Copy>(self, chosen: &[T]) -> Vec<Pick<T>> {
        let is_full =
            !chosen.is_empty() && usize::from(self.taken) + chosen.len() >= self.most.into();
        chosen.iter().copied().map(Pick::One).chain((!is_full).then_some(Pick::Done)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_of_any_allowed_size_is_legal_and_ends_with_its_last_move() {
        for (least, most, offered) in
            [(2, 3, 3), (0, 2, 4), (2, 2, 5), (2, 3, 1), (1, 3, 0), (0, 0, 2)]
        {
            let start = Picks::new(least..=most);
            for count in start.still_wanted(offered) {
                let (mut picks, mut offer) = (start, Vec::from_iter(0..offered));
                let turn = start.turn(&offer[..count]);
                for (step, &pick) in turn.iter().enumerate() {
                    assert!(picks.moves(offer.clone()).any(|it| it == pick), "{start:?} {turn:?}");
                    offer.retain(|&it| Pick::One(it) != pick);
                    assert_eq!(picks.act(pick), step + 1 == turn.len(), "{start:?} {turn:?}");
                }
            }
        }
    }
}
