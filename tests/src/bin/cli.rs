//! The command line, with the tests' own games too.

fn main() -> std::process::ExitCode {
    let endless = parlour_game_host::Entry::from_rules::<parlour_tests::Treadmill>();
    let poker = parlour_tests::leduc::Leduc::entry(&[]);
    parlour_cli::run(parlour_tests::registry().with(endless).with(poker))
}
