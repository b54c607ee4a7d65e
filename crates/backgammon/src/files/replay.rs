//! Playing a transcript by the rules. A play that breaks them ends the reading, and a score that is wrong refuses the file.

use parlour_game_host::prelude::*;

use super::transcript::{Deed, Entry, Transcript};
use super::{at_line, timeline_from};
use crate::rules::legs::{self, Leg};
use crate::rules::{NO_BEAVERS, Phase, Score};
use crate::{Backgammon, Move};

pub(super) fn replay(transcript: Transcript) -> Result<Import<Backgammon>, Refusal> {
    let Transcript { start: (line, start), may_be_jacoby, names, entries } = transcript;
    let start = start.checked().map_err(|cause| at_line(line, cause))?;
    let mut import = play(&start, &entries).or_else(|refusal| {
        // Only a gammon that was scored as a plain win shows the rule.
        let jacoby = Backgammon { score: Score { is_jacoby: true, ..start.score }, ..start };
        let retried =
            (may_be_jacoby && start.score.is_money()).then(|| play(&jacoby, &entries).ok());
        retried.flatten().ok_or(refusal)
    })?;
    import.names = names;
    Ok(import)
}

fn play(start: &Backgammon, entries: &[Entry]) -> Result<Import<Backgammon>, Refusal> {
    let mut replay = Replay {
        game: timeline_from(start),
        at_stake: start.score,
        has_result: false,
        unfinished: None,
    };
    let halt =
        entries.iter().enumerate().find_map(|(index, entry)| replay.take(entry, index == 0).err());
    let mut import = Import::new(replay.game);
    match halt {
        Some(Halt::Refused(line, cause)) => return Err(at_line(line, cause)),
        Some(Halt::Cut(line, cause)) => {
            import.notes.push(format!("line {line}: {cause}; the match is opened as far as that"))
        }
        None => {}
    }
    Ok(import)
}

/// Why the reading ends at some line.
enum Halt {
    /// What came before stands.
    Cut(usize, String),
    Refused(usize, String),
}

struct Replay {
    game: Timeline<Backgammon>,
    /// The score and the cube of the game that is being read, before its end.
    at_stake: Score,
    /// Whether the file has told that game's result.
    has_result: bool,
    /// The line of a turn that is not played out, and the ply after its roll. Only a resignation may follow it.
    unfinished: Option<(usize, usize)>,
}

impl Replay {
    fn position(&self) -> Backgammon {
        *self.game.position()
    }

    /// Who has won the game that is being read, and how many points, if it is over.
    fn result(&self) -> Option<(PlayerId, u32)> {
        self.at_stake.gain_to(self.position().score)
    }

    fn take(
        &mut self,
        &Entry { line, player, ref deed }: &Entry,
        is_first: bool,
    ) -> Result<(), Halt> {
        let cut = |cause: &str| Err(Halt::Cut(line, cause.into()));
        let is_over = self.game.outcome().is_some();
        let mv = match *deed {
            Deed::Wins(points) => return self.win(line, player.unwrap_or_default(), points),
            Deed::Stops(cause) => return cut(cause),
            _ if is_over => return cut("the match is over, but the file goes on"),
            Deed::Fails(ref cause) => return Err(Halt::Refused(line, cause.clone())),
            Deed::Begins(_) if is_first => return Ok(()),
            Deed::Begins(points) => return self.begin(line, points),
            Deed::Doubles if self.position().phase == Phase::Doubled => {
                return Err(Halt::Refused(line, NO_BEAVERS.into()));
            }
            Deed::Rolls((one, other), _) => {
                match (self.position().phase, player.map(PlayerId::index)) {
                    (Phase::Opening, Some(1)) => Move::Dice(one.min(other), one.max(other)),
                    _ => Move::Dice(one.max(other), one.min(other)),
                }
            }
            Deed::Doubles => Move::Double,
            Deed::Takes => Move::Take,
            Deed::Drops => Move::Drop,
        };
        self.check_turn(line, player)?;
        if matches!(mv, Move::Dice(..)) && self.position().phase == Phase::Cube {
            self.play(line, Move::Roll)?;
        }
        self.play(line, mv)?;
        match deed {
            Deed::Rolls(_, legs) => self.play_legs(line, legs),
            _ => Ok(()),
        }
    }

