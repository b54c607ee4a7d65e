//! `engine`, line by line.

use std::io::{BufRead, BufReader, Write};

use parlour_tests::IRISH_CUBES;

use crate::{command, fails, text};

const NEARLY_WON: &str = "position startpos moves a1 c3 a2 b3";

fn answers(arguments: &str, input: &str) -> Vec<String> {
    text(&format!("engine {arguments}"), input).lines().map(String::from).collect()
}

fn moves(arguments: &str, input: &str) -> Vec<String> {
    let answers = answers(arguments, input);
    answers.iter().filter_map(|line| line.strip_prefix("bestmove ")).map(String::from).collect()
}

#[test]
fn it_declares_the_games_options_and_follows_them() {
    let lines = answers("quoridor --set size=5", "uci\r\nisready\r\n");
    assert!(lines.contains(&"option name size type spin default 5 min 3 max 11".into()));
    assert!(lines.contains(&"option name Players type spin default 2 min 2 max 4".into()));
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);

    let input = "go\nsetoption name Size value 5\ngo\nsetoption name players value 4\nuci\n";
    assert_eq!(moves("quoridor --ai classic", input), ["e2", "c2"]);
    assert!(
        answers("quoridor --ai classic", input).join("\n").contains("Players type spin default 4")
    );
    fails("engine quoridor --ai clever", "", 1, "no such AI");
}

#[test]
fn searches_take_their_turns_and_outlast_the_input() {
    let input = format!(
        "{NEARLY_WON}\ngo nodes 100\ngo movetime 5\ngo wtime 900 btime 1 winc 0 binc 0 movestogo 9\n\
         go searchmoves A1 nodes 50\ngo infinite\n"
    );
    assert_eq!(moves("quoridor --set size=3", &input), ["a3", "a3", "a3", "a1", "a3"]);
}

#[test]
fn an_infinite_search_answers_isready_and_keeps_its_move_until_stop() {
    for ai in ["classic", "mcts"] {
        let mut engine = command(&format!("engine quoridor --ai {ai}")).spawn().unwrap();
        let mut input = engine.stdin.take().unwrap();
        let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
        writeln!(input, "go infinite").unwrap();
        assert!(lines.next().unwrap().contains(" pv "));
        let mut ask = |line| {
            writeln!(input, "{line}").unwrap();
            lines.find(|line| !line.starts_with("info")).unwrap()
        };
        assert_eq!(ask("isready"), "readyok");
        assert!(ask("stop").starts_with("bestmove "));
        assert!(ask("go movetime 86400000\nquit").starts_with("bestmove "));
        assert!(engine.wait().unwrap().success());
    }
}

#[test]
fn a_space_in_a_move_is_an_underscore_and_chance_is_never_drawn() {
    let cubes = IRISH_CUBES.replace("draw ", "draw_").replace(';', "");
    let input = format!("go\nposition startpos moves {cubes}\ngo nodes 5 searchmoves bid_9\n");
    assert_eq!(moves("irish-gauge --players 3", &input), ["(none)", "bid_9"]);
    assert!(answers("irish-gauge", "go\n")[0].starts_with("info string error chance acts"));
}

#[test]
fn with_secrets_the_answer_depends_only_on_what_the_mover_sees() {
    let answer = |other| {
        let input = format!("position startpos moves deal_3 deal_{other}\ngo nodes 200\n");
        let lines = answers("high-card --seed 1", &input);
        (lines[0].split(" nps").next().unwrap().to_owned(), lines[1].clone())
    };
    assert_eq!(answer(1), answer(5));
}

#[test]
fn a_bad_line_is_named_and_loses_nothing() {
    let overlong = "x".repeat(200_000);
    for (line, cause) in [
        ("hello \u{1b}", "there is no command \"hello\""),
        ("setoption name size value 4", "size must be 3, 5,"),
        ("setoption name Hash value 4", "no option \"Hash\""),
        ("setoption name Players value 9", "not 9"),
        ("setoption name Threads value 0", "Threads must be 1 to 256"),
        ("setoption name", "the form is"),
        (&overlong, "at most 65536 bytes"),
    ] {
        let lines = answers("quoridor --set size=3", &format!("{NEARLY_WON}\n{line}\ngo nodes 99"));
        assert!(
            lines[0].starts_with("info string error ") && lines[0].contains(cause),
            "{lines:?}"
        );
        assert_eq!(lines[2..], ["bestmove a3"]);
    }
}

#[test]
fn every_go_is_answered_whatever_words_it_has() {
    for (go, cause) in [
        ("go depth 3", None),
        ("go movetime 50 depth 10", None),
        ("go mate 2 nodes 50", None),
        ("go ponder wtime 900 btime 900\nponderhit", None),
        ("go bravely nodes 50", Some("go does not know \"bravely\"")),
        ("please go nodes 50", Some("no command \"please\"")),
        ("go movetime nodes 50", Some("movetime needs a number")),
        ("go nodes -1", Some("nodes must be a whole number")),
        ("go wtime 99999999999999999999", Some("wtime must be a whole number")),
    ] {
        let lines = answers("quoridor --set size=3", &format!("{NEARLY_WON}\n{go}\n"));
        assert_eq!(lines.last().unwrap(), "bestmove a3", "{go}");
        let error = lines.iter().find(|line| line.starts_with("info string error"));
        assert_eq!(error.map(|it| it.contains(cause.unwrap())), cause.map(|_| true), "{lines:?}");
    }
}

#[test]
fn after_a_refused_position_there_is_no_move_until_the_next() {
    let overlong = format!("position startpos moves{}", " a1".repeat(30_000));
    for refused in ["position startpos moves a1 a1", "position fen 8/8", "position", &overlong] {
        let input = format!("{NEARLY_WON}\n{refused}\ngo nodes 9\n{NEARLY_WON}\ngo nodes 99\n");
        assert_eq!(moves("quoridor --set size=3", &input), ["(none)", "a3"]);
    }
}

#[test]
fn it_speaks_ugi() {
    let ask = "query p1turn\nquery gameover\nquery result";
    let input = format!(
        "ugi\nuginewgame\n{NEARLY_WON}\n{ask}\ngo p1time 900 p2time 900 p1inc 0 p2inc 0\n\
         position fen / / a2 b3 / 4 4 / 1 moves a3\n{ask}\nquery weather\n"
    );
    let mut lines = answers("quoridor --set size=3", &input);
    lines.retain(|line| !["id ", "option ", "info "].iter().any(|it| line.starts_with(it)));
    assert_eq!(
        lines.join(", ").replace("response ", ""),
        "ugiok, true, false, none, bestmove a3, false, true, p1win, none"
    );
}

#[test]
fn after_ponderhit_the_search_goes_on_within_its_limits() {
    let lines = answers("quoridor --ai mcts", "go ponder nodes 3000\nponderhit\n");
    let [.., info, best] = &lines[..] else { panic!("{lines:?}") };
    assert!(info.contains(" nodes 3000 ") && best.starts_with("bestmove "), "{lines:?}");
    assert_eq!(lines.iter().filter(|line| line.starts_with("bestmove")).count(), 1);
}

#[test]
fn go_mate_searches_until_the_win_is_proven_and_says_if_there_is_none() {
    let lines = answers(
        "four-in-a-row --ai strong:nodes=1",
        "position startpos moves 4 4 5 5\ngo mate 3\n",
    );
    assert!(lines[lines.len() - 2].contains("score mate 2 "), "{lines:?}");
    let lines = answers("four-in-a-row", "go mate 1 nodes 100\n");
    assert_eq!(lines[lines.len() - 2], "info string no win in 1 was found");
}
