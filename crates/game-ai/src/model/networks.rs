//! The networks that a game is handed.

use std::sync::Arc;

use super::Network;

/// Those of a game's networks that fit its rules. One whose file is empty, damaged or out of date
/// is missing.
#[derive(Clone, Debug, Default)]
pub struct Networks(pub(crate) Vec<(Option<&'static str>, Arc<Network>)>);

impl Networks {
    /// The network in `weights.bin`.
    pub fn main(&self) -> Option<Arc<Network>> {
        self.find(None)
    }

    /// The network that is [also trained](crate::Ais::also_trained) as `name`.
    pub fn named(&self, name: &str) -> Option<Arc<Network>> {
        self.find(Some(name))
    }

    /// The same with another `main` network.
    pub(crate) fn with_main(&self, main: Arc<Network>) -> Self {
        Self([(None, main)].into_iter().chain(self.0.iter().cloned()).collect())
    }

    fn find(&self, name: Option<&str>) -> Option<Arc<Network>> {
        self.0.iter().find(|it| it.0 == name).map(|it| it.1.clone())
    }
}
