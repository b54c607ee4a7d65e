//! A suggested turn, which is not played yet: reading it, and putting it into words.

use parlour_game_core::{Game, Names, Rng, Seen};

/// With secrets, a turn is described after so many deals, and only what they all say is told.
const DEALS: usize = 24;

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
    let mut describe = || {
        let mut position = G::deal(seen, &mut rng);
        let sentence = |&mv: &G::Move| {
            let before = position.seen_by(seen.viewer());
            position.apply(mv);
            let words = before.describe(mv, &position.seen_by(seen.viewer()), names)?;
            // A game that has no words of its own only puts the mover's name before the notation.
            let plain = format!("{}: {}", names[before.actor().player()?], before.notation(mv));
            (words != plain).then_some(words)
        };
        moves.iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
    };
    let words = describe();
    let is_certain = !G::HAS_SECRETS || (1..DEALS).all(|_| describe() == words);
    (is_certain && !words.is_empty()).then_some(words)
}
