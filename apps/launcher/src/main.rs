//! `parlour` with the games that it ships.

fn main() -> std::process::ExitCode {
    parlour::run(parlour_catalog::registry())
}
