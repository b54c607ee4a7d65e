//! The network: how it reads a position, its kernels, and its file of weights.

mod accumulator;
mod dense;
mod encoding;
mod features;
mod forward;
mod hyperparameters;
mod layout;
mod measured;
mod network;
mod network_file;
mod networks;
mod plane_writer;
mod secrets;
mod softmax;
mod weights;

pub use encoding::{Encoded, Encoding, PLANE_BITS};
pub(crate) use features::{Adjacency, Census, FeatureSet, Fields, mix, mix_planes, mix_text};
pub use features::{FeatureWriter, Features};
pub(crate) use forward::Forward;
pub use hyperparameters::Hyperparameters;
pub use layout::Head;
pub(crate) use layout::{Layout, Values, padded, term_keys};
pub use measured::{LEVELS, Measured};
pub use network::{BLOCK, Layer, Network, WeightsError};
pub use networks::Networks;
pub use plane_writer::{PlaneWriter, Scale};
pub(crate) use secrets::{Recent, Role, SecretsLayout};
pub use softmax::softmax;
pub use weights::{Unfit, Weights};
