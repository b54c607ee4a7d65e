//! Records as people write them: shorthand, marks, results, other programs' notations, and positions.

use parlour_game_core::saved::{Details, SavedGame};
use parlour_game_core::{ListError, PlayerId, Rng};
use parlour_game_erased::{AnyGame, OpenError, Perspective, open_list};
use parlour_tests::registry;
use serde_json::json;

const POSITION: &str = "d4f4e7 / a2a8 / e4 e6 / 7 8 / 2";
const OPENING: &str = "XGID=-b----E-C---eE---c-e----B-";

fn try_open(text: &str) -> Result<(Box<dyn AnyGame>, Vec<String>), OpenError> {
    open_list(&registry(), text, None).map(|it| (it.game, it.notes))
}

#[track_caller]
fn open(text: &str) -> Box<dyn AnyGame> {
    try_open(text).unwrap().0
}

#[track_caller]
fn moves(text: &str) -> String {
    open(text).moves_from(0).join(", ")
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = try_open(text).err().expect(text).to_string();
    assert!(error.contains(cause), "{text}: {error}");
}

#[test]
fn shorthand_and_marks_are_read() {
    for list in ["4453", "44 53", "1. 44 2. 53", "Club night 2026\n\"4453\" *", "4!, 4, 5?! 3"] {
        assert_eq!(moves(list), "4, 4, 5, 3", "{list}");
    }
    assert_refused("# game=four-in-a-row\n4483", "move 3 \"8\"");
    assert_refused("# game=four-in-a-row\n4453.", "a move or a move's number");
    assert_eq!(moves("e2! e8?? e3v!? e7 !"), "e2, e8, e3v, e7");
    let dice = "# game=liars-dice players=2 dice=1\nroll 5; roll 2";
    assert_eq!(moves(&format!("{dice}\n1x5 2×5 call")), "roll 5, roll 2, bid 1x5, bid 2x5, liar");
}

#[test]
fn a_closing_result_is_checked_against_the_moves() {
    let (won, drawn) = ("1212121", "e2 e8 e1 e9 e2 e8 e1 e9");
    for list in [
        format!("{won} 1-0"),
        format!("{won}\n*"),
        format!("{drawn} 1/2-1/2"),
        format!("{drawn} ½-½"),
    ] {
        let game = open(&list);
        assert!(game.outcome().is_some() && game.resigned().is_none(), "{list}");
    }
    assert_refused(&format!("{won} 0-1"), "a win for player 1");
    assert_refused(&format!("{drawn} 1-0"), "end in a draw");
    assert_refused(&format!("{drawn} e2"), "drawn by repetition");
    assert_refused("e2 1-0 e8", "\"1-0\"");
    assert_refused("# game=quoridor players=3\ne2 1-0", "a game of two");
    assert_eq!(open("e2 e8 0-1").resigned(), Some(PlayerId::FIRST));
    let (game, notes) = try_open("e2 e8 1/2-1/2").unwrap();
    assert!(game.outcome().is_none() && notes[0].contains("left open"));
    // At the table it must not resign for the opponent.
    assert!(open("e2").play_list("e8 0-1").is_err());
}

#[test]
fn a_title_that_is_too_long_names_the_limit() {
    assert_eq!(moves(&("Club night\n".repeat(10) + "e2")), "e2");
    assert_refused(&("Club night\n".repeat(11) + "e2"), "at most 10 lines");
    assert_refused(&("night ".repeat(100) + "\ne2"), "more than 500 bytes");
}

#[test]
fn the_quoridor_text_protocol_is_read_on_request_and_never_mistaken() {
    let commands = "boardsize 9\nplaymove black e8\nplaymove w e2\nplaywall black e7 horizontal";
    for list in [commands, "e8 e2 e7h"] {
        assert_eq!(moves(&format!("# notation=qtp\n{list}")), "e2, e8, e3h");
    }
    assert_eq!(moves("# notation=qtp\nboardsize 5\nplaymove b c4"), "c2");
    assert_refused("# game=quoridor notation=qtp\nplaymove white e2", "playmove black e8");
    let offered = |list| match try_open(list).err().unwrap() {
        OpenError::Refused { error, .. }
            if let ListError::Move { better: Some(it), .. } = *error =>
        {
            (it.name, it.rival)
        }
        error => panic!("{error}"),
    };
    assert_eq!(offered(commands), ("qtp", None));
    assert_eq!(offered("e8 e2"), ("rows-from-top", None));
    assert_eq!(offered("e8 e2 e7h"), ("rows-from-top", Some("qtp")));
}

