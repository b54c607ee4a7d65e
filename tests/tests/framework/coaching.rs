//! Reviews blame decisions, not luck.

use parlour_game_ai::Cancel;
use parlour_game_arena::AiSpec;
use parlour_game_core::PlayerId;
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
    assert_eq!((verdict.mistake, &*verdict.better.unwrap().mv), (Some(Mistake::Blunder), "b4"));
    assert!(verdict.loss > 0.9);
}

#[test]
fn a_good_move_with_bad_luck_is_no_mistake_and_a_bad_move_with_good_luck_is() {
    let unlucky =
        review("# game=high-card\ndeal 2; deal 3; swap; keep; deal 1", 2, "mcts:nodes=2000");
    let lucky =
        review("# game=high-card\ndeal 5; deal 3; swap; keep; deal 4", 2, "mcts:nodes=2000");
    assert_eq!((unlucky.mistake, lucky.mistake), (None, Some(Mistake::Blunder)));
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

#[test]
fn the_reason_for_a_turn_is_computed_from_the_position() {
    let reason = |list: &str, turn: &str| {
        let turn: Vec<String> = turn.split("; ").map(String::from).collect();
        open_list(list).unwrap().view().advice(&turn).unwrap().reason
    };
    assert_eq!(reason("e2 e8", "e7h"), "adds 1 step to their way and 1 to yours");
    assert_eq!(reason("e2 e8", "e3"), "leaves you 6 steps from your goal, while they need 7");
    // White is drawn 70% of the time, for £6, in each of eight dividends.
    let opening = format!("# game=irish-gauge players=3\n{IRISH_CUBES}{IRISH_AUCTIONS}");
    assert_eq!(
        reason(&opening, "track GSW G11; track GSW F11; done"),
        "reaches Drogheda: about £34 more in dividends for you"
    );
}
