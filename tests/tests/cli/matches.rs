//! `match` with openings, a sequential test, a folder and shards.

use std::fs;
use std::path::Path;
use std::process::Command;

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

/// A copy of a match folder that a release wrote.
fn sample(name: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(name)).unwrap()
    {
        let file = file.unwrap();
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

#[test]
fn a_folder_that_names_no_build_gives_its_own_results_and_gets_no_new_games() {
    let folder = sample("format-1/match");
    let mut resume = command("match four-in-a-row --ai level3 random --games 4 --out");
    let report = printed(feed(resume.arg(folder.path()), ""));
    assert!(report.starts_with("2 games, 0 draws, seed 1."), "{report}");
    assert!(report.contains("played by another build"), "{report}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_folder_of_format_2_keeps_its_random_opening_and_its_results() {
    let arguments = "match quoridor --file - --ai level3 random --games 2 --json";
    let report = report_in(sample("format-2/match").path(), arguments, WIN_IN_ONE);
    assert_eq!([&report["games"], &report["results"][0]["score"]], [2.0, 1.0]);
}

#[test]
fn a_folder_of_format_3_is_reported_by_any_later_build() {
    let arguments = "match four-in-a-row --ai level3 random --games 2 --report --json";
    let report = report_in(sample("format-3/match").path(), arguments, "");
    assert_eq!(
        json!([report["games"], report["results"][0]["score"], report["other_build"]]),
        json!([2, 1.0, true])
    );
}

#[test]
fn a_folder_is_refused_by_another_build_of_ours() {
    let (folder, arguments) = (tempfile::tempdir().unwrap(), format!("{MATCH} --games 2"));
    let [out, other] = ["out", "other.exe"].map(|name| folder.path().join(name));
    report_in(&out, &arguments, "");
    fs::copy(env!("CARGO_BIN_EXE_test-cli"), &other).unwrap();
    let mut program = fs::File::options().append(true).open(&other).unwrap();
    std::io::Write::write_all(&mut program, b"other weights").unwrap();
    drop(program);
    let run = || Command::new(&other).args(arguments.split(' ')).arg("--out").arg(&out).output();
    // A child of another test may still hold the new program open for writing.
    let output = std::iter::repeat_with(run).take(1000).find_map(Result::ok).unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("Parlour has changed"), "{output:?}");
}

/// The first player steps to e9.
const WIN_IN_ONE: &str = " / / e8 e2 / 0 0 / 1";

#[test]
fn a_written_position_gets_no_random_moves() {
    let report =
        object("match quoridor --file - --ai level3 level3 --games 20 --seed 1 --json", WIN_IN_ONE);
    assert_eq!(report["repeats"], 18);
    let table =
        text("calibrate quoridor --file - --ai strong:nodes=50 --games 20 --seed 1", WIN_IN_ONE);
    assert!(table.contains("90 to 100        20  100.0%     100.0%"), "{table}");
}

#[test]
fn a_long_game_is_played_to_its_end() {
    let arguments =
        "match backgammon --set points=11 --ai level6 level6 --games 24 --seed 1 --json";
    let folder = tempfile::tempdir().unwrap();
    let report = report_in(folder.path(), arguments, "");
    assert_eq!([&report["draws"], &report["broken_off"]], [0, 0]);
    assert!(
        (1..=24)
            .any(|number| game_in(folder.path(), number)["match"]["moves"].as_u64() > Some(1000))
    );
}

#[test]
fn a_game_that_goes_round_in_circles_is_broken_off_and_is_no_draw() {
    let (folder, arguments) =
        (tempfile::tempdir().unwrap(), "match treadmill --ai random random --games 2");
    for _ in 0..2 {
        let report = report_in(folder.path(), &format!("{arguments} --json"), "");
        assert_eq!([&report["draws"], &report["broken_off"]], [0, 2]);
    }
    assert!(
        text(arguments, "")
            .contains("Broken off for want of an end, and scored as if drawn: 2 games.")
    );
    fails("calibrate treadmill --ai random --games 2", "", 1, "every game was broken off");
}

#[test]
fn forecasts_that_all_come_true_call_for_no_change() {
    let advice =
        text("calibrate four-in-a-row --ai strong:nodes=20000 --moves 4_4_5_5 --games 4", "");
    assert!(advice.ends_with("The best fit is 1.00 times the present sharpness.\n"), "{advice}");
}

#[test]
fn openings_count_the_players_moves_and_end_when_there_are_no_more() {
    let openings = text("openings irish-gauge --count 2 --nodes 200 --seed 1", "");
    assert!(openings.lines().all(|line| line.matches(';').count() == 8 + 6 - 1), "{openings}");
    assert_eq!(openings.lines().count(), 2);
    fails(
        "openings four-in-a-row --length 2 --nodes 100 --seed 1",
        "",
        1,
        " positions of that length",
    );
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
fn a_folder_of_format_1_for_three_is_read_with_its_own_seating() {
    let folder = sample("format-1/match-for-three");
    let report = report_in(folder.path(), &format!("{FOR_THREE} --games 6"), "");
    let game = game_in(folder.path(), 4);
    assert_eq!((ais_in(folder.path(), 4), &report["games"]), ("clr".into(), &json!(1)));
    for seat in 0..3 {
        assert_eq!(report["results"][seat]["score"], game["result"]["payoffs"][seat]);
    }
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
