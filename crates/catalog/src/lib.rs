//! The games that Parlour ships: one line each.

use parlour_game_host::Registry;

/// Every game, in the order in which the launcher shows them.
#[rustfmt::skip]
pub fn registry() -> Registry {
    Registry::new()
        .with(parlour_quoridor::entry())
        .with(parlour_irish_gauge::entry())
        .with(parlour_chicago_express::entry())
        .with(parlour_backgammon::entry())
        .with(parlour_hearts::entry())
        .with(parlour_four_in_a_row::entry())
        .with(parlour_liars_dice::entry())
}
