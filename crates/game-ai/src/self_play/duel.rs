//! A pair of games between two players, for any number of seats and sides.

use parlour_game_core::{Game, PlayerId, PlayerSet, Rng, Timeline};

use super::TrainError;
use crate::{Agent, Bot, Budget, Cancel};

/// A pair opens with up to this many random moves by each player, unless chance begins it.
const OPENING_MOVES: usize = 2;

/// A game is broken off after this many moves by players.
const MAX_MOVES: usize = 1000;

pub(super) type NewAgent<'a, G> = &'a dyn Fn() -> Box<dyn Agent<G>>;

/// Each of `players` takes the same side once, against the other in all the other seats. The
/// result is the first one's half points: 2 if they do equally well, and 0 to 4 in all.
pub(super) fn play_pair<G: Game>(
    mut start: Timeline<G>,
    players: [NewAgent<'_, G>; 2],
    budget: &Budget,
    rng: &mut Rng,
) -> Result<usize, TrainError> {
    let seats = start.setup().players();
    let opening =
        if start.actor().player().is_some() { 1 + rng.below(OPENING_MOVES * seats) } else { 0 };
    for _ in 0..opening {
        if next_mover(&mut start).is_some() {
            start.play(start.position().random_move(rng, &mut Vec::new()))?;
        }
    }
    let side = start.sides().members(PlayerId::new(rng.below(seats)));
    let [first, second] = players;
    let difference = play(start.clone(), side, [first, second], budget, rng)?
        - play(start.clone(), side, [second, first], budget, rng)?;
    let is_graded = start.sides().grade(start.position()).is_some();
    let difference = if is_graded && difference != 0.0 { difference.signum() } else { difference };
    Ok((2.0 + 2.0 * difference).round() as usize)
}

/// The grade, or else the share of the win, of `side` when the first of `players` plays it.
fn play<G: Game>(
    mut game: Timeline<G>,
    side: PlayerSet,
    players: [NewAgent<'_, G>; 2],
    budget: &Budget,
    rng: &mut Rng,
) -> Result<f32, TrainError> {
    let mut bots = players.map(|new| Bot::new(new(), budget.clone(), Rng::new(rng.next_u64())));
    for _ in 0..MAX_MOVES {
        let Some(mover) = next_mover(&mut game) else { break };
        let choice = bots[usize::from(!side.contains(mover))].choose(&game, &Cancel::default())?;
        game.play(choice.mv)?;
    }
    let payoffs = game.outcome().unwrap_or(game.sides().draw()).payoffs();
    Ok(game.sides().grade(game.position()).unwrap_or(side.iter().map(|it| payoffs[it]).sum()))
}

/// Who moves once chance has acted, unless the game is then over.
fn next_mover<G: Game>(game: &mut Timeline<G>) -> Option<PlayerId> {
    while game.draw_chance().is_some() {}
    game.actor().player()
}
