//! Plays games wholly by Hint, and counts the turns that their review blames.
//!
//! `cargo run --release -p parlour-tests --example hints -- GAME GAMES MS` gives each turn of the review `MS`
//! milliseconds, and each hint five times that, as the launcher does. With a fourth argument it prints every hint.

use std::error::Error;

use parlour_game_ai::Cancel;
use parlour_game_arena::AiSpec;
use parlour_game_core::{Names, PlayerId};
use parlour_game_erased::{AnyGame, Unit, Viewpoint};
use parlour_game_runner::{Candidate, HINT_FACTOR, Judge, Judgement};

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [id, games, ms, is_talkative @ ..] = &arguments[..] else {
        return Err("give GAME GAMES MS".into());
    };
    let (registry, ms, cancel) =
        (parlour_catalog::registry(), ms.parse::<u32>()?, Cancel::default());
    let entry = registry.find(id)?;
    let [hinter, reviewer] =
        [HINT_FACTOR * ms, ms].map(|ms| format!("strong:ms={ms}").parse::<AiSpec>());
    let (hinter, reviewer, mut turns, mut blamed) = (hinter?, reviewer?, 0, 0);
    for seed in 0..games.parse()? {
        let mut game = entry.start(entry.setup(entry.about().default_players, &[])?, seed);
        while game.outcome().is_none() {
            if game.draw_chance() {
                continue;
            }
            let mut turn = game.position().legal_moves();
            if turn.len() > 1 || game.position().formality().is_none() && !game.has_secrets() {
                let mut computer = hinter.computer(&*game, PlayerId::FIRST)?;
                let hint = Judge::new(&mut *computer, &*game, Unit::Turn, &cancel).advise()?;
                if !is_talkative.is_empty() {
                    tell(&*game, &hint)?;
                }
                turn.clone_from(&hint.best().turn);
            }
            turn.iter().try_for_each(|mv| game.play(mv))?;
        }
        let mut computer = reviewer.computer(&*game, PlayerId::FIRST)?;
        let mut judge = Judge::new(&mut *computer, &*game, Unit::Turn, &cancel);
        for ply in game.turns().choices(Unit::Turn) {
            let verdict = judge.review(&*game, ply)?;
            turns += 1;
            if let Some(mistake) = verdict.mistake() {
                blamed += 1;
                println!(
                    "game {seed}, move {}: a {} of {}",
                    ply + 1,
                    mistake.name(),
                    verdict.cost()
                );
            }
        }
    }
    println!("{id}: {blamed} of {turns} turns are blamed");
    Ok(())
}

fn tell(game: &dyn AnyGame, hint: &Judgement) -> Fallible<()> {
    let viewpoint = Viewpoint {
        viewer: Some(hint.player),
        takes_moves: true,
        ..Viewpoint::onlooker(game.ply(), Names::default())
    };
    let (best, next) = (hint.best(), hint.candidates.get(1));
    let explained = game.presentation().explain(
        viewpoint,
        best.line(),
        next.map(Candidate::line).unwrap_or_default(),
    )?;
    let words = explained.ok_or("the hint is not legal")?;
    let differences = next.iter().flat_map(|_| hint.differences(1));
    let differences: String =
        differences.map(|[own, other]| format!(" [{}: {own}, not {other}]", own.label)).collect();
    println!("{}: {}. {}{differences}", hint.player, words.deed, words.sentences.join(" "));
    Ok(())
}
