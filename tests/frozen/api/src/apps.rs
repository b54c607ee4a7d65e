//! The two apps, the catalog and the games.

fn cli_run(registry: parlour_game_host::Registry) -> std::process::ExitCode {
    parlour_cli::run(registry)
}

fn catalog_registry() -> parlour_game_host::Registry {
    parlour_catalog::registry()
}

fn quoridor_entry() -> parlour_game_host::Entry {
    parlour_quoridor::entry()
}

fn irish_gauge_entry() -> parlour_game_host::Entry {
    parlour_irish_gauge::entry()
}

fn liars_dice_entry() -> parlour_game_host::Entry {
    parlour_liars_dice::entry()
}

fn four_in_a_row_entry() -> parlour_game_host::Entry {
    parlour_four_in_a_row::entry()
}

fn run(registry: parlour_game_host::Registry) -> std::process::ExitCode {
    parlour::run(registry)
}
