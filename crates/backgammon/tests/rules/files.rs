//! Other programs' files. Each in `files` is invented, and shows one thing that real ones do.

use parlour_game_host::prelude::*;

use crate::{Backgammon, Move, checkers, game};

const MATCH: &str = r#"; [EventDate "2026.01.01"]

 3 point match

 Game 1
 White : 0                      Black : 0
  1)                             31: 8/5 6/5
  2) 62: 24/18 13/11             61: 13/7* 8/7
  3) 66:                          Doubles => 2
  4)  Drops                       Wins 1 point

 Game 2
 White : 0                      Black : 1
  1) 65: 24/18 18/13              Doubles => 2
  2)  Takes                      55: 13/8 13/8 8/3 8/3
      Wins 4 points and the match
"#;

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/rules/files/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn import(text: &str) -> Import<Backgammon> {
    Backgammon::import(text).unwrap().unwrap()
}

/// A file that is read to its end.
fn whole(text: &str) -> Timeline<Backgammon> {
    let Import { game, notes, .. } = import(text);
    assert_eq!(notes, [""; 0]);
    game
}

fn refusal(text: &str) -> String {
    Backgammon::import(text).unwrap().unwrap_err().to_string()
}

fn score(game: &Timeline<Backgammon>) -> [i32; 2] {
    game.position().scores().unwrap().values().try_into().unwrap()
}

/// "21(2) 18 17", for each player.
fn stacks(game: &Timeline<Backgammon>) -> [String; 2] {
    checkers(game.position()).map(|counts| {
        let stack = |place: usize| match counts[place] {
            0 => None,
            1 => Some(place.to_string()),
            count => Some(format!("{place}({count})")),
        };
        Vec::from_iter((1..26).rev().filter_map(stack)).join(" ")
    })
}

#[test]
fn a_match_file_gives_its_players_its_games_and_its_result() {
    let collapsed = MATCH
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace()).join(" ") + "\n")
        .collect();
    for text in [
        MATCH.into(),
        MATCH.replace('\n', "\r\n"),
        MATCH.replace('\n', "\r"),
        MATCH.to_uppercase(),
        collapsed,
    ] {
        let moves = Vec::from_iter(whole(&text).moves().iter().map(Move::to_string)).join("; ");
        assert!(moves.starts_with("roll 1-3; 8/5; 6/5; roll; roll 6-2"), "{moves}");
        assert!(moves.contains("roll 6-6; pass; double; drop; roll 6-5"), "{moves}");
        assert!(moves.ends_with("player 2 concedes 4"), "{moves}");
    }
    assert_eq!(import(MATCH).names, ["White", "Black"]);
    assert_eq!(
        import(&MATCH.replace("White", "").replace("Black", "Dr: No")).names,
        ["", "Dr: No"]
    );
}

#[test]
fn finished_matches_have_their_final_scores() {
    for (name, length, points) in [
        ("resumed-match.mat", 7, [8, 2]),
        ("losses-lines.mat", 3, [4, 1]),
        ("match-to-4.mat", 4, [4, 1]),
        ("unrecorded-move.mat", 3, [4, 1]),
        ("resigned-match.mat", 5, [1, 8]),
        ("wins-too-many.mat", 3, [7, 0]),
        ("gnubg-match.sgf", 3, [1, 3]),
    ] {
        let game = whole(&sample(name));
        let winner = PlayerId::new(usize::from(points[1] > points[0]));
        assert_eq!(
            (game.setup().number("points"), score(&game), game.outcome()),
            (length, points, Some(Outcome::win(winner, 2))),
            "{name}"
        );
    }
    assert_eq!(stacks(&whole(&sample("gnubg-match.sgf"))), ["1(2)", ""]);
}

