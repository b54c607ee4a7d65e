//! Reviews blame decisions, not luck.

use parlour_game_ai::Cancel;
use parlour_game_arena::AiSpec;
use parlour_game_core::{Names, PlayerId};
use parlour_game_erased::Viewpoint;
use parlour_game_runner::{Coach, Mistake, ReviewedMove};
use parlour_tests::{IRISH_AUCTIONS, IRISH_CUBES, open_list};

fn review(list: &str, ply: usize, ai: &str) -> ReviewedMove {
    let mut game = open_list(list).unwrap();
    game.reseed(1);
    ai.parse::<AiSpec>()
        .unwrap()
        .computer(&*game, PlayerId::FIRST)
        .unwrap()
        .review(&*game, ply, &Cancel::default())
        .unwrap()
}

#[test]
fn throwing_away_a_won_race_is_a_blunder() {
    let verdict =
        review("# game=quoridor size=5 fences=0\nb1 d5 b2 d4 b3 d3 b2", 6, "strong:nodes=5000");
    assert_eq!((verdict.mistake(), &*verdict.better.unwrap().mv), (Some(Mistake::Blunder), "b4"));
    assert!(verdict.loss > 0.9);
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
    assert_eq!(paid.played, "dividends");
    assert_eq!(paid, unpaid);
}

/// The sentences that explain a `turn` after a `list` of moves, if the `sequel` is expected.
fn explained(list: &str, turn: &str, sequel: &str) -> Vec<String> {
    let moves = |text: &str| Vec::from_iter(text.split_terminator("; ").map(String::from));
    let game = open_list(list).unwrap();
    let viewpoint = Viewpoint::onlooker(game.ply(), Names::default());
    game.presentation().explain(viewpoint, &moves(turn), &moves(sequel)).unwrap().unwrap().sentences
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
    // White is drawn 70% of the time, for £6, in each of eight dividends.
    assert_eq!(
        explained(&irish_opening(), "track GSW G11; track GSW F11; done", ""),
        ["It reaches Drogheda: about £34 more in dividends for you."]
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
