//! What a game tells `cargo train`, and the weights that it gets back.

use std::marker::PhantomData;
use std::sync::{Arc, OnceLock};

use parlour_game_core::Game;

use super::encoded::{ByEncoding, GraphTraining};
use super::fingerprint;
use super::method::Method;
use super::roll_and_move::ByExpectimax;
use crate::expectimax::RollAndMove;
use crate::model::{Encoding, FeatureSet, Unfit, Weights};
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
pub struct Training<G: Game>(Kind<G>);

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
        Self(Kind::Derived(FeatureSet::new(position, moves)))
    }

    /// By the game's own encoding, as `T` says. Features and symmetries are then the
    /// encoding's business, and the methods below change nothing.
    pub fn graph<T: GraphTraining<G>>() -> Self
    where
        G: Encoding,
    {
        Self(Kind::Encoded(Arc::new(ByEncoding::<T>(PhantomData))))
    }

    /// By the game's own encoding and [expectimax](crate::expectimax). The methods below change nothing.
    pub fn expectimax() -> Self
    where
        G: RollAndMove,
    {
        Self(Kind::Encoded(Arc::new(ByExpectimax)))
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

    /// Adds a mirroring or turning that changes nothing that matters: what becomes of a position,
    /// and of a move from it. Training combines those that are given, so a square board needs two.
    pub fn symmetry(self, position: fn(&G) -> G, moves: fn(&G, G::Move) -> G::Move) -> Self {
        self.changing(|derived| derived.symmetries.push((position, moves)))
    }

    fn changing(mut self, change: impl FnOnce(&mut FeatureSet<G>)) -> Self {
        if let Kind::Derived(derived) = &mut self.0 {
            change(derived);
        }
        self
    }
}

/// A game's way of training, with the weights in its crate.
pub(crate) struct Trained<G: Game> {
    pub(crate) method: Arc<dyn Method<G>>,
    file: &'static [u8],
    fingerprint: OnceLock<u64>,
    weights: OnceLock<Weights>,
}

impl<G: Game> Trained<G> {
    pub(crate) fn new(training: Training<G>, file: &'static [u8]) -> Self {
        let method = match training.0 {
            Kind::Derived(derived) => Arc::new(Arc::new(derived)),
            Kind::Encoded(method) => method,
        };
        Self { method, file, fingerprint: OnceLock::new(), weights: OnceLock::new() }
    }

    pub(crate) fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| fingerprint::of(&*self.method))
    }

    /// The weights in `file`, if they were trained on the rules and features as they are now.
    pub(crate) fn read(&self, file: &[u8]) -> Result<Weights, Unfit> {
        if file.is_empty() {
            return Err(Unfit::Empty);
        }
        let weights = Weights::from_bytes(file)?;
        let Weights { fingerprint, layout, network } = &weights;
        let fits = *fingerprint == self.fingerprint()
            && (self.method.shape(layout.as_deref()))
                .is_some_and(|it| it.inputs == network.inputs() && it.outputs <= network.outputs());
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
