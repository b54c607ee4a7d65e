//! The runner's host in a terminal: it thinks and saves at once, and asks people for their moves.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use parlour_game_ai::Cancel;
use parlour_game_arena::Engines;
use parlour_game_core::PlayerId;
use parlour_game_erased::Perspective;
use parlour_game_erased::Worth;
use parlour_game_runner::{Candidate, Change, Command, Effect, Runner, Worker};
use parlour_game_store::files::MAX_FILE_BYTES;

use super::save_file::SaveFile;
use crate::messages::tell;
use crate::show::write_position;

/// The longest line that a player may type.
const MAX_LINE_BYTES: u64 = 4096;

const HINT_TIME: Duration = Duration::from_millis(500);

/// Clears the screen and what has scrolled off it, and puts the cursor at the top.
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J\x1b[3J";

/// What a player's line leads to.
#[derive(PartialEq)]
enum Next {
    AskAgain,
    PlayOn,
    Quit,
}

pub(super) struct Terminal<'a, W> {
    pub(super) runner: Runner,
    pub(super) worker: Worker,
    pub(super) file: Option<&'a SaveFile>,
    pub(super) out: &'a mut W,
}

impl<W: Write> Terminal<'_, W> {
    /// Plays until the game ends or a player quits.
    pub(super) fn play(mut self) -> Result<()> {
        self.runner.command(Command::Save)?;
        loop {
            self.advance()?;
            if let Some(failure) = self.runner.failure() {
                bail!("{failure}");
            }
            if self.runner.is_over() {
                self.write_position(Perspective::All)?;
                if self.runner.game().has_secrets() {
                    writeln!(self.out, "The seed was {}.", self.runner.game().seed())?;
                }
                return Ok(());
            }
            if self.take_turn()? == Next::Quit {
                return Ok(());
            }
        }
    }

    /// Carries out the runner's effects until it needs a person, or can do no more.
    fn advance(&mut self) -> Result<()> {
        loop {
            let mut effects = self.runner.take_effects();
            if effects.is_empty() {
                self.runner.tick(Duration::ZERO, Duration::ZERO);
                effects = self.runner.take_effects();
            }
            if effects.is_empty() {
                return Ok(());
            }
            // Moves are saved and printed before the next computer begins to think.
            let mut requests = Vec::new();
            while !effects.is_empty() {
                for effect in effects {
                    match effect {
                        Effect::Think(request) => requests.push(request),
                        Effect::Cancel(id) => requests.retain(|request| request.id != id),
                        Effect::Save(game) => self
                            .runner
                            .finish_save(self.file.map_or(Ok(()), |file| file.save(game))),
                        Effect::Changed(Change::Moved(ply)) => {
                            self.write_log(ply, self.runner.only_person())?
                        }
                        Effect::Changed(Change::TakenBack) => writeln!(self.out, "Taken back.")?,
                        Effect::Changed(Change::Declined(player)) => writeln!(
                            self.out,
                            "{} declines, and plays on.",
                            self.runner.names()[player]
                        )?,
                        Effect::Changed(_) | Effect::Count(_) | Effect::Keep(..) => {}
                    }
                }
                effects = self.runner.take_effects();
            }
            for request in requests {
                let reply = &mut |reply| self.runner.receive(reply);
                self.worker.serve(request, &Engines::default(), &Cancel::default(), reply);
            }
        }
    }

    fn write_log(&mut self, ply: usize, viewer: Option<PlayerId>) -> Result<()> {
        let log = self.runner.game().presentation().log(ply, viewer, &self.runner.names());
        for words in log.into_iter().filter_map(|line| line.words) {
            writeln!(self.out, "{words}")?;
        }
        Ok(())
    }

    fn write_position(&mut self, perspective: Perspective) -> Result<()> {
        let game = self.runner.game();
        write_position(game, game.ply(), perspective, &self.runner.names(), self.out)
    }

    /// Reads lines until the person to move changes the game or quits.
    fn take_turn(&mut self) -> Result<Next> {
        let mut typed_ahead = None;
        if let Some(player) = self.runner.awaiting_hand_over() {
            typed_ahead = self.hand_over(player)?;
        }
        if typed_ahead.is_none() {
            self.write_position(Perspective::Of(self.runner.acting()))?;
        }
        loop {
            let line = typed_ahead.take().map_or_else(|| self.prompt(), Ok)?;
            match self.obey(&line)? {
                Next::AskAgain => {}
                next => return Ok(next),
            }
        }
    }

    /// Hides the last player's secrets until `player` is at the keyboard. A script is not asked,
    /// as it has no line for that. Returns anything that was typed in place of a bare Enter.
    fn hand_over(&mut self, player: PlayerId) -> Result<Option<String>> {
        let has_keyboard = io::stdin().is_terminal();
        let mut typed = String::new();
        if has_keyboard || io::stdout().is_terminal() {
            write!(self.out, "{CLEAR_SCREEN}")?;
            let game = self.runner.game();
            let last_own =
                (0..game.ply()).rfind(|&ply| game.actor_at(ply).player() == Some(player));
            self.write_log(last_own.unwrap_or(0), None)?;
        }
        if has_keyboard {
            let name = &self.runner.names()[player];
            typed = self.ask(&format!("Pass the keyboard to {name}, who presses Enter"))?;
        }
        self.runner.command(Command::HandOver(player))?;
        Ok(Some(typed).filter(|typed| !typed.trim().is_empty()))
    }

    fn prompt(&mut self) -> Result<String> {
        if let Some(file) = self.file {
            file.remind();
        }
        self.ask("Your move (or moves, hint, undo, redo, resign, quit)")
    }

    fn ask(&mut self, question: &str) -> Result<String> {
        write!(self.out, "{question}: ")?;
        self.out.flush()?;
        read_line()
    }

    /// Asks how much of a match is given up, and then whether a person on the other side accepts that.
    fn concede(&mut self) -> Result<Next> {
        let offers =
            self.runner.concessions().into_iter().map(|it| (it.words, Command::Offer(it.mv)));
        let whole =
            (!self.runner.game().is_endless()).then(|| ("the whole match".into(), Command::Resign));
        let ways = Vec::from_iter(offers.chain(whole));
        for (number, (words, _)) in (1..).zip(&ways) {
            writeln!(self.out, "{number}) {words}")?;
        }
        let number =
            self.ask("Which do you give up (or Enter to play on)")?.trim().parse::<usize>();
        let Some((_, command)) = number.ok().and_then(|it| ways.get(it.checked_sub(1)?)) else {
            return Ok(Next::AskAgain);
        };
        self.runner.command(command.clone())?;
        if let Some(offer) = self.runner.offer() {
            let answer =
                self.ask(&format!("{}, do you accept (yes or no)", self.runner.names()[offer.to]))?;
            self.runner
                .command(Command::AnswerOffer(answer.trim().to_lowercase().starts_with('y')))?;
        }
        Ok(Next::PlayOn)
    }

    fn obey(&mut self, line: &str) -> Result<Next> {
        let word = line.trim().to_lowercase();
        let command = match word.as_str() {
            "quit" => return Ok(Next::Quit),
            "moves" | "help" | "?" => {
                let game = self.runner.game();
                let legal = game
                    .presentation()
                    .report(game.ply(), Perspective::Of(self.runner.acting()))
                    .legal;
                writeln!(self.out, "{}", legal.join("; "))?;
                return Ok(Next::AskAgain);
            }
            "resign" if !self.runner.concessions().is_empty() => return self.concede(),
            "resign" => Command::Resign,
            // A game may have a move of the same name as one of the words below.
            _ if self.runner.game().duplicate().play(&word).is_ok() => {
                Command::PlayList(line.into())
            }
            "hint" => return self.write_hint().map(|()| Next::AskAgain),
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            _ => Command::PlayList(line.into()),
        };
        let is_move = matches!(command, Command::PlayList(_));
        let revision = self.runner.revision();
        match self.runner.command(command) {
            Ok(()) if self.runner.is_saving() || self.runner.revision() != revision => {
                return Ok(Next::PlayOn);
            }
            Ok(()) if is_move => {}
            Ok(()) => tell(format_args!("there is nothing to {word}")),
            Err(refusal) => tell(refusal),
        }
        Ok(Next::AskAgain)
    }

    fn write_hint(&mut self) -> Result<()> {
        self.runner.command(Command::Hint(HINT_TIME))?;
        self.advance()?;
        let (Some(hint), Some(player)) = (&self.runner.advice().hint, self.runner.acting()) else {
            return Ok(());
        };
        hint.failure.iter().for_each(tell);
        let Some(judgement) = hint.found.first() else { return Ok(()) };
        let turn = judgement.best();
        let proof = turn.certainty(player).map(|proof| format!(", {proof}"));
        let chance = turn.worth(player).map(|worth| match worth {
            Worth::Chance(_) => format!(", with about {worth} to win"),
            _ => format!(", with an {} of {worth}", worth.name()),
        });
        let game = self.runner.game();
        let outlook = proof.or(chance).unwrap_or_default();
        writeln!(
            self.out,
            "Hint: {}{outlook}",
            game.presentation().turn_text(game.ply(), &turn.turn)
        )?;
        let next = judgement.candidates.get(1).map(Candidate::line).unwrap_or_default();
        let Ok(Some(words)) =
            game.presentation().explain(self.runner.viewpoint(), turn.line(), next)
        else {
            return Ok(());
        };
        let deed = words.has_own_words.then(|| format!("That is: {}.", words.deed));
        let sentences = Vec::from_iter(deed.into_iter().chain(words.sentences));
        if !sentences.is_empty() {
            writeln!(self.out, "{}", sentences.join(" "))?;
        }
        Ok(())
    }
}

/// The next line that is not too long. An endless one is an error.
fn read_line() -> Result<String> {
    let mut input = io::stdin().lock();
    let too_long = format!("a line may have at most {MAX_LINE_BYTES} bytes");
    loop {
        let mut bytes = Vec::new();
        let read = (&mut input).take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes);
        ensure!(
            read.context("cannot read standard input")? > 0,
            "the input ended before the game did"
        );
        if bytes.ends_with(b"\n") || bytes.len() as u64 <= MAX_LINE_BYTES {
            return Ok(String::from_utf8_lossy(&bytes).into());
        }
        let skipped = (&mut input).take(MAX_FILE_BYTES).skip_until(b'\n')?;
        ensure!((skipped as u64) < MAX_FILE_BYTES, too_long);
        tell(format_args!("{too_long}; type it again"));
    }
}
