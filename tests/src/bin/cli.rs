//! The command line, with the tests' own games too.

fn main() -> std::process::ExitCode {
    parlour_cli::run(parlour_tests::registry())
}
