//! What the engine has been told: its options and its position. A refused option changes nothing.

use anyhow::{Context, Result, bail, ensure};
use parlour_game_ai::Cancel;
use parlour_game_core::text::{printable, quoted};
use parlour_game_core::{Actor, GameOption, ListFile, OptionKind, OptionValue, PlayerId};
use parlour_game_erased::{AnyGame, Computer, Entry};

use super::limits::Limits;
use super::search::Search;
use crate::protocol::{play_word, read_word};
use crate::{AiSpec, MAX_THREADS};

pub(super) struct State {
    /// The game at its usual start.
    start: Box<dyn AnyGame>,
    /// `None` after a position was refused, since no answer for another would be right.
    game: Option<Box<dyn AnyGame>>,
    /// The options that were given. The others follow their defaults as the set-up changes.
    settings: Vec<(String, String)>,
    ai: AiSpec,
    threads: usize,
    /// One for each seat that has moved, so that each keeps its own tree and its own secrets.
    computers: Vec<(PlayerId, Box<dyn Computer>)>,
}

impl State {
    pub(super) fn new(
        entry: &Entry,
        players: usize,
        settings: Vec<(String, String)>,
        ai: AiSpec,
        seed: u64,
    ) -> Result<Self> {
        let game = entry.start(entry.setup(players, &settings)?, seed);
        let mut first = ai.computer(&*game, PlayerId::FIRST)?;
        first.prepare(&*game)?;
        let threads = first.budget().threads;
        Ok(Self {
            start: game.duplicate(),
            game: Some(game),
            settings,
            ai,
            threads,
            computers: vec![(PlayerId::FIRST, first)],
        })
    }

    /// The answer to `uci`, but for its last word.
    pub(super) fn identity(&self) -> Vec<String> {
        let entry = self.start.entry();
        let version = env!("CARGO_PKG_VERSION");
        let name = entry.about().name;
        let counts = &entry.about().players;
        let mut lines = vec![
            format!("id name Parlour {version} {name} {}", printable(self.ai.name())),
            "id author Parlour".into(),
            format!("option name Threads {}", spin(self.threads, 1, MAX_THREADS)),
            format!(
                "option name Players {}",
                spin(self.start.players(), counts.start(), counts.end())
            ),
        ];
        lines.extend(entry.options().iter().map(|option| self.declaration(option)));
        lines
    }

    fn declaration(&self, option: &GameOption) -> String {
        let value = &self.start.setup().values()[option.key];
        let kind = match &option.kind {
            OptionKind::Number { range, .. } => spin(value, range.start(), range.end()),
            OptionKind::Choice(words) => {
                format!("type combo default {value} var {}", words.join(" var "))
            }
            _ => format!("type check default {}", *value == OptionValue::Switch(true)),
        };
        format!("option name {} {kind}", option.key)
    }

    pub(super) fn new_game(&mut self) {
        self.game = Some(self.start.duplicate());
        self.computers.clear();
    }

    pub(super) fn set_option(&mut self, name: &str, value: &str) -> Result<()> {
        let mut players = self.start.players();
        let mut settings = self.settings.clone();
        if name.eq_ignore_ascii_case("threads") {
            let threads = value.parse().ok().filter(|threads| (1..=MAX_THREADS).contains(threads));
            self.threads = threads.with_context(|| {
                format!("Threads must be 1 to {MAX_THREADS}, not {}", quoted(value))
            })?;
            return Ok(());
        } else if name.eq_ignore_ascii_case("players") {
            players = value.parse().ok().with_context(|| {
                format!("Players must be a whole number, not {}", quoted(value))
            })?;
        } else {
            settings.retain(|(key, _)| !key.eq_ignore_ascii_case(name));
            settings.push((name.into(), value.into()));
        }
        let setup = self.start.entry().setup(players, &settings)?;
        self.settings = settings;
        if setup != *self.start.setup() {
            self.start = self.start.entry().start(setup, self.start.seed());
            self.new_game();
        }
        Ok(())
    }

