//! Whole files, from their bytes on.

use parlour_game_core::ListFile;
use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_erased::{AnyGame, Perspective, RegistryExt, open_list};
use parlour_game_store::files;

use crate::{GAMES, assert_safe};

fn moves(game: &dyn AnyGame) -> Vec<String> {
    game.saved(&Details::unnamed(game.players())).moves
}

/// A list that opens is the same game when it is copied and opened again.
pub fn move_list(data: &[u8]) {
    let Ok(text) = files::read_stream(data).map_err(assert_safe) else { return };
    let Ok(list) = ListFile::new(&text).map_err(assert_safe) else { return };
    let Ok((game, notes)) = open_list(&GAMES, &list).map_err(assert_safe) else { return };
    notes.iter().for_each(assert_safe);
    if !game.has_secrets() {
        let copied = game.move_list(None);
        let list = ListFile::new(&copied).expect("our own heading reads");
        let (again, notes) = open_list(&GAMES, &list).expect("our own list opens");
        assert_eq!((again.setup(), moves(&*again), notes), (game.setup(), moves(&*game), vec![]));
    }
}

/// A game that opens shows its names as text, and is the same when it is saved and opened again.
pub fn saved_game(data: &[u8]) {
    let Ok(text) = files::read_stream(data).map_err(assert_safe) else { return };
    let Ok(saved) = SavedGame::from_json(&text).map_err(assert_safe) else { return };
    let Ok(game) = GAMES.open(&saved).map_err(assert_safe) else { return };
    let names = saved.details().names();
    game.text(game.ply(), Perspective::All, &names).split('\n').for_each(assert_safe);
    game.log(0, None, &names).into_iter().filter_map(|line| line.words).for_each(assert_safe);
    let again = SavedGame::from_json(&game.saved(&saved.details()).to_json());
    let again = again.expect("our own file reads");
    assert_eq!(again.details(), saved.details());
    let reopened = GAMES.open(&again).expect("our own file opens");
    assert_eq!((moves(&*reopened), reopened.outcome()), (moves(&*game), game.outcome()));
}
