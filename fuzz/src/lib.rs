//! What must hold for any input to each of Parlour's parsers. Each check panics if it does not.

mod files;
mod notation;
mod protocol;

use std::fmt::Display;
use std::sync::LazyLock;

pub use files::{import, link, move_list, position, saved_game, weights};
pub use notation::{
    backgammon, chicago_express, four_in_a_row, hearts, irish_gauge, liars_dice, quoridor,
};
use parlour_game_core::text::printable;
use parlour_game_host::Registry;
pub use protocol::{ai_spec, engine_answers, engine_commands};

static GAMES: LazyLock<Registry> = LazyLock::new(parlour_catalog::registry);

/// However long the input, its refusal is shorter than this.
const MAX_MESSAGE_BYTES: usize = 4000;

/// A message is short, and cannot steer a terminal.
#[track_caller]
fn assert_safe(message: impl Display) {
    let message = message.to_string();
    assert!(message == printable(&message) && message.len() < MAX_MESSAGE_BYTES, "{message:?}");
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    #[test]
    fn every_seed_and_finding_passes_its_check() {
        assert!(notation::position_and_rest::<parlour_quoridor::Quoridor>(b"a\n").is_some());
        for (name, check) in [
            ("quoridor", quoridor as fn(&[u8])),
            ("irish_gauge", irish_gauge),
            ("four_in_a_row", four_in_a_row),
            ("hearts", hearts),
            ("liars_dice", liars_dice),
            ("chicago_express", chicago_express),
            ("backgammon", backgammon),
            ("move_list", move_list),
            ("saved_game", saved_game),
            ("position", position),
            ("mat", import),
            ("sgf", import),
            ("drawing", import),
            ("link", link),
            ("weights", weights),
            ("ai_spec", ai_spec),
            ("engine_commands", engine_commands),
            ("engine_answers", engine_answers),
        ] {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(name);
            let seeds = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
            let tried = seeds.map(|seed| check(&fs::read(seed).unwrap())).count();
            assert!(tried > 0, "{name} has no seeds");
        }
    }
}
