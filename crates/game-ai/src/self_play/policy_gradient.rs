//! Self-play in a game with secrets, where a search would learn to play as if it saw them.
//!
//! The policy plays, and the critic values the position after each move that it might have made. Those values teach the
//! policy by magnetic mirror descent: a gradient that also keeps it mixed and near to what it was, so that it settles
//! into an equilibrium and does not go round in circles.

use std::sync::Arc;

use parlour_game_core::{Actor, Game, PlayerId, Rng, Seen, Setup};

use super::duel::max_moves;
use super::{Example, PolicyTarget, Practice};
use crate::evaluators::{ActorCritic, Estimate, Judgement};
use crate::model::{Forward, Head, Network, Recent, Role, SecretsLayout, padded, softmax};
use crate::search::LONG_RUN;

/// The weight of the policy's entropy at the start of a run and at its end, beside advantages of the usual size.
const ENTROPY: (f32, f32) = (0.3, 0.025);
/// The weight of the pull toward the policy that played, which keeps a step short.
const PROXIMITY: f32 = 0.3;
/// The weight of the pull toward the magnet, which is an average of the recent policies.
const ATTRACTION: f32 = 0.3;
/// The share of random moves, as a multiple of the entropy's weight. They show how to answer what the policy never does.
const EXPLORATION: f32 = 0.5;
/// How much of the critic's error on the move that was played is put right by what followed. More is noisier.
const CORRECTION: f32 = 0.4;
const LAMBDA: f32 = 0.9;
/// A move that the policy has given up must be able to come back, or two players never reach their equilibrium. The
/// noise that this lets in is not worth it among more.
const DUEL_POWER: f32 = 0.5;
/// A move with at least this probability is always valued.
const LIKELY: f32 = 0.1;
/// The share of the decisions from which the beliefs learn.
const BELIEF_SHARE: f32 = 0.12;

/// One player's move, with what is learned from it.
struct Step {
    mover: PlayerId,
    /// Its rewards are the critic's advantages so far. There is none for a forced move.
    policy: Option<Example>,
    probabilities: Vec<f32>,
    played: usize,
    /// The chance with which it was played, exploration included.
    chance: f32,
    /// The mean over the policy's moves, and the estimate after the one that was played.
    expected: Estimate,
    after: Estimate,
    /// The critic's inputs there, unless the game is over.
    critic: Option<(Vec<u128>, Judgement)>,
    ends_round: bool,
}

pub(super) struct PolicyGradient<G: Game> {
    network: ActorCritic<G>,
    magnet: Forward,
    /// The weight of the policy's entropy, beside advantages of the usual size.
    entropy: f32,
    /// The policy's examples, each with the probabilities that it was played by.
    decisions: Vec<(Example, Vec<f32>)>,
    practice: Practice,
    /// The sum over the decisions of their moves' mean squared advantage.
    squares: f32,
}

impl<G: Game> PolicyGradient<G> {
    /// `progress` is the share of its budget that the run has spent.
    pub(super) fn new(network: ActorCritic<G>, magnet: Arc<Network>, progress: f32) -> Self {
        let (first, last) = ENTROPY;
        let entropy = first * (last / first).powf(progress);
        Self {
            network,
            magnet: Forward::new(magnet),
            entropy,
            decisions: Vec::new(),
            practice: Practice::default(),
            squares: 0.0,
        }
    }

    pub(super) fn examples(&self) -> usize {
        self.decisions.len() + self.practice.examples.iter().map(Vec::len).sum::<usize>()
    }

