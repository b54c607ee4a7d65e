//! A game of a network against itself, with enough variety to learn from.

use parlour_game_core::{Actor, Game, PlayerId, PlayerSet, Rng, Timeline};

use super::analyst::{Analysis, Analyst, Explored, pick};
use super::duel::max_moves;
use super::record::{Record, Step};
use super::value_targets::Trajectory;
use super::{Pool, TrainError, TypedTrainee};
use crate::model::{Hyperparameters, softmax};
use crate::one_idea::OneIdea;
use crate::{Bot, Budget, Cancel};

/// The most moves that a policy target holds.
const POLICY_MOVES: usize = 16;

/// A game opens with up to this many moves that the network picks without searching.
const OPENING_MOVES: usize = 10;

/// The chance of sampling a move by the search's policy, instead of playing its best, at first.
const FIRST_EXPLORATION_RATE: f32 = 0.8;

/// That chance halves in this many moves.
const EXPLORATION_HALF_LIFE: f32 = 12.0;

/// That chance never falls below this.
const LEAST_EXPLORATION_RATE: f32 = 0.12;

/// The chance of an unsearched move in mid-game, which leads to positions that only others make.
const UNSEARCHED_MOVE_RATE: f32 = 0.015;

/// The softmax temperature of such a move.
const UNSEARCHED_MOVE_TEMPERATURE: f32 = 3.0;

/// A sparring partner's simulations are the network's divided by this.
const SPARRING_DIVISOR: u64 = 3;

struct SelfPlay<G: Game> {
    hyperparameters: Hyperparameters,
    analyst: Box<dyn Analyst<G>>,
    partner: Option<(PlayerSet, Bot<G>)>,
    game: Timeline<G>,
    steps: Vec<Step>,
    trajectory: Trajectory,
    decisions: usize,
    /// The unsearched moves that open the game, and their temperature.
    opening: (usize, f32),
    /// Whether a player has moved since chance last had a choice.
    has_moved: bool,
    is_settled: bool,
    /// Whether the game may end once its result is proven. Auxiliary targets need the rest of it.
    may_settle: bool,
    /// The plies that were searched, each with the square of its surprise.
    surprises: Vec<(usize, f32)>,
}

/// The latest network searches a sparring partner's positions too, so the targets are always its own.
pub(super) fn play<G: Game>(
    trainee: &TypedTrainee<G>,
    pool: &Pool,
    rng: &mut Rng,
) -> Result<Vec<Record>, TrainError> {
    let method = &trainee.trained.method;
    let hyperparameters = method.hyperparameters();
    let game = Timeline::<G>::new(method.random_setup(rng), rng.next_u64());
    let players = game.setup().players();
    let opening_moves = if game.setup().position().is_some() { 0 } else { OPENING_MOVES };
    let mut play = SelfPlay {
        hyperparameters,
        analyst: method.analyst(&pool.latest, pool.is_new, &game),
        partner: sparring_partner(trainee, pool, players, rng),
        game,
        steps: Vec::new(),
        trajectory: Trajectory::default(),
        decisions: 0,
        // Mostly near 1, and now and then so high that the moves are nearly random.
        opening: (rng.below(opening_moves + 1), 1.0 / (1.0 - 0.95 * rng.fraction())),
        has_moved: false,
        is_settled: false,
        may_settle: trainee.trained.auxiliary.outputs(&**method) == 0,
        surprises: Vec::new(),
    };
    let max_moves = max_moves(play.game.position(), rng);
    let mut records = vec![play.finish(max_moves, rng)?];
    if !play.surprises.is_empty() && rng.fraction() < hyperparameters.fork_share {
        play.fork(rng);
        records.push(play.finish(max_moves, rng)?);
    }
    Ok(records)
}

impl<G: Game> SelfPlay<G> {
    /// Plays to the end, and works out the targets.
    fn finish(&mut self, max_moves: usize, rng: &mut Rng) -> Result<Record, TrainError> {
        while self.game.ply() < max_moves && !self.is_settled {
            match self.game.actor() {
                Actor::Nobody => break,
                Actor::Chance => self.draw(rng),
                Actor::Player(mover) => self.decide(mover, rng)?,
            }
        }
        let Self { analyst, game, trajectory, hyperparameters, .. } = self;
        let result = game.outcome().map(|outcome| analyst.result(game.position(), outcome));
        let mut steps = self.steps.clone();
        for (index, values) in std::mem::take(trajectory).targets(result, hyperparameters.lambda) {
            steps[index].values = Some(values);
        }
        Ok(Record::new(game.setup(), steps, game.position()))
    }

    /// Goes back to a position that surprised the network, to play on with other luck.
    fn fork(&mut self, rng: &mut Rng) {
        let ply = pick(&self.surprises, rng);
        self.game.cut_at(ply);
        self.game.reseed(rng.next_u64());
        self.steps = self.steps[..ply].iter().map(Step::bare).collect();
        // It explores as much as an opening does, or a game without luck would only repeat itself.
        self.decisions = OPENING_MOVES;
        self.is_settled = false;
        self.analyst.forget_turn();
    }

