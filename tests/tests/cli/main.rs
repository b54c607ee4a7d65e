//! The contract of `parlour-cli`, through a real process.

mod engine;
mod files;
mod matches;
mod opponents;
mod stakes;
mod terminal;
mod training;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use parlour_tests::{IRISH_CUBES, saved_game};
use serde_json::{Value, json};

/// Arguments are separated by spaces, and `_` stands for a space within one.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_test-cli"));
    command.args(arguments.split(' ').map(|argument| argument.replace('_', " ")));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn feed(command: &mut Command, input: &str) -> Output {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    child.wait_with_output().unwrap()
}

fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn text(arguments: &str, input: &str) -> String {
    printed(feed(&mut command(arguments), input))
}

fn object(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&text(arguments, input)).unwrap()
}

/// A match's report without the one field that no two runs agree on.
fn untimed(mut report: Value) -> Value {
    report.as_object_mut().unwrap().remove("ms_per_move").unwrap();
    report
}

#[track_caller]
fn fails(arguments: &str, input: &str, status: i32, cause: &str) {
    let output = feed(&mut command(arguments), input);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(status) && message.contains(cause),
        "{arguments}: {:?} {message}",
        output.status
    );
}

#[test]
fn games_lists_ids_players_options_and_ais() {
    let games = object("games --json", "");
    assert_eq!(
        [&games[0]["id"], &games[0]["players"], &games[0]["options"][0]["key"]],
        [&json!("quoridor"), &json!([2, 4]), &json!("size")]
    );
    assert_eq!([&games[1]["name"], &games[1]["ais"][1]], ["Irish Gauge", "classic"]);
    assert!(
        text("games", "")
            .contains("size: Squares along each side of the board (3, 5, 7, 9 or 11; usually 9)")
    );
}

#[test]
fn show_prints_the_position_object() {
    let shown = object("show quoridor --moves e3h --json", "");
    assert_eq!(
        [&shown["phase"], &shown["to_act"], &shown["winners"], &shown["scores"]],
        [&json!("play"), &json!(2), &json!([]), &Value::Null]
    );
    assert_eq!(shown["legal"].as_array().unwrap().len(), 127);
    assert_eq!(
        shown["state"],
        json!({"size": 9, "pawns": ["e1", "e9"], "fences": ["e3h"], "fences_left": [9, 10], "distances": [9, 9]})
    );
}

#[test]
fn show_never_draws_chance_itself() {
    let shown = object("show irish-gauge --players 3 --seed 1 --json", "");
    assert_eq!(
        [&shown["phase"], &shown["to_act"], &shown["scores"]],
        [&json!("setup"), &json!("chance"), &json!([20, 20, 20])]
    );
    assert_eq!(shown["state"]["bag"], json!({"white": 10, "pink": 10, "black": 10}));
}

#[test]
fn a_trace_has_the_start_and_a_line_for_each_move() {
    let trace = text("show quoridor --file - --json --trace", "d1 d9 e1 e9 d1 d9 e1 e9");
    let lines: Vec<Value> = trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.len(), 9);
    assert_eq!(
        [&lines[8]["phase"], &lines[8]["to_act"], &lines[8]["legal"], &lines[8]["winners"]],
        [&json!("over"), &Value::Null, &json!([]), &json!([])]
    );
}

#[test]
fn show_as_a_player_hides_the_others_secrets() {
    assert_eq!(
        object("show high-card --file - --json --as 2", "deal 1; deal 2")["state"]["cards"],
        json!([null, 2])
    );
    assert_eq!(
        object("show high-card --file - --json", "deal 1; deal 2")["state"]["cards"],
        json!([1, 2])
    );
}

#[test]
fn show_draws_a_board_as_text_and_as_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("map.svg");
    assert!(printed(feed(command("show irish-gauge --svg").arg(&picture), "")).contains("H11c45"));
    assert!(std::fs::read_to_string(&picture).unwrap().contains(">Dublin</text>"));
    let has_button = |viewer| {
        let arguments = format!("show high-card --moves deal_1;deal_2 --as {viewer} --svg");
        printed(feed(command(&arguments).arg(&picture), ""));
        std::fs::read_to_string(&picture).unwrap().contains(">Swap</text>")
    };
    assert_eq!(
        [1, 2].map(has_button),
        [true, false],
        "only the player to act has the panel's buttons"
    );
    assert!(
        text("show quoridor --set size=3 --moves a1h", "")
            .starts_with(" 3  .   2   .\n\n 2  .   .   .\n   -------\n 1  .   1   .\n")
    );
}

