//! Training a game of rolls and turns, by what one ply of expectimax makes of each position.

use parlour_game_core::{Actor, Outcome, PlayerId, Rng, Setup, Timeline};

use super::analyst::{Analysis, Analyst, Explored, distance};
use super::method::{Method, Sample};
use super::{Example, Shape};
use crate::Agent;
use crate::expectimax::{Lookahead, MAX_WAYS, Prospects, RollAndMove, Stakes, moves_between};
use crate::model::{
    Head, Hyperparameters, Layout, Networks, PLANE_BITS, Values, Weights, mix_planes, padded,
    softmax,
};
use crate::search::after;

/// The logit of a move for each unit of equity. At 20, an error of a twentieth of a win is e times rarer.
const SHARPNESS: f32 = 20.0;

/// Its values are the first seat's ways of winning, and then the second's.
pub(super) struct ByExpectimax;

impl<G: RollAndMove> Method<G> for ByExpectimax {
    fn hyperparameters(&self) -> Hyperparameters {
        G::hyperparameters()
    }

    fn player_counts(&self) -> Vec<usize> {
        vec![2]
    }

    fn random_setup(&self, rng: &mut Rng) -> Setup {
        G::random_setup(rng)
    }

    fn digest(&self, position: &G, _: usize, _: G::Move, shown: usize) -> u64 {
        let mut planes = vec![0; G::PLANES];
        position.encode(&mut planes);
        planes.truncate(shown);
        mix_planes(&planes)
    }

    fn shapes(&self, _: Option<&Layout>) -> Option<Vec<Shape>> {
        let accumulator_width = G::hyperparameters().accumulator_width;
        Some(vec![Shape::new(G::PLANES * PLANE_BITS, accumulator_width, 2 * G::WINS.len())])
    }

    fn agent(&self, weights: &Weights, _: &Networks) -> Box<dyn Agent<G>> {
        G::agent(weights.network.clone())
    }

    fn analyst(&self, weights: &Weights, _: bool, _: &Timeline<G>) -> Box<dyn Analyst<G>> {
        let wins: [f32; MAX_WAYS] = std::array::from_fn(|way| padded(G::WINS)[way]);
        let lookahead = Lookahead::new(weights.network.clone());
        Box::new(OnePly { lookahead, stakes: [wins; 2], rest_of_turn: Vec::new(), surprise: 0.0 })
    }

    fn example(&self, _: &Weights, sample: &Sample<G>, _: &mut Rng) -> Example {
        let mut planes = vec![0; G::PLANES];
        let roller = sample.position.encode(&mut planes);
        let ways = G::WINS.len();
        let mut values = sample.values;
        values[..2 * ways].rotate_left(roller.index() * ways);
        let value_bias = Lookahead::bias(&sample.position, roller);
        let head = Head::Softmax(2 * ways);
        Example { planes, head, values, value_bias, ..Example::default() }
    }
}

/// It plays the turn that the network likes best. The ply comes in as the luck of each roll.
struct OnePly<G: RollAndMove> {
    lookahead: Lookahead<G>,
    stakes: Stakes,
    rest_of_turn: Vec<G::Move>,
    /// By how much the ply before the latest roll corrected the network.
    surprise: f32,
}

fn values<G: RollAndMove>(Prospects([first, second]): Prospects) -> Values {
    padded(&[&first[..G::WINS.len()], &second[..G::WINS.len()]].concat())
}

impl<G: RollAndMove> OnePly<G> {
    /// The first move of the turn from `position` to `end`. The others are then forced.
    fn begin_turn(&mut self, position: &G, end: &G) -> G::Move {
        self.rest_of_turn = moves_between(position, &position.moves(), end);
        self.rest_of_turn.remove(0)
    }
}

impl<G: RollAndMove> Analyst<G> for OnePly<G> {
    fn search(&mut self, game: &Timeline<G>, _: bool, _: &mut Rng) -> Analysis<G::Move> {
        let position = game.position();
        let (end, prospects) = self.lookahead.best_turn(position, &self.stakes);
        Analysis {
            policy: vec![(self.begin_turn(position, &end), 1.0)],
            values: values::<G>(prospects),
            surprise: self.surprise,
            is_settled: end.solve().is_some(),
        }
    }

    /// The network must also judge the turns that are nearly the best, so it plays those too.
    fn explore(&mut self, position: &G, _: &[(G::Move, f32)], rng: &mut Rng) -> Explored<G> {
        let mover = position.actor().player().unwrap_or_default();
        let mut ends = Vec::new();
        position.turns(&mut ends);
        let logit = |end| SHARPNESS * self.lookahead.evaluate(end).equity(mover, &self.stakes);
        let mut chances: Vec<f32> = ends.iter().map(logit).collect();
        softmax(&mut chances);
        let index = rng.pick_index(&chances);
        let is_best = chances.iter().all(|&chance| chance <= chances[index]);
        Explored { mv: self.begin_turn(position, &ends[index]), is_best }
    }

    fn policy(&mut self, position: &G, _: &mut Rng) -> Vec<(G::Move, f32)> {
        let mover = position.actor().player().unwrap_or_default();
        let logit = |mv| {
            let (_, prospects) = self.lookahead.best_turn(&after(position, mv), &self.stakes);
            (mv, SHARPNESS * prospects.equity(mover, &self.stakes))
        };
        position.moves().into_iter().map(logit).collect()
    }

    fn result(&mut self, position: &G, _: Outcome) -> Values {
        values::<G>(self.lookahead.evaluate(position))
    }

    fn forced(&mut self, _: &G) -> Option<G::Move> {
        (!self.rest_of_turn.is_empty()).then(|| self.rest_of_turn.remove(0))
    }

    fn forget_turn(&mut self) {
        self.rest_of_turn.clear();
    }

    fn luck(&mut self, before: &G, after: &G, _: &mut Rng) -> Values {
        let unsearched = values::<G>(self.lookahead.evaluate(before));
        let before = values::<G>(self.lookahead.expected(before, &self.stakes));
        self.surprise = distance(&before, &unsearched);
        let after = values::<G>(self.lookahead.best_turn(after, &self.stakes).1);
        std::array::from_fn(|way| after[way] - before[way])
    }

    fn wins(&self, values: &Values, player: PlayerId) -> f32 {
        values[player.index() * G::WINS.len()..][..G::WINS.len()].iter().sum()
    }

    fn learns(&mut self, position: &G, _: &mut Rng) -> bool {
        position.actor() == Actor::Chance
    }
}
