//! Valuing positions and ranking moves by a network that reads their [`Features`](crate::Features).

use std::sync::Arc;

use parlour_game_core::{Actor, Game, MAX_PLAYERS, Outcome, PerPlayer, PlayerId, Rng, Sides};

use super::Utility;
use crate::model::{FeatureSet, Forward, Head, Layout, Network, Values, padded, softmax};
use crate::search::{Candidates, Evaluator, SearchParams, Value, after};
use crate::{FeatureWriter, Meter, Turn};

/// Flattens the policy, so that the search can find the moves that the network overlooks.
const TEMPERATURE: f32 = 2.2;

/// The most moves of the random game that looks for luck.
const MAX_MOVES: usize = 1000;

#[derive(Clone)]
pub(crate) struct DerivedNetwork<G: Game> {
    features: Arc<FeatureSet<G>>,
    layout: Arc<Layout>,
    forward: Forward,
    writer: FeatureWriter,
    planes: Vec<u128>,
    pub(crate) utility: Utility,
    /// Whether two sides play for the win alone, and a random game has met no luck. The parameters of a
    /// game's own network then suit it.
    is_plain_duel: bool,
}

impl<G: Game> DerivedNetwork<G> {
    pub(crate) fn new(
        features: Arc<FeatureSet<G>>,
        layout: Arc<Layout>,
        network: Arc<Network>,
    ) -> Self {
        let writer = features.writer();
        let forward = Forward::new(network);
        let (planes, utility, is_plain_duel) = Default::default();
        Self { features, layout, forward, writer, planes, utility, is_plain_duel }
    }

    #[inline]
    fn run(&mut self, position: &G, outputs: usize) -> Value {
        let viewer = position.actor().player().unwrap_or_default();
        let sides = self.utility.sides;
        self.features.write_position(position, viewer, sides.players(), &mut self.writer);
        self.layout.inputs.encode(&self.writer.tokens, &mut self.planes);
        self.forward.run(viewer.index(), &self.planes, outputs);
        let (first, seats) =
            if sides.count() == 1 { (0, 2) } else { (viewer.index(), sides.players()) };
        let (_, mut logits) = self.layout.head(position, &self.utility);
        for (place, seat) in (first..seats).chain(0..first).enumerate() {
            logits[seat] += self.forward.output(place);
        }
        self.layout.value(logits, &self.utility)
    }
}

impl<G: Game> Evaluator<G> for DerivedNetwork<G> {
    fn evaluate(&mut self, position: &mut G, _: &mut Rng) -> Value {
        self.run(position, MAX_PLAYERS)
    }

    fn expand(
        &mut self,
        position: &G,
        candidates: &mut Candidates<G::Move>,
        _: &mut Rng,
    ) -> Option<Value> {
        let value = self.run(position, self.layout.outputs());
        position.legal_moves(&mut candidates.moves);
        for &mv in &candidates.moves {
            self.features.write_move(position, mv, &mut self.writer);
            candidates.scores.push(self.forward.score(&self.layout.terms(&self.writer)));
        }
        Some(value)
    }

    fn params(&self) -> SearchParams {
        // Scoring many moves costs more than the network does, so wide nodes are not eager.
        let params = match self.is_plain_duel {
            true => SearchParams {
                first_edges: 16,
                eager_edges: 15,
                checks_for_wins: true,
                ..SearchParams::default()
            },
            false => SearchParams::for_any_scale(),
        };
        SearchParams { temperature: TEMPERATURE, ..params }
    }

    fn prepare(&mut self, turn: &Turn<'_, G>, is_fresh: bool, _: &Meter, rng: &mut Rng) {
        let position = turn.seen.position();
        self.utility = self.layout.utility(position, turn.seen.players());
        if is_fresh {
            let mut scratch = Vec::new();
            let play =
                |it: &G| it.actor().player().map(|_| after(it, it.random_move(rng, &mut scratch)));
            let mut random_game =
                std::iter::successors(Some(position.clone()), play).take(MAX_MOVES);
            self.is_plain_duel = self.utility.sides.count() == 2
                && self.utility.spread.is_none()
                && random_game.all(|position| position.actor() != Actor::Chance);
        }
    }

    fn finish(&mut self, position: &G, outcome: Outcome) -> Value {
        self.utility.finish(position, outcome)
    }
}

/// What the value outputs stand for.
impl Layout {
    pub(crate) fn utility<G: Game>(&self, position: &G, players: usize) -> Utility {
        let sides = Sides::of(position, players);
        let grade_spread = sides.grade(position).map(|_| self.grade_spread);
        let spread = if sides.count() == 1 { grade_spread } else { self.spread };
        Utility {
            spread,
            has_rounds: self.has_rounds && sides.count() > 1,
            ..Utility::of_outcomes(sides)
        }
    }

    /// What the first outputs mean, and what is added to each seat's before that.
    #[inline]
    pub(crate) fn head<G: Game>(&self, position: &G, utility: &Utility) -> (Head, Values) {
        match (utility.sides.count(), utility.sides.grade(position)) {
            (_, Some(score)) => (Head::Linear, padded(&[score / self.unit])),
            (1, _) => (Head::Softmax(2), Values::default()),
            _ => {
                let leads = utility.leads(position).map(|leads| padded(leads.values()));
                (Head::Softmax(utility.sides.players()), leads.unwrap_or_default())
            }
        }
    }

    /// The value of a position for which the network gives each seat these `logits`.
    #[inline]
    fn value(&self, mut logits: Values, utility: &Utility) -> Value {
        let sides = utility.sides;
        if utility.is_graded() {
            utility.graded(sides.draw().payoffs(), logits[0] * self.unit)
        } else if sides.count() == 1 {
            softmax(&mut logits[..2]);
            utility.alone(logits[0])
        } else {
            utility.of_logits(&PerPlayer::from_fn(sides.players(), |it| logits[it.index()]))
        }
    }

    /// The targets of the outputs, seat by seat.
    pub(crate) fn targets(&self, value: &Value, utility: &Utility) -> Values {
        if utility.is_graded() {
            padded(&[value.score.unwrap_or_default() / self.unit])
        } else if utility.sides.count() == 1 {
            let chance = value.utilities[PlayerId::FIRST];
            padded(&[chance, 1.0 - chance])
        } else {
            padded(value.payoffs.values())
        }
    }
}
