//! Training a game by the features of its position and its moves, with the general search.

use std::sync::Arc;

use parlour_game_core::{Actor, Game, Outcome, PlayerId, Rng, Setup, Timeline};

use super::layout::Layout;
use super::method::{Analysis, Analyst, Method, Sample, Values};
use super::{Hyperparameters, Weights, survey};
use crate::features::mix;
use crate::general::{Estimator, GeneralSearch, Judge, Playouts, Utility, starts_deal};
use crate::network::PLANE_BITS;
use crate::self_play::{Example, Head, Shape, TrainError};
use crate::{Agent, Budget, FeatureWriter, Turn};

/// The share of the priors at the root that is noise.
const NOISE_SHARE: f32 = 0.25;

/// Up to this many inputs, a network gets the widest first layer.
const FEW_INPUTS: usize = 512;

type WritePosition<G> = fn(&G, &mut FeatureWriter);
type Symmetry<G> = (fn(&G) -> G, fn(&G, <G as Game>::Move) -> <G as Game>::Move);

pub(crate) struct Derived<G: Game> {
    pub(super) position: Vec<WritePosition<G>>,
    pub(super) moves: fn(&G, G::Move, &mut FeatureWriter),
    pub(super) symmetries: Vec<Symmetry<G>>,
    /// The number of players if it is always the same and above 1, and otherwise 0.
    fixed_seats: usize,
}

impl<G: Game> Derived<G> {
    pub(super) fn new(
        position: WritePosition<G>,
        moves: fn(&G, G::Move, &mut FeatureWriter),
    ) -> Self {
        let (fewest, most) = G::about().players.into_inner();
        let fixed_seats = if fewest == most && most > 1 { most } else { 0 };
        Self { position: vec![position], moves, symmetries: Vec::new(), fixed_seats }
    }

    pub(crate) fn writer(&self) -> FeatureWriter {
        let mut writer = FeatureWriter::default();
        writer.seats_in_array = self.fixed_seats;
        writer
    }

    /// The viewer's seat is a feature too, so nothing is lost where turning the table is no
    /// symmetry of the game.
    #[inline]
    pub(crate) fn write_position(
        &self,
        position: &G,
        viewer: PlayerId,
        players: usize,
        out: &mut FeatureWriter,
    ) {
        out.reset(viewer, players);
        out.add(&(viewer.index(), players));
        self.position.iter().for_each(|write| out.part(|out| write(position, out)));
    }

    /// Keeps the viewer of the position that was last written.
    #[inline]
    pub(crate) fn write_move(&self, position: &G, mv: G::Move, out: &mut FeatureWriter) {
        out.clear();
        (self.moves)(position, mv, out);
    }

    /// A position and its moves under a random product of the symmetries.
    pub(super) fn transformed(
        &self,
        position: &G,
        mut moves: Vec<G::Move>,
        rng: &mut Rng,
    ) -> (G, Vec<G::Move>) {
        let mut position = position.clone();
        let is_players = position.actor() != Actor::Chance;
        for _ in 0..self.symmetries.len().pow(2).min(16) {
            if let Some((transform, transform_move)) =
                self.symmetries.get(rng.below(self.symmetries.len() + 1))
            {
                moves
                    .iter_mut()
                    .filter(|_| is_players)
                    .for_each(|mv| *mv = transform_move(&position, *mv));
                position = transform(&position);
            }
        }
        (position, moves)
    }

    /// The usual number of players and the default options each come up half the time or more.
    pub(super) fn setup(&self, rng: &mut Rng) -> Setup {
        let about = G::about();
        let any = about.players.start() + rng.below(about.players.clone().count());
        let players = if rng.below(2) == 0 { about.default_players } else { any };
        let options = G::options();
        let varied = if rng.below(2) == 0 { &options[..] } else { &[] };
        let settings: Vec<_> = varied.iter().map(|option| option.any_setting(rng)).collect();
        Setup::resolve(&about, &options, players, &settings)
            .unwrap_or_else(|_| Setup::standard::<G>())
    }
}

fn layout_of(weights: &Weights) -> &Arc<Layout> {
    weights.layout.as_ref().expect("weights that fit have a layout")
}

impl<G: Game> Method<G> for Arc<Derived<G>> {
    fn hyperparameters(&self) -> Hyperparameters {
        Hyperparameters {
            simulations: 120,
            lambda: (0.8, 0.0),
            decay: 0.3,
            ..Hyperparameters::default()
        }
    }

    fn player_counts(&self) -> Vec<usize> {
        G::about().players.collect()
    }

    fn random_setup(&self, rng: &mut Rng) -> Setup {
        self.setup(rng)
    }

    fn digest(&self, position: &G, players: usize, mv: G::Move) -> u64 {
        let mut writer = self.writer();
        let hash =
            |seed, writer: &FeatureWriter| writer.tokens.iter().map(|it| it.key()).fold(seed, mix);
        self.write_position(
            position,
            position.actor().player().unwrap_or_default(),
            players,
            &mut writer,
        );
        let of_position = hash(0, &writer);
        self.write_move(position, mv, &mut writer);
        hash(of_position, &writer)
    }

