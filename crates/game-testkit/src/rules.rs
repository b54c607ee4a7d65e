//! The checks of one position: its moves, their notation, chance, the end, and hashing.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use parlour_game_core::{Actor, Game, Rng};

use crate::require;

/// How many earlier positions and moves are kept to compare with.
const REMEMBERED: usize = 300;

/// How many of a position's moves are applied, and how many others are tried for refusal.
const SAMPLE: usize = 12;

/// Positions and moves from earlier in the games.
pub(crate) struct Memory<G: Game> {
    positions: Vec<G>,
    moves: Vec<G::Move>,
}

impl<G: Game> Default for Memory<G> {
    fn default() -> Self {
        Self { positions: Vec::new(), moves: Vec::new() }
    }
}

impl<G: Game> Memory<G> {
    pub(crate) fn check(
        &mut self,
        position: &G,
        players: usize,
        rng: &mut Rng,
    ) -> Result<(), String> {
        let legal = position.moves();
        check_ending(position, &legal, players)?;
        check_weights(position, &legal)?;
        let counted = position.count_moves(&mut Vec::new());
        require!(counted == legal.len(), "count_moves says {counted}, not {}", legal.len());
        for &mv in &legal {
            position
                .check(mv)
                .map_err(|refusal| format!("check refuses the legal move {mv:?}: {refusal}"))?;
        }
        check_notation(position, &legal, rng)?;
        for mv in sample(&self.moves, rng).into_iter().filter(|mv| !legal.contains(mv)) {
            require!(
                position.check(mv).is_err(),
                "check accepts {mv:?}, which is not among the legal moves"
            );
        }
        for mv in sample(&legal, rng) {
            let [mut once, mut again] = [position.clone(), position.clone()];
            once.apply(mv);
            again.apply(mv);
            require!(once == again, "playing {mv:?} twice from here gives two different positions");
            remember(&mut self.moves, mv, rng);
        }
        let hasher = RandomState::new();
        let mut equals = self.positions.iter().filter(|earlier| *earlier == position);
        require!(
            equals.all(|earlier| hasher.hash_one(earlier) == hasher.hash_one(position)),
            "this position equals an earlier one, but hashes differently"
        );
        remember(&mut self.positions, position.clone(), rng);
        Ok(())
    }
}

/// All of `items` if they are few, or else some at random.
pub(crate) fn sample<T: Copy>(items: &[T], rng: &mut Rng) -> Vec<T> {
    if items.len() <= SAMPLE {
        items.to_vec()
    } else {
        (0..SAMPLE).filter_map(|_| rng.pick(items)).collect()
    }
}

fn remember<T>(kept: &mut Vec<T>, item: T, rng: &mut Rng) {
    if kept.len() == REMEMBERED {
        kept.swap_remove(rng.below(REMEMBERED));
    }
    kept.push(item);
}

fn check_ending<G: Game>(position: &G, legal: &[G::Move], players: usize) -> Result<(), String> {
    let (actor, outcome) = (position.actor(), position.outcome());
    require!(
        (actor == Actor::Nobody) == outcome.is_some(),
        "the actor is {actor:?}, but the outcome is {outcome:?}"
    );
    require!(
        legal.is_empty() == outcome.is_some(),
        "the actor is {actor:?}, and there are {} legal moves",
        legal.len()
    );
    require!(
        actor.player().is_none_or(|player| player.index() < players),
        "the actor is {actor:?} in a game of {players}"
    );
    require!(
        outcome.is_none_or(|outcome| outcome.payoffs().count() == players),
        "the outcome is not for {players} players"
    );
    Ok(())
}

fn check_weights<G: Game>(position: &G, legal: &[G::Move]) -> Result<(), String> {
    for &mv in legal.iter().filter(|_| position.actor() == Actor::Chance) {
        require!(
            position.chance_weight(mv) > 0,
            "{mv:?} is a legal outcome of chance, but its weight is 0"
        );
    }
    let formality = position.formality();
    require!(
        formality.is_none_or(|mv| legal == [mv]),
        "the formality {formality:?} is not the only legal move"
    );
    Ok(())
}

fn check_notation<G: Game>(position: &G, legal: &[G::Move], rng: &mut Rng) -> Result<(), String> {
    let mut texts = HashSet::new();
    for &mv in legal {
        let text = position.notation(mv);
        let is_tidy =
            !text.is_empty() && text.split_whitespace().collect::<Vec<_>>().join(" ") == text;
        require!(
            is_tidy && !text.contains([';', '#']),
            "the notation {text:?} is empty, or holds ';', '#' or stray spaces"
        );
        require!(texts.insert(text.to_lowercase()), "two legal moves are both written {text:?}");
    }
    for mv in sample(legal, rng) {
        let text = position.notation(mv);
        let read = position.parse(&text.to_lowercase());
        require!(read == Ok(mv), "{mv:?} is written {text:?}, which reads back as {read:?}");
    }
    Ok(())
}
