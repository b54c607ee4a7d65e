//! Finding a whole game that fits a list of moves in which some are concealed.

use crate::{Game, MAX_PLAYERS, MoveError, Refusal, Rng, Timeline};

/// Now and then a guess is kept though it spoils the last few moves, since those may be with the wrong players.
const RETREAT_ONE_IN: usize = 100;

/// A move of the list, as far as it is understood.
#[derive(Clone, Copy)]
enum Guess<M> {
    Unread,
    Open(M),
    /// One of the moves that would be concealed as this one is.
    Secret(M),
}

/// A list, with a guess at each of its moves that are legal so far.
struct Imagined<'a, G: Game> {
    list: &'a [String],
    guesses: Vec<Guess<G::Move>>,
    /// The start, and the position after each of those moves.
    positions: Vec<G>,
    scratch: Vec<G::Move>,
    /// The most moves that have been legal.
    furthest: usize,
    /// How many more moves may be tried.
    effort: usize,
}

impl<G: Game> Timeline<G> {
    /// Plays a `list` of moves as a player has seen them, with a legal move in the place of each that is
    /// [concealed](Game::conceal). It tries about `effort` moves to make them all fit, beginning with any that were
    /// taken back. This is not promised.
    #[doc(hidden)]
    pub fn imagine(
        &mut self,
        list: &[String],
        effort: usize,
        rng: &mut Rng,
    ) -> Result<(), MoveError> {
        let first = self.ply();
        self.go_to(self.recorded());
        let mut guesses: Vec<_> =
            self.moves()[first..].iter().map(|&mv| Guess::Secret(mv)).collect();
        guesses.resize(list.len(), Guess::Unread);
        self.cut_at(first);
        let positions = vec![self.position().clone()];
        let mut game =
            Imagined { list, guesses, positions, scratch: Vec::new(), furthest: 0, effort };
        game.play_on(None, rng);
        while !game.fits() && game.effort > 0 && game.mutate(rng) {}

        for (index, text) in list.iter().enumerate() {
            let played = match game.guesses[index] {
                Guess::Open(mv) | Guess::Secret(mv) if index < game.reach() => self.replay(mv),
                _ => self
                    .replay_text(text)
                    .and(Err(Refusal::new("it does not fit the moves before it"))),
            };
            played.map_err(|reason| MoveError {
                number: index + 1,
                line: 1,
                text: text.clone(),
                reason,
            })?;
        }
        Ok(())
    }
}

impl<G: Game> Imagined<'_, G> {
    fn reach(&self) -> usize {
        self.positions.len() - 1
    }

    /// Whether all the moves are legal, and the player to move may have seen the open ones. A hidden card may decide
    /// whose turn it is, and the list does not say.
    fn fits(&self) -> bool {
        let now = &self.positions[self.reach()];
        let is_hidden =
            |(guess, position): (&Guess<G::Move>, &G)| match (guess, now.actor().player()) {
                (&Guess::Open(mv), Some(mover)) => position.conceal(mv, Some(mover), now).is_some(),
                _ => false,
            };
        self.reach() == self.list.len() && !self.guesses.iter().zip(&self.positions).any(is_hidden)
    }

    /// Guesses one secret move anew, unless the list then goes wrong sooner. It returns whether there is any to guess.
    fn mutate(&mut self, rng: &mut Rng) -> bool {
        let reach = self.reach();
        let is_secret = |&index: &usize| matches!(self.guesses[index], Guess::Secret(_));
        let Some(index) = rng.pick(&(0..reach).filter(is_secret).collect::<Vec<_>>()) else {
            return false;
        };
        let guesses = self.guesses.clone();
        let positions = self.positions.split_off(index + 1);
        let displaced = std::mem::replace(&mut self.guesses[index], Guess::Unread);
        self.effort = self.effort.saturating_sub(reach - index);
        self.play_on(Some(displaced), rng);
        self.furthest = self.furthest.max(reach);
        let may_retreat =
            self.reach() + MAX_PLAYERS >= self.furthest && rng.below(RETREAT_ONE_IN) == 0;
        if self.reach() < reach && !may_retreat {
            self.guesses = guesses;
            self.positions.truncate(index + 1);
            self.positions.extend(positions);
        }
        true
    }

    /// Plays as far as it can. A later secret move that is no longer legal gives way to the `displaced` one, so that
    /// two cards change places.
    fn play_on(&mut self, displaced: Option<Guess<G::Move>>, rng: &mut Rng) {
        let first = self.reach();
        for (index, text) in self.list.iter().enumerate().skip(first) {
            let position = &self.positions[index];
            self.scratch.clear();
            position.legal_moves(&mut self.scratch);
            let after = |mv| {
                let mut after = position.clone();
                after.apply(mv);
                after
            };
            let attempt = |guess: Guess<G::Move>| match guess {
                Guess::Open(mv) => self.scratch.contains(&mv).then(|| (guess, after(mv))),
                Guess::Secret(mv) if self.scratch.contains(&mv) => {
                    let after = after(mv);
                    let told = position.conceal(mv, None, &after)?;
                    told.eq_ignore_ascii_case(text).then_some((guess, after))
                }
                _ => None,
            };
            let read = || position.parse(&text.to_lowercase()).ok().map(Guess::Open);
            let found = match self.guesses[index] {
                guess @ Guess::Open(_) => attempt(guess).or_else(|| read().and_then(attempt)),
                guess => {
                    let skipped = rng.below(self.scratch.len().max(1));
                    let any = self.scratch.iter().cycle().skip(skipped).take(self.scratch.len());
                    let known = [guess].into_iter().chain(displaced.filter(|_| index > first));
                    let open = matches!(guess, Guess::Unread).then(read).flatten();
                    let guesses =
                        open.into_iter().chain(known).chain(any.map(|&mv| Guess::Secret(mv)));
                    // A move that was concealed in an earlier list may be open in this one.
                    guesses.chain(std::iter::once_with(read).flatten()).find_map(attempt)
                }
            };
            let Some((guess, next)) = found else { return };
            self.guesses[index] = guess;
            self.positions.push(next);
        }
    }
}