    /// Checks that the turn before is done, and that it is now that of `player`.
    fn check_turn(&mut self, line: usize, player: Option<PlayerId>) -> Result<(), Halt> {
        if let Some((line, ply)) = self.unfinished {
            let unplayed = self.position().check(Move::Pass).err().map(|it| it.to_string());
            self.game.cut_at(ply);
            return Err(Halt::Cut(
                line,
                format!("the play is illegal, since {}", unplayed.unwrap_or_default()),
            ));
        }
        let position = self.position();
        let due = position.actor().player().unwrap_or(position.roller);
        let cause = match player {
            _ if self.result().is_some() => "the game is over, but its moves go on".into(),
            Some(player) if player != due && position.phase != Phase::Opening => {
                format!("it is player {}'s turn, so one is missing", due.number())
            }
            _ => return Ok(()),
        };
        Err(Halt::Cut(line, cause))
    }

    fn play(&mut self, line: usize, mv: Move) -> Result<(), Halt> {
        self.at_stake = self.position().score;
        self.game.replay(mv).map_err(|refusal| illegal(line, mv, &refusal))
    }

    fn play_legs(&mut self, line: usize, legs: &[Leg]) -> Result<(), Halt> {
        let rolled = self.position();
        let whole = rolled.formality().filter(|_| legs.is_empty()).map(|pass| vec![pass]);
        let whole = whole.or_else(|| legs::whole_turn(&rolled, legs));
        self.unfinished = whole.is_none().then_some((line, self.game.ply()));
        let (steps, refused) =
            whole.map_or_else(|| legs::up_to_refusal(&rolled, legs), |steps| (steps, None));
        if let Some(mv) = refused {
            let after = rolled.after(&steps);
            let refusal = after.dice().and_then(|_| after.check(mv).err());
            return Err(illegal(
                line,
                mv,
                &refusal.unwrap_or_else(|| Refusal::new("the dice are all played")),
            ));
        }
        steps.into_iter().try_for_each(|mv| self.play(line, mv))
    }

    /// Servers count no further than the match is long, or give what the winner lacks when the match is resigned.
    fn win(&mut self, line: usize, winner: PlayerId, points: u32) -> Result<(), Halt> {
        let before = if self.result().is_some() { self.at_stake } else { self.position().score };
        let counted = |points: u32| points.min(before.away(winner));
        let refused = |cause| {
            Err(Halt::Refused(
                line,
                format!(
                    "player {} wins {}, but {cause}",
                    winner.number(),
                    text::count(points, "point")
                ),
            ))
        };
        let loser = winner.next(2);
        let wins_the_match = !before.is_money() && points >= before.away(winner);
        let worths = [1, 2, 3].map(|times| before.worth(times));
        let covering = worths.into_iter().find(|&it| u32::from(it) >= points).unwrap_or(worths[2]);
        let conceded = Some(covering).filter(|&it| counted(it.into()) == counted(points));
        let had_result = std::mem::replace(&mut self.has_result, true);
        self.unfinished = None;
        match (self.result(), conceded) {
            (Some((player, won)), _) if player == winner && counted(won) == counted(points) => {
                Ok(())
            }
            (Some((player, won)), _) if player != winner || had_result || !wins_the_match => {
                refused(format!(
                    "the play gives player {} {}",
                    player.number(),
                    text::count(won, "point")
                ))
            }
            (None, Some(points)) => self.play(line, Move::Concede(loser, points)),
            _ if wins_the_match => self.game.resign(loser).or_else(|it| refused(it.to_string())),
            _ => refused(format!("the cube is at {}", before.cube)),
        }
    }

    /// The score of the next game may be all that tells of a resignation.
    fn begin(&mut self, line: usize, points: [u32; 2]) -> Result<(), Halt> {
        let played = self.position().score.points;
        let gain = |player: PlayerId| points[player.index()].checked_sub(played[player.index()]);
        let winner = PlayerId::all(2).find(|&it| gain(it) > Some(0) && gain(it.next(2)) == Some(0));
        if let Some(winner) = winner.filter(|_| self.result().is_none()) {
            self.win(line, winner, gain(winner).unwrap_or_default())?;
        }
        let position = self.position();
        let [[first, second], [played_first, played_second]] = [points, position.score.points];
        let cause = match position.phase {
            _ if points != position.score.points => {
                format!(
                    "the score is {first}-{second}, but the games before it give {played_first}-{played_second}"
                )
            }
            Phase::Opening => {
                (self.at_stake, self.has_result) = (position.score, false);
                return Ok(());
            }
            _ => "a game begins, but the one before it has no result".into(),
        };
        Err(Halt::Refused(line, cause))
    }
}

fn illegal(line: usize, mv: Move, refusal: &Refusal) -> Halt {
    Halt::Cut(line, format!("\"{mv}\" is illegal, since {refusal}"))
}
