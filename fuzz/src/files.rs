//! Whole files, from their bytes on.

use parlour_backgammon::Backgammon;
use parlour_game_ai::training::Weights;
use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_core::{Game, Import, Rng, Setup, Timeline};
use parlour_game_erased::{AnyGame, OpenedList, Perspective, open_list};
use parlour_game_runner::Link;
use parlour_game_store::files;

use crate::{GAMES, assert_safe};

fn moves(game: &dyn AnyGame) -> Vec<String> {
    game.saved(&Details::unnamed(game.players())).moves
}

/// A list that opens is the same game when it is copied and opened again.
pub fn move_list(data: &[u8]) {
    let Ok(text) = files::read_stream(data).map_err(assert_safe) else { return };
    let Ok(OpenedList { game, notes, .. }) = open_list(&GAMES, &text, None).map_err(assert_safe)
    else {
        return;
    };
    notes.iter().for_each(assert_safe);
    if !game.has_secrets() {
        let copied = game.move_list(None);
        let OpenedList { game: again, notes, .. } =
            open_list(&GAMES, &copied, None).expect("our own list opens");
        assert_eq!((again.setup(), moves(&*again), notes), (game.setup(), moves(&*game), vec![]));
    }
}

/// A game that opens shows its names as text, and is the same when it is saved and opened again.
pub fn saved_game(data: &[u8]) {
    let Ok(text) = files::read_stream(data).map_err(assert_safe) else { return };
    let Ok(saved) = SavedGame::from_json(&text).map_err(assert_safe) else { return };
    let Ok(game) = GAMES.open(&saved).map_err(assert_safe) else { return };
    let names = saved.details().names();
    game.presentation()
        .text(game.ply(), Perspective::All, &names)
        .split('\n')
        .for_each(assert_safe);
    game.presentation()
        .log(0, None, &names)
        .into_iter()
        .filter_map(|line| line.words)
        .for_each(assert_safe);
    let again = SavedGame::from_json(&game.saved(&saved.details()).to_json());
    let again = again.expect("our own file reads");
    assert_eq!(again.details(), saved.details());
    let reopened = GAMES.open(&again).expect("our own file opens");
    assert_eq!((moves(&*reopened), reopened.outcome()), (moves(&*game), game.outcome()));
}

/// A position that is accepted is written as one that reads the same, and can be played on from.
pub fn position(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    check_position::<parlour_quoridor::Quoridor>(&text);
    check_position::<Backgammon>(&text);
}

fn check_position<G: Game>(text: &str) {
    let Some((players, settings)) = G::setup_in(text) else { return };
    let setup = Setup::resolve(&G::about(), &G::options(), players, &settings);
    let Ok(setup) = setup.and_then(|it| it.starting_at::<G>(text)).map_err(assert_safe) else {
        return;
    };
    let mut game = Timeline::<G>::new(setup, 0);
    assert_eq!(G::read_position(text.trim(), game.setup()).as_ref(), Ok(game.position()));
    assert_eq!(game.outcome(), None);
    let (mut rng, mut scratch) = (Rng::new(0), Vec::new());
    while game.outcome().is_none() && game.ply() < 20 {
        game.play(game.position().random_move(&mut rng, &mut scratch)).expect("it is legal");
    }
}

/// Any text comes back from a link, and any fragment reads as a link or is refused.
pub fn link(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let made = Link { game: "nim".into(), text: Some(text.clone().into()) };
    made.fragment().iter().for_each(|it| assert_eq!(Link::read(it).as_ref(), Ok(&made)));
    if let Ok(Link { text: Some(carried), .. }) = Link::read(&text).map_err(assert_safe) {
        move_list(carried.as_bytes());
        saved_game(carried.as_bytes());
    }
}

/// Weights that are read are written as the same weights.
pub fn weights(data: &[u8]) {
    let Ok(weights) = Weights::from_bytes(data).map_err(assert_safe) else { return };
    assert!(Weights::from_bytes(&weights.to_bytes()) == Ok(weights));
}

/// Another program's file opens as a game that can be saved, and that comes back the same from each form that holds it.
pub fn import(data: &[u8]) {
    let Some(imported) = Backgammon::import(&String::from_utf8_lossy(data)) else { return };
    let Ok(Import { game, names, notes, .. }) = imported.map_err(assert_safe) else { return };
    notes.iter().for_each(assert_safe);
    let saved = SavedGame::of(&game, &Details::named(2, &names));
    let reopened = SavedGame::from_json(&saved.to_json()).and_then(|it| it.replay::<Backgammon>());
    assert_eq!(reopened.expect("our own file opens").position(), game.position());
    for extension in Backgammon::EXPORTS {
        let Ok(text) = Backgammon::export(&game, &saved.details().names(), extension) else {
            return;
        };
        let again = Backgammon::import(&text).expect("it is ours").expect("our own file opens");
        assert_eq!((again.game.outcome(), again.notes), (game.outcome(), vec![]), "{text}");
        if game.resigned().is_none() {
            assert_eq!(again.game.position().scores(), game.position().scores(), "{text}");
        }
    }
}
