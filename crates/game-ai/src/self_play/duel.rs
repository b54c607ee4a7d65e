//! A pair of games between two players, for any number of seats and sides.

use parlour_game_core::{Actor, Game, MAX_MOVES, PlayerId, PlayerSet, Rng, Sides, Timeline};

use super::TrainError;
use super::analyst::Analyst;
use crate::{Agent, Bot, Budget, Cancel};

/// A pair opens with up to this many random moves by each player, unless chance begins it.
const OPENING_MOVES: usize = 2;

/// A game is broken off only when it has lasted this many moves, chance included.
const LEAST_MAX_MOVES: usize = 4000;

/// It must also have lasted this many times as long as a random game.
const RANDOM_GAMES_IN_THE_LONGEST: usize = 10;

/// Players who win and lose together in this many random games are partners.
const GAMES_OF_PARTNERS: usize = 16;

/// Makes a player, with its budget for a move.
type NewAgent<'a, G> = &'a dyn Fn() -> (Box<dyn Agent<G>>, Budget);

/// Where a random game from `position` ends or is broken off, and after how many moves.
pub(super) fn random_game<G: Game>(mut position: G, rng: &mut Rng) -> (G, usize) {
    let mut scratch = Vec::new();
    let mut moves = 0;
    while position.actor() != Actor::Nobody && moves < MAX_MOVES / RANDOM_GAMES_IN_THE_LONGEST {
        position.apply(position.random_move(rng, &mut scratch));
        moves += 1;
    }
    (position, moves)
}

/// The moves after which a game from `start` is taken never to end.
pub(super) fn max_moves<G: Game>(start: &G, rng: &mut Rng) -> usize {
    (random_game(start.clone(), rng).1 * RANDOM_GAMES_IN_THE_LONGEST).max(LEAST_MAX_MOVES)
}

/// The sides that `start` declares, or else those that it plainly has. A player whose partner is the rival shows
/// only a part of its strength.
fn evident_sides<G: Game>(start: &Timeline<G>, rng: &mut Rng) -> Sides {
    let (declared, players) = (start.sides(), start.setup().players());
    if declared.has_partners() || players < 3 {
        return declared;
    }
    let winners: Vec<_> = (0..GAMES_OF_PARTNERS)
        .filter_map(|_| random_game(start.position().clone(), rng).0.outcome())
        .map(|outcome| outcome.winners())
        .filter(|winners| winners.len() < players)
        .collect();
    let are_partners = |one, other| {
        winners.iter().any(|it| it.contains(one))
            && winners.iter().all(|it| it.contains(one) == it.contains(other))
    };
    Sides::new(players, |one| {
        PlayerId::all(players).find(|&other| are_partners(one, other)).unwrap_or(one).index()
    })
}

pub(super) struct Duel<G: Game> {
    /// It tells the luck of each draw. That is 0 on average however poor its network is, so taking it
    /// out of a result favours nobody.
    pub(super) judge: Option<Box<dyn Analyst<G>>>,
}

