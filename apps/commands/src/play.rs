//! `play`: a whole game in the terminal.

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use parlour_game_ai::Cancel;
use parlour_game_arena::AiSpec;
use parlour_game_core::saved::{Details, Seat};
use parlour_game_core::{Actor, PlayerId};
use parlour_game_erased::{AnyGame, Computer, Perspective, Registry};

use crate::autosave::Autosave;
use crate::setup::{Loaded, SetupFlags};
use crate::show::write_position;
use crate::tell;

/// The longest line that a player may type.
const MAX_LINE_BYTES: u64 = 4096;

#[derive(clap::Args)]
pub(crate) struct PlayGame {
    #[command(flatten)]
    setup: SetupFlags,
    /// `human` or a computer player; give one for each player, unless a saved game names them
    #[arg(long, value_name = "human|SPEC", num_args = 1.., required_unless_present = "file")]
    seat: Vec<String>,
    /// Save the game here after every move
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
}

impl PlayGame {
    pub(crate) fn run(&self, registry: &Registry, out: &mut impl Write) -> Result<()> {
        let loaded = self.setup.load(registry, Some(self.seat.len()).filter(|&seats| seats > 0))?;
        let (details, specs) = self.seated(&loaded)?;
        let computer = |(spec, player): (&Option<AiSpec>, PlayerId)| {
            let Some(spec) = spec else { return Ok(None) };
            let mut computer = spec.computer(&*loaded.game, player)?;
            computer.prepare(&*loaded.game)?;
            Ok(Some(computer))
        };
        let computers =
            specs.iter().zip(PlayerId::all(specs.len())).map(computer).collect::<Result<_>>()?;
        let save =
            self.save.as_deref().map(|path| Autosave::to(path, loaded.game.entry())).transpose()?;
        writeln!(out, "{}, seed {}", loaded.game.entry().about().name, loaded.game.seed())?;
        let told = loaded.game.ply();
        let mut sitting = Sitting { game: loaded.game, details, computers, save, told };
        let played = sitting.play(out);
        sitting.save.map_or(Ok(()), Autosave::finish).and(played)
    }

    /// What to save about the players, and the computer player in each seat that has one.
    fn seated(&self, loaded: &Loaded) -> Result<(Details, Vec<Option<AiSpec>>)> {
        let mut details = loaded.details();
        if self.seat.is_empty() && loaded.saved.is_some() {
            let spec = |seat: &Seat| seat.ai.as_deref().map(AiSpec::from_saved).transpose();
            let specs = details.seats.iter().map(spec).collect::<Result<_, _>>();
            return Ok((
                details,
                specs.map_err(|error| anyhow!("{error}; give a --seat for each player"))?,
            ));
        }
        let players = details.seats.len();
        ensure!(
            self.seat.len() == players,
            "{players} players need one --seat each, not {}",
            self.seat.len()
        );
        let spec = |seat: &String| (!seat.eq_ignore_ascii_case("human")).then(|| loaded.ai(seat));
        let specs: Vec<_> =
            self.seat.iter().map(|seat| spec(seat).transpose()).collect::<Result<_>>()?;
        for (seat, spec) in details.seats.iter_mut().zip(&specs) {
            seat.ai = spec.as_ref().map(AiSpec::to_saved);
        }
        Ok((details, specs))
    }
}

struct Sitting {
    game: Box<dyn AnyGame>,
    details: Details,
    computers: Vec<Option<Box<dyn Computer>>>,
    save: Option<Autosave>,
    /// How many moves have been printed.
    told: usize,
}

impl Sitting {
    fn play(&mut self, out: &mut impl Write) -> Result<()> {
        loop {
            if let Some(save) = &mut self.save {
                save.keep(self.game.saved(&self.details));
            }
            self.tell_news(out)?;
            match self.game.actor() {
                Actor::Nobody => {
                    return write_position(
                        &*self.game,
                        self.game.ply(),
                        Perspective::All,
                        &self.details.names(),
                        out,
                    );
                }
                Actor::Chance => ensure!(self.game.draw_chance(), "the game is too long to go on"),
                Actor::Player(player) => {
                    match (self.game.formality(), &mut self.computers[player.index()]) {
                        (Some(mv), _) => self.game.play(&mv)?,
                        (None, Some(computer)) => {
                            let choice = computer.choose(&*self.game, &Cancel::default())?;
                            self.game.play(&choice.mv)?;
                        }
                        (None, None) => {
                            if !self.ask(player, out)? {
                                return Ok(());
                            }
                        }
                    }
                }
            }
        }
    }

    /// Prints the new moves as the only person at the table saw them, or else as an onlooker did.
    fn tell_news(&mut self, out: &mut impl Write) -> Result<()> {
        let mut people = PlayerId::all(self.game.players())
            .filter(|player| self.computers[player.index()].is_none());
        let viewer = people.next().filter(|_| people.next().is_none());
        for words in self
            .game
            .log(self.told, viewer, &self.details.names())
            .into_iter()
            .filter_map(|line| line.words)
        {
            writeln!(out, "{words}")?;
        }
        self.told = self.game.ply();
        Ok(())
    }

    /// Reads lines until `player` moves. Returns whether to play on.
    fn ask(&mut self, player: PlayerId, out: &mut impl Write) -> Result<bool> {
        let (ply, perspective) = (self.game.ply(), Perspective::Of(Some(player)));
        write_position(&*self.game, ply, perspective, &self.details.names(), out)?;
        loop {
            write!(out, "Your move (or moves, resign, quit): ")?;
            out.flush()?;
            let line = read_line()?;
            let played = match line.trim().to_lowercase().as_str() {
                "quit" => return Ok(false),
                "resign" => self.game.resign(player),
                "moves" | "help" | "?" => {
                    writeln!(out, "{}", self.game.report(ply, perspective).legal.join("; "))?;
                    continue;
                }
                _ => self.game.after_own_moves(&line).map(|game| self.game = game),
            };
            match played {
                Ok(()) if self.game.ply() == ply && self.game.outcome().is_none() => {}
                Ok(()) => return Ok(true),
                Err(reason) => tell(reason),
            }
        }
    }
}

fn read_line() -> Result<String> {
    let mut bytes = Vec::new();
    io::stdin()
        .lock()
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut bytes)
        .context("cannot read standard input")?;
    match bytes.last() {
        None => bail!("the input ended before the game did"),
        Some(&last) if last != b'\n' && bytes.len() as u64 == MAX_LINE_BYTES => {
            bail!("a line may have at most {MAX_LINE_BYTES} bytes")
        }
        Some(_) => Ok(String::from_utf8_lossy(&bytes).into()),
    }
}
