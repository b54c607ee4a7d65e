//! `uci:` opponents: our own engine, and mocks that misbehave.

use std::process::Output;

use parlour_tests::{MockLog, saved_game};
use serde_json::{Value, json};

use crate::{command, fails, feed, printed, untimed};

/// The first player wins with a3.
const NEARLY_WON: &str = "quoridor --set size=3 --set fences=0 --moves a1_c3_a2_b3";

fn spec(program: &str, arguments: &[&str], keys: &str) -> String {
    let arguments: String =
        arguments.iter().map(|argument| format!(",arg={}", argument.replace(',', ",,"))).collect();
    format!("uci:cmd={program}{arguments},{keys}")
}

fn mock(log: &MockLog, manner: &[&str], keys: &str) -> String {
    spec(env!("CARGO_BIN_EXE_test-engine"), &[&[&*log.path()], manner].concat(), keys)
}

fn own(game: &str, ai: &str, keys: &str) -> String {
    spec(env!("CARGO_BIN_EXE_test-cli"), &["engine", game, "--ai", ai], keys)
}

/// Runs `arguments`, which end in a flag that takes `spec`.
fn with(arguments: &str, spec: &str) -> Output {
    feed(command(arguments).arg(spec), "")
}

fn parsed(output: Output) -> Value {
    serde_json::from_str(&printed(output)).unwrap()
}