#[test]
fn unfinished_matches_have_their_positions() {
    for (name, length, points, cube, sides) in [
        (
            "cannot-move.mat",
            5,
            [0, 1],
            [2, 2],
            ["21(2) 18 17 13(2) 8(2) 6(4) 5(3)", "25 24(3) 23 18 15 9 6(3) 5(2) 3(2)"],
        ),
        (
            "money-play.mat",
            0,
            [1, 2],
            [2, 1],
            ["23 13(4) 9 8(2) 7 6(2) 5(2) 3(2)", "13(4) 9 8(2) 7(2) 6(3) 5(3)"],
        ),
        (
            "long-arrow.mat",
            7,
            [1, 0],
            [4, 2],
            ["20(2) 13(3) 7(2) 6(2) 5(2) 4(2) 3(2)", "24 13(2) 8(2) 7(3) 6(3) 4(2) 3 2"],
        ),
    ] {
        let game = whole(&sample(name));
        assert_eq!(
            (game.setup().number("points"), score(&game), game.outcome()),
            (length, points, None),
            "{name}"
        );
        assert_eq!(game.position().to_json()["cube"], json!({"value": cube[0], "owner": cube[1]}));
        assert_eq!(stacks(&game), sides);
    }
}

#[test]
fn positions_are_read_by_either_id_alone_or_within_a_drawing() {
    let written = |text: &str| {
        let list = parlour_game_erased::open_list(
            &Registry::new().with(parlour_backgammon::entry()),
            text,
            None,
        );
        list.unwrap().game.position().written().unwrap()
    };
    let gnubg = "XGID=aa-BC-CBBA--A-a--bbbbbb-A-:1:1:-1:61:2:1:0:5:10";
    assert_eq!(written(&sample("gnubg-ids.txt")), gnubg);
    assert_eq!(
        written("GNU Backgammon  Position ID: 7NwWASBs20YAUA\n  Match ID   : EQGnABAAEAAE"),
        gnubg
    );
    let white_first = "XGID=-a-BBBBBB--A-a--abbc-cb-AA:1:-1:1:61:1:2:0:5:10";
    assert_eq!(written(&sample("gnubg-position.sgf")), white_first);
    let (drawn, xgid) =
        (sample("bgblitz-position.txt"), "XGID=-CCAb-D-B-B----------cbdd-:1:-1:1:61:1:3:0:7:10");
    assert_eq!([written(&drawn), written(&drawn.replace(xgid, ""))], [xgid; 2]);
    for name in ["xgid-match-to-13.txt", "money-jacoby.txt"] {
        assert_eq!(written(&sample(name)), sample(name).trim());
    }
}

#[test]
fn a_match_that_begins_at_match_point_is_past_the_crawford_game_only_if_someone_doubles() {
    let may_double = |second: &str| {
        let game = whole(&format!("5 point match\nGame 7\nA : 4  B : 1\n1) 31: 8/5 6/5  {second}"));
        game.position_at(3).moves().contains(&Move::Double)
    };
    assert_eq!(["42: 8/4 6/4", "Doubles => 2"].map(may_double), [false, true]);
}

#[test]
fn a_play_that_breaks_the_rules_ends_the_reading_and_is_named() {
    for (right, wrong, moves, note) in [
        (
            "62: 24/18 13/11",
            "62: 24/18 13/12",
            5,
            r#"line 8: "13/12" is illegal, since the other player holds point 12"#,
        ),
        (
            "62: 24/18 13/11",
            "62: 24/18      ",
            5,
            "line 8: the play is illegal, since a checker must still be moved",
        ),
        (
            "62: 24/18 13/11",
            "62: 24/18 13/11 8/7",
            5,
            r#"line 8: "8/7" is illegal, since the dice are all played"#,
        ),
        ("62: 24/18 13/11", "62: Illegal play (0;1)", 5, "line 8: the play is marked as illegal"),
        ("  3) 66:", "  3)    ", 11, "line 9: it is player 1's turn"),
    ] {
        let Import { game, notes, .. } = import(&MATCH.replace(right, wrong));
        assert!(
            game.ply() == moves && notes[0].starts_with(note),
            "{wrong}: {} {notes:?}",
            game.ply()
        );
    }
    let Import { game, notes, .. } = import(&MATCH.repeat(2));
    assert!(
        score(&game) == [4, 1] && notes[0].starts_with("line 19: another match begins"),
        "{notes:?}"
    );
}