    fn design(&self, rng: &mut Rng) -> Result<(Option<Layout>, Shape), TrainError> {
        let layout = survey::layout(self, rng)?;
        let inputs = layout.inputs.planes() * PLANE_BITS;
        // The ends of rounds are few, and a wide network would learn them by heart.
        let sums = if layout.has_rounds {
            128
        } else if inputs <= FEW_INPUTS {
            512
        } else {
            256
        };
        let shape = Shape { inputs, sums, outputs: layout.outputs() };
        Ok((Some(layout), shape))
    }

    fn fits(&self, Weights { layout, network, .. }: &Weights) -> bool {
        layout.as_ref().is_some_and(|layout| {
            network.inputs() == layout.inputs.planes() * PLANE_BITS
                && network.outputs() >= layout.outputs()
        })
    }

    fn agent(&self, weights: &Weights) -> Box<dyn Agent<G>> {
        let judge = Judge::new(self.clone(), layout_of(weights).clone(), weights.network.clone());
        match layout_of(weights).has_rounds {
            true => Box::new(GeneralSearch::new(Playouts::judged_by(judge))),
            false => Box::new(GeneralSearch::new(judge)),
        }
    }

    /// The first games are the untrained player's, which teach more than a random network's.
    fn analyst(&self, weights: &Weights, is_new: bool, start: &Timeline<G>) -> Box<dyn Analyst<G>> {
        let layout = layout_of(weights).clone();
        let utility = layout.utility(start.position(), start.sides());
        let mut judge =
            Judge::new(self.clone(), layout.clone(), weights.network.clone()).for_self_play();
        judge.sit(start.position(), start.sides());
        let simulations = self.hyperparameters().simulations;
        if is_new || layout.has_rounds {
            let playouts = if is_new { Playouts::default() } else { Playouts::judged_by(judge) };
            let search = GeneralSearch::new(playouts);
            Box::new(GeneralAnalyst { search, judge: None, layout, utility, simulations })
        } else {
            let search = GeneralSearch::new(judge.clone());
            Box::new(GeneralAnalyst { search, judge: Some(judge), layout, utility, simulations })
        }
    }

    fn example(&self, weights: &Weights, sample: &Sample<G>, rng: &mut Rng, example: &mut Example) {
        let layout = layout_of(weights);
        let players = sample.players.into();
        let moves = if sample.policy.is_empty() { Vec::new() } else { sample.position.moves() };
        let (position, moves) = self.transformed(&sample.position, moves, rng);
        let viewer = position.actor().player().unwrap_or_else(|| PlayerId::new(rng.below(players)));
        let mut writer = self.writer();
        self.write_position(&position, viewer, players, &mut writer);
        layout.inputs.encode(&writer.tokens, &mut example.planes);

        let utility = layout.utility(&position, parlour_game_core::Sides::of(&position, players));
        (example.head, example.value_bias) = layout.head(&position, &utility);
        example.values = sample.values;
        if example.head == Head::Softmax(players) && utility.sides.count() > 1 {
            example.values[..players].rotate_left(viewer.index());
            example.value_bias[..players].rotate_left(viewer.index());
        }

        example.terms.clear();
        for &mv in &moves {
            self.write_move(&position, mv, &mut writer);
            example.terms.push(layout.terms(&writer.tokens));
        }
        example.shares.clear();
        example.shares.resize(moves.len(), 0.0);
        for &(code, share) in &sample.policy {
            example.shares.get_mut(code as usize).into_iter().for_each(|it| *it = share);
        }
    }
}

struct GeneralAnalyst<G: Game, E> {
    search: GeneralSearch<G, E>,
    /// The network, if it has a policy.
    judge: Option<Judge<G>>,
    layout: Arc<Layout>,
    utility: Utility,
    simulations: u64,
}

impl<G: Game, E: Estimator<G>> Analyst<G> for GeneralAnalyst<G, E> {
    /// A proven game is played on, since a deep search asks the network about such positions.
    fn search(&mut self, game: &Timeline<G>, rng: &mut Rng) -> Analysis<G::Move> {
        let player = game.actor().player().unwrap_or_default();
        let turn = Turn {
            player,
            seen: &game.seen_by(Some(player)),
            moves: &game.position().moves(),
            budget: &Budget::nodes(self.simulations),
        };
        let (found, _) = self.search.analyse(&turn, NOISE_SHARE, rng);
        let policy = found.iter().map(|it| (it.mv, it.weight_beside(&found[0])));
        Analysis {
            policy: policy.filter(|&(_, weight)| weight > 0.0).collect(),
            values: self.layout.values(&found[0].estimate, &self.utility),
            is_settled: false,
        }
    }

    fn policy(&mut self, position: &G) -> Vec<(G::Move, f32)> {
        let moves = position.moves();
        let mut logits = Vec::new();
        self.judge.iter_mut().for_each(|judge| judge.logits(position, &moves, &mut logits));
        logits.resize(moves.len(), 0.0);
        moves.into_iter().zip(logits).collect()
    }

    fn result(&mut self, position: &G, outcome: Outcome) -> Values {
        self.layout.values(&self.utility.finish(position, outcome), &self.utility)
    }

    fn learns(&mut self, position: &G, rng: &mut Rng) -> bool {
        !self.layout.has_rounds || starts_deal(position, rng, &mut Vec::new())
    }
}
