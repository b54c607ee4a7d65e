//! Valuing positions and ranking moves by a network that reads their features.

use std::sync::Arc;

use parlour_game_core::{Game, MAX_PLAYERS, Outcome, PlayerId, Rng, Sides};

use super::{Estimate, Estimator, Utility};
use crate::network::{Forward, Network, softmax};
use crate::training::derived::Derived;
use crate::training::layout::Layout;
use crate::{FeatureWriter, Meter, Turn};

/// Flattens the policy, so that the search can find the moves that the network overlooks. The short
/// searches of self-play can afford less of that.
const PLAY_TEMPERATURE: f32 = 2.2;
const SELF_PLAY_TEMPERATURE: f32 = 1.4;

#[derive(Clone)]
pub(crate) struct Judge<G: Game> {
    features: Arc<Derived<G>>,
    layout: Arc<Layout>,
    forward: Forward,
    writer: FeatureWriter,
    planes: Vec<u128>,
    /// The position that the outputs are of. A new node is asked for its priors, then its value.
    latest: Option<G>,
    temperature: f32,
    pub(super) utility: Utility,
}

impl<G: Game> Judge<G> {
    pub(crate) fn new(
        features: Arc<Derived<G>>,
        layout: Arc<Layout>,
        network: Arc<Network>,
    ) -> Self {
        Self {
            writer: features.writer(),
            features,
            layout,
            forward: Forward::new(network, MAX_PLAYERS),
            planes: Vec::new(),
            latest: None,
            temperature: PLAY_TEMPERATURE,
            utility: Utility::default(),
        }
    }

    pub(crate) fn for_self_play(self) -> Self {
        Self { temperature: SELF_PLAY_TEMPERATURE, ..self }
    }

    /// Prepares for a game with these `sides`.
    pub(crate) fn sit(&mut self, position: &G, sides: Sides) {
        self.utility = self.layout.utility(position, sides);
        self.latest = None;
    }

    #[inline]
    fn run(&mut self, position: &G) {
        let viewer = position.actor().player().unwrap_or_default();
        self.features.write_position(
            position,
            viewer,
            self.utility.sides.players(),
            &mut self.writer,
        );
        self.layout.inputs.encode(&self.writer.tokens, &mut self.planes);
        self.forward.run(viewer.index(), &self.planes);
    }

    #[inline]
    pub(super) fn value(&mut self, position: &G) -> Estimate {
        if self.latest.take().is_none_or(|latest| latest != *position) {
            self.run(position);
        }
        let sides = self.utility.sides;
        let (first, seats) = match sides.count() {
            1 => (PlayerId::FIRST, 2),
            _ => (self.writer.viewer(), sides.players()),
        };
        let (_, mut logits) = self.layout.head(position, &self.utility);
        for (place, seat) in (first.index()..seats).chain(0..first.index()).enumerate() {
            logits[seat] += self.forward.output(place);
        }
        self.layout.estimate(&logits, &self.utility)
    }

    /// Adds the score of each of `moves`.
    #[inline]
    pub(crate) fn logits(&mut self, position: &G, moves: &[G::Move], logits: &mut Vec<f32>) {
        self.run(position);
        self.latest = Some(position.clone());
        for &mv in moves {
            self.features.write_move(position, mv, &mut self.writer);
            logits.push(self.forward.score(&self.layout.terms(&self.writer.tokens)));
        }
    }
}

impl<G: Game> Estimator<G> for Judge<G> {
    fn has_policy(&self) -> bool {
        true
    }

    fn prepare(&mut self, turn: &Turn<'_, G>, _: bool, _: &Meter, _: &mut Rng) {
        self.sit(turn.seen.position(), Sides::of(turn.seen.position(), turn.seen.players()));
    }

    fn estimate(&mut self, position: &mut G, _: &mut Rng) -> Estimate {
        self.value(position)
    }

    fn finish(&self, position: &G, outcome: Outcome) -> Estimate {
        self.utility.finish(position, outcome)
    }

    fn priors(&mut self, position: &G, moves: &[G::Move], priors: &mut Vec<f32>) {
        self.logits(position, moves, priors);
        priors.iter_mut().for_each(|logit| *logit /= self.temperature);
        softmax(priors);
    }
}
