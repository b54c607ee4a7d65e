//! What a game tells `cargo train`, and the weights that it gets back.

use std::marker::PhantomData;
use std::sync::{Arc, OnceLock};

use parlour_game_core::Game;
use parlour_game_mechanics::TileMap;

use super::auxiliary::{Auxiliary, Gain};
use super::encoded::{ByEncoding, GraphTraining};
use super::fingerprint;
use super::method::Method;
use super::roll_and_move::ByExpectimax;
use crate::expectimax::RollAndMove;
use crate::model::{Adjacency, Encoding, FeatureSet, Measured, PLANE_BITS, Unfit, Weights};
use crate::{FeatureWriter, Features};

/// How a game's network reads positions and moves.
///
/// ```
/// # use parlour_game_core::example::Nim;
/// # use parlour_game_ai::*;
/// let training = Training::<Nim>::by(|game, out| out.add(&game.stones), |_, taken, out| out.add(&taken))
///     .features(|game, out| out.add(&(game.stones % 4)));
/// let ais = Ais::default().trained_with(training, &[]);
/// ```
pub struct Training<G: Game> {
    kind: Kind<G>,
    auxiliary: Vec<Gain<G>>,
}

enum Kind<G: Game> {
    Derived(FeatureSet<G>),
    Encoded(Arc<dyn Method<G>>),
}

impl<G: Game> Training<G> {
    /// By the [`Features`] of the position and the move.
    pub fn derived() -> Self
    where
        G: Features,
        G::Move: Features,
    {
        Self::by(G::write_features, |_, mv, out| mv.write_features(out))
    }

    /// By what these two write of a position, and of a move from it.
    pub fn by(
        position: fn(&G, &mut FeatureWriter),
        moves: fn(&G, G::Move, &mut FeatureWriter),
    ) -> Self {
        Self::of(Kind::Derived(FeatureSet::new(position, moves)))
    }

    /// By the game's own encoding, as `T` says. Features and symmetries are then the
    /// encoding's business.
    pub fn graph<T: GraphTraining<G>>() -> Self
    where
        G: Encoding,
    {
        Self::of(Kind::Encoded(Arc::new(ByEncoding::<T>(PhantomData))))
    }

    /// By the game's own encoding and [expectimax](crate::expectimax).
    pub fn expectimax() -> Self
    where
        G: RollAndMove,
    {
        Self::of(Kind::Encoded(Arc::new(ByExpectimax)))
    }

    /// Also shows the network what `write` works out from a position, such as its threats.
    pub fn features(self, write: fn(&G, &mut FeatureWriter)) -> Self {
        self.changing(|derived| derived.position.push(write))
    }

    /// Describes a move by `write`, in place of its own fields. Moves that share one of the first
    /// two parts share what is learned of it.
    pub fn move_features(self, write: fn(&G, G::Move, &mut FeatureWriter)) -> Self {
        self.changing(|derived| derived.moves = write)
    }

    /// Names the map whose tiles the moves name. A move is then also scored by how many of its tile's neighbours
    /// are in each of the position's `TileSet`s.
    pub fn on_map<T: 'static, const WORDS: usize>(self, map: &TileMap<T, WORDS>) -> Self {
        self.changing(|derived| derived.adjacency = Some(Arc::new(Adjacency::of(map))))
    }

    /// Adds a mirroring or turning that changes nothing that matters: what becomes of a position,
    /// and of a move from it. Training combines those that are given, so a square board needs two.
    pub fn symmetry(self, position: fn(&G) -> G, moves: fn(&G, G::Move) -> G::Move) -> Self {
        self.changing(|derived| derived.symmetries.push((position, moves)))
    }

    /// Adds an auxiliary target: the network also learns what `gain` adds up to over the moves that
    /// are still to come, such as a company's income. That sum should be about 1 in size, and the same
    /// under every symmetry. The players' final scores are learned without this.
    pub fn auxiliary(mut self, gain: impl Fn(&G, G::Move) -> f32 + Send + Sync + 'static) -> Self {
        self.auxiliary.push(Arc::new(gain));
        self
    }

    fn of(kind: Kind<G>) -> Self {
        Self { kind, auxiliary: Vec::new() }
    }

    fn changing(mut self, change: impl FnOnce(&mut FeatureSet<G>)) -> Self {
        if let Kind::Derived(derived) = &mut self.kind {
            change(derived);
        }
        self
    }
}

/// A game's way of training, with the weights in its crate.
pub(crate) struct Trained<G: Game> {
    pub(crate) method: Arc<dyn Method<G>>,
    /// Whether it could learn the game without seeing its secrets.
    pub(crate) is_fair: bool,
    pub(super) auxiliary: Auxiliary<G>,
    file: &'static [u8],
    fingerprint: OnceLock<u64>,
    weights: OnceLock<Weights>,
}

impl<G: Game> Trained<G> {
    pub(crate) fn new(training: Training<G>, file: &'static [u8]) -> Self {
        let is_fair = !G::HAS_SECRETS || matches!(training.kind, Kind::Derived(_));
        let method = match training.kind {
            Kind::Derived(derived) => Arc::new(Arc::new(derived)),
            Kind::Encoded(method) => method,
        };
        let auxiliary = Auxiliary::new(training.auxiliary);
        Self {
            method,
            is_fair,
            auxiliary,
            file,
            fingerprint: OnceLock::new(),
            weights: OnceLock::new(),
        }
    }

    pub(crate) fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| fingerprint::of(&*self.method, usize::MAX))
    }

    /// What training measured of the weights. This reads only the file's first line.
    pub(crate) fn measured(&self) -> Option<Measured> {
        Measured::split(self.file).0
    }

    /// The output of the first auxiliary target. They follow all that play needs.
    pub(super) fn first_auxiliary(&self, weights: &Weights) -> usize {
        self.method.shapes(weights.layout.as_deref()).map_or(0, |shapes| shapes[0].outputs)
    }

    /// The weights in `file`, if they were trained on the rules and features as they are now.
    pub(crate) fn read(&self, file: &[u8]) -> Result<Weights, Unfit> {
        if file.is_empty() {
            return Err(Unfit::Empty);
        }
        let weights = Weights::from_bytes(file)?;
        let Weights { fingerprint, layout, network, others } = &weights;
        let shapes = self.method.shapes(layout.as_deref()).ok_or(Unfit::Stale)?;
        let shape = shapes[0];
        let expected = match network.inputs() {
            inputs if inputs == shape.inputs => Some(self.fingerprint()),
            // Planes that were added since are not shown to it.
            inputs if inputs < shape.inputs && layout.is_none() => {
                Some(fingerprint::of(&*self.method, inputs / PLANE_BITS))
            }
            _ => None,
        };
        let fits = expected == Some(*fingerprint)
            && others.iter().map(|it| it.inputs()).eq(shapes[1..].iter().map(|it| it.inputs))
            && weights
                .networks()
                .zip(&shapes)
                .all(|(network, shape)| shape.outputs <= network.outputs());
        fits.then_some(weights).ok_or(Unfit::Stale)
    }

    /// A failure is not remembered, since in a browser the file may arrive after the program.
    pub(crate) fn weights(&self) -> Result<&Weights, Unfit> {
        match self.weights.get() {
            Some(weights) => Ok(weights),
            None => self.read(self.file).map(|weights| self.weights.get_or_init(|| weights)),
        }
    }
}
