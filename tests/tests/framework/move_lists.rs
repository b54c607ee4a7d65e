//! Move lists as people write them.

use parlour_game_core::Game;
use parlour_irish_gauge::internal::IrishGauge;
use parlour_quoridor::internal::Quoridor;
use parlour_tests::{IRISH_AUCTIONS, IRISH_CUBES, registry};

use crate::game;

fn refusal<G: Game>(list: &str) -> String {
    game::<G>("").play_list(list).unwrap_err().to_string()
}

#[test]
fn separators_case_numbers_and_comments_make_no_difference() {
    let plain = game::<Quoridor>("e2;e8;e3h");
    for list in [
        "e2 e8 e3h",
        "E2, E8,e3H;;",
        "1. e2 e8\r\n\r\n2. he3 # a fence; not a move\r\n",
        "\u{feff}1.e2\t1...e8\u{a0}2) e3h",
        "e2\re8\re3h",
    ] {
        assert_eq!(game::<Quoridor>(list).moves(), plain.moves(), "{list:?}");
    }
}

#[test]
fn moves_of_several_words_need_no_semicolons() {
    let list = format!(
        "{IRISH_CUBES}{IRISH_AUCTIONS} track GSW G11; track GSW Drogheda; done; auction GSW £9"
    );
    let plain = game::<IrishGauge>(&list);
    for separator in [" ", ", ", "\n"] {
        assert_eq!(game::<IrishGauge>(&list.replace(';', separator)).moves(), plain.moves());
    }
}

#[test]
fn an_error_gives_the_number_the_text_and_the_rule() {
    assert_eq!(refusal::<Quoridor>("e3v e8 E3H e7"), r#"move 3 "E3H": it crosses the fence e3v"#);
    assert_eq!(
        refusal::<Quoridor>("e2 oops e3"),
        r#"move 2 "oops": a move is a square like e2, a fence like e3h or e3v, or pass"#
    );
    assert_eq!(
        refusal::<IrishGauge>(&format!("{IRISH_CUBES}{IRISH_AUCTIONS} track GSW Z9 done")),
        r#"move 24 "track GSW Z9": "z9" is no land hex and no place on the map"#
    );
}

#[test]
fn a_missing_outcome_of_chance_is_an_error() {
    let refusal = refusal::<IrishGauge>("bid 7");
    assert!(
        refusal.starts_with(r#"move 1 "bid 7": a cube must be drawn now (chance acts here"#),
        "{refusal}"
    );
}

#[test]
fn an_error_cannot_steer_a_terminal_or_flood_it() {
    let refusal = refusal::<IrishGauge>(&format!("draw \u{1b}[2J{}", "x".repeat(10_000)));
    assert!(!refusal.contains('\u{1b}') && refusal.len() < 400, "{refusal}");
}

#[test]
fn a_copied_list_brings_its_set_up_along() {
    let copied = "# game=quoridor players=3 fences=4 size=5\nc2\nb3\na1h\n";
    assert_eq!(registry().open_list(copied).unwrap().move_list(None), copied);
}

#[test]
fn a_bare_list_is_read_as_the_game_that_it_fits() {
    let read_as = |list: &str| {
        registry()
            .open_list(list)
            .map(|game| (game.entry().about().id, game.players()))
            .map_err(|error| error.to_string())
    };
    assert_eq!(read_as("e2 e8"), Ok(("quoridor", 2)));
    assert_eq!(read_as("e2 b5 e8 h5"), Ok(("quoridor", 4)));
    assert_eq!(read_as("draw pink"), Ok(("irish-gauge", 4)));
    assert_eq!(read_as("# nothing"), Err("it holds no moves".into()));
    assert_eq!(
        read_as("e2\ne8\ne2"),
        Err(r#"read as Quoridor, line 3: move 3 "e2": the pawn is there already"#.into())
    );
}
