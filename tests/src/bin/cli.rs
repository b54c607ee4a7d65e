//! The command line, with the tests' own games too.

fn main() -> std::process::ExitCode {
    let endless = parlour_game_host::Entry::from_rules::<parlour_tests::Treadmill>();
    parlour_cli::run(parlour_tests::registry().with(endless))
}
