//! Filling in the cards that a player does not know.

use parlour_game_core::Rng;

use super::{Pile, Zone, Zones};

/// A misplaced card is given up on after this many swaps, which only a false `rule_out` can bring about.
const MAX_REPAIRS: usize = 10_000;
/// Repairs favour some deals, and this many random swaps for each card even that out.
const MIXING_SWAPS: usize = 2;

impl<P: Pile, const SEATS: usize> Zones<P, SEATS> {
    /// For [`Game::deal`](parlour_game_core::Game::deal): this view with its unseen cards dealt at random, as far as what
    /// is known allows.
    pub fn deal(&self, rng: &mut Rng) -> Self {
        let mut places = Vec::with_capacity(self.unseen.total().into());
        for zone in self.zones().filter(|zone| !zone.is_seen_by(None)) {
            let unknown = self.size(zone) - usize::from(self[zone].total());
            places.extend(std::iter::repeat_n((zone, self.lacks(zone)), unknown));
        }
        let mut cards = Vec::with_capacity(places.len());
        cards.extend(self.unseen.each());
        rng.shuffle(&mut cards);
        if places.iter().any(|(_, lacks)| !lacks.is_empty()) {
            arrange(&mut cards, |card, place| !places[place].1.contains(card), rng);
        }

        let mut dealt = *self;
        dealt.unseen = P::default();
        for (&card, &(zone, _)) in cards.iter().zip(&places) {
            let contents = dealt.contents_mut(zone);
            contents.cards = contents.cards.plus(P::of(card));
        }
        for giver in 0..SEATS {
            let Some(gift) = dealt.gifts[giver].filter(|gift| gift.cards.is_empty()) else {
                continue;
            };
            cards.clear();
            cards.extend(dealt[Zone::Hand(gift.to)].plus(gift.played).each());
            let mut given = P::default();
            for _ in 0..gift.size {
                given = given.plus(P::of(cards.swap_remove(rng.below(cards.len()))));
            }
            dealt.gifts[giver] = Some(super::Gift { cards: given, ..gift });
        }
        dealt
    }
}

/// Reorders shuffled `cards` until each `fits` its place. Shuffling anew until they did could take very long.
fn arrange<C: Copy>(cards: &mut [C], fits: impl Fn(C, usize) -> bool, rng: &mut Rng) {
    let count = cards.len();
    for place in 0..count {
        for _ in 0..MAX_REPAIRS {
            if fits(cards[place], place) {
                break;
            }
            let other = rng.below(count);
            if fits(cards[place], other) {
                cards.swap(place, other);
            }
        }
    }
    for place in (0..MIXING_SWAPS).flat_map(|_| 0..count) {
        let other = rng.below(count);
        if fits(cards[place], other) && fits(cards[other], place) {
            cards.swap(place, other);
        }
    }
}
