//! The checks of a whole game: saving, loading, move lists and undo.

use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_core::{Game, Timeline};

use crate::require;

/// On failure `game` is left at the first position that is not restored.
pub(crate) fn check<G: Game>(game: &mut Timeline<G>) -> Result<(), String> {
    let saved = SavedGame::of(game, &Details::unnamed(game.setup().players()));
    let loaded = SavedGame::from_json(&saved.to_json()).and_then(|saved| saved.replay::<G>());
    let loaded =
        loaded.map_err(|error| format!("the game cannot be loaded after saving: {error}"))?;
    if let Some(ply) =
        (0..=game.ply()).find(|&ply| loaded.position_at(ply) != game.position_at(ply))
    {
        game.go_to(ply);
        return Err("saving and loading gives another position than this".into());
    }
    let mut listed = Timeline::<G>::new(game.setup().clone(), game.seed());
    listed
        .play_list(&saved.moves.join("; "))
        .map_err(|error| format!("the game's own move list is refused: {error}"))?;
    require!(listed.moves() == game.moves(), "the game's own move list reads as other moves");
    // A position that shares its insides with its clones is changed by the moves after it.
    while let Some(&mv) = game.moves().last() {
        let mut redone = game.position_at(game.ply() - 1).clone();
        game.undo();
        let is_conceded = game.conceder_at(game.ply()).is_some();
        require!(
            is_conceded || redone.check(mv).is_ok(),
            "after undo, {mv:?} cannot be played again"
        );
        redone.apply(mv);
        require!(
            redone == *game.position_at(game.ply() + 1),
            "after undo, {mv:?} leads to another position than before"
        );
    }
    Ok(())
}