#[test]
fn a_wrong_score_or_word_is_refused_with_its_line() {
    for (right, wrong, cause) in [
        ("Black : 1", "Black : 2", "line 13: the score is 0-2, but the games before it give 0-1"),
        (
            "Wins 1 point",
            "Wins 2 points",
            "line 10: player 2 wins 2 points, but the play gives player 2 1 point",
        ),
        ("Wins 4 points", "Wins 1 point", "line 16: player 1 wins 1 point, but the cube is at 2"),
        ("Takes", "Beavers => 4", "line 15: it has a beaver"),
        ("Takes", "Ponders", r#"line 15: "ponders" is no roll, play, cube action or result"#),
        (" 3 point", " 26 point", "line 3: a match is to at most 25 points"),
        (
            "EventDate \"2026.01.01",
            "Variation \"Nackgammon",
            r#"line 1: it is a match of "Nackgammon""#,
        ),
    ] {
        let refusal = refusal(&MATCH.replace(right, wrong));
        assert!(refusal.starts_with(cause), "{refusal}");
    }
    assert!(
        refusal("(;GM[6]MI[length:0];W[31hefe]\n;B[double];W[double])")
            .starts_with("line 2: it has a beaver")
    );
    assert!(refusal("(;GM[6]\n;W[31he").starts_with("line 2: a value has no closing ]"));
}

#[test]
fn a_result_beyond_the_cube_is_the_resignation_of_the_match() {
    let game = whole(
        "7 point match\nGame 1\nA : 0  B : 0\n1) 31: 8/5 6/5   Losses 7 point\n Wins 7 point and the match",
    );
    assert_eq!(game.resigned(), Some(PlayerId::new(1)));
}

#[test]
fn a_gammon_that_counts_once_shows_the_jacoby_rule() {
    let setup = Setup::of::<Backgammon>(2, &[("points", "0"), ("jacoby", "on")]).unwrap();
    let (mut game, mut rng) = (Timeline::<Backgammon>::new(setup, 0), Rng::new(0));
    for _ in 0..3000 {
        let mv = game.position().random_move(&mut rng, &mut Vec::new());
        game.play(if mv == Move::Double { Move::Roll } else { mv }).unwrap();
    }
    let file = Backgammon::export(&game, &Names::default(), "mat").unwrap();
    let untagged = whole(file.strip_prefix("; [Jacoby \"On\"]").unwrap());
    assert_eq!((untagged.setup(), score(&untagged)), (game.setup(), score(&game)));
}

#[test]
fn random_matches_come_back_from_both_forms() {
    let (mut rng, names) = (Rng::new(1), Names::new(["Game 2", "x]\\ 5 point match"]));
    for points in 0..=25 {
        let mut played = game(points, "");
        while played.outcome().is_none()
            && (played.ply() < 900
                || played.position().phase_name() == "move"
                || played.moves().ends_with(&[Move::Roll]))
        {
            let (position, player) = (*played.position(), PlayerId::new(rng.below(2)));
            let may_concede = position.moves().contains(&Move::Double) && rng.below(8) == 0;
            let mv = if may_concede {
                position.concessions(player)[rng.below(3)].0
            } else {
                position.random_move(&mut rng, &mut Vec::new())
            };
            played.replay(mv).unwrap();
        }
        for extension in Backgammon::EXPORTS {
            let file = Backgammon::export(&played, &names, extension).unwrap();
            let again = whole(&file);
            assert_eq!(
                (again.setup(), again.position()),
                (played.setup(), played.position()),
                "{file}"
            );
            assert_eq!(again.ply(), played.ply());
            assert_eq!(Names::new(import(&file).names), names);
        }
    }
}

#[test]
fn a_match_is_written_as_other_programs_write_it() {
    let written =
        Backgammon::export(&whole(MATCH), &Names::new(["White", "Black"]), "mat").unwrap();
    let lines: Vec<&str> = written.lines().collect();
    assert_eq!(lines[..3], [" 3 point match", "", " Game 1"]);
    assert_eq!(
        lines[5..8],
        [
            "  2) 62: 24/18 13/11             61: 13/7* 8/7",
            "  3) 66:                          Doubles => 2",
            "  4)  Drops                       Wins 1 point"
        ]
    );
    let resumed =
        Backgammon::export(&whole(&sample("resumed-match.mat")), &Names::default(), "mat").unwrap();
    assert_eq!(score(&whole(&resumed)), [8, 2]);
    let refusal =
        Backgammon::export(&whole(&sample("bgblitz-position.txt")), &Names::default(), "mat");
    assert!(refusal.unwrap_err().to_string().contains("begins at a position"));
}
