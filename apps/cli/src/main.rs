//! `parlour-cli` with the games that Parlour ships.

fn main() -> std::process::ExitCode {
    parlour_cli::run(parlour_catalog::registry())
}
