//! Playing the random games, and reporting the shortest that goes wrong.

use std::fmt;

use parlour_game_ai::catch_crash;
use parlour_game_core::{Actor, Game, PlayerId, Rng, Setup, Sides, Timeline};
use parlour_game_view::View;

use crate::rules::Memory;
use crate::{explanations, history, reach, require, secrets, tutorial};

/// A random game that is still going after this many moves is taken never to end.
const ENDLESS: usize = 20_000;

/// Beyond this many moves only the end is awaited, since a long game repeats itself.
const CHECKED_MOVES: usize = 400;

/// Searching the view is slow, so after the first moves only one decision in this number gets it.
const REACH_INTERVAL: usize = 24;

/// A rule of the framework that a game breaks, and how to see it do so.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    /// What is wrong.
    pub problem: String,
    /// The arguments of the command line's `show` before the moves.
    pub setup: String,
    /// The moves that lead to the position in which it is wrong.
    pub moves: Vec<String>,
}

impl Breach {
    fn of_whole_game<G: Game>(problem: impl fmt::Display) -> Self {
        Self { problem: problem.to_string(), setup: G::about().id.into(), moves: Vec::new() }
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}\nTo see the position, run the command line with: show {} --moves \"{}\"",
            self.problem,
            self.setup,
            self.moves.join("; ")
        )
    }
}

impl std::error::Error for Breach {}

/// How much to check.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Kit {
    /// The number of games at each player count. Every second one has random options.
    pub games: usize,
    /// Decides the games.
    pub seed: u64,
}

impl Default for Kit {
    fn default() -> Self {
        Self { games: 8, seed: 0 }
    }
}

impl Kit {
    /// The usual kit for `V`, or one that plays as many games in all as `PARLOUR_KIT_GAMES` says.
    ///
    /// # Panics
    /// If that variable is set to anything but a number.
    pub fn for_view<V: View>() -> Self {
        let Ok(total) = std::env::var("PARLOUR_KIT_GAMES") else { return Self::default() };
        let total: usize = total.parse().expect("PARLOUR_KIT_GAMES is a number");
        Self { games: total.div_ceil(V::Game::about().players.count()), ..Self::default() }
    }

    /// Checks the view `V` and its game. Of all the games that go wrong, the one that does so
    /// soonest is reported.
    pub fn check<V: View + Clone + PartialEq>(&self) -> Result<(), Breach> {
        let mut rng = Rng::new(self.seed);
        let (mut breaches, mut hides_anything) = (Vec::new(), false);
        for players in V::Game::about().players {
            let mut memory = Memory::default();
            for number in 0..self.games {
                let settings: Vec<_> = V::Game::options()
                    .iter()
                    .filter(|_| number % 2 == 1)
                    .map(|option| option.any_setting(&mut rng))
                    .collect();
                let mut trial =
                    Trial::<V> { game: None, rng: Rng::new(rng.next_u64()), hides_anything };
                let result = catch_crash(|| trial.run(players, &settings, &mut memory));
                if let Err(problem) = result.unwrap_or_else(|crash| Err(panicked(&crash))) {
                    breaches.push(trial.breach(problem, players, &settings));
                }
                hides_anything = trial.hides_anything;
            }
        }
        if breaches.is_empty() {
            explanations::check_diagrams::<V>().map_err(Breach::of_whole_game::<V::Game>)?;
            tutorial::check::<V>().map_err(Breach::of_whole_game::<V::Game>)?;
        }
        if V::Game::HAS_SECRETS && !hides_anything && breaches.is_empty() {
            let problem = "HAS_SECRETS is true, but seen_by never hides anything";
            return Err(Breach::of_whole_game::<V::Game>(problem));
        }
        breaches.into_iter().min_by_key(|breach| breach.moves.len()).map_or(Ok(()), Err)
    }
}

fn panicked(crash: &parlour_game_ai::Failure) -> String {
    match crash {
        parlour_game_ai::Failure::Crash(message) => format!("the game panicked: {message}"),
        other => other.to_string(),
    }
}

fn end_by_concession<G: Game>(game: &mut Timeline<G>) -> Result<(), String> {
    let ends = |mv| {
        let mut ended = game.clone();
        (ended.replay(mv).is_ok() && ended.outcome().is_some()).then_some(ended)
    };
    let ended =
        game.position().concessions(PlayerId::FIRST).into_iter().map(|it| it.0).find_map(ends);
    *game = ended.ok_or("is_endless is true, but no concession ends the game")?;
    Ok(())
}

/// One random game.
struct Trial<V: View> {
    game: Option<Timeline<V::Game>>,
    rng: Rng,
    hides_anything: bool,
}

impl<V: View + Clone + PartialEq> Trial<V> {
    fn run(
        &mut self,
        players: usize,
        settings: &[(&str, String)],
        memory: &mut Memory<V::Game>,
    ) -> Result<(), String> {
        let setup = Setup::resolve(&V::Game::about(), &V::Game::options(), players, settings)
            .map_err(|error| error.to_string())?;
        let game = self.game.insert(Timeline::new(setup, self.rng.next_u64()));
        let mut decisions = 0;
        loop {
            let mut is_searched = false;
            if game.ply() <= CHECKED_MOVES || game.actor() == Actor::Nobody {
                memory.check(game.position(), players, &mut self.rng)?;
                require!(
                    Sides::of(game.position(), players) == game.sides(),
                    "side_of gives other sides than it did at the start"
                );
                self.hides_anything |= secrets::check(game, &mut self.rng)?;
                decisions += usize::from(game.actor().player().is_some());
                is_searched = decisions <= 2 || self.rng.below(REACH_INTERVAL) == 0;
                reach::check::<V>(game, is_searched)?;
            }
            if game.ply() <= CHECKED_MOVES {
                explanations::check_cues::<V>(game).map_err(|crash| crash.to_string())?;
            }
            let explain = |next| {
                explanations::check_position::<V>(game, next).map_err(|crash| crash.to_string())
            };
            if game.actor() == Actor::Nobody {
                explain(None)?;
                return history::check(game);
            }
            if game.position().is_endless() && game.ply() > CHECKED_MOVES {
                end_by_concession(game)?;
                continue;
            }
            require!(
                game.ply() < ENDLESS,
                "a random game does not end: it is still going after {ENDLESS} moves"
            );
            let mv = game.position().random_move(&mut self.rng, &mut Vec::new());
            if is_searched && game.position().check(mv).is_ok() {
                explain(Some(mv))?;
            }
            game.play(mv).map_err(|refusal| {
                format!("random_move gave {mv:?}, which is refused: {refusal}")
            })?;
        }
    }

    fn breach(&self, problem: String, players: usize, settings: &[(&str, String)]) -> Breach {
        let options: String =
            settings.iter().map(|(key, value)| format!(" --set {key}={value}")).collect();
        let written = |game: &Timeline<V::Game>| {
            let shown = if game.ply() < ENDLESS { game.ply() } else { 20 };
            game.moves()[..shown]
                .iter()
                .enumerate()
                .map(|(ply, &mv)| game.position_at(ply).notation(mv))
                .collect()
        };
        let moves = self.game.as_ref().map(written).unwrap_or_default();
        Breach {
            problem,
            setup: format!("{} --players {players}{options}", V::Game::about().id),
            moves,
        }
    }
}
