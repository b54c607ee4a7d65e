//! A pair of games between two players, for any number of seats and sides.

use parlour_game_core::{Actor, Game, MAX_MOVES, PlayerId, PlayerSet, Rng, Timeline};

use super::TrainError;
use crate::{Agent, Bot, Budget, Cancel};

/// A pair opens with up to this many random moves by each player, unless chance begins it.
const OPENING_MOVES: usize = 2;

/// A game is broken off only when it has lasted this many moves, chance included.
const LEAST_MAX_MOVES: usize = 4000;

/// It must also have lasted this many times as long as a random game.
const RANDOM_GAMES_IN_THE_LONGEST: usize = 10;

type NewAgent<'a, G> = &'a dyn Fn() -> Box<dyn Agent<G>>;

/// The moves after which a game from `start` is taken never to end.
pub(super) fn max_moves<G: Game>(start: &G, rng: &mut Rng) -> usize {
    let mut position = start.clone();
    let mut scratch = Vec::new();
    let mut limit = 0;
    while position.actor() != Actor::Nobody && limit < MAX_MOVES {
        position.apply(position.random_move(rng, &mut scratch));
        limit += RANDOM_GAMES_IN_THE_LONGEST;
    }
    limit.clamp(LEAST_MAX_MOVES, MAX_MOVES)
}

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
    let max_moves = max_moves(game.position(), rng);
    while let Some(mover) = next_mover(&mut game).filter(|_| game.ply() < max_moves) {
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
