//! `match` with openings, a sequential test, a folder and shards.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{command, fails, feed, object, printed, text, untimed};

const MATCH: &str = "match quoridor --set size=5 --ai classic --ai random --json";

fn report_in(folder: &Path, arguments: &str, input: &str) -> Value {
    let output = feed(command(arguments).arg("--out").arg(folder), input);
    serde_json::from_str(&printed(output)).unwrap()
}

fn refusal_in(folder: &Path, arguments: &str) -> String {
    let output = feed(command(arguments).arg("--out").arg(folder), "");
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

fn game_in(folder: &Path, number: usize) -> Value {
    let json = fs::read_to_string(folder.join(format!("game-{number:06}.json"))).unwrap();
    serde_json::from_str(&json).unwrap()
}

#[test]
fn each_opening_is_played_once_from_each_seat_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let openings = "# two\r\n\r\n1. B1 b5\r\nd1 # short\r\n";
    assert_eq!(report_in(folder.path(), &format!("{MATCH} --openings -"), openings)["games"], 4);
    let games = [1, 2, 3, 4].map(|number| game_in(folder.path(), number));
    assert_eq!(games.each_ref().map(|game| &game["moves"][0]), ["b1", "b1", "d1", "d1"]);
    assert_eq!(
        games.each_ref().map(|game| &game["seats"][0]["ai"]),
        ["classic", "random", "classic", "random"]
    );
    assert_eq!(object("show quoridor --file - --json", &games[0].to_string())["phase"], "over");
}

#[test]
fn a_bad_opening_test_or_shard_is_refused_with_the_cause() {
    let refused = |flags: &str, input, cause| fails(&format!("{MATCH} {flags}"), input, 1, cause);
    refused("--openings -", "c2\n\n# x\nc2 c2", "standard input, line 4: move 2 \"c2\"");
    refused("--openings -", "# nothing", "holds no openings");
    refused("--openings -", "b1 b5 c1 c5 b1 b5 c1 c5", "line 1: the game is over after");
    for bounds in ["5,5", "10", "nan,1", "0,1e9"] {
        refused(&format!("--games 2 --sprt {bounds}"), "", "--sprt takes ELO0,ELO1");
    }
    for shard in ["0/2", "3/2", "1/0", "half"] {
        refused(&format!("--games 2 --shard {shard}"), "", "--shard takes I/N");
    }
    refused("--ai random --games 3 --sprt", "", "--sprt needs 2 players, not 3");
}

#[test]
fn a_test_stops_at_its_bound_on_any_number_of_jobs() {
    let arguments = format!("{MATCH} --seed 1 --games 1000 --sprt 0,100");
    let report = untimed(object(&arguments, ""));
    assert_eq!(report["sprt"]["verdict"], "H1");
    assert!(report["games"].as_u64() < Some(100) && report["elo"]["low"].as_f64() > Some(100.0));
    assert!(report["sprt"]["llr"].as_f64() >= report["sprt"]["upper"].as_f64());
    assert_eq!(report, untimed(object(&format!("{arguments} --jobs 3"), "")));

    let weaker = "match quoridor --set size=5 --ai random --ai classic --seed 1 --games";
    assert!(text(&format!("{weaker} 1000 --sprt=-50,50"), "").contains("(-2.94 to 2.94); H0 is"));
    let capped = object(&format!("{weaker} 5 --sprt --json"), "");
    assert_eq!(
        [&capped["games"], &capped["sprt"]["elo1"], &capped["sprt"]["verdict"]],
        [&json!(5), &json!(10.0), &json!("undecided")]
    );
}

#[test]
fn a_rerun_takes_the_folders_seed_and_plays_only_what_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    let seed = report_in(folder.path(), &format!("{MATCH} --games 4"), "")["seed"].clone();
    let kept = game_in(folder.path(), 1);
    fs::remove_file(folder.path().join("game-000002.json")).unwrap();
    let resumed = report_in(folder.path(), &format!("{MATCH} --games 6"), "");
    let at_once = object(&format!("{MATCH} --games 6 --seed {}", seed.as_str().unwrap()), "");
    assert_eq!(untimed(resumed), untimed(at_once));
    assert_eq!(game_in(folder.path(), 1), kept);
}

#[test]
fn shards_that_run_at_once_add_up_to_the_match() {
    let folder = tempfile::tempdir().unwrap();
    let shards = [1, 2, 3].map(|number| {
        let arguments = format!("{MATCH} --games 9 --shard {number}/3 --out");
        command(&arguments).arg(folder.path()).spawn().unwrap()
    });
    let games = shards.map(|shard| {
        let report = printed(shard.wait_with_output().unwrap());
        serde_json::from_str::<Value>(&report).unwrap()["games"].clone()
    });
    assert_eq!(games, [4, 3, 2]);
    let all = || (1..=9).map(|number| game_in(folder.path(), number)).collect::<Vec<_>>();
    let before = all();
    assert_eq!(report_in(folder.path(), &format!("{MATCH} --games 9"), "")["games"], 9);
    assert_eq!(all(), before);
}

