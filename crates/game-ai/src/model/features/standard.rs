//! The features of numbers, collections and players.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use parlour_game_core::{Id, PerPlayer, PlayerId, PlayerSet};
use parlour_game_mechanics::{
    Auction, Bag, Card, CardSet, Kind, Money, PerKind, Pick, Picks, Pile, Shares, Suit, TileSet,
    Zone, Zones,
};

use super::{FeatureWriter, Features, mix_text};

/// Implements `Features` for each type by the same body.
macro_rules! features {
    ($([$($generics:tt)*] $type:ty),+ => |$value:ident, $out:ident| $body:expr) => {$(
        impl<$($generics)*> Features for $type {
            #[inline]
            fn write_features(&self, $out: &mut FeatureWriter) {
                let $value = self;
                $body
            }
        }
    )+};
}

features!([] u8, [] u16, [] u32, [] usize => |it, out| out.unsigned(*it as u64));
features!([] i8, [] i16, [] i32, [] isize => |it, out| out.signed(*it as i64));
features!([] u64 => |it, out| out.unsigned(*it));
features!([] i64 => |it, out| out.signed(*it));
features!([] u128 => |it, out| (*it as u64, (*it >> 64) as u64).write_features(out));
features!([] bool => |it, out| if *it { out.signed(0) });
features!([] char => |it, out| out.branch((*it).into()));
features!([] str, [] String => |it, out| out.branch(mix_text(it)));
features!([] () => |_it, _out| ());

features!([T: 'static] Id<T> => |it, out| {
    out.look_around(*it);
    out.variant(it.index());
});
features!([] PlayerId => |it, out| out.variant(out.seats_after(*it)));
features!([] PlayerSet => |it, out| it.iter().for_each(|player| out.entry(&player, &())));
features!([T: Features] PerPlayer<T> => |it, out| out.round_the_table(it.values()));

features!([T: Features + ?Sized] &T, [T: Features + ?Sized] Box<T>, [T: Features + ?Sized] Arc<T>,
    [T: Features + ?Sized] Rc<T> => |it, out| T::write_features(it, out));

features!([T: Features] Option<T> => |it, out| if let Some(value) = it {
    out.variant(0);
    out.add(value);
});

features!([T: Features, const N: usize] [T; N] => |it, out| if N == out.seats_in_array {
    out.round_the_table(it);
} else {
    it.iter().for_each(|item| out.add(item));
});

features!([T: Features] [T], [T: Features] Vec<T>, [T: Features] VecDeque<T> => |it, out| {
    out.add(&it.len());
    it.iter().for_each(|item| out.add(item));
});

features!([T: Features] BTreeSet<T> => |it, out| it.iter().for_each(|key| out.entry(key, &())));
features!([K: Features, V: Features] BTreeMap<K, V> => |it, out| {
    it.iter().for_each(|(key, value)| out.entry(key, value));
});

features!([const SIGN: char] Money<SIGN> => |it, out| out.signed(it.0.into()));
features!([K: Kind, const N: usize] Bag<K, N> => |it, out| it.counts().iter().for_each(|n| out.add(n)));
features!([T: 'static, const WORDS: usize] TileSet<T, WORDS> => |it, out| {
    out.note_tiles(*it);
    it.for_each(|tile| out.entry(&tile, &()));
});
features!([T: Features] Pick<T> => |it, out| match it {
    Pick::One(thing) => Some(thing).write_features(out),
    Pick::Done => out.variant(1),
});
features!([] Picks => |it, out| it.still_wanted(usize::MAX).into_inner().write_features(out));
features!([K: Kind, T: Features, const N: usize] PerKind<K, T, N> => |it, out| {
    it.values().iter().for_each(|item| out.add(item));
});
features!([const N: usize] Shares<N> => |it, out| {
    out.add(&it.sold());
    out.add(&PerPlayer::from_fn(out.players, |player| it.held_by(player)));
});
features!([Lot: Features, const SIGN: char] Auction<Lot, SIGN> => |it, out| {
    out.add(&(&it.lot, it.opener, it.bidder, it.still_in, it.high_bid));
});

features!([] Suit => |it, out| out.variant(*it as usize));
features!([] Card => |it, out| {
    out.add(&it.suit());
    out.part(|out| out.variant(it.rank().into()));
});
features!([K: Kind] CardSet<K> => |it, out| out.unsigned(it.bits()));

impl<P: Pile + Features, const SEATS: usize> Features for Zones<P, SEATS> {
    #[inline]
    fn write_features(&self, out: &mut FeatureWriter) {
        // Most zones are empty, and writing nothing for them is quicker.
        let add = |out: &mut FeatureWriter, pile: P| {
            out.part(|out| {
                if !pile.is_empty() {
                    pile.write_features(out)
                }
            });
        };
        let viewer = out.viewer;
        add(out, self.unseen());
        // Whatever passed between two others would count for more than it is worth in a belief.
        for giver in (viewer.index()..self.players()).chain(0..viewer.index()).map(PlayerId::new) {
            let gift = self.gift(giver).filter(|gift| giver == viewer || gift.to == viewer);
            add(out, gift.map(|gift| gift.cards).unwrap_or_default());
        }
        for zone in Zone::all(viewer, self.players()) {
            out.part(|out| {
                if self.size(zone) > 0 {
                    [self[zone], self.shown(zone), self.lacks(zone)]
                        .into_iter()
                        .for_each(|it| add(out, it));
                    let unknown = self.size(zone) - usize::from(self[zone].total());
                    out.part(|out| {
                        if unknown > 0 {
                            out.signed(unknown as i64)
                        }
                    });
                }
            });
        }
    }
}

macro_rules! tuples {
    ($(($($item:ident $index:tt),+))+) => {$(
        features!([$($item: Features),+] ($($item,)+) => |it, out| { $(out.add(&it.$index);)+ });
    )+};
}

tuples! {
    (A 0)
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}

#[cfg(test)]
mod tests {
    use super::super::Token;
    use super::*;

    fn tokens(value: &impl Features, viewer: usize) -> Vec<Token> {
        let mut out = FeatureWriter { seats_in_array: 3, ..FeatureWriter::default() };
        out.reset(PlayerId::new(viewer), 3);
        out.add(value);
        out.tokens
    }

    #[test]
    fn the_same_position_from_the_next_seat_looks_alike() {
        let table = |first: usize| {
            let seat = |after: usize| PlayerId::new((first + after) % 3);
            let cash = PerPlayer::from_fn(3, |player| (player.index() + 3 - first) as u8 % 3);
            let array: [u8; 3] = cash.values().try_into().unwrap();
            (cash, array, Some(seat(2)), PlayerSet::EMPTY.with(seat(1)))
        };
        assert_eq!(tokens(&table(0), 0), tokens(&table(2), 2));
        assert_ne!(tokens(&table(0), 0), tokens(&table(2), 0));
    }

    #[test]
    fn every_part_has_a_path_of_its_own_that_its_neighbours_do_not_change() {
        let grid = tokens(&([[1u8; 5]; 5], vec![Some(1i8); 4]), 0);
        let paths: BTreeSet<u64> = grid.iter().map(|token| token.path).collect();
        assert_eq!(paths.len(), 25 + 1 + 2 * 4);
        let last = |list: Vec<u8>, set: &[u8]| {
            *tokens(&(list, BTreeSet::from_iter(set)), 0).last().unwrap()
        };
        assert_eq!(last(vec![], &[9]), last(vec![1, 2], &[3, 9]));
    }
}
