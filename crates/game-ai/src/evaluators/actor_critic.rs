//! The networks of a game with secrets at work: its policy, its critic and its beliefs.

use std::sync::Arc;

use parlour_game_core::{Actor, Game, MAX_PLAYERS, PerPlayer, PlayerId, Rng, Seen, SeenMove};

use super::Utility;
use crate::FeatureWriter;
use crate::model::{
    FeatureSet, Forward, Head, Layout, Recent, Role, SecretsLayout, Values, Weights, mix_text,
    padded, softmax,
};
use crate::search::{LONG_RUN, Value};

/// With secrets the win is so much down to luck that the lead, which says more, counts this many times as much as usual.
const LEAD_EMPHASIS: f32 = 5.0;

/// How a game is expected to end, seat by seat. Estimates can be averaged, unlike values.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Estimate {
    /// What the value outputs stand for.
    pub(crate) values: Values,
    /// The final leads, in spreads.
    pub(crate) leads: Values,
}

impl Estimate {
    /// Adds `weight` times by how much `to` is above `from`.
    #[inline]
    pub(crate) fn add_difference(&mut self, weight: f32, from: &Self, to: &Self) {
        for seat in 0..MAX_PLAYERS {
            self.values[seat] += weight * (to.values[seat] - from.values[seat]);
            self.leads[seat] += weight * (to.leads[seat] - from.leads[seat]);
        }
    }
}

/// What the critic made of a position, with all that learning needs to correct it.
pub(crate) struct Judgement {
    pub(crate) estimate: Estimate,
    pub(crate) head: Head,
    /// What was added to each seat's value output.
    pub(crate) bias: Values,
    /// The leads as they stand, if they matter.
    pub(crate) leads: Option<PerPlayer<f32>>,
}

/// The legal moves of a position, as the policy ranks them.
#[derive(Clone)]
pub(crate) struct Policy<M> {
    pub(crate) moves: Vec<M>,
    pub(crate) terms: Vec<[u16; 4]>,
    pub(crate) logits: Vec<f32>,
    pub(crate) probabilities: Vec<f32>,
}

#[derive(Clone)]
pub(crate) struct ActorCritic<G: Game> {
    features: Arc<FeatureSet<G>>,
    layout: Arc<Layout>,
    /// One for each [`Role`].
    forwards: Vec<Forward>,
    writer: FeatureWriter,
    /// The inputs that the network was last shown.
    pub(crate) planes: Vec<u128>,
    /// What it last [ranked](Self::rank).
    pub(crate) policy: Policy<G::Move>,
    pub(crate) utility: Utility,
    scratch: Vec<G::Move>,
}

fn secrets(layout: &Layout) -> &SecretsLayout {
    layout.secrets.as_ref().expect("weights that fit a game with secrets say how")
}

impl<G: Game> ActorCritic<G> {
    pub(crate) fn new(
        features: Arc<FeatureSet<G>>,
        layout: Arc<Layout>,
        weights: &Weights,
    ) -> Self {
        let forwards = weights.networks().cloned().map(Forward::new).collect();
        let (moves, terms, logits, probabilities, planes, utility, scratch) = Default::default();
        let policy = Policy { moves, terms, logits, probabilities };
        let writer = features.writer();
        Self { features, layout, forwards, writer, planes, policy, utility, scratch }
    }

    /// Gets ready for the game of `position`.
    pub(crate) fn begin(&mut self, position: &G, players: usize) {
        self.utility = self.layout.utility(position, players);
    }

    pub(crate) fn round_spread(&self) -> f32 {
        secrets(&self.layout).round_spread
    }

    /// Whether the usual game is dealt more than once.
    pub(crate) fn has_rounds(&self) -> bool {
        self.round_spread().powi(-2).round() > 1.0
    }

    /// The seats whose outputs come first, second and so on for `viewer`.
    pub(crate) fn value_seats(&self, viewer: PlayerId) -> impl Iterator<Item = usize> + use<G> {
        let sides = self.utility.sides;
        let (first, seats) =
            if sides.count() == 1 { (0, 2) } else { (viewer.index(), sides.players()) };
        (first..seats).chain(0..first)
    }

    /// Fills `planes`.
    pub(crate) fn show(&mut self, role: Role, position: &G, viewer: PlayerId, recent: &Recent) {
        let players = self.utility.sides.players();
        self.features.write_position(position, viewer, players, &mut self.writer);
        let seats = (viewer.index()..players).chain(0..viewer.index());
        let inputs = (&self.writer.tokens[..], recent);
        secrets(&self.layout).encode(&self.layout, role, inputs, seats, &mut self.planes);
    }

    fn run(&mut self, role: Role, position: &G, viewer: PlayerId, recent: &Recent, outputs: usize) {
        self.show(role, position, viewer, recent);
        self.forwards[role as usize].run(viewer.index(), &self.planes, outputs);
    }