impl<G: Game> Duel<G> {
    /// Each of `players` takes the same side once, against the other in all the other seats. The
    /// result is the first one's score: a half if they do equally well.
    pub(super) fn play_pair(
        &mut self,
        mut start: Timeline<G>,
        [first, second]: [NewAgent<'_, G>; 2],
        rng: &mut Rng,
    ) -> Result<f32, TrainError> {
        let seats = start.setup().players();
        let sides = evident_sides(&start, rng);
        open_at_random(&mut start, rng)?;
        let side = sides.members(PlayerId::new(rng.below(seats)));
        let difference = self.play(start.clone(), side, [first, second], rng)?
            - self.play(start.clone(), side, [second, first], rng)?;
        let is_graded = sides.grade(start.position()).is_some();
        let difference =
            if is_graded && difference != 0.0 { difference.signum() } else { difference };
        // Among more sides, the same odds against each rival move a share less.
        let count = sides.count().max(2) as f32;
        Ok(0.5 + difference * count * count / (8.0 * (count - 1.0)))
    }

    /// The grade, or else the share of the win less its luck, of `side` when the first of `players` plays it.
    fn play(
        &mut self,
        mut game: Timeline<G>,
        side: PlayerSet,
        players: [NewAgent<'_, G>; 2],
        rng: &mut Rng,
    ) -> Result<f32, TrainError> {
        let mut bots = players
            .map(|new| new())
            .map(|(agent, budget)| Bot::new(agent, budget, Rng::new(rng.next_u64())));
        let max_moves = max_moves(game.position(), rng);
        let mut luck = 0.0;
        while game.ply() < max_moves {
            if let Some(mover) = game.actor().player() {
                let bot = &mut bots[usize::from(!side.contains(mover))];
                game.play(bot.choose(&game, &Cancel::default())?.mv)?;
            } else if game.draw_chance().is_none() {
                break;
            } else if let Some(judge) = self.judge.as_mut().filter(|_| game.sides().count() > 1) {
                let values = judge.luck(game.position_at(game.ply() - 1), game.position(), rng);
                luck += side.iter().map(|player| judge.wins(&values, player)).sum::<f32>();
            }
        }
        let payoffs = game.outcome().unwrap_or(game.sides().draw()).payoffs();
        let share: f32 = side.iter().map(|player| payoffs[player]).sum();
        Ok(game.sides().grade(game.position()).unwrap_or(share - luck))
    }
}

/// Plays a few random moves, unless chance begins the game.
pub(super) fn open_at_random<G: Game>(
    game: &mut Timeline<G>,
    rng: &mut Rng,
) -> Result<(), TrainError> {
    let most = OPENING_MOVES * game.setup().players();
    for _ in 0..game.actor().player().map_or(0, |_| 1 + rng.below(most)) {
        if next_mover(game).is_some() {
            game.play(game.position().random_move(rng, &mut Vec::new()))?;
        }
    }
    next_mover(game);
    Ok(())
}

/// Who moves once chance has acted, unless the game is then over.
pub(super) fn next_mover<G: Game>(game: &mut Timeline<G>) -> Option<PlayerId> {
    while game.draw_chance().is_some() {}
    game.actor().player()
}

#[cfg(test)]
mod tests {
    use parlour_game_core::{About, Outcome, Setup};

    use super::*;

    /// The one move names a winner among four. Those who sit a multiple of `APART` seats away win too.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    struct Naming<const APART: usize>(Option<usize>);

    impl<const APART: usize> Game for Naming<APART> {
        type Move = usize;

        fn about() -> About {
            About::new("naming", "Naming").players(4..=4)
        }

        fn start(_: &Setup) -> Self {
            Self(None)
        }

        fn actor(&self) -> Actor {
            self.0.map_or(Actor::Player(PlayerId::FIRST), |_| Actor::Nobody)
        }

        fn legal_moves(&self, moves: &mut Vec<usize>) {
            moves.extend([0, 1].into_iter().filter(|_| self.0.is_none()));
        }

        fn apply(&mut self, named: usize) {
            self.0 = Some(named);
        }

        fn outcome(&self) -> Option<Outcome> {
            let winners = |named| PlayerId::all(4).filter(move |it| it.index() % APART == named);
            self.0.map(|named| Outcome::shared(winners(named).collect(), 4))
        }

        fn notation(&self, named: usize) -> String {
            named.to_string()
        }
    }

    fn sides<G: Game>() -> Sides {
        evident_sides(&Timeline::<G>::new(Setup::standard::<G>(), 0), &mut Rng::new(0))
    }

    #[test]
    fn those_who_always_win_together_are_partners_but_not_those_who_only_lose_together() {
        assert_eq!(sides::<Naming<2>>(), Sides::new(4, |player| player.index() % 2));
        assert_eq!(sides::<Naming<4>>(), Sides::new(4, PlayerId::index));
    }
}
