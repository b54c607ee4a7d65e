//! Training a game by the features of its position and its moves.

use std::sync::Arc;

use parlour_game_core::{Game, MAX_PLAYERS, PlayerId, Rng, Setup, Timeline};

use super::analyst::{Analyst, GraphAnalyst};
use super::method::{Method, Sample};
use super::{Example, Reading, Shape, TrainError, reading, survey};
use crate::evaluators::{ActorCritic, DerivedNetwork, Playouts, Race};
use crate::model::{
    FeatureSet, Head, Hyperparameters, Layout, Networks, PLANE_BITS, Role, SecretsLayout, Weights,
    mix,
};
use crate::search::GraphSearch;
use crate::{Agent, FeatureWriter};

/// Up to this many inputs, a network gets the widest first layer.
const FEW_INPUTS: usize = 512;

fn layout_of(weights: &Weights) -> &Arc<Layout> {
    weights.layout.as_ref().expect("weights that fit have a layout")
}

impl<G: Game> Method<G> for Arc<FeatureSet<G>> {
    fn hyperparameters(&self) -> Hyperparameters {
        if G::HAS_SECRETS {
            return Hyperparameters {
                simulations: 1,
                decay: 0.05,
                rate: 0.8,
                auxiliary_weight: 20.0,
                ..Default::default()
            };
        }
        Hyperparameters {
            simulations: 120,
            temperature: 1.4,
            decay: 0.3,
            rate: 3.0,
            reuse: 4.0,
            ..Default::default()
        }
    }

    fn player_counts(&self) -> Vec<usize> {
        G::about().players.collect()
    }

    /// The usual number of players and the default options each come up half the time or more.
    fn random_setup(&self, rng: &mut Rng) -> Setup {
        let about = G::about();
        let any = about.players.start() + rng.below(about.players.clone().count());
        let players = if rng.below(2) == 0 { about.default_players } else { any };
        let options = G::options();
        let varied = if rng.below(2) == 0 { &options[..] } else { &[] };
        let settings: Vec<_> = varied.iter().map(|option| option.any_setting(rng)).collect();
        Setup::resolve(&about, &options, players, &settings)
            .unwrap_or_else(|_| Setup::standard::<G>())
    }

    fn digest(&self, position: &G, players: usize, mv: G::Move, _: usize) -> u64 {
        let mut writer = self.writer();
        let hash =
            |seed, writer: &FeatureWriter| writer.tokens.iter().map(|it| it.key()).fold(seed, mix);
        let mover = position.actor().player().unwrap_or_default();
        self.write_position(position, mover, players, &mut writer);
        let of_position = hash(0, &writer);
        self.write_move(position, mv, &mut writer);
        writer.surroundings.iter().copied().fold(hash(of_position, &writer), mix)
    }

    fn survey(&self, rng: &mut Rng) -> Result<Option<Layout>, TrainError> {
        survey::layout(self, rng).map(Some)
    }

    fn reading(&self, layout: &Layout) -> Option<Reading> {
        Some(reading::of(self, layout, &mut Rng::new(0)))
    }

    fn shapes(&self, layout: Option<&Layout>) -> Option<Vec<Shape>> {
        let layout = layout.filter(|layout| layout.secrets.is_some() == G::HAS_SECRETS)?;
        if let Some(secrets) = &layout.secrets {
            let shape = |role, accumulator_width, hidden, outputs| {
                let inputs = secrets.planes(layout, role) * PLANE_BITS;
                Shape { inputs, accumulator_width, hidden, outputs }
            };
            return Some(vec![
                shape(Role::Policy, 256, 128, layout.outputs()),
                shape(Role::Critic, 256, 64, SecretsLayout::FIRST_GAIN + MAX_PLAYERS),
                shape(Role::Belief, 128, 64, 2),
            ]);
        }
        let inputs = layout.inputs.planes() * PLANE_BITS;
        let accumulator_width = match inputs {
            // The ends of rounds are few, and a wide network would learn them by heart.
            _ if layout.has_rounds => 128,
            ..=FEW_INPUTS => 512,
            _ => 256,
        };
        Some(vec![Shape::new(inputs, accumulator_width, layout.outputs())])
    }

    fn agent(&self, weights: &Weights, _: &Networks) -> Box<dyn Agent<G>> {
        if G::HAS_SECRETS
            && let Some(network) = self.actor_critic(weights)
        {
            return Box::new(Race::new(network));
        }
        let layout = layout_of(weights);
        let network = DerivedNetwork::new(self.clone(), layout.clone(), weights.network.clone());
        match layout.has_rounds {
            true => Box::new(GraphSearch::new(Playouts::new(Some(network)))),
            false => Box::new(GraphSearch::new(network)),
        }
    }

    fn actor_critic(&self, weights: &Weights) -> Option<ActorCritic<G>> {
        Some(ActorCritic::new(self.clone(), layout_of(weights).clone(), weights))
    }

    /// The first games are the untrained player's, which teach more than a random network's.
    fn analyst(&self, weights: &Weights, is_new: bool, start: &Timeline<G>) -> Box<dyn Analyst<G>> {
        let layout = layout_of(weights);
        let mut network =
            DerivedNetwork::new(self.clone(), layout.clone(), weights.network.clone());
        network.utility = layout.utility(start.position(), start.setup().players());
        let outputs = Some((layout.clone(), network.utility));
        if is_new || layout.has_rounds {
            let playouts = Playouts::new((!is_new).then(|| network.clone()));
            GraphAnalyst::boxed(playouts, network, outputs, self.hyperparameters())
        } else {
            GraphAnalyst::boxed(network.clone(), network, outputs, self.hyperparameters())
        }
    }

    fn example(&self, weights: &Weights, sample: &Sample<G>, rng: &mut Rng) -> Example {
        let layout = layout_of(weights);
        let players = sample.players.into();
        let moves = if sample.policy.is_empty() { Vec::new() } else { sample.position.moves() };
        let mut example =
            Example { policy: sample.shares(&moves), values: sample.values, ..Example::default() };
        let (position, moves) = self.transformed(&sample.position, moves, rng);
        let viewer = position.actor().player().unwrap_or_else(|| PlayerId::new(rng.below(players)));
        example.first_seat = viewer.index();
        let mut writer = self.writer();
        self.write_position(&position, viewer, players, &mut writer);
        layout.inputs.encode(&writer.tokens, &mut example.planes);

        let utility = layout.utility(&position, players);
        (example.head, example.value_bias) = layout.head(&position, &utility);
        if example.head == Head::Softmax(players) && utility.sides.count() > 1 {
            example.values[..players].rotate_left(viewer.index());
            example.value_bias[..players].rotate_left(viewer.index());
        }
        for mv in moves {
            self.write_move(&position, mv, &mut writer);
            example.terms.push(layout.terms(&writer));
        }
        example
    }
}