    pub(super) fn play(&mut self, setup: &Setup, max_moves: usize, rng: &mut Rng) {
        let mut position = G::start(setup);
        self.network.begin(&position, setup.players());
        let mut recent = Recent::default();
        let mut steps: Vec<Step> = Vec::new();
        // The positions and moves of this round, for `deal`.
        let (mut positions, mut moves) = (vec![position.clone()], Vec::new());
        let (mut draws, mut scratch) = (0, Vec::new());
        for _ in 0..max_moves {
            let mv = match position.actor() {
                Actor::Nobody => break,
                Actor::Chance => {
                    let mv = position.random_move(rng, &mut scratch);
                    position.apply(mv);
                    draws += 1;
                    mv
                }
                Actor::Player(mover) => {
                    if draws >= LONG_RUN {
                        steps.last_mut().into_iter().for_each(|step| step.ends_round = true);
                        recent = Recent::default();
                        positions.drain(..moves.len() - draws);
                        moves.drain(..moves.len() - draws);
                    }
                    draws = 0;
                    if rng.fraction() < BELIEF_SHARE {
                        let seen = Seen::of_moves(&positions, &moves, setup.players(), Some(mover));
                        self.contrast([&position, &G::deal(&seen, rng)], mover, &recent);
                    }
                    let (step, mv) = self.decide(&mut position, mover, &mut recent, rng);
                    steps.push(step);
                    mv
                }
            };
            moves.push(mv);
            positions.push(position.clone());
        }
        self.practice.games += 1;
        self.practice.decisions += steps.len() as u64;
        let last = steps.last().map(|step| step.after).unwrap_or_default();
        self.learn(steps, self.network.ending(&position).unwrap_or(last));
    }

    /// Noise-contrastive estimation: a network that tells the real position from a deal knows by how much it is likelier.
    fn contrast(&mut self, real_and_dealt: [&G; 2], mover: PlayerId, recent: &Recent) {
        for (position, values) in real_and_dealt.into_iter().zip([[1.0, 0.0], [0.0, 1.0]]) {
            self.network.show(Role::Belief, position, mover, recent);
            self.practice.examples[Role::Belief as usize].push(Example {
                planes: self.network.planes.clone(),
                head: Head::Softmax(2),
                values: padded(&values),
                ..Example::default()
            });
        }
    }

    /// Plays a move, having valued it, the policy's favourite and a sample of the others.
    fn decide(
        &mut self,
        position: &mut G,
        mover: PlayerId,
        recent: &mut Recent,
        rng: &mut Rng,
    ) -> (Step, G::Move) {
        let network = &mut self.network;
        network.rank(position, mover, recent);
        let probabilities = network.policy.probabilities.clone();
        let count = probabilities.len();
        let inputs = (count > 1).then(|| (network.planes.clone(), network.policy.terms.clone()));
        let exploration = self.entropy * EXPLORATION;
        let played = match rng.fraction() < exploration {
            true => rng.below(count),
            false => rng.pick_index(&probabilities),
        };
        let mv = network.policy.moves[played];
        let (next, next_recent) = network.after(position, mover, mv, recent);
        let (after, judgement) = match network.ending(&next) {
            Some(ending) => (ending, None),
            None => {
                let judgement = network.judge(&next, mover, &next_recent);
                (judgement.estimate, Some(judgement))
            }
        };
        let critic = judgement.map(|judgement| (network.planes.clone(), judgement));

        let estimate = |network: &mut ActorCritic<G>, index: usize| {
            if index == played {
                return after;
            }
            let (next, recent) =
                network.after(position, mover, network.policy.moves[index], recent);
            network.estimate(&next, mover, &recent)
        };
        let favourite =
            (0..count).max_by(|&a, &b| probabilities[a].total_cmp(&probabilities[b])).unwrap_or(0);
        let baseline = estimate(network, favourite);
        let mut expected = baseline;
        let mut rewards = vec![0.0; count];
        for index in (0..count).filter(|&index| index != favourite) {
            // An unlikely move is seldom valued, and then counts for more.
            let inclusion = (probabilities[index] / LIKELY + 1.0 / count as f32).min(1.0);
            if rng.fraction() < inclusion {
                let estimate = estimate(network, index);
                let advantage = network.value(&estimate).utilities[mover]
                    - network.value(&baseline).utilities[mover];
                expected.add_difference(probabilities[index] / inclusion, &baseline, &estimate);
                rewards[index] = advantage / inclusion;
                self.squares += advantage * advantage / (inclusion * (count - 1) as f32);
            }
        }
        let power = if network.utility.sides.players() == 2 { DUEL_POWER } else { 1.0 };
        let policy = inputs.map(|(planes, terms)| Example {
            planes,
            terms,
            policy: PolicyTarget::Rewards { rewards, temperature: 0.0, power },
            ..Example::default()
        });
        let chance = (1.0 - exploration) * probabilities[played] + exploration / count as f32;
        (*position, *recent) = (next, next_recent);
        (
            Step {
                mover,
                policy,
                probabilities,
                played,
                chance,
                expected,
                after,
                critic,
                ends_round: false,
            },
            mv,
        )
    }

