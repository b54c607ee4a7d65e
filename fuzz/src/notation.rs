//! Each game's notation, in any position.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::sync::Mutex;

use parlour_backgammon::Backgammon;
use parlour_chicago_express::ChicagoExpress;
use parlour_four_in_a_row::FourInARow;
use parlour_game_core::{Game, ListFile, Rng, Setup, Timeline};
use parlour_hearts::Hearts;
use parlour_irish_gauge::IrishGauge;
use parlour_liars_dice::LiarsDice;
use parlour_quoridor::Quoridor;

use crate::assert_safe;

/// Quoridor's moves.
pub fn quoridor(data: &[u8]) {
    check::<Quoridor>(data);
}

/// Irish Gauge's moves.
pub fn irish_gauge(data: &[u8]) {
    check::<IrishGauge>(data);
}

/// Four in a Row's moves.
pub fn four_in_a_row(data: &[u8]) {
    check::<FourInARow>(data);
}

/// Hearts' moves.
pub fn hearts(data: &[u8]) {
    check::<Hearts>(data);
}

/// Liar's Dice's moves.
pub fn liars_dice(data: &[u8]) {
    check::<LiarsDice>(data);
}

/// Chicago Express's moves.
pub fn chicago_express(data: &[u8]) {
    check::<ChicagoExpress>(data);
}

/// Backgammon's moves, whole turns and match files.
pub fn backgammon(data: &[u8]) {
    check::<Backgammon>(data);
}

/// Whatever reads as a move is accepted exactly if it is legal, and then reads back as written.
fn check<G: Game>(data: &[u8]) {
    let Some((mut game, text)) = position_and_rest::<G>(data) else { return };
    let text = String::from_utf8_lossy(text);
    if let Ok(list) = ListFile::new(&text) {
        list.play(&mut game.clone()).map_err(assert_safe).ok();
    }
    for line in text.lines() {
        let before = game.position().clone();
        let words = line.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        if let Ok(mv) = before.parse(&words) {
            let is_accepted = before.check(mv).is_ok();
            assert_eq!(is_accepted, before.moves().contains(&mv), "{mv:?}");
        }
        match game.play_text(line) {
            Ok(mv) => assert_eq!(before.parse(&before.notation(mv).to_lowercase()), Ok(mv)),
            Err(refusal) => assert_safe(refusal),
        }
    }
}

/// The first byte picks a set-up, and the second how far a random game has got. There are few of
/// either, and each position is kept, so that the time goes to the parsers.
pub(crate) fn position_and_rest<G: Game>(data: &[u8]) -> Option<(Timeline<G>, &[u8])> {
    type Known = BTreeMap<(TypeId, u8, u8), Box<dyn Any + Send>>;
    static KNOWN: Mutex<Known> = Mutex::new(BTreeMap::new());
    let (&[seed, moves], rest) = data.split_first_chunk()?;
    let (seed, moves) = (seed % 16, if moves < 32 { moves } else { moves / 8 * 8 });
    let mut known = KNOWN.lock().ok()?;
    let game = known.entry((TypeId::of::<G>(), seed, moves));
    let game = game.or_insert_with(|| Box::new(random_game::<G>(seed, moves)));
    Some((game.downcast_ref::<Option<Timeline<G>>>()?.clone()?, rest))
}

fn random_game<G: Game>(seed: u8, moves: u8) -> Option<Timeline<G>> {
    let (mut rng, about) = (Rng::new(seed.into()), G::about());
    let players = rng.pick(&about.players.clone().collect::<Vec<_>>())?;
    let settings: Vec<_> = G::options().iter().map(|option| option.any_setting(&mut rng)).collect();
    let setup = Setup::resolve(&about, &G::options(), players, &settings).ok()?;
    let (mut game, mut scratch) = (Timeline::<G>::new(setup, 0), Vec::new());
    while game.ply() < moves.into() && game.outcome().is_none() {
        game.play(game.position().random_move(&mut rng, &mut scratch)).expect("it is legal");
    }
    Some(game)
}
