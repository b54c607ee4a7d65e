//! A match's result as text and as JSON.

use std::io::{self, Write};

use parlour_game_arena::{Faults, Hypothesis, MatchReport, SprtReport, Standing, Team};
use parlour_game_core::PlayerId;
use parlour_game_core::text::{count, list};
use serde_json::{Value, json};

pub(super) fn json(ais: &[String], report: &MatchReport) -> Value {
    let result = |(ai, standing): (&String, &Standing)| {
        let Standing { share, faults, first_fault, clean_share: clean, .. } = standing;
        let clean = json!({
            "games": report.clean_games, "score": clean.score, "low": clean.low, "high": clean.high,
        });
        json!({
            "ai": ai, "score": share.score, "low": share.low, "high": share.high,
            "crashes": faults.crashes, "illegal_moves": faults.illegal_moves,
            "overruns": faults.overruns, "hangs": faults.hangs,
            "first_fault": first_fault.as_ref().map(|(game, cause)| json!({"game": game, "cause": cause})),
            "clean": (report.clean_games > 0).then_some(clean),
        })
    };
    let ms = |standing: &Standing| standing.move_time.as_micros() as f64 / 1000.0;
    let team = |Team { members, share }: &Team| {
        let numbers: Value = members.iter().map(PlayerId::number).collect();
        json!({"ais": numbers, "score": share.score, "low": share.low, "high": share.high})
    };
    json!({
        "games": report.games,
        "repeats": report.repeats,
        "draws": report.draws,
        "broken_off": report.broken_off,
        "other_build": report.is_of_other_build,
        "seed": report.seed.to_string(),
        "results": ais.iter().zip(&report.standings).map(result).collect::<Value>(),
        "teams": partnerships(report).map(team).collect::<Value>(),
        "final_score": report.score.map(|it| json!({"mean": it.mean, "low": it.low, "high": it.high})),
        "elo": report.elo.map(|elo| json!({"difference": elo.difference, "low": elo.low, "high": elo.high})),
        "sprt": report.sprt.as_ref().map(sprt_json),
        // Apart from `results`, which is the same on every run.
        "ms_per_move": report.standings.iter().map(ms).collect::<Value>(),
    })
}

fn partnerships(report: &MatchReport) -> impl Iterator<Item = &Team> {
    report.teams.iter().filter(|team| team.members.len() > 1)
}

fn sprt_json(sprt: &SprtReport) -> Value {
    let [elo0, elo1] = sprt.test.hypotheses();
    let verdict = match sprt.verdict {
        Some(Hypothesis::H0) => "H0",
        Some(Hypothesis::H1) => "H1",
        None => "undecided",
    };
    json!({
        "elo0": elo0, "elo1": elo1, "llr": sprt.llr, "lower": sprt.lower, "upper": sprt.upper,
        "pairs": sprt.pairs, "verdict": verdict,
    })
}

pub(super) fn write(ais: &[String], report: &MatchReport, out: &mut impl Write) -> io::Result<()> {
    let games = count(report.games, "game");
    let draws = count(report.draws, "draw");
    let seed = report.seed;
    writeln!(out, "{games}, {draws}, seed {seed}. Share of the wins, with its 95% interval:")?;
    let width = ais.iter().map(String::len).max().unwrap_or_default();
    for (ai, Standing { share, faults, first_fault, .. }) in ais.iter().zip(&report.standings) {
        write!(out, "{ai:<width$}  {share}")?;
        if let Some((game, cause)) = first_fault {
            let Faults { crashes, illegal_moves, overruns, hangs, .. } = faults;
            write!(out, "  crashes: {crashes}, illegal moves: {illegal_moves}, ")?;
            write!(out, "overruns: {overruns}, hangs: {hangs}\n  first in game {game}: {cause}")?;
        }
        writeln!(out)?;
    }
    for Team { members, share } in partnerships(report) {
        let names = list(members.iter().map(|member| &ais[member.index()]), "and");
        writeln!(out, "Team of {names}: {share}")?;
    }
    if let Some(score) = report.score {
        writeln!(out, "Final score: {score}")?;
    }
    write_caveats(report, out)?;
    if let Some(elo) = report.elo {
        writeln!(out, "Elo of the first over the second: {elo}")?;
    }
    report.sprt.as_ref().map_or(Ok(()), |sprt| write_sprt(sprt, out))
}

pub(crate) fn write_caveats(report: &MatchReport, out: &mut impl Write) -> io::Result<()> {
    if report.is_of_other_build {
        writeln!(out, "These games were played by another build, so none is added to them.")?;
    }
    if report.broken_off > 0 {
        let games = count(report.broken_off, "game");
        writeln!(out, "Broken off for want of an end, and scored as if drawn: {games}.")?;
    }
    if report.repeats == 0 {
        return Ok(());
    }
    let repeats = count(report.repeats, "game");
    let distinct = report.games - report.repeats;
    writeln!(out, "{repeats} only repeated another, so the intervals rest on the other {distinct}.")
}

fn write_sprt(sprt: &SprtReport, out: &mut impl Write) -> io::Result<()> {
    let (SprtReport { llr, lower, upper, .. }, [elo0, elo1]) = (sprt, sprt.test.hypotheses());
    let verdict = match sprt.verdict {
        Some(Hypothesis::H0) => "H0 is accepted, so the first fails",
        Some(Hypothesis::H1) => "H1 is accepted, so the first passes",
        None => "undecided, so it needs more distinct games",
    };
    writeln!(
        out,
        "SPRT of {elo0} against {elo1} Elo: LLR {llr:.2} ({lower:.2} to {upper:.2}); {verdict}"
    )
}
