//! Two small games that are built from the ready-made parts. With arguments this is the command line, and
//! otherwise the launcher.

mod brooks;
mod ferries;

use parlour_game_host::Registry;

fn main() -> std::process::ExitCode {
    let registry = Registry::new().with(ferries::entry()).with(brooks::entry());
    if std::env::args_os().len() > 1 { parlour_cli::run(registry) } else { parlour::run(registry) }
}
