//! The file that training writes into a game's crate.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Layout, Measured, Network, WeightsError};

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
    /// In a game with secrets that network is the policy, and these are its critic and its beliefs.
    pub(crate) others: Vec<Arc<Network>>,
}

#[derive(Serialize, Deserialize)]
struct Header<L> {
    fingerprint: u64,
    layout: Option<L>,
}

impl Weights {
    /// # Panics
    /// Without any `networks`.
    pub(crate) fn new(
        fingerprint: u64,
        layout: Option<Arc<Layout>>,
        networks: Vec<Network>,
    ) -> Self {
        let mut others: Vec<_> = networks.into_iter().map(Arc::new).collect();
        Self { fingerprint, layout, network: others.remove(0), others }
    }

    /// Reads a file: one line of JSON, then a [network](Network::from_bytes), or with secrets three. The JSON has the
    /// `fingerprint` of the rules, and the `layout` that gives each feature its inputs. A line of what was
    /// [measured](Measured) may come first.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let mut parts = Measured::split(bytes).1.splitn(2, |&byte| byte == b'\n');
        let header = parts.next().and_then(|line| serde_json::from_slice(line).ok());
        let Header { fingerprint, layout } =
            header.ok_or(WeightsError("the first line is wrong"))?;
        let mut rest = parts.next().unwrap_or_default();
        let network = Network::read(&mut rest)?.into();
        let mut others = Vec::new();
        while !rest.is_empty() {
            others.push(Network::read(&mut rest)?.into());
        }
        Ok(Self { fingerprint, layout: layout.map(Arc::new), network, others })
    }

    /// The file of these weights.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = Header { fingerprint: self.fingerprint, layout: self.layout.as_deref() };
        let header = serde_json::to_vec(&header).expect("lists and numbers always serialize");
        let networks = self.networks().map(|network| network.to_bytes());
        [header, vec![b'\n']].into_iter().chain(networks).collect::<Vec<_>>().concat()
    }

    /// All its networks, in the order of the file.
    pub fn networks(&self) -> impl Iterator<Item = &Arc<Network>> {
        [&self.network].into_iter().chain(&self.others)
    }

    /// The first network alone.
    pub fn network(&self) -> &Arc<Network> {
        &self.network
    }
}
