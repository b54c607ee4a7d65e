//! Every hand that a cup can hold, and beliefs about which it is.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::rules::{Cup, MAX_DICE};

/// A weight for each number of a cup's dice that match a face.
pub(super) type Matches = [f32; MAX_DICE + 1];

/// How many dice show each face.
type Hand = [u8; 6];

/// The hands of a number of dice, whose order does not matter.
pub(super) struct Hands {
    hands: Vec<Hand>,
    chances: Vec<f32>,
    /// For each face, how many dice of each hand count as it.
    matching: [Vec<u8>; 6],
}

impl Hands {
    pub(super) fn of(dice: u8, is_wild: bool) -> &'static Self {
        static ALL: LazyLock<[[Hands; MAX_DICE + 1]; 2]> = LazyLock::new(|| {
            [false, true]
                .map(|is_wild| std::array::from_fn(|dice| Hands::new(dice as u32, is_wild)))
        });
        &ALL[usize::from(is_wild)][usize::from(dice)]
    }

    fn new(dice: u32, is_wild: bool) -> Self {
        let rolls = 6_usize.pow(dice);
        let mut chances = BTreeMap::<Hand, f32>::new();
        for roll in 0..rolls {
            let hand = hand((0..dice).map(|die| roll / 6_usize.pow(die) % 6));
            *chances.entry(hand).or_default() += 1.0 / rolls as f32;
        }
        let (hands, chances): (Vec<_>, _) = chances.into_iter().unzip();
        let matching = std::array::from_fn(|face| {
            let wild = u8::from(is_wild && face > 0);
            hands.iter().map(|hand| hand[face] + wild * hand[0]).collect()
        });
        Self { hands, chances, matching }
    }

    pub(super) fn count(&self) -> usize {
        self.hands.len()
    }

    pub(super) fn matching(&self, face: u8) -> &[u8] {
        &self.matching[usize::from(face - 1)]
    }

    /// For each hand, the one of `values` that goes with its number of dice that count as `face`.
    pub(super) fn spread(&self, face: u8, values: &Matches) -> impl Iterator<Item = f32> {
        self.matching(face).iter().map(|&count| values[usize::from(count).min(MAX_DICE)])
    }

    /// For each number of dice that count as `face`, the sum of the `weights` of such hands.
    fn gather(&self, face: u8, weights: impl Iterator<Item = f32>) -> Matches {
        // Neighbours mostly have the same number, and would wait for each other on one sum.
        let mut lanes = [Matches::default(); 4];
        for (hand, (&count, weight)) in self.matching(face).iter().zip(weights).enumerate() {
            lanes[hand % 4][usize::from(count).min(MAX_DICE)] += weight;
        }
        std::array::from_fn(|count| lanes.iter().map(|lane| lane[count]).sum())
    }

    /// Which of them is in a `cup` that can be seen.
    pub(super) fn index(&self, cup: &Cup) -> usize {
        let held = hand(cup.faces().iter().flatten().map(|&face| usize::from(face - 1)));
        self.hands.binary_search(&held).unwrap_or_default()
    }
}

fn hand(faces: impl Iterator<Item = usize>) -> Hand {
    let mut hand = Hand::default();
    faces.for_each(|face| hand[face] += 1);
    hand
}

/// For each hand, the chance that a player holds it and has made their bids with it.
#[derive(Clone)]
pub(super) struct Range {
    pub(super) hands: &'static Hands,
    weights: Vec<f32>,
    matches: [OnceCell<Matches>; 6],
}

impl Range {
    /// Before any bid.
    pub(super) fn rolled(hands: &'static Hands) -> Self {
        Self { hands, weights: hands.chances.clone(), matches: Default::default() }
    }

    /// That of a player who is known to hold the hand at `index`.
    pub(super) fn known(hands: &'static Hands, index: usize) -> Self {
        let weights = (0..hands.count()).map(|hand| f32::from(hand == index)).collect();
        Self { hands, weights, matches: Default::default() }
    }

    /// After a move that each hand makes with its one of `chances`.
    pub(super) fn after(&self, chances: impl Iterator<Item = f32>) -> Self {
        let weights = self.weights.iter().zip(chances).map(|(weight, it)| weight * it).collect();
        Self { hands: self.hands, weights, matches: Default::default() }
    }

    pub(super) fn normalized(&self) -> Self {
        self.after(std::iter::repeat(1.0 / self.weights.iter().sum::<f32>()))
    }

    pub(super) fn weights(&self) -> &[f32] {
        &self.weights
    }

    pub(super) fn matches(&self, face: u8) -> &Matches {
        let gather = || self.hands.gather(face, self.weights.iter().copied());
        self.matches[usize::from(face - 1)].get_or_init(gather)
    }

    /// The [`matches`](Self::matches) [`after`](Self::after) a move.
    pub(super) fn matches_after(&self, face: u8, chances: &[f32]) -> Matches {
        self.hands.gather(face, self.weights.iter().zip(chances).map(|(weight, it)| weight * it))
    }
}