    /// Works back from the `ending` by Retrace(λ), which leaves out the luck of each choice among the moves.
    fn learn(&mut self, steps: Vec<Step>, ending: Estimate) {
        let mut target = ending;
        for step in steps.into_iter().rev() {
            if let Some((planes, judgement)) = step.critic {
                let example = self.critic_example(planes, &judgement, step.mover, &target);
                self.practice.examples[Role::Critic as usize].push(example);
            }
            // The luck of a new deal would drown what came before it.
            if step.ends_round {
                target = step.after;
            }
            if let Some(mut example) = step.policy {
                let utility = |estimate| self.network.value(estimate).utilities[step.mover];
                if let PolicyTarget::Rewards { rewards, .. } = &mut example.policy {
                    rewards[step.played] +=
                        CORRECTION * (utility(&target) - utility(&step.after)) / step.chance;
                }
                self.decisions.push((example, step.probabilities.clone()));
            }
            let trace = LAMBDA * (step.probabilities[step.played] / step.chance).min(1.0);
            let mut earlier = step.expected;
            earlier.add_difference(trace, &step.after, &target);
            target = earlier;
        }
    }

    fn critic_example(
        &self,
        planes: Vec<u128>,
        judgement: &Judgement,
        mover: PlayerId,
        target: &Estimate,
    ) -> Example {
        let first_auxiliary = SecretsLayout::FIRST_GAIN;
        let mut example =
            Example { planes, head: judgement.head, first_auxiliary, ..Example::default() };
        for (place, seat) in self.network.value_seats(mover).enumerate() {
            example.values[place] = target.values[seat];
            example.value_bias[place] = judgement.bias[seat];
            let gain = judgement.leads.map(|leads| target.leads[seat] - leads.values()[seat]);
            example.auxiliary.extend(gain.map(|gain| gain / self.network.round_spread()));
        }
        example
    }

    /// Brings the advantages to one size for every game, and adds the pull toward the policy that played.
    pub(super) fn finish(mut self) -> Practice {
        let scale = (self.squares / self.decisions.len() as f32).sqrt().max(1e-6);
        for (mut example, probabilities) in self.decisions {
            let outputs =
                example.terms.as_flattened().iter().max().map_or(0, |&last| usize::from(last) + 1);
            self.magnet.run(0, &example.planes, outputs);
            if let PolicyTarget::Rewards { rewards, temperature, .. } = &mut example.policy {
                *temperature = self.entropy + PROXIMITY + ATTRACTION;
                let mut logits: Vec<f32> =
                    example.terms.iter().map(|terms| self.magnet.score(terms)).collect();
                softmax(&mut logits);
                for ((reward, probability), pull) in
                    rewards.iter_mut().zip(probabilities).zip(logits)
                {
                    *reward =
                        *reward / scale + PROXIMITY * probability.ln() + ATTRACTION * pull.ln();
                }
            }
            self.practice.examples[Role::Policy as usize].push(example);
        }
        self.practice
    }
}

/// Plays games of `setups` until they have given this many `examples`.
pub(super) fn practise<G: Game>(
    network: ActorCritic<G>,
    magnet: Arc<Network>,
    setups: impl Fn(&mut Rng) -> Setup,
    examples: usize,
    progress: f32,
    rng: &mut Rng,
) -> Practice {
    let mut learner = PolicyGradient::new(network, magnet, progress);
    let max_moves = max_moves(&G::start(&setups(rng)), rng);
    // A game in which nobody ever moves gives no example.
    while learner.examples().max(learner.practice.games as usize) < examples {
        learner.play(&setups(rng), max_moves, rng);
    }
    learner.finish()
}
