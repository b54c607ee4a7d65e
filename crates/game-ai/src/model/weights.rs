//! The file that training writes into a game's crate.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Layout, Network, WeightsError};

/// Why a game's weights are not used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unfit {
    /// It has not been trained yet.
    #[error("there are no weights yet")]
    Empty,
    /// They were trained on other rules or features.
    #[error("the rules or the features have changed since the weights were trained")]
    Stale,
    /// The file is something else.
    #[error(transparent)]
    Damaged(#[from] WeightsError),
}

/// A trained network, with what it was trained on. It is cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub(crate) fingerprint: u64,
    /// A game with its own encoding has none.
    pub(crate) layout: Option<Arc<Layout>>,
    pub(crate) network: Arc<Network>,
}

#[derive(Serialize, Deserialize)]
struct Header<L> {
    fingerprint: u64,
    layout: Option<L>,
}

impl Weights {
    /// Reads a file: one line of JSON, then a [network](Network::from_bytes). The JSON has the
    /// `fingerprint` of the rules, and the `layout` that gives each feature its inputs.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
        let header = parts.next().and_then(|line| serde_json::from_slice(line).ok());
        let Header { fingerprint, layout } =
            header.ok_or(WeightsError("the first line is wrong"))?;
        let network = Network::from_bytes(parts.next().unwrap_or_default())?.into();
        Ok(Self { fingerprint, layout: layout.map(Arc::new), network })
    }

    /// The file of these weights.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = Header { fingerprint: self.fingerprint, layout: self.layout.as_deref() };
        let header = serde_json::to_vec(&header).expect("lists and numbers always serialize");
        [header, vec![b'\n'], self.network.to_bytes()].concat()
    }

    /// The network alone.
    pub fn network(&self) -> &Arc<Network> {
        &self.network
    }
}
