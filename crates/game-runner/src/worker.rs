//! Answering requests. A worker keeps its agents, and the game that it last replayed.

use std::collections::BTreeMap;
use std::error::Error;

use parlour_game_ai::Cancel;
use parlour_game_arena::Engines;
use parlour_game_core::PlayerId;
use parlour_game_core::saved::{SaveError, SavedGame};
use parlour_game_erased::{AnyGame, Computer, Crash, Entry, Unit, Viewpoint};

use crate::coach::share_of;
use crate::{Answer, Judge, Reply, Request, Task, puzzle};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Serves the requests of one runner, one at a time, on the thread that calls it.
pub struct Worker {
    entry: Entry,
    replayed: Option<(SavedGame, Box<dyn AnyGame>)>,
    /// Each seat's computer player, with the `ai` that requests call it by.
    seated: BTreeMap<PlayerId, (String, Box<dyn Computer>)>,
}

impl Worker {
    /// A worker for the game of `entry`.
    pub fn new(entry: Entry) -> Self {
        Self { entry, replayed: None, seated: BTreeMap::new() }
    }

    /// Has `computer` make the moves that are asked of `ai` at `seat`. A request alone can start
    /// no program but a registered one.
    pub fn seat(&mut self, seat: PlayerId, ai: String, computer: Box<dyn Computer>) {
        self.seated.insert(seat, (ai, computer));
    }

    /// Works on `request` until it is done or cancelled, and hands each result to `reply`.
    pub fn serve(
        &mut self,
        request: Request,
        engines: &Engines,
        cancel: &Cancel,
        reply: &mut dyn FnMut(Reply),
    ) {
        let id = request.id;
        let name = self.entry.about().name;
        let mut answer = |answer| reply(Reply { id, answer: Ok(answer) });
        let result =
            Crash::catch(name, "rules", || self.work(request, engines, cancel, &mut answer));
        if let Err(cause) = result.unwrap_or_else(|crash| Err(crash.into())) {
            reply(Reply { id, answer: Err(cause.to_string()) });
        }
    }

    fn work(
        &mut self,
        Request { game: saved, ply, task, .. }: Request,
        engines: &Engines,
        cancel: &Cancel,
        answer: &mut dyn FnMut(Answer),
    ) -> Fallible<()> {
        let names = saved.details().names();
        let whole = self.replay(saved)?;
        let mut game = whole.duplicate();
        if !game.go_to(ply) {
            return Err(format!("the game has fewer than {ply} moves").into());
        }
        let game = &*game;
        let computer = |ai: &str, seat| -> Fallible<Box<dyn Computer>> {
            Ok(engines.spec(game.entry().about().id, ai)?.computer(game, seat)?)
        };
        match task {
            Task::Move { seat, ai } => {
                let seat = player(game, seat)?;
                // One that fails is not put back, so that a second try starts it afresh.
                let kept = self.seated.remove(&seat).filter(|(kept_ai, _)| *kept_ai == ai);
                let mut seated = kept.map_or_else(|| computer(&ai, seat), |(_, kept)| Ok(kept))?;
                answer(Answer::Move(seated.choose(game, cancel)?.mv));
                self.seat(seat, ai, seated);
            }
            Task::Hint { ai } => {
                let mut computer = computer(&ai, PlayerId::FIRST)?;
                answer(Answer::Judgement(
                    Judge::new(&mut *computer, game, Unit::Turn, cancel).advise()?,
                ));
            }
            Task::Review { ai } => {
                let mut computer = computer(&ai, PlayerId::FIRST)?;
                let mut judge = Judge::new(&mut *computer, game, Unit::Turn, cancel);
                let later =
                    whole.turns().choices(Unit::Turn).into_iter().filter(|&choice| choice >= ply);
                for ply in later.take_while(|_| !cancel.is_cancelled()) {
                    let mut judgement = judge.review(&*whole, ply)?;
                    judge.show_lines(&mut judgement);
                    answer(Answer::Judgement(judgement));
                }
            }
            Task::Puzzle { ai, level } => {
                let found =
                    puzzle::find(&mut *computer(&ai, PlayerId::FIRST)?, game, level, cancel)?;
                answer(Answer::Puzzle(Box::new(
                    found.ok_or("no position with one clearly best turn was found")?,
                )));
            }
            Task::Analysis { ai, rounds } => {
                let mut computer = computer(&ai, PlayerId::FIRST)?;
                let mut judge = Judge::new(&mut *computer, game, Unit::Turn, cancel);
                for _ in (0..rounds).take_while(|_| !cancel.is_cancelled()) {
                    answer(Answer::Judgement(judge.advise()?));
                    judge.budget = share_of(&judge.budget, 2.0);
                }
            }
            Task::Offer { mv } => answer(Answer::Offer(game.searches().is_acceptable(&mv))),
            Task::Figures {
                viewer,
                nearest,
                is_mirrored,
                is_upright,
                takes_moves,
                turn,
                sequel,
            } => {
                let viewer = viewer.map(|seat| player(game, seat)).transpose()?;
                let nearest = player(game, nearest)?;
                let viewpoint =
                    Viewpoint { ply, viewer, nearest, is_mirrored, is_upright, takes_moves, names };
                answer(Answer::Figures(game.presentation().figures(viewpoint, &turn, &sequel)?));
            }
        }
        Ok(())
    }

    /// Where `saved` goes on from the last request's game, only its new moves are played.
    fn replay(&mut self, saved: SavedGame) -> Result<Box<dyn AnyGame>, SaveError> {
        let is_ongoing = |last: &SavedGame| saved.result.is_none() && saved.continues(last);
        let last =
            self.replayed.take().filter(|(last, _)| is_ongoing(last) && last.seed == saved.seed);
        let caught_up = last.and_then(|(last, mut game)| {
            saved.moves[last.moves.len()..].iter().all(|mv| game.replay(mv).is_ok()).then_some(game)
        });
        let game = caught_up.map_or_else(|| self.entry.open(&saved), Ok)?;
        Ok(self.replayed.insert((saved, game)).1.duplicate())
    }
}

fn player(game: &dyn AnyGame, seat: usize) -> Fallible<PlayerId> {
    Ok(PlayerId::all(game.players()).nth(seat).ok_or_else(|| format!("there is no seat {seat}"))?)
}
