//! The tutorial's own evaluator and encoding, written with this crate alone.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parlour_game_host::ai::network::{Encoded, Encoding, Layer, Network, PlaneWriter};
use parlour_game_host::ai::search::{Evaluator, GraphSearch, Value};
use parlour_game_host::ai::self_play::{PolicyTarget, Pool, Shape, Trainee};
use parlour_game_host::ai::training::{GraphTraining, Hyperparameters};
use parlour_game_host::prelude::*;

/// Take one to three stones. Whoever takes the last wins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Stones {
    left: u8,
    mover: PlayerId,
}

impl Game for Stones {
    type Move = u8;

    fn about() -> About {
        About::new("stones", "Stones")
    }

    fn start(_: &Setup) -> Self {
        Self { left: 42, mover: PlayerId::FIRST }
    }

    fn actor(&self) -> Actor {
        if self.left == 0 { Actor::Nobody } else { Actor::Player(self.mover) }
    }

    fn legal_moves(&self, moves: &mut Vec<u8>) {
        moves.extend(1..=self.left.min(3));
    }

    fn apply(&mut self, taken: u8) {
        self.left -= taken;
        self.mover = self.mover.next(2);
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.left == 0).then(|| Outcome::win(self.mover.next(2), 2))
    }

    fn notation(&self, taken: u8) -> String {
        taken.to_string()
    }
}

#[derive(Clone)]
struct Fours;

impl Evaluator<Stones> for Fours {
    fn evaluate(&mut self, game: &mut Stones, _: &mut Rng) -> Value {
        let mut chances = PerPlayer::new(2, 0.1);
        chances[if game.left.is_multiple_of(4) { game.mover.next(2) } else { game.mover }] = 0.9;
        Value::estimate(chances)
    }
}

impl Encoding for Stones {
    const PLANES: usize = 1;
    /// The two players' scores, a term that stays unused, and one for each move.
    const OUTPUTS: usize = 6;

    fn seats(&self) -> usize {
        2
    }

    fn encode(&self, _symmetry: usize, encoded: &mut Encoded<u8>) {
        encoded.first_seat = self.mover.index();
        encoded.planes.resize(Self::PLANES, 0);
        let mut writer = PlaneWriter::new(&mut encoded.planes);
        writer.bar(self.left, 42);
        writer.bits(1 << (self.left % 4), 4);
        self.legal_moves(&mut encoded.moves);
        encoded.terms.extend(encoded.moves.iter().map(|&taken| [2 + u16::from(taken), 2, 2, 2]));
    }
}

impl GraphTraining for Stones {
    const PLAYERS: &'static [usize] = &[2];
}

fn ais(weights: &'static [u8]) -> Ais<Stones> {
    Ais::default()
        .untrained(|| GraphSearch::new(Fours))
        .trained_with(Training::graph::<Stones>(), weights)
}

fn first_choice(weights: &'static [u8]) -> Choice<u8> {
    let mut bot = ais(weights).bot("strong", Rng::new(0)).unwrap();
    bot.set_budget(Budget::nodes(30));
    bot.choose(&Timeline::new(Setup::standard::<Stones>(), 0), &Cancel::default()).unwrap()
}

#[test]
fn the_evaluator_plays_until_there_are_weights() {
    let choice = first_choice(&[]);
    assert!(choice.mv == 2 && choice.payoffs.unwrap().values()[0] > 0.6, "{choice:?}");
}

fn network_of_zeros(shape: Shape, _: &mut Rng) -> Network {
    let zeros = vec![0.0; shape.inputs * shape.accumulator_width];
    let sizes =
        [(shape.inputs, shape.accumulator_width), (shape.accumulator_width / 2, 64), (64, 64)];
    let layer =
        |(from, to): (usize, usize)| Layer { weights: &zeros[..from * to], biases: &zeros[..to] };
    Network::quantize(sizes.map(layer)).unwrap()
}

fn new_pool(trainee: &dyn Trainee, network: fn(Shape, &mut Rng) -> Network, rng: &mut Rng) -> Pool {
    Pool { latest: trainee.new_weights(rng, &network).unwrap(), is_new: true, earlier: Vec::new() }
}

#[test]
fn the_encoding_gives_examples_to_learn_from_and_weights_that_play() {
    let trainee = ais(&[]).trainee(None).unwrap();
    let mut rng = Rng::new(1);
    let pool = new_pool(&*trainee, network_of_zeros, &mut rng);
    let records = trainee.play(&pool, &mut rng).unwrap();
    let samples = trainee.samples(&pool.latest, &records).unwrap();
    // Self-play ends with the first proof. The mover loses from a multiple of four.
    let last = samples.example(samples.count() - 1, &mut rng);
    assert_eq!(last.values[0], f32::from(last.planes[0] >> 42 != 1), "{last:?}");
    let PolicyTarget::Shares(shares) = &last.policy else { panic!("{last:?}") };
    assert!((shares.iter().sum::<f32>() - 1.0).abs() < 1e-4, "{last:?}");

    let chances = first_choice(pool.latest.to_bytes().leak()).payoffs.unwrap();
    assert!((chances.values()[0] - 0.5).abs() < 0.01, "{chances:?}");
}

