//! Finding a crate's `entry`, and checking it: its lessons, its players and its weights.

use parlour_game_ai::training::Unfit;
use parlour_game_core::Game;
use parlour_game_erased::Entry;
use parlour_game_view::View;

/// Whatever a crate calls `entry`. A crate need not have such a function, so the macro finds out by
/// method lookup, which tries [`IsEntry`] before [`IsOther`].
pub struct Named<'a, T>(pub &'a T);

/// For a function that gives an [`Entry`].
pub trait IsEntry {
    /// Calls it.
    fn parlour_entry(&self) -> Option<Entry>;
}

impl<T: Fn() -> Entry> IsEntry for Named<'_, T> {
    fn parlour_entry(&self) -> Option<Entry> {
        Some(self.0())
    }
}

/// For anything else.
pub trait IsOther {
    /// Gives nothing.
    fn parlour_entry(&self) -> Option<Entry> {
        None
    }
}

impl<T> IsOther for &Named<'_, T> {}

/// Stands in where a crate has nothing of this name.
pub fn entry() {}

/// Passes unless `entry` is of `V`'s game, and has lessons that it cannot draw, a player that peeks, or weights that it cannot use.
pub fn check<V: View>(entry: Option<Entry>) -> Result<(), String> {
    let id = V::Game::about().id;
    let entry = entry.filter(|it| it.about().id == id);
    entry.as_ref().map(Entry::rules).transpose().map_err(|crash| crash.to_string())?;
    let Some(entry) = entry else { return Ok(()) };
    crate::fairness::check::<V::Game>(&entry)?;
    let mut networks = [None].into_iter().chain(entry.networks().into_iter().map(Some));
    networks.try_for_each(|network| check_network(&entry, network))
}

fn check_network(entry: &Entry, network: Option<&str>) -> Result<(), String> {
    let file = format!("{}.bin", network.unwrap_or("weights"));
    let flag = network.map(|name| format!(" --network {name}")).unwrap_or_default();
    let command = format!("`cargo train {}{flag}`", entry.about().id);
    match entry.trainee(network).ok().and_then(|game| game.shipped().err()) {
        None | Some(Unfit::Empty) => Ok(()),
        Some(Unfit::Stale) => Err(format!(
            "{}, so the computer plays untrained. Retrain with {command}, or empty {file}",
            Unfit::Stale
        )),
        Some(other) => Err(format!("{other}. Empty {file}, and retrain with {command}")),
    }
}