#[test]
fn best_gives_a_move_with_its_value_and_line() {
    let best =
        object("best quoridor --set size=3 --moves a1_c3_a2_b3 --ai strong:nodes=100 --json", "");
    assert_eq!(
        [&best["move"], &best["value"], &best["line"]],
        [&json!("a3"), &json!(1.0), &json!(["a3"])]
    );
    assert!(best["nodes"].is_u64() && best["ms"].is_u64());
    assert_eq!(
        object("best irish-gauge --file - --ai classic --json", IRISH_CUBES)["value"],
        Value::Null
    );
    assert_eq!(text("best quoridor --ai classic", ""), "e2\n");
}

#[test]
fn perft_ends_with_the_count_alone() {
    assert_eq!(text("perft quoridor --depth 0", ""), "1\n");
    assert_eq!(text("perft quoridor --depth 3 --threads 3 --hash 1", ""), "2062264\n");
    assert_eq!(
        text("perft irish-gauge --depth 2 --divide", ""),
        "draw white: 3\ndraw pink: 3\ndraw black: 3\n9\n"
    );
}

#[test]
fn a_match_reports_in_the_order_given_and_repeats_with_its_seed() {
    let arguments = "match quoridor --ai random --ai classic --games 6 --seed 3 --json";
    let report = object(arguments, "");
    assert_eq!(
        [&report["games"], &report["results"][1]["ai"], &report["results"][1]["score"]],
        [&json!(6), &json!("classic"), &json!(1.0)]
    );
    assert!((0.6..0.62).contains(&report["results"][1]["low"].as_f64().unwrap()));
    assert_eq!(untimed(report), untimed(object(&format!("{arguments} --jobs 2"), "")));
}

#[test]
fn play_saves_each_move_survives_a_bad_one_and_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let output = feed(
        command("play quoridor --set size=3 --set fences=0 --seat human --seat human --save")
            .arg(&file),
        "zz\na1 c3\na1\nc3\n",
    );
    let told = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1)
            && ["\"zz\"", "only your own moves", "input ended"]
                .iter()
                .all(|cause| told.contains(cause)),
        "{told}"
    );
    let ending = printed(feed(
        command("play quoridor --file").arg(&file).arg("--save").arg(&file),
        "a2\nb3\na3\n",
    ));
    assert!(ending.ends_with("Player 1 wins.\n"), "{ending}");
    let saved: Value = serde_json::from_str(&std::fs::read_to_string(file).unwrap()).unwrap();
    assert_eq!(
        [&saved["moves"], &saved["result"]["winners"]],
        [&json!(["a1", "c3", "a2", "b3", "a3"]), &json!([1])]
    );
}

#[test]
fn play_reports_a_seed_that_repeats_the_game() {
    let arguments = "play irish-gauge --seat classic --seat random --seat level1";
    let first = text(arguments, "");
    let seed = first.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(first, text(&format!("{arguments} --seed {seed}"), ""));
}

#[test]
fn review_names_the_mistake_and_the_better_move() {
    let arguments = "review quoridor --set size=5 --set fences=0 --moves b1_d5_b2_d4_b3_d3_b2 --ai strong:nodes=5000";
    let review = object(&format!("{arguments} --json"), "");
    assert_eq!(
        [&review["moves"][6]["move"], &review["moves"][6]["best"], &review["moves"][6]["mistake"]],
        ["b2", "b4", "blunder"]
    );
    assert!(review["mistakes"].as_array().unwrap().contains(&json!(7)));
    assert!(text(arguments, "").contains("best b4 100%  blunder"));
}

#[test]
fn playtest_finds_an_unfair_short_game_and_a_game_of_skill() {
    // On this board the second player jumps to the goal at once, unless the first steps aside.
    let race = object(
        "playtest quoridor --set size=3 --set fences=0 --moves b2 --games 20 --seed 1 --json",
        "",
    );
    assert_eq!(
        [
            &race["seats"][1]["score"],
            &race["draws"]["score"],
            &race["length"]["mean"],
            &race["choices"]["mean"]
        ],
        [1.0, 0.0, 1.0, 3.0]
    );
    let report = text("playtest four-in-a-row --games 20 --nodes 50 --seed 1", "");
    assert!(
        report
            .lines()
            .any(|line| line.starts_with("  thinking against random play")
                && line.ends_with("it helps")),
        "{report}"
    );
    assert!(report.ends_with("it is better\n") && report.contains("than plain mcts?"), "{report}");
}

#[test]
fn bench_reports_rates() {
    let rates = object("bench high-card --json", "");
    assert_eq!(
        [&rates[1]["name"], &rates[1]["count"]],
        [&json!("random playouts"), &json!(20_000)]
    );
    assert!(
        rates.as_array().unwrap().iter().all(|rate| rate["per_second"].as_f64().unwrap() > 0.0)
    );
}

