//! Training a game of rolls and turns, by what one ply of expectimax makes of each position.

use parlour_game_core::{Actor, Outcome, Rng, Setup, Timeline};

use super::analyst::{Analysis, Analyst};
use super::method::{Method, Sample};
use super::{Example, Shape};
use crate::Agent;
use crate::expectimax::{Lookahead, MAX_WAYS, Prospects, RollAndMove, Stakes, moves_between};
use crate::model::{
    Head, Hyperparameters, Layout, Networks, PLANE_BITS, Values, Weights, mix_planes, padded,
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

    fn random_setup(&self, _: &mut Rng) -> Setup {
        Setup::standard::<G>()
    }

    fn digest(&self, position: &G, _: usize, _: G::Move) -> u64 {
        let mut planes = vec![0; G::PLANES];
        position.encode(&mut planes);
        mix_planes(&planes)
    }

    fn shape(&self, _: Option<&Layout>) -> Option<Shape> {
        let accumulator_width = G::hyperparameters().accumulator_width;
        Some(Shape {
            inputs: G::PLANES * PLANE_BITS,
            accumulator_width,
            outputs: 2 * G::WINS.len(),
        })
    }

    fn agent(&self, weights: &Weights, _: &Networks) -> Box<dyn Agent<G>> {
        G::agent(weights.network.clone())
    }

    fn analyst(&self, weights: &Weights, _: bool, _: &Timeline<G>) -> Box<dyn Analyst<G>> {
        let wins: [f32; MAX_WAYS] = std::array::from_fn(|way| padded(G::WINS)[way]);
        let lookahead = Lookahead::new(weights.network.clone());
        Box::new(OnePly { lookahead, stakes: [wins; 2], rest_of_turn: Vec::new() })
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
}

fn values<G: RollAndMove>(Prospects([first, second]): Prospects) -> Values {
    padded(&[&first[..G::WINS.len()], &second[..G::WINS.len()]].concat())
}

impl<G: RollAndMove> Analyst<G> for OnePly<G> {
    fn search(&mut self, game: &Timeline<G>, _: &mut Rng) -> Analysis<G::Move> {
        let position = game.position();
        let (end, prospects) = self.lookahead.best_turn(position, &self.stakes);
        self.rest_of_turn = moves_between(position, &position.moves(), &end);
        let policy = vec![(self.rest_of_turn.remove(0), 1.0)];
        Analysis { policy, values: values::<G>(prospects), is_settled: false }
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

    fn luck(&mut self, before: &G, after: &G, _: &mut Rng) -> Values {
        let before = values::<G>(self.lookahead.expected(before, &self.stakes));
        let after = values::<G>(self.lookahead.best_turn(after, &self.stakes).1);
        std::array::from_fn(|way| after[way] - before[way])
    }

    fn learns(&mut self, position: &G, _: &mut Rng) -> bool {
        position.actor() == Actor::Chance
    }
}
