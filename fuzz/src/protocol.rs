//! Naming a computer player, and both ends of the engine protocol. No program is ever started.

use parlour_game_ai::internal::{AiSpec, uci};
use parlour_game_core::Game;
use parlour_irish_gauge::IrishGauge;
use parlour_quoridor::Quoridor;

use crate::notation::position_and_rest;
use crate::{GAMES, assert_safe};

const ANSWERS: [&str; 6] = ["id", "option", "uciok", "readyok", "info", "bestmove"];

/// A spec reads back as itself, and one from a saved game never names a program.
pub fn ai_spec(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    if let Ok(saved) = AiSpec::from_saved(&text).map_err(assert_safe) {
        assert_ne!(saved.name(), "uci");
    }
    let Ok(spec) = text.parse::<AiSpec>().map_err(assert_safe) else { return };
    assert_eq!(spec.to_string().parse().as_ref(), Ok(&spec));
    GAMES.find("four-in-a-row").expect("it is shipped").check_ai(&spec).map_err(assert_safe).ok();
}

/// Whatever our engine is told, it ends, and says only what the protocol has. The first byte
/// picks the game.
pub fn engine_commands(data: &[u8]) {
    let Some((&game, commands)) = data.split_first() else { return };
    let entry = &GAMES.entries()[usize::from(game) % GAMES.entries().len()];
    let answers = parlour_cli::internal::engine_answers(entry, commands).expect("it starts");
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
    let Some((mut game, output)) = position_and_rest::<G>(data) else { return };
    let Ok(choice) = uci::choose_by_recording(&game, output).map_err(assert_safe) else { return };
    let mut shares = choice.payoffs.iter().flat_map(|payoffs| payoffs.values());
    assert!(shares.all(|share| (0.0..=1.0).contains(share)), "{choice:?}");
    assert_eq!(choice.line[0], choice.mv);
    game.play(choice.mv).expect("the move is legal");
    let mut position = game.position().clone();
    for &mv in &choice.line[1..] {
        assert!(position.moves().contains(&mv), "{choice:?}");
        position.apply(mv);
    }
}