#[test]
fn bad_input_exits_1_and_names_the_cause() {
    let saved = saved_game("quoridor", &[], &["human", "human"], "e2");
    fails("show chess", "", 1, "there is no game \"chess\"; the games are quoridor,");
    fails("show quoridor --moves e3v_e3h", "", 1, "move 2 \"e3h\": it crosses the fence e3v");
    fails("show quoridor --file -", "e2\ne7", 1, "standard input, line 2: move 2");
    fails("show quoridor --file no-such-file", "", 1, "cannot read no-such-file");
    fails("show quoridor --set size", "", 1, "--set takes KEY=VALUE");
    fails("show quoridor --as 3", "", 1, "the players are 1 to 2");
    fails("show irish-gauge --file -", &saved, 1, "a game of \"quoridor\", not of irish-gauge");
    fails("show quoridor --file - --set size=5", &saved, 1, "carries its own set-up");
    fails(
        "show quoridor --file - --players 3",
        "# game=quoridor players=2",
        1,
        "carries its own set-up",
    );
    fails("show quoridor --file -", "{", 1, "not a saved game");
    fails("best irish-gauge --ai random", "", 1, "chance acts");
    fails(
        "best quoridor --set size=3 --moves a1_c3_a2_b3_a3 --ai random",
        "",
        1,
        "the game is over",
    );
    fails("best quoridor --ai clever", "", 1, "no such AI");
    fails("review quoridor --moves e2 --ai classic", "", 1, "gives no values");
    fails(
        "match quoridor --players 3 --ai random --ai random --games 1",
        "",
        1,
        "3 players need one --ai each, not 2",
    );
    fails("perft quoridor --depth 65", "", 1, "--depth is at most 64");
}

#[test]
fn bad_usage_exits_2() {
    fails("show", "", 2, "GAME");
    fails("show quoridor --moves e2 --file x", "", 2, "cannot be used with");
    fails("perft quoridor --depth deep", "", 2, "deep");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command("show quoridor --file - --json --trace").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"e2 e8 e3 e7").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn the_portable_code_gives_the_same_results() {
    for arguments in [
        "best quoridor --moves e2_e8_e3_e7_d6h_e3h_f6h_c3h --ai strong:nodes=2000 --json",
        "best quoridor --players 4 --moves d4h_d5v_f4h --ai strong:nodes=2000 --json",
        "best backgammon --moves roll_5-2 --ai strong:nodes=2000 --json",
        "best chicago-express --ai strong:nodes=2000 --json",
        "perft quoridor --moves e2_e8_d1v_e1v_d3v_e3v_d8v_e7h --depth 3",
    ] {
        let [usual, avx2, portable] = [None, Some("avx2"), Some("1")].map(|switch| {
            let output = printed(feed(
                command(arguments)
                    .args(["--seed", "1"])
                    .envs(switch.map(|it| ("PARLOUR_PORTABLE", it))),
                "",
            ));
            let mut result: Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
            result.as_object_mut().map(|fields| fields.remove("ms"));
            result
        });
        assert_eq!([&usual, &usual], [&avx2, &portable], "{arguments}");
    }
}

#[test]
fn best_reports_a_solved_race_as_proven() {
    // Player 2 is to win, at the latest with their eighth move.
    let best = object("best quoridor --set fences=0 --ai strong:nodes=1 --json", "");
    assert_eq!((&best["value"], &best["proven_within"]), (&json!(0.0), &json!(16)));
}

#[test]
fn there_is_a_version_and_a_completion_script_for_each_shell() {
    assert_eq!(text("--version", ""), format!("parlour-cli {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(text(&format!("completions {shell}"), "").contains("playtest"), "{shell}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_a_games_name() {
    let press_tab = r#"
        read -ra words <<< "$(complete -p parlour-cli | sed 's/.*-F //')"
        COMP_WORDS=(parlour-cli show qu) COMP_CWORD=2
        "${words[0]}" parlour-cli qu show
        echo "${COMPREPLY[@]}""#;
    let mut bash = Command::new("bash");
    bash.stdin(Stdio::piped()).stdout(Stdio::piped());
    assert_eq!(printed(feed(&mut bash, &(text("completions bash", "") + press_tab))), "quoridor\n");
}

#[test]
fn a_word_that_is_too_long_for_a_move_is_refused_unread() {
    fails("show quoridor --file -", &"e3".repeat(100_000), 1, "a move has at most 500 bytes");
}

#[test]
fn a_concession_is_neither_a_choice_nor_luck() {
    let moves = "roll_3-1;8/5;6/5;double;take;roll_6-5;player_2_concedes_6;roll_3-1;8/5;6/5";
    let review =
        format!("review backgammon --set points=11 --ai strong:nodes=1 --json --moves {moves}");
    let review = object(&review, "");
    assert_eq!(review["moves"].as_array().unwrap().len(), 4);
    assert!(review["accounts"][0]["luck"].as_f64().is_none_or(|luck| luck.abs() < 0.1), "{review}");
}