    /// Fills `policy` with the moves of `mover`, who is shown only their own view of `position`.
    pub(crate) fn rank(&mut self, position: &G, mover: PlayerId, recent: &Recent) {
        self.policy.moves.clear();
        position.legal_moves(&mut self.policy.moves);
        self.policy.terms.clear();
        self.policy.logits.clear();
        if self.policy.moves.len() == 1 {
            self.policy.logits.push(0.0);
        } else {
            let view = position.seen_by(Some(mover));
            self.run(Role::Policy, &view, mover, recent, self.layout.outputs());
            for &mv in &self.policy.moves {
                self.features.write_move(&view, mv, &mut self.writer);
                let terms = self.layout.terms(&self.writer);
                self.policy.logits.push(self.forwards[Role::Policy as usize].score(&terms));
                self.policy.terms.push(terms);
            }
        }
        self.policy.probabilities.clone_from(&self.policy.logits);
        softmax(&mut self.policy.probabilities);
    }

    /// The logarithm of how much likelier the whole `position` is than `deal` makes it.
    pub(crate) fn belief(&mut self, position: &G, mover: PlayerId, recent: &Recent) -> f32 {
        self.run(Role::Belief, position, mover, recent, 2);
        let belief = &self.forwards[Role::Belief as usize];
        belief.output(0) - belief.output(1)
    }

    /// What the critic makes of `position`, where `mover` has just moved and the game goes on. The leads that it expects
    /// give most of the chances, so these need only be corrected.
    pub(crate) fn judge(&mut self, position: &G, mover: PlayerId, recent: &Recent) -> Judgement {
        self.run(Role::Critic, position, mover, recent, SecretsLayout::FIRST_GAIN + MAX_PLAYERS);
        let (head, mut bias) = self.layout.head(position, &self.utility);
        let leads = self.leads(position);
        let critic = &self.forwards[Role::Critic as usize];
        let mut estimate = Estimate::default();
        for (place, seat) in self.value_seats(mover).enumerate() {
            if leads.is_some() {
                bias[seat] +=
                    self.round_spread() * critic.output(SecretsLayout::FIRST_GAIN + place);
                estimate.leads[seat] = bias[seat];
            }
            estimate.values[seat] = bias[seat] + critic.output(place);
        }
        if let Head::Softmax(count) = head {
            softmax(&mut estimate.values[..count]);
        }
        Judgement { estimate, head, bias, leads }
    }

    /// How the game has ended, if it has.
    pub(crate) fn ending(&self, position: &G) -> Option<Estimate> {
        let value = self.utility.finish(position, position.outcome()?);
        let leads = self.leads(position).map(|leads| padded(leads.values())).unwrap_or_default();
        Some(Estimate { values: self.layout.targets(&value, &self.utility), leads })
    }

    /// How the game has ended after a move of `mover`, or else how the critic expects it to.
    pub(crate) fn estimate(&mut self, position: &G, mover: PlayerId, recent: &Recent) -> Estimate {
        self.ending(position).unwrap_or_else(|| self.judge(position, mover, recent).estimate)
    }

    fn leads(&self, position: &G) -> Option<PerPlayer<f32>> {
        self.utility.leads(position).filter(|_| self.utility.sides.count() > 1)
    }

    pub(crate) fn value(&self, estimate: &Estimate) -> Value {
        let Utility { sides, spread, .. } = self.utility;
        let of_seats =
            |values: &Values| PerPlayer::from_fn(sides.players(), |it| values[it.index()]);
        if self.utility.is_graded() {
            self.utility.graded(sides.draw().payoffs(), estimate.values[0] * self.layout.unit)
        } else if sides.count() == 1 {
            self.utility.alone(estimate.values[0])
        } else {
            let leads = spread.map(|_| of_seats(&estimate.leads).map(|lead| LEAD_EMPHASIS * lead));
            self.utility.with_leads(of_seats(&estimate.values), leads)
        }
    }

    /// The position and the recent moves after `mv` by `mover`.
    pub(crate) fn after(
        &mut self,
        position: &G,
        mover: PlayerId,
        mv: G::Move,
        recent: &Recent,
    ) -> (G, Recent) {
        let after = crate::search::after(position, mv);
        let mut recent = *recent;
        recent.push(mover, self.code(position, mv, &after));
        (after, recent)
    }

    fn code(&mut self, before: &G, mv: G::Move, after: &G) -> u8 {
        let players = self.utility.sides.players();
        secrets(&self.layout).code(self.features.public_key(
            before,
            mv,
            after,
            players,
            &mut self.writer,
        ))
    }

    /// The recent moves of the game that is `seen`. A long run of chance begins a new round.
    pub(crate) fn recent(&mut self, seen: &Seen<G>) -> Recent {
        let positions = seen.positions();
        let is_deal = |run: &[G]| run.iter().all(|position| position.actor() == Actor::Chance);
        let first = positions.windows(LONG_RUN).rposition(is_deal).unwrap_or(0);
        let mut recent = Recent::default();
        for (ply, mv) in seen.moves().iter().enumerate().skip(first) {
            let Some(mover) = positions[ply].actor().player() else { continue };
            let code = match mv {
                SeenMove::Open(mv) => self.code(&positions[ply], *mv, &positions[ply + 1]),
                SeenMove::Secret(text) => secrets(&self.layout).code(mix_text(text)),
            };
            recent.push(mover, code);
        }
        recent
    }

    /// Lets chance act until a player does, and returns that position unless a new round is dealt on the way.
    pub(crate) fn draw(&mut self, position: &G, rng: &mut Rng) -> Option<G> {
        let mut position = position.clone();
        for _ in 0..LONG_RUN {
            if position.actor() != Actor::Chance {
                return Some(position);
            }
            position.apply(position.random_move(rng, &mut self.scratch));
        }
        None
    }
}
