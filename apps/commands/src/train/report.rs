//! What training tells its author.

use std::ops::Range;

use parlour_game_ai::LEVELS;
use parlour_game_ai::self_play::{Overrides, Reading};
use parlour_game_ai::training::Measured;
use parlour_game_arena::{Elo, Hypothesis, Mean};
use parlour_game_core::text::{count, list};
use parlour_game_train::{Event, Generation, Loss, Opponent, Remedy};
use web_time::Instant;

use crate::messages::tell;

/// A step between two levels that rests on fewer pairs of games than this is little more than a guess.
const FEW_PAIRS: usize = 30;

pub(super) fn name(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Untrained => "the untrained player",
        Opponent::Incumbent => "the weights that the game has",
    }
}

fn progress(generation: Generation) -> String {
    let Generation { number, games, positions, hours, budget, rating, .. } = generation;
    let mut line = format!(
        "generation {number}: rating {rating:+.0} after {games} games, {positions} positions and \
         {hours:.2} of {budget:.2} core-hours"
    );
    let Some((held_out, learned)) = generation.held_out.zip(generation.learned) else {
        return line;
    };
    let parts = |loss: Loss| [("value", loss.value), ("policy", loss.policy)];
    for ((name, held_out), (_, learned)) in parts(held_out).into_iter().zip(parts(learned)) {
        if held_out != 0.0 {
            line += &format!("; {name} loss {held_out:.5} held out, {learned:.5} learned");
        }
    }
    line
}

/// A score among several players is scaled to one for two, and may pass 1.
fn margin(Mean { mean, high, .. }: Mean) -> String {
    const RATED: Range<f64> = 0.001..0.999;
    if !RATED.contains(&mean) {
        return "too one-sided to rate".into();
    }
    let elo = Elo::of_score(mean);
    format!("at {elo:+.0} ± {:.0} Elo", Elo::of_score(high.min(RATED.end)) - elo)
}

pub(super) fn show(event: Event, overrides: Overrides, started: Instant) {
    let line = match event {
        Event::Understood { reading, games_a_minute } => {
            reading.iter().flat_map(understood).for_each(tell);
            return tell(format_args!(
                "It plays about {games_a_minute:.0} games a minute, while it is not learning from them."
            ));
        }
        Event::Measuring(time) => {
            format!("measuring the levels, for up to {}", count(time.as_secs() as usize, "second"))
        }
        Event::Measured(measured, pairs) => {
            return findings(measured, &pairs, overrides).into_iter().for_each(tell);
        }
        Event::Played { generation, games } => {
            format!("played {} with generation {generation}", count(games, "game"))
        }
        Event::Learned(generation) => progress(generation),
        Event::Testing(opponent) => format!("testing against {} at equal time", name(opponent)),
        Event::Tested(pairs, verdict) => {
            let verdict = match verdict {
                Some(Hypothesis::H1) => "passed",
                Some(Hypothesis::H0) => "failed",
                None => "undecided",
            };
            let games = 2 * pairs.count();
            format!("{verdict}, {} in {games} games", margin(pairs.mean(pairs.count())))
        }
    };
    let seconds = started.elapsed().as_secs();
    tell(format_args!("{:>3}:{:02}  {line}", seconds / 60, seconds % 60));
}

fn understood(reading: &Reading) -> Vec<String> {
    let (read, unread): (Vec<_>, Vec<_>) =
        reading.fields.iter().partition(|field| field.inputs > 0);
    let mut lines = vec!["The network reads these inputs from a position:".to_owned()];
    lines.extend(read.iter().map(|field| format!("{:>7}  {}", field.inputs, field.name)));
    if !reading.skipped.is_empty() {
        lines.push(format!("It leaves out, as marked: {}.", list(&reading.skipped, "and")));
    }
    if !unread.is_empty() {
        lines.push(format!(
            "It found nothing in: {}.",
            list(unread.iter().map(|it| it.name), "and")
        ));
    }
    lines.push(match reading.has_rounds {
        true => "The game has rounds, so the network values only their ends.".into(),
        false => format!("Moves are scored by {}.", count(reading.move_terms, "term")),
    });
    lines
}

fn findings(measured: Measured, pairs: &[usize], overrides: Overrides) -> Vec<String> {
    let [steps @ .., last_level] = pairs else { return Vec::new() };
    let spaced = if overrides.levels {
        "Its own levels are"
    } else {
        "The levels are now evenly spaced, and"
    };
    let mut lines = vec![
        format!("{spaced} rated {}.", list(measured.ratings.map(|it| it.to_string()), "and")),
        format!(
            "The steps had {} pairs of games, and level {LEVELS} had {last_level}.",
            list(steps.iter().map(usize::to_string), "and")
        ),
        format!("The sharpness of its stated chances is {:.2}.", measured.sharpness),
    ];
    if steps.iter().any(|&pairs| pairs < FEW_PAIRS) {
        lines.push(
            "Steps with so few games are rough. --measure with more --minutes makes them surer."
                .into(),
        );
    }
    for (method, _) in
        [("rated", overrides.ratings), ("calibrated", overrides.sharpness)].iter().filter(|it| it.1)
    {
        lines.push(format!(
            "The game's .{method}(…) goes before this. Remove it to use what was measured."
        ));
    }
    lines
}

pub(super) fn advice(remedy: Remedy) -> String {
    match remedy {
        Remedy::ScatteredField(name) => format!(
            "Most inputs of `{name}` are seldom used, so each is learned apart. If it is a board by coordinates, \
             make it a mechanics::GrowingBoard. Otherwise skip it, and give what matters in it by Training::features."
        ),
        Remedy::MoreGames(games) => format!(
            "It has played only {}, and most games need tens of thousands. Run this again to train on. \
             Faster rules help as much as more time.",
            count(games as usize, "game")
        ),
        Remedy::FewerInputs(largest) => format!(
            "It is learning its games by heart. Run this again for more of them, name the game's symmetries, \
             or show it less{}.",
            largest.map(|name| format!(", starting with `{name}`")).unwrap_or_default()
        ),
        Remedy::FasterFeatures => "It is stronger at equal simulations, but slower. Run this again to train on, or mark large \
             fields that matter little with #[features(skip)].".into(),
        Remedy::BetterFeatures => "More games are unlikely to help. Show it what a good player looks at, such as threats, by \
             Training::features. A game so small that the untrained player is perfect needs no weights.".into(),
        Remedy::LongerRun => "Run this again to train on, with more --hours if they are spent.".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clean_sweep_gets_no_rating() {
        let of = |mean, high| margin(Mean { mean, low: 2.0 * mean - high, high });
        assert_eq!(of(0.5, 10.0 / 11.0), "at +0 ± 400 Elo");
        assert_eq!([of(1.0, 1.0), of(1.16, 1.2), of(0.0, 0.0)], ["too one-sided to rate"; 3]);
    }
}
