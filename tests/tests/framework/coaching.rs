//! Reviews blame decisions, not luck.

use parlour_game_ai::Cancel;
use parlour_game_arena::AiSpec;
use parlour_game_core::{Names, PlayerId};
use parlour_game_erased::{Line, Unit, Viewpoint};
use parlour_game_runner::{Judge, Judgement, Mistake};
use parlour_tests::{IRISH_AUCTIONS, IRISH_CUBES, open_list};

/// The verdict on the turn after `ply` moves, or with none a hint at the end of the `list`.
pub(crate) fn judged(list: &str, ply: Option<usize>, ai: &str) -> Judgement {
    let mut game = open_list(list).unwrap();
    game.reseed(1);
    let mut computer = ai.parse::<AiSpec>().unwrap().computer(&*game, PlayerId::FIRST).unwrap();
    let mut judge = Judge::new(&mut *computer, &*game, Unit::Turn, &Cancel::default());
    let Some(ply) = ply else { return judge.advise().unwrap() };
    let mut judgement = judge.review(&*game, ply).unwrap();
    judge.show_lines(&mut judgement);
    judgement
}

fn review(list: &str, ply: usize, ai: &str) -> Judgement {
    judged(list, Some(ply), ai)
}

#[test]
fn throwing_away_a_won_race_is_a_blunder() {
    let verdict =
        review("# game=quoridor size=5 fences=0\nb1 d5 b2 d4 b3 d3 b2", 6, "strong:nodes=5000");
    assert_eq!((verdict.mistake(), &*verdict.best().turn[0]), (Some(Mistake::Blunder), "b4"));
    assert!(verdict.loss() > 0.9);
    assert_eq!(verdict.chosen().sequel, ["d2", "b3", "d1"]);
    let differences: Vec<_> = verdict.differences(verdict.played.unwrap());
    let lost = differences.iter().find(|[it, _]| it.label == "You have lost").unwrap();
    assert_eq!(lost.map(ToString::to_string), ["no", "yes"]);
}

#[test]
fn a_good_move_with_bad_luck_is_no_mistake_and_a_bad_move_with_good_luck_is() {
    let unlucky =
        review("# game=high-card\ndeal 2; deal 3; swap; keep; deal 1", 2, "mcts:nodes=2000");
    let lucky =
        review("# game=high-card\ndeal 5; deal 3; swap; keep; deal 4", 2, "mcts:nodes=2000");
    assert_eq!((unlucky.mistake(), lucky.mistake()), (None, Some(Mistake::Blunder)));
}

#[test]
fn a_dividend_is_judged_the_same_whatever_was_drawn() {
    let before = format!(
        "# game=irish-gauge players=3\n{IRISH_CUBES}{IRISH_AUCTIONS} track GSW G11; track GSW F11; done; dividends;"
    );
    let [paid, unpaid] = ["white", "black"].map(|cube| {
        review(&format!("{before}{}", format!("draw {cube};").repeat(3)), 26, "strong:nodes=40")
    });
    assert_eq!(paid.chosen().turn, ["dividends"]);
    assert_eq!(paid, unpaid);
}

/// The sentences that explain a `turn` after a `list` of moves beside an `other`, if the `sequel` is expected.
fn compared(list: &str, turn: &str, sequel: &str, other: &str) -> Vec<String> {
    let [turn, sequel, other] = [turn, sequel, other]
        .map(|text| Vec::from_iter(text.split_terminator("; ").map(String::from)));
    let game = open_list(list).unwrap();
    let viewpoint = Viewpoint::onlooker(game.ply(), Names::default());
    let line = Line { turn: &turn, sequel: &sequel };
    game.presentation().explain(viewpoint, line, Line::of(&other)).unwrap().unwrap().sentences
}

fn explained(list: &str, turn: &str, sequel: &str) -> Vec<String> {
    compared(list, turn, sequel, "")
}

