//! The folder of a training run. Every file appears whole or not at all, so a run can be cut
//! off at any moment, and several machines can fill one folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use parlour_game_ai::network::{Encoding, Network, PLANE_BITS};
use parlour_game_store::files;

pub(crate) struct Folder(pub(crate) PathBuf);

impl Folder {
    fn generation(&self, generation: usize) -> PathBuf {
        self.0.join(format!("generation-{generation:03}"))
    }

    /// The model of a generation in floats, to train on from.
    pub(crate) fn model(&self, generation: usize) -> PathBuf {
        self.generation(generation).join("model.bin")
    }

    /// The same, quantized for play.
    pub(crate) fn network(&self, generation: usize) -> PathBuf {
        self.generation(generation).join("network.bin")
    }

    /// The network that plays a generation's games: its own if that passed the gate. This is
    /// written last, so it marks the generation as ready.
    pub(crate) fn champion(&self, generation: usize) -> PathBuf {
        self.generation(generation).join("champion.bin")
    }

    /// One batch of a generation's games.
    pub(crate) fn games(&self, generation: usize, batch: usize) -> PathBuf {
        self.generation(generation).join(format!("games-{batch:04}.bin"))
    }

    /// All the batches that a generation has, in order.
    pub(crate) fn all_games(&self, generation: usize) -> Result<Vec<PathBuf>> {
        let mut files = files::list(&self.generation(generation), "bin")?;
        files.retain(|file| {
            file.file_name().is_some_and(|name| name.to_string_lossy().starts_with("games-"))
        });
        files.sort();
        Ok(files)
    }

    /// The latest generation that is ready to play.
    pub(crate) fn latest(&self) -> Option<usize> {
        (0..).take_while(|&generation| self.champion(generation).exists()).last()
    }
}

/// Reads a file, and names it in any error.
pub(crate) fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let bytes = fs::read(path).map_err(anyhow::Error::from);
    bytes.and_then(|bytes| parse(&bytes)).with_context(|| format!("cannot read {}", path.display()))
}

pub(crate) fn read_network<G: Encoding>(path: &Path) -> Result<Arc<Network>> {
    read(path, |bytes| {
        let network = Network::from_bytes(bytes)?;
        let fits = network.inputs() == G::PLANES * PLANE_BITS && network.outputs() >= G::OUTPUTS;
        ensure!(fits, "it is not a network for {}", G::about().name);
        Ok(Arc::new(network))
    })
}

/// Weights may replace only other weights, or an empty file.
pub(crate) fn check_replaceable(path: &Path) -> Result<()> {
    let is_weights = |bytes: &[u8]| Ok(bytes.is_empty() || Network::from_bytes(bytes).is_ok());
    ensure!(
        !path.exists() || read(path, is_weights)?,
        "{} holds something other than weights, so it is not replaced",
        path.display()
    );
    Ok(())
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    files::make_folder_for(path)?;
    Ok(files::write(path, bytes)?)
}