/// A network whose auxiliary output is a quarter of the stones that are left.
fn network_that_counts(shape: Shape, _: &mut Rng) -> Network {
    let width = shape.accumulator_width;
    let one_at =
        |length, index: usize, value| (0..length).map(move |n| f32::from(n == index) * value);
    let stones = (0..shape.inputs).flat_map(|n| one_at(width, 0, f32::from(n < 42) / 64.0));
    let layers: [[Vec<f32>; 2]; 3] = [
        [stones.collect(), one_at(width, width / 2, 0.5).collect()],
        [one_at(width / 2 * 64, 0, 2.0).collect(), vec![0.0; 64]],
        [one_at(64 * 64, Stones::OUTPUTS, 16.0).collect(), vec![0.0; 64]],
    ];
    Network::quantize(layers.each_ref().map(|[weights, biases]| Layer { weights, biases })).unwrap()
}

#[test]
fn an_auxiliary_target_is_the_sum_over_the_moves_to_come() {
    let training = Training::graph::<Stones>().auxiliary(|_, taken| f32::from(taken) / 4.0);
    let trainee = Ais::default().trained_with(training, &[]).trainee(None).unwrap();
    let mut rng = Rng::new(1);
    let pool = new_pool(&*trainee, network_that_counts, &mut rng);
    assert_eq!(trainee.shapes(&pool.latest)[0].outputs, Stones::OUTPUTS + 1);
    let games: Vec<_> = (0..20).flat_map(|_| trainee.play(&pool, &mut rng).unwrap()).collect();
    assert!(games.len() > 20, "some games have a fork");
    let samples = trainee.samples(&pool.latest, &games).unwrap();
    assert!(samples.count() > 100);
    for example in (0..samples.count()).map(|index| samples.example(index, &mut rng)) {
        let left = (example.planes[0] << (128 - 42)).count_ones() as f32;
        assert_eq!(
            (example.first_auxiliary, example.auxiliary),
            (Stones::OUTPUTS, vec![left / 4.0])
        );
    }
}

/// A sparring partner that counts how often it has made its first move.
struct Partner;

static FIRST_MOVES: AtomicUsize = AtomicUsize::new(0);

impl Agent<Stones> for Partner {
    fn choose(&mut self, turn: &Turn<'_, Stones>, _: &mut Rng) -> Choice<u8> {
        FIRST_MOVES.fetch_add(usize::from(turn.seen.moves().len() < 2), Relaxed);
        Choice::new(1)
    }
}

impl GraphTraining<Stones> for Partner {
    const PLAYERS: &'static [usize] = &[2];

    fn hyperparameters() -> Hyperparameters {
        let mut own = Hyperparameters::default();
        (own.simulations, own.sparring_share, own.fork_share) = (8, 1.0, 0.0);
        own
    }

    fn scripted_players() -> Vec<Box<dyn Agent<Stones>>> {
        vec![Box::new(Self)]
    }
}

#[test]
fn a_sparring_partner_plays_its_own_opening() {
    let ais = Ais::<Stones>::default().trained_with(Training::graph::<Partner>(), &[]);
    let trainee = ais.trainee(None).unwrap();
    let mut rng = Rng::new(1);
    let pool = new_pool(&*trainee, network_of_zeros, &mut rng);
    (0..20).for_each(|_| drop(trainee.play(&pool, &mut rng).unwrap()));
    assert_eq!(FIRST_MOVES.load(Relaxed), 20);
}

/// The same game, in which the first player scores every stone that is taken.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Scored(Stones);

impl Game for Scored {
    type Move = u8;

    fn about() -> About {
        Stones::about()
    }

    fn start(setup: &Setup) -> Self {
        Self(Stones::start(setup))
    }

    fn actor(&self) -> Actor {
        self.0.actor()
    }

    fn legal_moves(&self, moves: &mut Vec<u8>) {
        self.0.legal_moves(moves);
    }

    fn apply(&mut self, taken: u8) {
        self.0.apply(taken);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn scores(&self) -> Option<PerPlayer<i32>> {
        Some(PerPlayer::from_fn(2, |it| [42 - i32::from(self.0.left), 0][it.index()]))
    }

    fn notation(&self, taken: u8) -> String {
        self.0.notation(taken)
    }
}

impl Encoding for Scored {
    const PLANES: usize = Stones::PLANES;
    const OUTPUTS: usize = Stones::OUTPUTS;

    fn seats(&self) -> usize {
        2
    }

    fn encode(&self, symmetry: usize, encoded: &mut Encoded<u8>) {
        self.0.encode(symmetry, encoded);
    }
}

impl GraphTraining for Scored {
    const PLAYERS: &'static [usize] = &[2];
}

#[test]
fn self_play_goes_on_past_a_proven_result_if_the_final_scores_are_learned() {
    let ais = Ais::<Scored>::default().trained_with(Training::graph::<Scored>(), &[]);
    let trainee = ais.trainee(None).unwrap();
    let mut rng = Rng::new(1);
    let pool = new_pool(&*trainee, network_of_zeros, &mut rng);
    let games: Vec<_> = (0..20).flat_map(|_| trainee.play(&pool, &mut rng).unwrap()).collect();
    let samples = trainee.samples(&pool.latest, &games).unwrap();
    let left = |index| (samples.example(index, &mut rng).planes[0] << (128 - 42)).count_ones();
    let last_moves = (0..samples.count()).map(left).filter(|&left| left <= 4).count();
    assert!(last_moves >= games.len(), "{last_moves} in {} games", games.len());
}
