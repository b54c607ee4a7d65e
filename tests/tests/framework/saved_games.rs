//! Saved games open whole, and damaged ones are refused with the cause.

use parlour_game_ai::Cancel;
use parlour_game_arena::AiSpec;
use parlour_game_core::PlayerId;
use parlour_game_core::saved::{Details, SavedGame, Seat};
use parlour_game_erased::Perspective;
use parlour_game_runner::Link;
use parlour_game_runner::library::{Backup, Restorer};
use parlour_game_store::{Folder, Library, files};
use parlour_tests::{open_list, registry, saved_game};
use serde_json::{Value, json};

fn refusal(change: impl FnOnce(&mut Value)) -> String {
    let mut json: Value =
        serde_json::from_str(&saved_game("quoridor", &[], &["human", "level1"], "e2 e8")).unwrap();
    change(&mut json);
    SavedGame::from_json(&json.to_string())
        .and_then(|saved| registry().open(&saved))
        .err()
        .unwrap()
        .to_string()
}

#[test]
fn every_position_of_a_random_game_survives_saving() {
    for entry in registry().entries() {
        let mut game =
            entry.start(entry.setup(*entry.about().players.end(), &[]).unwrap(), u64::MAX);
        let mut computer =
            "random".parse::<AiSpec>().unwrap().computer(&*game, PlayerId::FIRST).unwrap();
        while game.outcome().is_none() && game.ply() < 60 {
            if !game.draw_chance() {
                game.play(&computer.choose(&*game, &Cancel::default()).unwrap().mv).unwrap();
            }
            let json = game.saved(&Details::unnamed(game.players())).to_json();
            let opened = registry().open(&SavedGame::from_json(&json).unwrap()).unwrap();
            assert_eq!(
                opened.presentation().report(opened.ply(), Perspective::All),
                game.presentation().report(game.ply(), Perspective::All)
            );
            assert_eq!(opened.seed(), u64::MAX);
        }
    }
}

#[test]
fn the_samples_of_each_format_open_whole() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    let first = crate::finished_games().into_iter().map(|entry| (1, entry.about().id));
    for (format, id) in first.chain([(2, "quoridor"), (2, "backgammon")]) {
        let text = files::read(&folder.join(format!("format-{format}/{id}.json"))).unwrap();
        let saved = SavedGame::from_json(&text).unwrap();
        let mut again = registry().open(&saved).unwrap().saved(&saved.details());
        again.updated = saved.updated;
        let options = registry().find(id).unwrap().options();
        let is_gained = |key: &String, value: &_| {
            !saved.options.contains_key(key)
                && options.iter().any(|it| it.key == key && it.is_former(value))
        };
        again.options.retain(|key, value| !is_gained(key, value));
        assert!(saved.result.is_some());
        assert_eq!(
            serde_json::to_value(again).unwrap(),
            serde_json::from_str::<Value>(&text).unwrap()
        );
    }
}

#[test]
fn the_sample_links_open_whole() {
    let links = include_str!("../../fixtures/format-1/links.txt").lines();
    let links: Vec<_> =
        links.map(|it| Link::read(Link::fragment_of(it).unwrap()).unwrap()).collect();
    let [form, position, finished] = &links[..] else { panic!("{links:?}") };
    assert_eq!((form.game.as_str(), &form.text), ("irish-gauge", &None));
    let game = open_list(position.text.as_ref().unwrap()).unwrap();
    assert_eq!(game.move_list(None), open_list("e2 e8 e3h").unwrap().move_list(None));
    let saved = SavedGame::from_json(finished.text.as_ref().unwrap()).unwrap();
    let sample =
        SavedGame::from_json(include_str!("../../fixtures/format-1/quoridor.json")).unwrap();
    assert!(registry().open(&saved).unwrap().outcome().is_some());
    assert_eq!((saved.moves, saved.seats), (sample.moves, sample.seats));
}

#[test]
fn a_save_with_text_above_it_is_not_taken_for_a_list() {
    let save = saved_game("quoridor", &[], &["human", "level1"], "e2 e8");
    for above in ["```json", "// My game"] {
        let text = format!("{above}\n{save}");
        assert!(SavedGame::is_meant_by(&text));
        assert!(SavedGame::from_json(&text).unwrap_err().to_string().contains("line 1 column 1"));
    }
}

#[test]
fn a_resignation_survives_saving() {
    let mut game = open_list("e2").unwrap();
    game.resign(PlayerId::FIRST).unwrap();
    let opened = registry().open(&game.saved(&Details::unnamed(2))).unwrap();
    assert_eq!((opened.resigned(), opened.outcome()), (Some(PlayerId::FIRST), game.outcome()));
}

#[test]
fn a_time_is_read_in_any_zone() {
    for time in
        ["2026-03-17T09:30:00Z", "2026-03-17T04:30:00-05:00", "2026-03-17T09:30:00.0004+0000"]
    {
        let read: parlour_game_core::saved::Timestamp =
            serde_json::from_value(json!(time)).unwrap();
        assert_eq!(read.to_string(), "2026-03-17T09:30:00.000Z");
        assert_eq!(read, serde_json::from_value(json!(read)).unwrap());
    }
}

