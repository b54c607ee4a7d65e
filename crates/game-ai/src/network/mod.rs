//! A small quantized network that evaluates a position and ranks its moves.
//!
//! A game supplies an [`Encoding`] and weights. The input bits select rows, which are summed.
//! The two halves of the sum are clipped and multiplied, and pass through one hidden layer to
//! the outputs: first a score for each player, then the terms from which
//! each move's score is added up.

mod accumulator;
mod dense;
mod encoding;
mod forward;
mod inference;
mod networks;
mod pen;
mod weights;

pub use encoding::{Encoded, Encoding, PLANE_BITS};
pub(crate) use forward::Forward;
pub use inference::{Inference, softmax};
pub use networks::Networks;
pub use pen::{Pen, Scale};
pub use weights::{BLOCK, Layer, Network, WeightsError};
