//! The positions of recorded games, kept small so that many games fit in memory.

use std::ops::Range;
use std::sync::Arc;

use parlour_game_core::{Game, Rng};

use super::auxiliary::leads;
use super::method::Sample;
use super::training::Trained;
use super::{Example, Record, Samples};
use crate::model::{Forward, Values, Weights};

/// The most moves that lie between a sample and the position that is kept for it.
const MAX_REPLAY: usize = 12;

/// The λ of the auxiliary targets.
const LAMBDA: f32 = 0.8;

/// Where a sample's parts are in the lists.
struct Entry {
    keyframe: u32,
    /// The moves from there to its position.
    moves: Range<u32>,
    policy: Range<u32>,
    auxiliary: Range<u32>,
    players: u8,
    values: Values,
}

pub(super) struct TypedSamples<G: Game> {
    trained: Arc<Trained<G>>,
    weights: Weights,
    entries: Vec<Entry>,
    keyframes: Vec<G>,
    moves: Vec<G::Move>,
    policies: Vec<(G::Move, f32)>,
    auxiliary: Vec<f32>,
}

fn push<T>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Range<u32> {
    let start = list.len() as u32;
    list.extend(items);
    start..list.len() as u32
}

fn part<'a, T>(list: &'a [T], range: &Range<u32>) -> &'a [T] {
    &list[range.start as usize..range.end as usize]
}

impl<G: Game> TypedSamples<G> {
    /// The positions of `records` that have a target, unless one is not a game of `G`.
    pub(super) fn of(
        trained: Arc<Trained<G>>,
        weights: Weights,
        records: &[Record],
    ) -> Option<Self> {
        let (entries, keyframes, moves, policies, auxiliary) = Default::default();
        let mut all = Self { trained, weights, entries, keyframes, moves, policies, auxiliary };
        let mut forward = Forward::new(all.weights.network.clone());
        records.iter().try_for_each(|record| all.add(record, &mut forward))?;
        all.entries.shrink_to_fit();
        all.keyframes.shrink_to_fit();
        all.moves.shrink_to_fit();
        all.policies.shrink_to_fit();
        all.auxiliary.shrink_to_fit();
        Some(all)
    }

    fn add(&mut self, record: &Record, forward: &mut Forward) -> Option<()> {
        let Trained { method, auxiliary, .. } = &*self.trained;
        let score_unit = auxiliary.score_unit(&**method);
        let first_entry = self.entries.len();
        let mut sums = vec![0.0; auxiliary.named.len()];
        let totals = |sums: &[f32], position: &G| {
            let leads = score_unit.and_then(|unit| Some(leads(position)?.map(|lead| lead / unit)));
            [sums, leads.as_ref().map_or(&[], |leads| leads.values())].concat()
        };
        let mut keyframe_move = None;
        let last = record.replay(|position: &G, mv, target| {
            if let Some((values, policy)) = target {
                let near = keyframe_move.filter(|&first| self.moves.len() - first <= MAX_REPLAY);
                let first = *keyframe_move.insert(near.unwrap_or_else(|| {
                    self.keyframes.push(position.clone());
                    self.moves.len()
                }));
                self.entries.push(Entry {
                    keyframe: self.keyframes.len() as u32 - 1,
                    moves: first as u32..self.moves.len() as u32,
                    policy: push(&mut self.policies, policy),
                    auxiliary: push(&mut self.auxiliary, totals(&sums, position)),
                    players: record.players() as u8,
                    values,
                });
            }
            self.moves.push(mv);
            sums.iter_mut()
                .zip(&auxiliary.named)
                .for_each(|(sum, gain)| *sum += gain(position, mv));
        })?;
        let finals = totals(&sums, &last);
        self.look_ahead(first_entry, finals, forward);
        Some(())
    }

    /// Turns the auxiliary sums so far, from `first_entry` on, into TD(λ) targets of what is to come. The
    /// game's own `finals` alone hold so much luck that the network would learn them by heart.
    fn look_ahead(&mut self, first_entry: usize, mut finals: Vec<f32>, forward: &mut Forward) {
        let first = self.trained.first_auxiliary(&self.weights);
        let outputs = first + finals.len();
        let can_predict = !finals.is_empty() && outputs <= self.weights.network.outputs();
        let named = self.trained.auxiliary.named.len();
        let mut rng = Rng::new(0);
        for index in (first_entry..self.entries.len()).rev() {
            let predicted = can_predict.then(|| {
                let Example { planes, first_seat, .. } = self.example(index, &mut rng);
                forward.run(0, &planes, outputs);
                let mut predicted: Vec<f32> = (first..outputs).map(|n| forward.output(n)).collect();
                predicted[named..].rotate_right(first_seat.min(finals.len() - named));
                predicted
            });
            let Range { start, end } = self.entries[index].auxiliary;
            let sums = self.auxiliary[start as usize..end as usize].iter_mut();
            for (n, (sum, total)) in sums.zip(&mut finals).enumerate() {
                *sum = *total - *sum;
                *total += predicted.as_ref().map_or(0.0, |it| (1.0 - LAMBDA) * (it[n] - *sum));
            }
        }
    }
}

impl<G: Game> Samples for TypedSamples<G> {
    fn count(&self) -> usize {
        self.entries.len()
    }

    /// A position that owns memory is taken to need a byte for each input of the network.
    fn bytes(&self) -> usize {
        let owned = if std::mem::needs_drop::<G>() { self.weights.network.inputs() } else { 0 };
        self.keyframes.len() * (size_of::<G>() + owned)
            + size_of_val(&*self.entries)
            + size_of_val(&*self.moves)
            + size_of_val(&*self.policies)
            + size_of_val(&*self.auxiliary)
    }

    fn example(&self, index: usize, rng: &mut Rng) -> Example {
        let entry = &self.entries[index];
        let mut position = self.keyframes[entry.keyframe as usize].clone();
        part(&self.moves, &entry.moves).iter().for_each(|&mv| position.apply(mv));
        let policy = part(&self.policies, &entry.policy);
        let sample = Sample { position, players: entry.players, values: entry.values, policy };
        let mut example = self.trained.method.example(&self.weights, &sample, rng);
        example.auxiliary = part(&self.auxiliary, &entry.auxiliary).to_vec();
        example.first_auxiliary = self.trained.first_auxiliary(&self.weights);
        let scores = &mut example.auxiliary[self.trained.auxiliary.named.len()..];
        scores.rotate_left(example.first_seat.min(scores.len()));
        example
    }
}
