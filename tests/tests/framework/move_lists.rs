//! Move lists as people write them.

use parlour_four_in_a_row::FourInARow;
use parlour_game_core::{Game, ListError, ListFile, Timeline};
use parlour_irish_gauge::IrishGauge;
use parlour_quoridor::Quoridor;
use parlour_tests::{IRISH_AUCTIONS, IRISH_CUBES, open_list};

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
        "1\te2\te8\n2\te3h\t\n",
        "```\ne2 e8 `e3h`\n```",
        "1;e2;e8\n2;e3h;\n",
        "\"e2\",\"e8\"\n\u{feff}“e3h”\u{200b}",
        "1: e2 1. … e8 # or e7\u{2028}2. e3h 3.",
    ] {
        assert_eq!(game::<Quoridor>(list).moves(), plain.moves(), "{list:?}");
    }
}

#[test]
fn moves_of_several_words_need_no_semicolons() {
    let list = format!(
        "{IRISH_CUBES}{IRISH_AUCTIONS} track GSW G11; track GSW Drogheda; done; auction GSW £9; bid £ 10"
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
        r#"move 24 "track GSW Z9": "z9" is no hex and no place on the map"#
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
    assert_eq!(open_list(copied).unwrap().move_list(None), copied);
}

#[test]
fn a_bare_list_is_read_as_the_game_that_it_fits() {
    let read_as =
        |list: &str| open_list(list).map(|game| (game.entry().about().id, game.players()));
    assert_eq!(read_as("e2 e8"), Ok(("quoridor", 2)));
    assert_eq!(read_as("e2 b5 e8 h5"), Ok(("quoridor", 4)));
    assert_eq!(read_as("draw pink"), Ok(("irish-gauge", 4)));
    assert_eq!(read_as("# nothing"), Err("it holds no moves".into()));
    assert_eq!(
        read_as("e2\ne8\ne2"),
        Err(r#"read as Quoridor, line 3: move 3 "e2": the pawn is there already"#.into())
    );
}

fn read<G: Game>(text: &str) -> Result<(Vec<G::Move>, Vec<String>), ListError> {
    let mut game: Timeline<G> = game("");
    let notes = ListFile::new(text)?.play(&mut game)?;
    Ok((game.moves().to_vec(), notes))
}

fn cause<G: Game>(text: &str) -> String {
    read::<G>(text).unwrap_err().to_string()
}

#[test]
fn a_title_is_skipped_with_a_note() {
    let (moves, notes) =
        read::<Quoridor>("\nZoë v. 名前, 12 March 2026\n-----\n\n1. e2 e8").unwrap();
    assert_eq!(moves, game::<Quoridor>("e2 e8").moves());
    assert_eq!(
        notes,
        [
            r#"line 2 is skipped as a title: "Zoë v. 名前, 12 March 2026""#,
            r#"line 3 is skipped as a title: "-----""#
        ]
    );
    assert_eq!(read::<IrishGauge>("A draw with Bob\ndraw pink").unwrap().0.len(), 1);
}

#[test]
fn what_may_be_a_move_is_never_skipped_as_a_title() {
    for (list, start) in [
        ("e2x\ne2", r#"line 1: move 1 "e2x""#),
        ("Opening e2\ne2", r#"line 1: move 1 "Opening""#),
        ("e2\nSecond half\ne8", r#"line 2: move 2 "Second""#),
        ("Only words\nand more", r#"line 1: move 1 "Only""#),
        (&format!("{}e2", "Words\n".repeat(11)), r#"line 11: move 1 "Words""#),
    ] {
        assert!(cause::<Quoridor>(list).starts_with(start), "{}", cause::<Quoridor>(list));
    }
    for mistyped in ["draw whte", "drw white", "draw"] {
        assert!(
            cause::<IrishGauge>(&format!("{mistyped}\ndraw pink")).starts_with("line 1: move 1")
        );
    }
    assert!(cause::<FourInARow>("Game 3\n4 4").ends_with("; put # before a title"));
}

#[test]
fn a_number_that_may_be_a_move_is_never_skipped() {
    assert_eq!(read::<FourInARow>("1 2\n2.3 4").unwrap().0, [0, 1, 2, 3]);
    assert!(
        cause::<FourInARow>("4 4 5.").starts_with(r#"line 1: move 3 "5.": it may be a move or"#)
    );
    assert!(cause::<Quoridor>("1 2.").starts_with(r#"line 1: move 1 "1""#));
    assert!(cause::<FourInARow>("8 4").starts_with(r#"line 1: move 1 "8""#));
}

#[test]
fn a_list_counted_from_the_top_is_read_on_request_and_the_error_suggests_that() {
    let ours = game::<Quoridor>("e2 e8 e3h a8v");
    for (name, list) in [("rows-from-top", "e8 e2 e6h a1v"), ("fences-from-top", "e2 e8 e4h a9v")] {
        assert_eq!(
            read::<Quoridor>(&format!("# notation={name}\n{list}")).unwrap().0,
            ours.moves()
        );
        let Err(ListError::Move { better, .. }) = read::<Quoridor>(list) else { panic!("{list}") };
        assert_eq!(better.unwrap().name, name);
    }
    assert!(matches!(read::<Quoridor>("e2 e7"), Err(ListError::Move { better: None, .. })));
    assert!(cause::<Quoridor>("# notation=rows-from-top\ne9h").ends_with("it is off the board"));
    let small = open_list("# game=quoridor size=5 notation=rows-from-top\nc4 a4h").unwrap();
    assert!(small.move_list(None).ends_with("c2\na1h\n"));
}

#[test]
fn a_heading_that_makes_no_sense_is_refused_with_its_line() {
    for (list, start) in [
        (
            "# game=quoridor\ne2\n# game=quoridor\ne8",
            r#"line 3: "game=quoridor" in the heading is given a second"#,
        ),
        ("# game=quoridor size=5 size=7", r#"line 1: "size=7" in the heading is given a second"#),
        ("# game=quoridor players=two", r#"line 1: "players=two" in the heading is no number"#),
        (
            "# notation=sideways",
            r#"notation "sideways": besides its own, this game has rows-from-top, fences-from-top and"#,
        ),
    ] {
        assert!(cause::<Quoridor>(list).starts_with(start), "{}", cause::<Quoridor>(list));
    }
}