#[test]
fn a_reason_that_the_other_turn_shares_is_not_given() {
    assert_eq!(explained("e2 e8", "d7h", ""), explained("e2 e8", "e7h", ""));
    assert_eq!(compared("e2 e8", "d7h", "", "e7h"), [""; 0]);
    assert_eq!(compared("e2 e8", "d7h", "", "e3").len(), 1);
    let opening = "# game=backgammon\nroll 3-1";
    assert_eq!(
        compared(opening, "8/5; 6/5", "", "13/10; 10/9"),
        ["It makes your 5 point and leaves nothing to hit."]
    );
    assert_eq!(compared(opening, "8/5; 6/5", "", "6/5; 8/5"), [""; 0]);
}

#[test]
fn candidates_are_whole_turns_that_differ_and_the_hint_is_the_first() {
    let list = "# game=backgammon points=3\nXGID=-BBCB-B--------A---dcCcbc-:2:1:1:53:0:0:0:3:10";
    let game = open_list(list).unwrap();
    let turns = |ai| {
        let written =
            |it: &parlour_game_runner::Candidate| game.presentation().turn_text(0, &it.turn);
        Vec::from_iter(judged(list, None, ai).candidates.iter().map(written))
    };
    let (hint, mut analysis) = (turns("strong:nodes=60000"), turns("strong:nodes=400000"));
    assert!(analysis.contains(&hint[0]), "{hint:?} {analysis:?}");
    analysis.dedup();
    assert_eq!(analysis.len(), 4);
}

#[test]
fn with_luck_a_line_ends_in_the_mean_of_many() {
    let verdict =
        review("# game=backgammon\n65: 24/13  61: 13/7 8/7  21: 6/4 6/5", 7, "strong:nodes=30000");
    assert!(verdict.mistake().is_some() && verdict.chosen().samples > 50, "{verdict:?}");
    assert!(
        verdict
            .chosen()
            .ends
            .iter()
            .any(|it| it.measure.label == "You are hit" && (0.3..1.0).contains(&it.measure.value))
    );
}

#[test]
fn with_secrets_no_line_is_shown_but_its_end_is_measured() {
    let hint = judged(
        "# game=liars-dice players=2 dice=2\nroll 2; roll 3; roll 5; roll 5",
        None,
        "strong:nodes=3000",
    );
    assert!(
        hint.candidates
            .iter()
            .all(|it| it.sequel.is_empty() && it.ends[0].measure.label == "You lose the next die")
    );
}

fn irish_opening() -> String {
    format!("# game=irish-gauge players=3\n{IRISH_CUBES}{IRISH_AUCTIONS}")
}

#[test]
fn the_reason_for_a_turn_is_computed_from_the_position() {
    assert_eq!(explained("e2 e8", "e7h", ""), ["It adds 1 step to their way and 1 to yours."]);
    assert_eq!(
        explained("e2 e8", "e3", ""),
        ["It leaves you 6 steps from your goal, while they need 7."]
    );
    // White is drawn 70% of the time, for £6.
    assert_eq!(
        explained(&irish_opening(), "track GSW G11; track GSW F11; done", ""),
        ["It reaches Drogheda, which raises your average dividend from £0.00 to £4.23."]
    );
}

#[test]
fn the_plan_and_the_risk_come_from_the_expected_play() {
    let sequel = "track WLW K3; done; auction GSW 9; pass; pass; track GSW F11; done";
    assert_eq!(
        explained(&irish_opening(), "track GSW G11; done", sequel)[1..],
        [
            "Plan: take GSW on to Drogheda.",
            "Risk: Player 3 is likely to auction a GSW share, which would thin your dividends."
        ]
    );
}

#[test]
fn a_move_that_turns_a_forced_win_into_a_loss_is_a_blunder() {
    let moves = "444646646222211641127777373133316355".split("").collect::<Vec<_>>().join(" ");
    let verdict = review(&format!("# game=four-in-a-row\n{moves}"), 11, "strong:nodes=20000");
    assert_eq!(verdict.mistake(), Some(Mistake::Blunder), "{verdict:?}");
}
