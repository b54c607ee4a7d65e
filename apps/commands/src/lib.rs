//! Parlour's games from the command line. Every subcommand works for every game.
//!
//! This crate is not promised, except for [`run`] as `parlour-cli` shows it.

mod arena;
mod bench;
mod best;
mod calibrate;
mod completions;
mod engine;
mod export;
mod games;
mod messages;
mod openings;
mod perft;
mod play;
mod playtest;
mod progress;
mod review;
mod setup;
mod show;
mod train;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use parlour_game_erased::Registry;

use messages::tell;

/// Show, play, search and measure Parlour's board games
#[derive(Parser)]
#[command(name = "parlour-cli", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the games, with their options and computer players
    Games(games::Games),
    /// Print a position
    Show(show::Show),
    /// Ask a computer player for one move
    Best(best::Best),
    /// Play to the end in the terminal
    Play(play::PlayGame),
    /// Count move sequences
    Perft(perft::Perft),
    /// Play computer players against each other
    Match(arena::PlayMatch),
    /// Judge each move of a game, or of a folder of games, and find the mistakes
    Review(review::Review),
    /// Write a game as a saved game, a list of moves or another program's file
    Export(export::Export),
    /// Speak a UCI-style protocol on standard input and output
    Engine(engine::Engine),
    /// For a game's author: is it fair, how long is it, does skill matter?
    Playtest(playtest::Playtest),
    /// Train a game's opponent by self-play; `cargo train` runs this
    Train(train::Train),
    /// Check whether the chances that a computer player states come true
    Calibrate(calibrate::Calibrate),
    /// Print openings for matches, which a trained game's opponent finds about even
    Openings(openings::Openings),
    /// Time fixed amounts of work
    Bench(bench::Bench),
    /// Print a script that makes a shell complete these commands
    Completions(completions::Completions),
}

/// Runs the command line of this process with the games of `registry`.
///
/// The exit status is 0 when done, 1 for bad input and 2 for bad usage.
pub fn run(registry: Registry) -> ExitCode {
    let out = &mut io::stdout().lock();
    let result = match Arguments::parse().command {
        Command::Games(command) => command.run(&registry, out),
        Command::Show(command) => command.run(&registry, out),
        Command::Best(command) => command.run(&registry, out),
        Command::Play(command) => command.run(&registry, out),
        Command::Perft(command) => command.run(&registry, out),
        Command::Match(command) => command.run(&registry, out),
        Command::Review(command) => command.run(&registry, out),
        Command::Export(command) => command.run(&registry),
        Command::Engine(command) => command.run(&registry, out),
        Command::Playtest(command) => command.run(&registry, out),
        Command::Train(command) => command.run(&registry, out),
        Command::Calibrate(command) => command.run(&registry, out),
        Command::Openings(command) => command.run(&registry, out),
        Command::Bench(command) => command.run(&registry, out),
        Command::Completions(command) => command.run(&registry, out),
    };
    match result.and_then(|()| Ok(out.flush()?)) {
        Err(error) if !is_closed_pipe(&error) => {
            tell(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