fn complaint(output: Output) -> String {
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn our_own_engine_plays_whole_matches_with_options_chance_and_spaces_in_moves() {
    for (arguments, game) in [
        ("match quoridor --set size=5 --games 3 --json --ai random random --ai", "quoridor"),
        ("match irish-gauge --games 1 --json --ai random random --ai", "irish-gauge"),
    ] {
        let report = parsed(with(arguments, &own(game, "strong:nodes=9,threads=1", "nodes=20")));
        assert_eq!(report["results"][2]["clean"]["games"], report["games"], "{report}");
        assert!(report["ms_per_move"][2].as_f64() > Some(0.0));
    }
}

#[test]
fn our_own_engine_can_review() {
    let arguments =
        "review quoridor --set size=5 --set fences=0 --moves b1_d5_b2_d4_b3_d3_b2 --json --ai";
    let review = parsed(with(arguments, &own("quoridor", "strong", "nodes=5000")));
    assert_eq!([&review["moves"][6]["best"], &review["moves"][6]["mistake"]], ["b4", "blunder"]);
}

#[test]
fn an_engine_is_told_the_game_and_its_proof_is_reported() {
    let log = MockLog::default();
    let answers = ["say", "info depth 1 score mate 1 nodes 7 pv a3 zz", "bestmove A3 ponder x"];
    let spec = mock(&log, &answers, "ms=40,threads=2");
    let best = parsed(with(&format!("best {NEARLY_WON} --json --ai"), &spec));
    assert_eq!(
        [&best["move"], &best["value"], &best["proven_within"], &best["nodes"], &best["line"]],
        [&json!("a3"), &json!(1.0), &json!(1), &json!(7), &json!(["a3"])]
    );
    assert_eq!(
        log.heard()[..9].join("; "),
        "uci; setoption name Threads value 2; setoption name Players value 2; \
         setoption name size value 3; setoption name fences value 0; ucinewgame; isready; \
         position startpos moves a1 c3 a2 b3; go movetime 40"
    );
    let plain = with(&format!("best {NEARLY_WON} --ai"), &spec);
    assert_eq!(String::from_utf8_lossy(&plain.stderr), "It is a certain win within 1 move.\n");
    assert_eq!(printed(plain), "a3\n");
    let relayed = feed(
        command("engine quoridor --set size=3 --ai").arg(&spec),
        "position startpos moves a1 c3 a2 b3\ngo\n",
    );
    assert!(printed(relayed).starts_with("info score mate 1 nodes 7 "));
}

#[test]
fn each_kind_of_fault_loses_is_counted_apart_and_leaves_no_process() {
    for (manner, timeout, kind, cause) in [
        (&["mute"][..], 500, "hangs", "sent no uciok within 0.5 s"),
        (&["hang"], 2000, "hangs", "sent no bestmove"),
        (&["chatter"], 2000, "hangs", "it last said \"blah\""),
        (&["die"], 60_000, "crashes", "3; it last said \"out of cheese\""),
        (&["flood"], 60_000, "crashes", "a line of more than 65536 bytes"),
        (&["say", "bestmove c3"], 60_000, "illegal_moves", "illegal move \"c3\""),
        (&["say", "bestmove"], 60_000, "illegal_moves", "illegal move \"\""),
        (&["dawdle", "bestmove a3"], 60_000, "overruns", "for a move of 1 ms"),
    ] {
        let log = MockLog::default();
        let spec = mock(&log, manner, &format!("ms=1,timeout={timeout}"));
        let arguments = format!("match {NEARLY_WON} --games 1 --json --ai");
        let report = parsed(feed(command(&arguments).args([&spec, "random"]), ""));
        let result = &report["results"][0];
        for counter in ["crashes", "illegal_moves", "overruns", "hangs"] {
            assert_eq!(result[counter], u8::from(counter == kind), "{result}");
        }
        assert!(result["score"] == 0.0 && result["clean"].is_null());
        assert!(result["first_fault"]["cause"].as_str().unwrap().contains(cause), "{result}");
        log.assert_none_runs();
    }
}

#[test]
fn starting_is_not_on_the_clock() {
    let log = MockLog::default();
    let spec = mock(&log, &["wake-slowly", "bestmove a3"], "ms=400");
    let arguments = format!("match {NEARLY_WON} --games 1 --json --ai");
    let report = parsed(feed(command(&arguments).args([&spec, "random"]), ""));
    assert_eq!(report["results"][0]["score"], 1.0);
}

#[cfg(unix)]
#[test]
fn what_an_engine_started_ends_with_it_even_if_we_are_killed() {
    let log = MockLog::default();
    let told =
        complaint(with("best quoridor --ai", &mock(&log, &["wrap"], "nodes=1,timeout=2000")));
    assert!(told.contains("the engine \"test-engine\" sent no bestmove"), "{told}");
    log.assert_none_runs();

    let log = MockLog::default();
    let mut best =
        command("best quoridor --ai").arg(mock(&log, &["wrap"], "ms=200000")).spawn().unwrap();
    log.assert_is_asked();
    best.kill().unwrap();
    best.wait().unwrap();
    log.assert_none_runs();
}

#[test]
fn a_resumed_match_remembers_faults_and_its_games_hold_only_the_engines_name() {
    let (log, folder) = (MockLog::default(), tempfile::tempdir().unwrap());
    let run = |spec: &str| {
        let mut command = command(&format!("match {NEARLY_WON} --games 2 --json --out"));
        feed(command.arg(folder.path()).args(["--ai", spec, "classic"]), "")
    };
    assert!(complaint(run("uci:cmd=./no-such-engine")).contains("cannot start ./no-such-engine"));
    let spec = mock(&log, &["die"], "name=Rival");
    let (report, heard) = (parsed(run(&spec)), log.heard().len());
    let result = &report["results"][0];
    assert_eq!([&result["crashes"], &result["clean"]["games"]], [1, 1]);
    assert_eq!(untimed(parsed(run(&spec))), untimed(report));
    assert_eq!(log.heard().len(), heard);
    let saved = std::fs::read_to_string(folder.path().join("game-000001.json")).unwrap();
    assert!(saved.contains("\"ai\": \"engine:Rival\"") && !saved.contains("test-engine"));
}

#[test]
fn a_saved_game_never_starts_a_program() {
    let (log, file) = (MockLog::default(), tempfile::NamedTempFile::new().unwrap());
    let spec = mock(&log, &["say", "bestmove a3"], "name=Rival");
    for seat in [spec.clone(), spec.replacen("uci", " UCI ", 1)] {
        let saved = saved_game("quoridor", &[], &[&seat, "random"], "");
        fails("play quoridor --file -", &saved, 1, "is never run; give a --seat for each player");
    }
    assert!(log.heard().is_empty());

    let mut play = command(&format!("play {NEARLY_WON} --save"));
    printed(feed(play.arg(file.path()).args(["--seat", &spec, "random"]), ""));
    let saved = std::fs::read_to_string(file.path()).unwrap();
    assert!(saved.contains("\"engine:Rival\"") && !saved.contains("test-engine"));
    fails("play quoridor --file -", &saved, 1, "only the name of an external engine");
}

#[test]
fn with_secrets_an_engine_is_told_only_what_its_seat_has_seen() {
    let log = MockLog::default();
    let asked = "best liars-dice --players 2 --set dice=1 --moves roll_4_roll_6_bid_1x4 --ai";
    with(asked, &mock(&log, &["die"], "ms=5"));
    assert!(
        log.heard().contains(&"position startpos moves roll_? roll_6 bid_1x4".into()),
        "{:?}",
        log.heard()
    );
}

#[test]
fn our_own_engine_plays_on_from_moves_that_are_concealed() {
    for game in
        ["liars-dice --set dice=2", "hearts --players 4 --set target=25 --ai random --ai random"]
    {
        let engine = own(game.split(' ').next().unwrap(), "random", "nodes=1");
        let report = parsed(with(
            &format!("match {game} --games 1 --seed 1 --json --ai random --ai"),
            &engine,
        ));
        let last = report["results"].as_array().unwrap().last().unwrap();
        assert_eq!(last["clean"]["games"], 1, "{report}");
    }
}

#[test]
fn a_bad_spec_is_refused() {
    fails("best quoridor --ai uci:ms=5", "", 1, "it needs cmd=PATH");
    fails("best quoridor --ai uci:cmd=a,cmd=b", "", 1, "cmd is given twice");
    fails("best quoridor --ai uci:cmd=a,depth=1", "", 1, "the keys are cmd, arg,");
    fails("best quoridor --ai strong:cmd=a", "", 1, "the keys are ms, nodes and threads");
}

#[test]
fn an_engine_that_would_play_by_other_rules_is_refused() {
    let best = |flags: &str, manner, keys| {
        let log = MockLog::default();
        let spec = mock(&log, &[manner, "bestmove a1h"], keys);
        (with(&format!("best quoridor --seed 1{flags} --ai"), &spec), log)
    };
    for (flags, manner, keys, cause) in [
        (" --set size=11", "declare", "", "does not offer to play with size 11"),
        (" --set fences=3", "declare", "", "does not offer to play with fences 3"),
        (" --players 4", "declare", "", "does not offer to play with Players 4"),
        ("", "refuse", "", "refuses its options: \"error too small\""),
        ("", "declare", "option.Book=on", "has no option \"book\""),
        ("", "declare", "option.Hash Size=99", "does not take \"99\""),
        ("", "declare", "option.size=7", "but the game has 9"),
    ] {
        let told = complaint(best(flags, manner, keys).0);
        assert!(told.contains(cause), "{told}");
    }
    let (output, log) =
        best(" --set fences=3", "declare", "protocol=ugi,option.fences=3,option.hash size=16");
    assert_eq!(printed(output), "a1h\n");
    let heard = log.heard().join("; ");
    assert!(
        heard.starts_with("ugi;") && heard.contains("name Hash Size value 16; uginewgame"),
        "{heard}"
    );
}

#[test]
fn an_engine_plays_on_from_a_written_position() {
    let spec = own("quoridor", "strong", "nodes=50,protocol=ugi");
    assert_eq!(printed(with("best quoridor --moves a1_/_/_c8_e5_/_9_9_/_1 --ai", &spec)), "c9\n");
}

#[test]
fn an_engine_cannot_concede_for_its_opponent() {
    let log = MockLog::default();
    let cheat = mock(&log, &["answer", "bestmove player_2_concedes_1"], "ms=50");
    let report =
        parsed(with("match backgammon --games 2 --seed 1 --json --ai random --ai", &cheat));
    assert_eq!(
        [&report["results"][1]["score"], &report["results"][1]["illegal_moves"]],
        [0.0, 2.0]
    );
}

#[test]
#[cfg(unix)]
fn a_match_folder_refuses_a_rival_whose_program_or_files_have_changed() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let [program, weights, out] = ["rival", "weights", "out"].map(|name| folder.path().join(name));
    let script = format!("#!/bin/sh\nexec {} engine quoridor", env!("CARGO_BIN_EXE_test-cli"));
    let write = |ai: &str, weighed: &str| {
        std::fs::write(&program, format!("{script} --ai {ai}\n")).unwrap();
        std::fs::write(&weights, weighed).unwrap();
    };
    write("classic", "one");
    std::fs::set_permissions(&program, std::fs::Permissions::from_mode(0o755)).unwrap();
    let rival = spec(&program.to_string_lossy(), &[&weights.to_string_lossy()], "nodes=1");
    let run = |flags: &str| {
        let arguments = format!("match quoridor --set size=5 --games 2 {flags} --ai random --ai");
        feed(command(&arguments).arg(&rival).arg("--out").arg(&out), "")
    };
    let first = parsed(run("--json"));
    assert_eq!(parsed(run("--json")), first);
    for (ai, weighed, changed) in [("random", "one", &program), ("classic", "two", &weights)] {
        write(ai, weighed);
        let refusal = complaint(run("--json"));
        assert!(refusal.contains(&format!("{} has changed", changed.display())), "{refusal}");
        let told = parsed(run("--json --report"));
        assert_eq!([&told["results"], &told["other_build"]], [&first["results"], &json!(true)]);
    }
}