#[test]
fn a_folder_with_another_match_or_a_foreign_game_is_refused() {
    let [folder, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (folder, arguments) = (folder.path(), format!("{MATCH} --games 2 --seed 1"));
    report_in(folder, &arguments, "");
    for (own, changed, cause) in [
        ("seed 1", "seed 2", "a different match: its seed is \"1\", not \"2\""),
        ("size=5", "size=7", "its option "),
        ("random", "level1", "its AI 2 is \"random\", not \"level1\""),
        ("--json", "--random-opening 1", "its opening is"),
    ] {
        let refusal = refusal_in(folder, &arguments.replace(own, changed));
        assert!(refusal.contains(cause), "{refusal}");
    }
    report_in(other.path(), &arguments.replace("seed 1", "seed 2"), "");
    let file = "game-000002.json";
    fs::copy(other.path().join(file), folder.join(file)).unwrap();
    assert!(refusal_in(folder, &arguments).contains("02.json: it is a game of a different match"));
    fs::write(folder.join(file), "{").unwrap();
    assert!(refusal_in(folder, &arguments).contains("02.json: it is not a saved game"));
}

#[test]
fn the_sample_folder_of_format_1_is_resumed() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/format-1/match");
    let folder = tempfile::tempdir().unwrap();
    let files = ["match.txt", "game-000001.json", "game-000002.json"];
    for file in files {
        fs::copy(sample.join(file), folder.path().join(file)).unwrap();
    }
    let mut resume = command("match four-in-a-row --ai level3 random --games 4 --out");
    let report = printed(feed(resume.arg(folder.path()), ""));
    assert!(report.starts_with("4 games, 0 draws, seed 1."), "{report}");
    for file in files {
        let [kept, original] = [folder.path(), &sample].map(|place| fs::read(place.join(file)));
        assert_eq!(kept.unwrap(), original.unwrap());
    }
}

fn ais_in(folder: &Path, number: usize) -> String {
    let game = game_in(folder, number);
    let initial = |seat: &Value| seat["ai"].as_str().unwrap()[..1].to_owned();
    game["seats"].as_array().unwrap().iter().map(initial).collect()
}

const FOR_THREE: &str = "match quoridor --set size=5 --ai classic level1 random --seed 1 --json";

#[test]
fn neighbours_change_from_round_to_round() {
    let folder = tempfile::tempdir().unwrap();
    report_in(folder.path(), &format!("{FOR_THREE} --games 6"), "");
    let orders = [1, 2, 3, 4, 5, 6].map(|number| ais_in(folder.path(), number));
    assert_eq!(orders, ["clr", "lrc", "rcl", "crl", "rlc", "lcr"]);
}

#[test]
fn a_folder_of_format_1_for_three_goes_on_with_its_own_seating() {
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/format-1/match-for-three");
    let folder = tempfile::tempdir().unwrap();
    for file in ["match.txt", "game-000004.json"] {
        fs::copy(sample.join(file), folder.path().join(file)).unwrap();
    }
    assert_eq!(report_in(folder.path(), &format!("{FOR_THREE} --games 6"), "")["games"], 6);
    assert_eq!([4, 5, 6].map(|number| ais_in(folder.path(), number)), ["clr", "lrc", "rcl"]);
    assert_eq!(game_in(folder.path(), 4), game_in(&sample, 4));
}

#[test]
fn repeated_games_are_counted_and_give_no_verdict() {
    // Whoever is to move jumps to the goal.
    let race = "match quoridor --set size=3 --set fences=0 --moves b2 --games 60 --sprt 0,100";
    let report = object(&format!("{race} --ai level3 level4 --json"), "");
    assert_eq!([&report["games"], &report["repeats"]], [60, 58]);
    assert_eq!(
        [&report["sprt"]["verdict"], &report["sprt"]["pairs"]],
        [&json!("undecided"), &json!([0, 0, 1, 0, 0])]
    );
    assert!(report["results"][0]["low"].as_f64() < Some(0.1), "{report}");
    assert!(text(&format!("{race} --ai level3 level4"), "").contains("58 games only repeated"));
}

#[test]
fn teams_stay_together_and_get_a_total() {
    let arguments =
        "match relay --ai level7 random level7 random --random-opening 0 --games 40 --seed 1";
    let report = object(&format!("{arguments} --json"), "");
    assert_eq!(
        [&report["teams"][0]["ais"], &report["teams"][1]["ais"]],
        [&json!([1, 3]), &json!([2, 4])]
    );
    assert!(report["teams"][0]["score"].as_f64() > Some(0.9), "{report}");
    assert!(text(arguments, "").contains("Team of level7 and level7: "));
    let playtest = text("playtest relay --games 40 --nodes 30 --seed 1", "");
    assert!(playtest.contains("is 50.0%") && playtest.contains("seats 2 and 4: "), "{playtest}");
}

#[test]
fn a_solitaire_has_a_score_and_its_losses_are_no_draws() {
    let report = object("match harvest --ai strong:nodes=1200 --games 4 --seed 1 --json", "");
    assert_eq!([&report["draws"], &report["final_score"]["mean"]], [0.0, 27.0]);
    let playtest = text("playtest harvest --games 200 --seed 1", "");
    let thinking = playtest.lines().find(|line| line.starts_with("  thinking:")).unwrap();
    assert!(thinking.ends_with("scores 27.0 (27.0 to 27.0), it helps"), "{playtest}");
    assert!(!playtest.contains("hurts") && !playtest.contains("draws"), "{playtest}");
}
