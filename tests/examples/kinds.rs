//! The command line with the four games on which the search by rules alone is tuned.

use parlour_game_host::{Entry, Registry};
use parlour_tests::kinds::{Bazaar, Hex, Summit, Village};

fn main() -> std::process::ExitCode {
    parlour_cli::run(
        Registry::new()
            .with(Entry::from_rules::<Summit>())
            .with(Entry::from_rules::<Village>())
            .with(Entry::from_rules::<Bazaar>())
            .with(Entry::from_rules::<Hex>()),
    )
}
