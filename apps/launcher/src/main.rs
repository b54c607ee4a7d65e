//! `parlour` with the games that it ships.

// Else Windows opens a console beside the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    parlour::run(parlour_catalog::registry())
}
