//! How a game shows a position to its network.

use parlour_game_core::{Game, MAX_PLAYERS};

/// The inputs in one plane.
pub const PLANE_BITS: usize = u128::BITS as usize;

/// A position as a network reads it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Encoded<M> {
    /// The inputs, each of which is on or off.
    pub planes: Vec<u128>,
    /// The seat whose score is the first output. The others follow round the table.
    pub first_seat: usize,
    /// For each seat, a heuristic logit that is added to its score. The network then learns only
    /// where the heuristic is wrong, which takes far fewer games.
    pub value_bias: [f32; MAX_PLAYERS],
    /// The legal moves that are worth searching.
    pub moves: Vec<M>,
    /// For each move, the outputs that add up to its score. Moves that are alike in some way
    /// share an output, so that what is learned of one carries over.
    pub terms: Vec<[u16; 4]>,
}

/// The inputs and outputs of a game's network.
pub trait Encoding: Game {
    /// How many planes of inputs there are.
    const PLANES: usize;

    /// How many outputs there are, the players' scores included.
    const OUTPUTS: usize;

    /// In how many ways a position can be shown without changing what it is worth.
    const SYMMETRIES: usize = 1;

    /// The number of players.
    fn seats(&self) -> usize;

    /// Fills the empty `encoded` with this position under a `symmetry`.
    /// Symmetry 0 changes nothing, and under any the moves are those of this position.
    fn encode(&self, symmetry: usize, encoded: &mut Encoded<Self::Move>);

    /// Where chance is about to act: a position like the average of its outcomes, with a player to move. The
    /// search values this one alone until it comes back to the draw, which most of the time it does not.
    fn mean_outcome(&self) -> Option<Self> {
        None
    }
}

impl<M> Default for Encoded<M> {
    fn default() -> Self {
        let (planes, first_seat, value_bias, moves, terms) = Default::default();
        Self { planes, first_seat, value_bias, moves, terms }
    }
}

impl<M> Encoded<M> {
    /// Replaces the contents with `position`.
    #[inline]
    pub fn set<G: Encoding<Move = M>>(&mut self, position: &G, symmetry: usize) {
        self.planes.clear();
        self.moves.clear();
        self.terms.clear();
        (self.first_seat, self.value_bias) = Default::default();
        position.encode(symmetry, self);
    }
}
