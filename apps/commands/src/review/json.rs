//! A review for scripts.

use parlour_game_ai::analysis::{Decision, Way};
use parlour_game_core::PlayerId;
use parlour_game_erased::AnyGame;
use parlour_game_runner::{
    Account, Candidate, Draw, Judgement, Mistake, Performance, Tally, accounts,
};
use serde_json::{Map, Value, json};

use super::{Reviewed, mistake};
use crate::best::rounded;

pub(super) fn whole(reviewed: &Reviewed) -> Value {
    let Reviewed { game, turns, .. } = reviewed;
    let account =
        |it: &Account| json!({"luck": rounded(it.luck), "given_away": rounded(it.given_away)});
    let draw = |it: &Draw| json!({"number": it.ply + 1, "player": it.player.number(), "move": game.move_at(it.ply), "luck": rounded(it.luck)});
    json!({
        "moves": turns.iter().map(|turn| move_json(&**game, turn)).collect::<Value>(),
        "mistakes": reviewed.mistakes().map(|turn| turn.ply + 1).collect::<Value>(),
        "accounts": accounts(&**game, turns).map(|all| all.values().iter().map(account).collect::<Value>()),
        "performance": performances(reviewed),
        "draws": turns.iter().flat_map(|turn| &turn.draws).map(draw).collect::<Value>(),
    })
}

/// The line for one `file` of a folder.
pub(super) fn summary(file: &str, reviewed: &Reviewed) -> Value {
    let players = || PlayerId::all(reviewed.game.players());
    json!({
        "file": file,
        "names": players().map(|it| reviewed.names[it].as_str()).collect::<Value>(),
        "scores": reviewed.game.position().scores().map(|it| it.values().to_vec()),
        "winners": reviewed.game.outcome().iter().flat_map(|it| it.winners().iter()).map(PlayerId::number).collect::<Value>(),
        "mistakes": players().map(|player| reviewed.mistakes().filter(|it| it.player == player).count()).collect::<Value>(),
        "performance": performances(reviewed),
    })
}

fn performances(reviewed: &Reviewed) -> Option<Value> {
    let tally = |it: Tally| json!({"pr": it.rating().map(rounded), "decisions": it.decisions, "lost": rounded(it.lost)});
    let performance = |Performance { total, kinds, luck }| {
        let mut object = tally(total);
        object["kinds"] =
            kinds.into_iter().map(|(kind, it)| (kind, tally(it))).collect::<Map<_, _>>().into();
        object["luck"] = rounded(luck).into();
        object
    };
    Some(reviewed.performances()?.into_iter().map(performance).collect())
}

fn decision_json(decision: &Decision) -> Value {
    let verdict = decision.verdict.as_ref();
    let equities = verdict.map(|it| {
        it.equities
            .iter()
            .map(|(name, equity)| (name.clone(), rounded(*equity).into()))
            .collect::<Map<_, _>>()
    });
    json!({"kind": decision.kind, "is_trivial": decision.is_trivial, "verdict": verdict.map(|it| &it.words), "equities": equities})
}

fn move_json(game: &dyn AnyGame, mv: &Judgement) -> Value {
    let written = |turn: &[String]| game.presentation().turn_text(mv.ply, turn);
    let [_, chances] = mv.chances(game.players());
    let (best, played) = (mv.best(), mv.chosen());
    let equity = |it: &Candidate| it.equity.as_ref().map(|it| rounded(it.value));
    let way = |it: &Way| (it.name.clone(), json!([rounded(it.own), rounded(it.other)]));
    let candidate = |it: &Candidate| {
        json!({
            "move": written(&it.turn),
            "value": it.chances.map(|it| rounded(it[mv.player])),
            "score": it.score.map(rounded),
            "equity": equity(it),
            "ways": it.equity.as_ref().map(|it| it.ways.iter().map(way).collect::<Map<_, _>>()),
        })
    };
    json!({
        "number": mv.ply + 1,
        "player": mv.player.number(),
        "move": written(&played.turn),
        "value": rounded(chances[mv.player]),
        "values": chances.values().iter().copied().map(rounded).collect::<Vec<_>>(),
        "best": written(if best.worth(mv.player) == played.worth(mv.player) { &played.turn } else { &best.turn }),
        "best_value": rounded(chances[mv.player] + mv.loss()),
        "loss": rounded(mv.loss()),
        "score": played.score.map(rounded),
        "score_loss": best.score.zip(played.score).map(|(best, played)| rounded(best - played)),
        "equity": equity(played),
        "equity_loss": mv.equity_loss().map(rounded),
        "decision": mv.decision.as_ref().map(decision_json),
        "mistake": mistake(mv).map(Mistake::name),
        "candidates": mv.candidates.iter().map(candidate).collect::<Value>(),
    })
}
