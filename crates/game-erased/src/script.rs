//! A guided game with its types erased.

use std::ops::Range;

use parlour_game_core::{Game, PlayerId, Timeline};
use parlour_game_view::Tutorial;

use crate::AnyGame;
use crate::picture::game_of;

/// A guided game, whose learner is the first player.
pub struct Script {
    /// All of its moves. It stands at the first step.
    pub game: Box<dyn AnyGame>,
    /// There is at least one.
    pub steps: Vec<ScriptStep>,
}

/// Something to read, or a turn to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptStep {
    /// What the learner is told, once the game has reached `plies`.
    pub words: String,
    /// The moves that they are to make. It is empty if they only read.
    pub plies: Range<usize>,
}

/// A tutorial is part of a game's source, so a wrong one is its author's bug, and panics.
pub(crate) fn play_through<G: Game, E>(tutorial: &Tutorial<E>) -> (Timeline<G>, Vec<ScriptStep>) {
    let mut game = game_of::<G, E>(&tutorial.start);
    let mut steps = Vec::new();
    for (number, step) in (1..).zip(&tutorial.steps) {
        let mut play = |moves| {
            let from = game.ply();
            game.play_list(moves).unwrap_or_else(|error| panic!("step {number}: {error}"));
            from..game.ply()
        };
        let (plies, _) = (play(step.turn), play(step.replies));
        let is_learners = |ply| game.actor_at(ply).player() == Some(PlayerId::FIRST);
        assert!(
            plies.clone().all(is_learners),
            "step {number} asks for a move that is not the first player's"
        );
        steps.push(ScriptStep { words: step.words.into(), plies });
    }
    let last = steps.last().filter(|last| last.plies.start == game.ply());
    assert!(last.is_some(), "a tutorial ends with words to read, and no move after them");
    game.go_to(steps[0].plies.start);
    (game, steps)
}
