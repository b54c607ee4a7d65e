//! Finished games to time the launcher on.

use parlour_game_arena::open_at_random;
use parlour_game_core::{OptionKind, Rng};
use parlour_game_erased::{AnyGame, Entry};

/// Ten times as long as any usual game of Quoridor.
const ENDLESS_MOVES: usize = 5000;

fn at_random(entry: &Entry, players: usize, settings: &[(String, String)]) -> Box<dyn AnyGame> {
    let mut game = entry.start(entry.setup(players, settings).expect("the set-up is allowed"), 1);
    open_at_random(&mut *game, usize::MAX, &mut Rng::new(1));
    game
}

/// Random play in the usual set-up.
pub(crate) fn usual(entry: &Entry) -> Box<dyn AnyGame> {
    at_random(entry, entry.about().default_players, &[])
}

/// Random play with the most players, and every number among the options at its highest.
pub(crate) fn largest(entry: &Entry) -> Box<dyn AnyGame> {
    let highest = entry.options().into_iter().filter_map(|option| match option.kind {
        OptionKind::Number { range, .. } => Some((option.key.into(), range.end().to_string())),
        _ => None,
    });
    at_random(entry, *entry.about().players.end(), &Vec::from_iter(highest))
}

/// A game of Quoridor whose pawns wander, and avoid every ending for a long time.
pub(crate) fn endless(quoridor: &Entry) -> Box<dyn AnyGame> {
    let (mut game, mut rng) = (usual(quoridor).duplicate_at(0), Rng::new(1));
    while game.outcome().is_none() {
        let mut steps = game.position().legal_moves();
        steps.retain(|mv| !mv.ends_with(['h', 'v']));
        game.play(&steps[rng.below(steps.len())]).expect("it is legal");
        if game.outcome().is_some() && game.ply() < ENDLESS_MOVES {
            game.cut_at(game.ply().saturating_sub(1 + rng.below(4)));
        }
    }
    game
}
