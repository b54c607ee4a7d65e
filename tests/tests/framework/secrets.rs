//! Chance and hidden information, carried through views, agents and the log.

use parlour_game_ai::Cancel;
use parlour_game_arena::AiSpec;
use parlour_game_core::{Names, PlayerId};
use parlour_game_erased::{AnyGame, Line, Perspective, Unit, Viewpoint};
use parlour_game_runner::Judge;
use parlour_tests::open_list;
use serde_json::json;

const FIRST: Option<PlayerId> = Some(PlayerId::FIRST);
const SECOND: Option<PlayerId> = Some(PlayerId::new(1));

fn deal(moves: &str) -> Box<dyn AnyGame> {
    let mut game = open_list(&format!("# game=high-card\n{moves}")).unwrap();
    game.reseed(1);
    game
}

fn log(game: &dyn AnyGame, viewer: Option<PlayerId>) -> Vec<String> {
    game.presentation()
        .log(0, viewer, &Names::default())
        .into_iter()
        .filter_map(|line| line.words)
        .collect()
}

/// Everything that `viewer` is shown or advised.
fn everything(game: &dyn AnyGame, viewer: Option<PlayerId>) -> String {
    let (mut table, mut stage) =
        (game.presentation().view(), Viewpoint::onlooker(game.ply(), Names::default()));
    (stage.viewer, stage.takes_moves) = (viewer, true);
    table.show(game, stage.clone());
    let computer =
        |spec: &str| spec.parse::<AiSpec>().unwrap().computer(&*game, PlayerId::FIRST).unwrap();
    let moves = ["mcts:nodes=200", "level2"]
        .map(|spec| computer(spec).choose(game, &Cancel::default()).unwrap());
    let mut strong = computer("strong:nodes=200");
    let hint = Judge::new(&mut *strong, game, Unit::Turn, &Cancel::default()).advise().unwrap();
    let hint =
        (game.presentation().explain(stage, hint.best().line(), Line::default()), hint, moves);
    let perspective = Perspective::Of(viewer);
    let shown = (
        table.scene(),
        table.panel(),
        game.presentation().picture(viewer, &Names::default()),
        game.presentation().report(game.ply(), perspective),
    );
    format!(
        "{:?}",
        (
            shown,
            game.presentation().text(game.ply(), perspective, &Names::default()),
            log(game, viewer),
            game.move_list(viewer),
            hint
        )
    )
}

#[test]
fn two_deals_that_look_alike_give_a_player_the_same_of_everything() {
    let one = everything(&*deal("deal 1; deal 3; swap"), SECOND);
    assert_eq!(one, everything(&*deal("deal 5; deal 3; keep"), SECOND));
    assert_ne!(one, everything(&*deal("deal 1; deal 4; swap"), SECOND));
}

#[test]
fn two_rolls_that_look_alike_give_a_player_the_same_of_everything() {
    let rolled = |rolls: &str| {
        let mut game =
            open_list(&format!("# game=liars-dice players=2 dice=2\n{rolls}; bid 2x3")).unwrap();
        game.reseed(1);
        everything(&*game, SECOND)
    };
    assert_eq!(rolled("roll 3; roll 3; roll 4; roll 5"), rolled("roll 6; roll 2; roll 4; roll 5"));
    assert_ne!(rolled("roll 3; roll 3; roll 4; roll 5"), rolled("roll 3; roll 3; roll 4; roll 3"));
}

#[test]
fn each_player_reads_only_their_own_secrets_in_the_log() {
    let game = deal("deal 1; deal 3; swap");
    assert_eq!(log(&*game, FIRST), ["Deal 1", "Player 1: swap"]);
    assert_eq!(log(&*game, SECOND), ["Deal 3", "Player 1: ?"]);
    assert_eq!(log(&*game, None), ["Player 1: ?"]);
}

#[test]
fn a_simultaneous_choice_is_revealed_once_both_are_made() {
    assert_eq!(log(&*deal("deal 1; deal 3; swap; keep"), SECOND)[1], "Player 1: swap");
}

#[test]
fn the_end_reveals_everything() {
    let game = deal("deal 1; deal 3; keep; keep");
    assert_eq!(log(&*game, None)[..2], ["Deal 1", "Deal 3"]);
    assert_eq!(game.presentation().report(4, Perspective::Of(FIRST)).state["cards"], json!([1, 3]));
    assert_eq!(
        game.presentation().report(3, Perspective::Of(FIRST)).state["cards"],
        json!([1, null])
    );
}

#[test]
fn the_cards_left_in_the_deck_are_not_given_away() {
    let game = deal("deal 1");
    assert_eq!(game.presentation().report(1, Perspective::All).legal.len(), 4);
    assert!(game.presentation().report(1, Perspective::Of(SECOND)).legal.is_empty());
}

#[test]
fn search_plays_the_odds_and_not_the_hidden_card() {
    let choice = |moves| {
        let game = deal(moves);
        let mut computer =
            "mcts:nodes=3000".parse::<AiSpec>().unwrap().computer(&*game, PlayerId::FIRST).unwrap();
        computer.choose(&*game, &Cancel::default()).unwrap()
    };
    assert_eq!(choice("deal 1; deal 2").mv, "swap");
    // A player who could see the 5 would swap.
    let blind = choice("deal 4; deal 5");
    assert_eq!(blind.mv, "keep");
    assert!((0.5..0.85).contains(&blind.value(PlayerId::FIRST).unwrap()), "{blind:?}");
}

parlour_game_testkit::conformance!(parlour_tests::HighCardView);
