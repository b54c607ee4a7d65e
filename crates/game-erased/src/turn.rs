//! A suggested turn, which is not played yet: reading it, and putting it into words.

use parlour_game_core::{Game, Names, Rng, Seen};

use crate::log::turn_in_words;

/// With secrets, a turn is described after this number of deals, and only what they all say is told.
pub(crate) const DEALS: usize = 24;

/// The moves that `turn` names from `position`, if they are legal one after another.
pub(crate) fn read_turn<G: Game>(position: &G, turn: &[String]) -> Option<Vec<G::Move>> {
    let mut position = position.clone();
    let mut moves: Vec<G::Move> = Vec::new();
    for text in turn {
        // The last move is never applied: the position may be one whose secrets are blank.
        moves.last().inspect(|&&earlier| position.apply(earlier));
        let mv = position.parse(&text.to_lowercase()).ok()?;
        position.check(mv).ok()?;
        moves.push(mv);
    }
    Some(moves)
}

/// What the log would say of `moves`, as far as the player who has `seen` the game can tell.
pub(crate) fn in_words<G: Game>(
    seen: &Seen<G>,
    moves: &[G::Move],
    names: &Names,
) -> Option<String> {
    let mut rng = Rng::new(0);
    let describe = |_| {
        let dealt = positions_along(G::deal(seen, &mut rng), moves);
        let positions: Vec<G> = dealt.iter().map(|it| it.seen_by(seen.viewer())).collect();
        own_words(&positions, moves, names)
    };
    let tellings: Vec<String> =
        (0..if G::HAS_SECRETS { DEALS } else { 1 }).map(describe).collect::<Option<_>>()?;
    let is_certain = |&(index, sentence): &(usize, &str)| {
        tellings.iter().all(|other| other.split_inclusive(". ").nth(index) == Some(sentence))
    };
    let certain = tellings[0].split_inclusive(". ").enumerate().take_while(is_certain);
    let words: String = certain.map(|(_, sentence)| sentence).collect();
    (!words.is_empty()).then(|| words.trim_end().into())
}

/// `start`, and the position after each of the legal `moves`.
pub(crate) fn positions_along<G: Game>(start: G, moves: &[G::Move]) -> Vec<G> {
    let mut positions = vec![start];
    for (index, &mv) in moves.iter().enumerate() {
        positions.push(positions[index].clone());
        positions[index + 1].apply(mv);
    }
    positions
}

/// The words for a turn, unless the game has none and only puts the mover's name before the notation.
pub(crate) fn own_words<G: Game>(
    positions: &[G],
    moves: &[G::Move],
    names: &Names,
) -> Option<String> {
    let words = turn_in_words(positions, moves, names);
    let plain = format!("{}: ", names[positions[0].actor().player()?]);
    (!words.is_empty() && !words.starts_with(&plain)).then_some(words)
}
