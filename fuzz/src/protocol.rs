//! Naming a computer player, and both ends of the engine protocol. No program is ever started.

use std::io::Cursor;

use parlour_game_arena::AiSpec;
use parlour_game_arena::protocol::{self, Server};
use parlour_game_core::Game;
use parlour_game_core::saved::{Details, SavedGame};
use parlour_irish_gauge::IrishGauge;
use parlour_quoridor::Quoridor;

use crate::notation::position_and_rest;
use crate::{GAMES, assert_safe};

const ANSWERS: [&str; 8] =
    ["id", "option", "uciok", "ugiok", "response", "readyok", "info", "bestmove"];

/// A spec reads back as itself, and one from a saved game never names a program.
pub fn ai_spec(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    if let Ok(saved) = AiSpec::from_saved(&text).map_err(assert_safe) {
        assert_ne!(saved.name(), "uci");
    }
    let Ok(spec) = text.parse::<AiSpec>().map_err(assert_safe) else { return };
    assert_eq!(spec.to_string().parse().as_ref(), Ok(&spec));
    spec.check(GAMES.find("four-in-a-row").expect("it is shipped")).map_err(assert_safe).ok();
}

/// Whatever our engine is told, it ends, and says only what the protocol has. The first byte
/// picks the game.
pub fn engine_commands(data: &[u8]) {
    let Some((&game, commands)) = data.split_first() else { return };
    let entry = &GAMES.entries()[usize::from(game) % GAMES.entries().len()];
    let random = "random".parse().expect("it is a spec");
    let server = Server::new(entry, entry.about().default_players, Vec::new(), random, 0);
    let mut answers = Vec::new();
    server.and_then(|it| it.serve(Cursor::new(commands.to_vec()), &mut answers)).expect("it runs");
    let answers = String::from_utf8(answers).expect("it answers in text");
    for line in answers.split_terminator('\n') {
        assert_safe(line);
        assert!(ANSWERS.iter().any(|word| line.split(' ').next() == Some(word)), "{line}");
    }
}

/// Whatever another engine says, we get a legal move with a sane value, or a failure.
pub fn engine_answers(data: &[u8]) {
    check_answers::<Quoridor>(data);
    check_answers::<IrishGauge>(data);
}

fn check_answers<G: Game>(data: &[u8]) {
    let Some((timeline, output)) = position_and_rest::<G>(data) else { return };
    let saved = SavedGame::of(&timeline, &Details::unnamed(timeline.setup().players()));
    let mut game = GAMES.open(&saved).expect("our own game opens");
    let Ok(choice) = protocol::choose_by_recording(&*game, output).map_err(assert_safe) else {
        return;
    };
    let mut shares = choice.chances.iter().flat_map(|payoffs| payoffs.values());
    assert!(shares.all(|share| (0.0..=1.0).contains(share)), "{choice:?}");
    assert_eq!(choice.line[0], choice.mv);
    for mv in &choice.line {
        assert!(game.position().legal_moves().contains(mv), "{choice:?}");
        game.play(mv).expect("the move is legal");
    }
}