    fn draw(&mut self, rng: &mut Rng) {
        let position = self.game.position().clone();
        if self.has_moved && position.count_moves(&mut Vec::new()) > 1 {
            self.has_moved = false;
            if self.analyst.learns(&position, rng) {
                self.trajectory.learn(self.steps.len());
            }
        }
        let Some(mv) = self.game.draw_chance() else { return self.is_settled = true };
        self.trajectory.draw(|| self.analyst.luck(&position, self.game.position(), rng));
        self.steps.push(Step::new(&position, mv, &[]));
    }

    fn decide(&mut self, mover: PlayerId, rng: &mut Rng) -> Result<(), TrainError> {
        let position = self.game.position();
        let mut target = Vec::new();
        let (opening_moves, opening_temperature) = self.opening;
        let is_partner = self.partner.as_ref().is_some_and(|(seats, _)| seats.contains(mover));
        let is_opening = self.decisions < opening_moves;
        let mv = if let Some(mv) = self.analyst.forced(position) {
            mv
        } else if !is_partner && (is_opening || rng.fraction() < UNSEARCHED_MOVE_RATE) {
            // A partner makes its own moves, or the network would never meet its openings.
            let temperature =
                if is_opening { opening_temperature } else { UNSEARCHED_MOVE_TEMPERATURE };
            self.trajectory.explore();
            sample_policy(&mut *self.analyst, position, temperature, rng)
        } else {
            let is_full = rng.fraction() < self.hyperparameters.full_search_share;
            let Analysis { mut policy, values, surprise, is_settled } =
                self.analyst.search(&self.game, is_full, rng);
            policy.truncate(POLICY_MOVES);
            self.is_settled = is_settled && self.may_settle;
            self.surprises.push((self.game.ply(), surprise * surprise));
            if (is_full || self.is_settled) && self.analyst.learns(position, rng) {
                self.trajectory.learn(self.steps.len());
                target.clone_from(&policy);
            }
            self.trajectory.search(values);
            let decay = 0.5_f32.powf(self.decisions as f32 / EXPLORATION_HALF_LIFE);
            let explores =
                rng.fraction() < LEAST_EXPLORATION_RATE.max(FIRST_EXPLORATION_RATE * decay);
            let partner = self.partner.as_mut().filter(|_| is_partner);
            // Against one rival the safe guess is their best move, whoever they are.
            let is_expected = is_partner
                && self.hyperparameters.learns_sparring
                && self.game.setup().players() > 2;
            let Explored { mv, is_best } = match partner {
                Some((_, bot)) => {
                    let mv = bot.choose(&self.game, &Cancel::default())?.mv;
                    Explored { mv, is_best: mv == policy[0].0 }
                }
                _ if explores => self.analyst.explore(position, &policy, rng),
                _ => Explored { mv: policy[0].0, is_best: true },
            };
            if !is_best && !is_expected {
                self.trajectory.explore();
            }
            mv
        };
        self.steps.push(Step::new(position, mv, &target));
        self.decisions += 1;
        self.has_moved = true;
        Ok(self.game.play(mv)?)
    }
}

/// Now and then, an earlier network or a scripted player, and the seats that it takes: one, or
/// all but one.
fn sparring_partner<G: Game>(
    trainee: &TypedTrainee<G>,
    pool: &Pool,
    players: usize,
    rng: &mut Rng,
) -> Option<(PlayerSet, Bot<G>)> {
    let hyperparameters = trainee.trained.method.hyperparameters();
    (rng.fraction() < hyperparameters.sparring_share).then_some(())?;
    let mut partners = trainee.trained.method.scripted_players();
    let one_idea = |&idea| Box::new(OneIdea { idea, agent: trainee.agent(&pool.latest) }) as _;
    partners.extend(trainee.ideas.iter().map(one_idea));
    partners.extend(pool.earlier.iter().map(|earlier| trainee.agent(earlier)));
    rng.shuffle(&mut partners);
    let budget = Budget::nodes(hyperparameters.simulations.div_ceil(SPARRING_DIVISOR));
    let bot = Bot::new(partners.pop()?, budget, Rng::new(rng.next_u64()));
    let seat = PlayerId::new(rng.below(players));
    let is_alone = rng.fraction() < hyperparameters.lone_partner_share;
    Some((PlayerId::all(players).filter(|&other| (other == seat) == is_alone).collect(), bot))
}

/// A move sampled from the network's policy at a softmax `temperature`.
pub(super) fn sample_policy<G: Game>(
    analyst: &mut dyn Analyst<G>,
    position: &G,
    temperature: f32,
    rng: &mut Rng,
) -> G::Move {
    let (moves, logits): (Vec<_>, Vec<_>) = analyst.policy(position, rng).into_iter().unzip();
    let mut probabilities: Vec<f32> = logits.iter().map(|logit| logit / temperature).collect();
    softmax(&mut probabilities);
    moves[rng.pick_index(&probabilities)]
}
