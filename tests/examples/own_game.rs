//! The launcher and the command line with one game alone, as a crate elsewhere would start them.

use parlour_game_host::Registry;

fn main() -> std::process::ExitCode {
    let registry = Registry::new().with(parlour_four_in_a_row::entry());
    if std::env::args_os().len() > 1 { parlour_cli::run(registry) } else { parlour::run(registry) }
}
