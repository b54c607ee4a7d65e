//! What the tests across crates share: small games of each kind, and a driver for the launcher.

mod bare;
mod driver;
mod harvest;
mod high_card;
pub mod kinds;
pub mod leduc;
mod mock_log;
mod relay;
mod treadmill;

pub use bare::Bare;
pub use driver::{Driver, PATIENCE};
pub use harvest::Harvest;
pub use high_card::{Entity, HighCard, HighCardMove, HighCardView};
pub use mock_log::MockLog;
use parlour_game_erased::AnyGame;
use parlour_game_host::{Entry, Registry};
pub use relay::Relay;
pub use treadmill::Treadmill;

/// The games that Parlour ships, [`HighCard`], [`Relay`] and [`Harvest`].
pub fn registry() -> Registry {
    parlour_catalog::registry()
        .with(Entry::from_view::<HighCardView>())
        .with(Relay::entry())
        .with(Harvest::entry())
}

/// The game that a list of moves leads to, as the launcher reads it, or the error's words.
pub fn open_list(text: &str) -> Result<Box<dyn AnyGame>, String> {
    parlour_game_erased::open_list(&registry(), text, None)
        .map(|opened| opened.game)
        .map_err(|error| error.to_string())
}

/// The cubes of a game of Irish Gauge: Derry, Dublin and Cork are white; Belfast, Limerick and
/// Waterford pink; Galway and Kilkenny black.
pub const IRISH_CUBES: &str =
    "draw white; draw pink; draw black; draw white; draw pink; draw black; draw pink; draw white;";

/// An opening auction for three: player 1 takes CBSC and GSW, player 2 WLW and MGW, player 3 BCD.
pub const IRISH_AUCTIONS: &str = "bid 7; pass; pass; pass; bid 5; pass; pass; bid 8; pass; pass; bid 4; pass; pass; bid 6; pass;";

/// The JSON of a saved game after `moves`. Each of `seats` is `human` or an AI spec.
pub fn saved_game(id: &str, settings: &[(&str, &str)], seats: &[&str], moves: &str) -> String {
    use parlour_game_core::saved::{Details, Seat};
    let registry = registry();
    let entry = registry.find(id).expect("the game exists");
    let settings: Vec<_> =
        settings.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    let mut game =
        entry.start(entry.setup(seats.len(), &settings).expect("the set-up is allowed"), 7);
    game.play_list(moves).expect("the moves are legal");
    let seat = |(name, &seat): (&str, &&str)| {
        if seat == "human" { Seat::human(name) } else { Seat::ai(name, seat) }
    };
    game.saved(&Details::new(
        ["Ann", "Bob", "Cat", "Dan", "Eve"].into_iter().zip(seats).map(seat).collect(),
    ))
    .to_json()
}
