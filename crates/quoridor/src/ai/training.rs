//! How `cargo train` trains the three networks.

use std::sync::Arc;

use parlour_game_ai::network::{Network, Networks};
use parlour_game_ai::search::Evaluator;
use parlour_game_ai::training::{GraphTraining, Hyperparameters};
use parlour_game_host::prelude::*;

use super::classic::Classic;
use super::learned::{Learned, is_for_four, is_standard};
use super::strong::Strong;
use crate::Quoridor;

/// The players and the size of the variants that people play most, with their share of the games in
/// percent. The other games have any options.
const COMMON_VARIANTS: [(usize, &str, u32); 3] = [(3, "9", 30), (2, "7", 12), (2, "11", 35)];

/// The share of the games for four that have other than the usual fences.
const ODD_FENCES_SHARE: f32 = 0.08;

/// The standard game.
impl GraphTraining for Quoridor {
    const PLAYERS: &'static [usize] = &[2];

    fn evaluator(network: Arc<Network>) -> impl Evaluator<Quoridor> + 'static {
        Learned::new(network)
    }

    fn hyperparameters() -> Hyperparameters {
        let mut own = Hyperparameters::default();
        (own.simulations, own.accumulator_width) = (80, 512);
        (own.rate, own.decay, own.reuse) = (2.5, 0.25, 2.5);
        own.averaged_generations = 12.0;
        own
    }

    fn agent(network: Arc<Network>, networks: &Networks) -> Box<dyn Agent<Quoridor>> {
        let mut strong = Strong::new(networks);
        strong.standard = Some(network);
        Box::new(strong)
    }
}

/// The game for four on the standard board.
pub(super) struct Four;

impl GraphTraining<Quoridor> for Four {
    const PLAYERS: &'static [usize] = &[4];

    fn random_setup(rng: &mut Rng) -> Setup {
        let fences = rng.below(21).to_string();
        let odd = (rng.fraction() < ODD_FENCES_SHARE).then_some(("fences", fences.as_str()));
        Setup::of::<Quoridor>(4, odd.as_slice()).expect("these are within the options' ranges")
    }

    fn evaluator(network: Arc<Network>) -> impl Evaluator<Quoridor> + 'static {
        Learned::new(network)
    }

    fn hyperparameters() -> Hyperparameters {
        Variants::hyperparameters()
    }

    fn agent(network: Arc<Network>, networks: &Networks) -> Box<dyn Agent<Quoridor>> {
        let mut strong = Strong::new(networks);
        strong.four = Some(network);
        Box::new(strong)
    }

    fn scripted_players() -> Vec<Box<dyn Agent<Quoridor>>> {
        Variants::scripted_players()
    }
}

/// Every other game.
pub(super) struct Variants;

impl GraphTraining<Quoridor> for Variants {
    const PLAYERS: &'static [usize] = &[3, 4];

    fn random_setup(rng: &mut Rng) -> Setup {
        let common: u32 = COMMON_VARIANTS.iter().map(|variant| variant.2).sum();
        let variant = rng.pick_weighted(&COMMON_VARIANTS, |variant| variant.2);
        let setup = match variant.filter(|_| rng.below(100) < common as usize) {
            Some((players, size, _)) => Setup::of::<Quoridor>(players, &[("size", size)]),
            None => {
                let any: Vec<_> =
                    Quoridor::options().iter().map(|it| it.any_setting(rng)).collect();
                let any: Vec<_> = any.iter().map(|(key, value)| (*key, value.as_str())).collect();
                Setup::of::<Quoridor>(2 + rng.below(3), &any)
            }
        };
        let has_its_own = |game: Quoridor| is_standard(&game) || is_for_four(&game);
        let setup = setup.ok().filter(|setup| !has_its_own(Quoridor::start(setup)));
        setup.unwrap_or_else(|| Self::random_setup(rng))
    }

    fn evaluator(network: Arc<Network>) -> impl Evaluator<Quoridor> + 'static {
        Learned::new(network)
    }

    fn hyperparameters() -> Hyperparameters {
        let mut own = Hyperparameters::default();
        (own.simulations, own.accumulator_width) = (40, 256);
        (own.rate, own.decay, own.reuse) = (2.0, 0.6, 3.0);
        own.lambda = (0.93, 0.7);
        (own.sparring_share, own.lone_partner_share, own.learns_sparring) = (0.6, 0.15, true);
        own
    }

    fn agent(network: Arc<Network>, networks: &Networks) -> Box<dyn Agent<Quoridor>> {
        let mut strong = Strong::new(networks);
        strong.variants = Some(network);
        Box::new(strong)
    }

    fn scripted_players() -> Vec<Box<dyn Agent<Quoridor>>> {
        // Three times as many as there are earlier networks.
        (0..9).map(|_| Box::new(Classic) as _).collect()
    }
}