    pub(super) fn set_position(&mut self, written: Option<&str>, moves: &[String]) -> Result<()> {
        let before = self.game.take();
        let mut game =
            written.map_or_else(|| Ok(self.start.duplicate()), |it| self.start_at(it))?;
        let replayed = (1..).zip(moves).try_for_each(|(number, word)| {
            read_word(word, |text| game.replay(text))
                .with_context(|| format!("move {number} {}", quoted(word)))
        });
        if replayed.is_err() && game.has_secrets() {
            // What was made up for the last position mostly still fits.
            let last = before.as_ref().filter(|before| before.setup() == game.setup());
            game = last.map_or(game, |last| last.duplicate());
            game.go_to(0);
            game.imagine(&moves.iter().map(|word| word.replace('_', " ")).collect::<Vec<_>>())?;
        } else {
            replayed?;
        }
        if before.is_none_or(|before| before.setup() != game.setup()) {
            self.computers.clear();
        }
        self.game = Some(game);
        Ok(())
    }

    fn start_at(&self, written: &str) -> Result<Box<dyn AnyGame>> {
        let (entry, list) = (self.start.entry(), ListFile::new(written)?);
        let players = entry.players_in(&list).with_context(|| {
            format!(
                "{} is no position of {}; use position startpos",
                quoted(written),
                entry.about().name
            )
        })?;
        let setup =
            entry.setup(players, &[self.settings.clone(), entry.settings_in(&list)].concat())?;
        let mut game = entry.start(setup, self.start.seed());
        game.play_file(&list)?;
        ensure!(game.setup().position().is_some(), "{} is no position", quoted(written));
        Ok(game)
    }

    pub(super) fn lose_position(&mut self) {
        self.game = None;
    }

    fn game(&self) -> Result<&dyn AnyGame> {
        self.game.as_deref().context("the last position was refused; send another")
    }

    /// The answer to one of UGI's questions.
    pub(super) fn query(&self, question: &str) -> Result<String> {
        let game = self.game()?;
        let winners = game.outcome().map(|outcome| outcome.winners().iter().collect::<Vec<_>>());
        Ok(match (question, winners.as_deref()) {
            ("p1turn", _) => (game.actor() == Actor::Player(PlayerId::FIRST)).to_string(),
            ("gameover", winners) => winners.is_some().to_string(),
            ("result", None) => "none".into(),
            ("result", Some([winner])) => format!("p{}win", winner.number()),
            ("result", Some(_)) => "draw".into(),
            _ => bail!("the queries are p1turn, gameover and result, not {}", quoted(question)),
        })
    }

    /// The mover's computer goes with the search, to be [kept](Self::keep) when that ends.
    pub(super) fn search(
        &mut self,
        limits: &Limits,
        among: &[String],
        cancel: Cancel,
    ) -> Result<Search> {
        let mover = match self.game()?.actor() {
            Actor::Player(player) => player,
            Actor::Chance => bail!("chance acts here; add its outcome to the moves"),
            Actor::Nobody => bail!("the game is over"),
        };
        let among = among.iter().map(|word| self.notation(word)).collect::<Result<_>>()?;
        let computer = match self.computers.iter().position(|&(seat, _)| seat == mover) {
            Some(index) => self.computers.swap_remove(index).1,
            None => self.ai.computer(self.game()?, mover)?,
        };
        let mut budget = limits.budget(computer.budget(), mover);
        (budget.threads, budget.cancel) = (self.threads, cancel);
        let game = self.game()?.duplicate();
        Ok(Search { game, mover, computer, among, budget, limits: limits.clone() })
    }

    pub(super) fn keep(&mut self, seat: PlayerId, computer: Box<dyn Computer>) {
        self.computers.push((seat, computer));
    }

    /// The canonical form of a legal move.
    fn notation(&self, word: &str) -> Result<String> {
        play_word(&mut *self.game()?.duplicate(), word)
            .with_context(|| format!("searchmoves {}", quoted(word)))
    }
}

fn spin(default: impl ToString, least: impl ToString, most: impl ToString) -> String {
    let [default, least, most] = [default.to_string(), least.to_string(), most.to_string()];
    format!("type spin default {default} min {least} max {most}")
}