#[test]
fn a_damaged_game_is_refused_with_the_cause() {
    assert!(refusal(|json| json["format"] = json!(3)).contains("newer Parlour (format 3)"));
    assert!(
        refusal(|json| json["rules_version"] = json!(9))
            .contains("newer Parlour (rules version 9)")
    );
    assert!(refusal(|json| json["game"] = json!("go")).starts_with(r#"it is a game of "go""#));
    assert!(refusal(|json| json["seed"] = json!("many")).contains(r#"the seed "many""#));
    assert!(refusal(|json| json["seats"] = json!([])).contains("not 0"));
    assert!(refusal(|json| json["options"]["size"] = json!(4)).starts_with("size must be"));
    assert!(refusal(|json| json["started"] = json!("noon")).contains(r#""noon" is not a time"#));
    assert!(refusal(|json| json["moves"][1] = json!("e7")).starts_with(r#"move 2 "e7""#));
    assert!(
        refusal(|json| drop(json.as_object_mut().unwrap().remove("moves")))
            .contains("missing field `moves`")
    );
    assert!(
        refusal(|json| json["result"] = json!({"winners": [], "payoffs": [], "resigned": 0}))
            .contains("player 0 cannot have resigned")
    );
}

#[test]
fn a_result_that_the_moves_do_not_give_is_refused() {
    let won = json!({"winners": [1], "payoffs": [1, 0], "resigned": null});
    assert!(refusal(|json| json["result"] = won).contains("its moves do not lead to its result"));
}

#[test]
fn a_game_past_a_limit_is_refused_and_one_at_the_limit_opens() {
    let with = |name_length: usize, depth: usize| {
        let deep = format!(r#"{{"notes": {}"[\"["{},"#, "[".repeat(depth), "]".repeat(depth));
        let json = saved_game("quoridor", &[], &["human"; 2], "").replacen('{', &deep, 1);
        let read = SavedGame::from_json(&json.replace("Ann", &"名".repeat(name_length)));
        read.err().map(|error| error.to_string()).unwrap_or_default()
    };
    assert_eq!(with(1000, 63), "");
    assert_eq!(Seat::ai("名".repeat(1001), "random").name, "名".repeat(1000));
    assert!(with(1001, 1).contains("a name has more than 1000 characters"));
    assert!(with(1, 64).ends_with("it nests more than 64 deep"));
}

#[test]
fn a_game_that_an_editor_has_reformatted_opens_the_same() {
    let saved = SavedGame::from_json(&saved_game("quoridor", &[], &["human"; 2], "e2 e8")).unwrap();
    let mut sorted = serde_json::to_value(&saved).unwrap();
    sorted.sort_all_objects();
    sorted.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    for text in [
        sorted.to_string().replace("Ann", r"\u0041nn"),
        format!("\u{feff}\r\n{}", saved.to_json().replace("  ", "\t").replace('\n', "\r\n")),
    ] {
        assert!(SavedGame::is_meant_by(&text));
        assert_eq!(SavedGame::from_json(&text).unwrap(), saved);
    }
}

#[test]
fn a_saved_seat_gets_no_more_threads_than_there_are_cores() {
    let spec = AiSpec::from_saved("mcts:threads=256").unwrap();
    let computer = spec.computer(&*open_list("e2").unwrap(), PlayerId::FIRST).unwrap();
    assert_eq!(
        computer.budget().threads,
        std::thread::available_parallelism().unwrap().get().min(256)
    );
}

#[test]
fn a_money_session_and_a_match_that_begins_at_a_score_keep_opening() {
    for (json, points) in [
        (include_str!("../../fixtures/format-3/backgammon-money.json"), [0, 4]),
        (include_str!("../../fixtures/format-3/backgammon-resumed.json"), [8, 2]),
    ] {
        let game = registry().open(&SavedGame::from_json(json).unwrap()).unwrap();
        assert!(game.outcome().is_some() && game.position().scores().unwrap().values() == points);
    }
}

#[test]
fn a_move_that_is_saved_while_a_backup_is_restored_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::new(home.path().into());
    let mut game =
        SavedGame::from_json(include_str!("../../fixtures/format-2/quoridor.json")).unwrap();
    let mut after = |moves: &str| {
        game.moves = moves.split(' ').map(Into::into).collect();
        game.to_json()
    };
    let file = library.add(Folder::Games, "quoridor", &after("e2 e8")).unwrap();
    let (backup, _) = Backup::of(&library, String::new()).unwrap();
    files::write(&file, after("e2")).unwrap();

    let mut restorer = Restorer::new(backup, library.clone(), registry()).unwrap();
    assert!(restorer.step().unwrap().is_none());
    files::write(&file, after("e2 d9")).unwrap();
    while restorer.step().unwrap().is_none() {}
    assert_eq!(files::read(&file).unwrap(), after("e2 d9"));
    assert_eq!(library.files(Folder::Games).unwrap().len(), 2);
}