#[test]
fn a_position_opens_and_is_kept_in_a_list_and_a_save() {
    let game = open(&format!("A study\n{POSITION}; e5\n1. d4"));
    let state = open(POSITION).presentation().report(0, Perspective::All).state;
    assert_eq!([&state["pawns"], &state["fences_left"]], [&json!(["e4", "e6"]), &json!([7, 8])]);
    assert_eq!(state["fences"], json!(["d4h", "f4h", "e7h", "a2v", "a8v"]));
    assert_eq!((game.position_text(0).unwrap(), game.moves_from(0).len()), (POSITION.into(), 2));
    let saved = game.saved(&Details::unnamed(2)).to_json();
    assert!(saved.contains("\"format\": 2"));
    for again in [
        open(&game.move_list(None)),
        registry().open(&SavedGame::from_json(&saved).unwrap()).unwrap(),
    ] {
        assert!(again.setup() == game.setup() && again.position_at(2).is(game.position()));
    }
}

#[test]
fn an_xgid_is_read_from_either_side_and_at_any_match_length() {
    let game = open("XGID=aa----E-C---eE---c-e----AA:1:-1:-1:52:3:1:0:7:10");
    let state = game.presentation().report(0, Perspective::All).state;
    assert_eq!(game.actor().player(), Some(PlayerId::new(1)));
    assert_eq!(
        (&state["dice"], &state["cube"]),
        (&json!([5, 2]), &json!({"value": 2, "owner": 2}))
    );
    assert_eq!(game.position_at(0).scores().unwrap().values(), [3, 1]);
    assert!(game.position().legal_moves().iter().all(|mv| mv.starts_with("bar/")));
    for (given, read) in
        [("0:0:3:0:10", "0:0:1:0:10"), ("14:9:0:17:10", "14:9:0:17:10"), ("0:1:0:4", "0:1:0:4:10")]
    {
        let written = open(&format!("{OPENING}:0:0:1:00:{given}")).position().written();
        assert_eq!(written, Some(format!("{OPENING}:0:0:1:00:{read}")));
    }
    let drawn = format!(
        "{OPENING}:0:0:1:31:0:0:0:1:10\n\nX:Ann O:Bob\n +13-14-15-16-17-18-+\n +12-11-10--9--8--7-+"
    );
    assert!(open(&drawn).position().legal_moves().contains(&"8/5".into()));
}

#[test]
fn a_position_that_breaks_the_rules_is_refused_with_the_rule() {
    for (position, rule) in [
        ("d4e4 / / e1 e9 / 9 9 / 1", "overlaps"),
        ("d4 / d4 / e1 e9 / 9 9 / 1", "crosses"),
        ("a2 / b1 / a1 e9 / 9 9 / 1", "shut player 1 in"),
        ("i9 / / e1 e9 / 9 9 / 1", "stick out"),
        ("/ / e5 e5 / 9 9 / 1", "shares its square"),
        ("/ / e9 e8 / 9 9 / 1", "already won"),
        ("/ / k1 e8 / 9 9 / 1", "off the board"),
        ("d4 / / e1 e9 / 10 10 / 1", "21 fences"),
        ("/ / e1 e9 / 11 1 / 1", "0 to 10 fences"),
        ("/ / e1 e9 / 10 10 / 3", "from 1 to 2"),
        ("XGID=-b----F-C---eE---c-e----B-:0:0:1:00:0:0:0:5:10", "1 to 15 checkers"),
        ("XGID=aBBBBBB------------bbbbbbA:0:0:1:00:0:0:0:5:10", "neither player"),
        (&format!("{OPENING}:0:0:1:00:5:0:0:5:10"), "already won"),
        (&format!("{OPENING}:0:0:1:70:0:0:0:5:10"), "the dice are"),
        (&format!("{OPENING}:1:0:1:D:4:0:1:5:10"), "Crawford"),
        (&format!("{OPENING}:0:0:1:00:0:0:0:26:10"), "at most 25 points"),
        (&format!("{OPENING}:1:1:1:B:0:0:2:0:10"), "beaver"),
        (
            &format!("# game=backgammon points=7\n{OPENING}:0:0:1:00:0:0:0:5:10"),
            "of a match to 5, not of a match to 7",
        ),
        (OPENING, "ten parts"),
    ] {
        assert_refused(position, rule);
    }
    assert_refused(&format!("e2 e8\n{POSITION}"), "move 3");
}

#[test]
fn every_position_that_is_copied_reads_back() {
    let mut rng = Rng::new(1);
    for (id, players, key, value) in [
        ("quoridor", 2, "size", "9"),
        ("quoridor", 4, "size", "11"),
        ("backgammon", 2, "points", "5"),
    ] {
        let entry = registry().find(id).unwrap().clone();
        let mut game = entry.start(entry.setup(players, &[(key.into(), value.into())]).unwrap(), 1);
        let mut copied = 0;
        while game.outcome().is_none() && game.ply() < 600 {
            if let Some(text) =
                game.position_text(game.ply()).filter(|_| game.actor().player().is_some())
            {
                assert!(open(&text).position_at(0).is(game.position()), "{text}");
                copied += 1;
            }
            let legal = game.position().legal_moves();
            game.play(&legal[rng.below(legal.len())]).unwrap();
        }
        assert!(copied > 30, "{id}: {copied}");
    }
}
