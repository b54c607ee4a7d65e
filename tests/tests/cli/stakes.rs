//! Backgammon on the command line: other programs' files, money play, and the numbers of a review.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{command, fails, feed, object, printed, text};

const MATCH: &str =
    "3 point match\nGame 1\nAnn : 0  Bob : 0\n1) 31: 6/2  Doubles => 2\n2) Drops  Wins 1 point\n";

#[test]
fn a_review_has_equities_verdicts_ratings_and_luck() {
    let review = object("review backgammon --file - --ai strong:nodes=5000 --json", MATCH);
    let [turn, double, drop] = [0, 1, 2].map(|index| &review["moves"][index]);
    let number = |value: &Value| value.as_f64().unwrap();
    let best = &turn["candidates"][0];
    assert_eq!(
        [&turn["move"], &best["move"], &turn["decision"]["kind"]],
        ["6/2", "8/5 6/5", "checkers"]
    );
    assert!(
        (number(&best["equity"]) - number(&turn["equity"]) - number(&turn["equity_loss"])).abs()
            < 0.001
    );
    let [wins, gammons] =
        ["wins", "gammons"].map(|way| [0, 1].map(|side| number(&best["ways"][way][side])));
    assert!(
        (wins[0] + wins[1] - 1.0).abs() < 0.001
            && wins[0] > 0.53
            && (0.1..0.2).contains(&gammons[1])
    );
    assert_eq!([&double["decision"]["verdict"], &drop["mistake"]], ["No double, take", "blunder"]);
    assert_eq!(double["decision"]["equities"]["Double, pass"], 1.0);
    let ann = &review["performance"][0];
    assert_eq!([&ann["decisions"], &ann["kinds"]["cube"]["decisions"]], [2, 1]);
    assert!((number(&ann["pr"]) - 250.0 * number(&ann["lost"])).abs() < 0.1);
    assert_eq!(
        [&review["draws"][0]["move"], &review["draws"][0]["luck"]],
        [&json!("roll 3-1"), &ann["luck"]]
    );
    let words = text("review backgammon --file - --ai strong:nodes=5000", MATCH);
    assert!(words.contains("Ann 31: 6/2") && words.contains("Bob: PR "), "{words}");
}

#[test]
fn a_folder_gets_a_line_for_each_game_whatever_becomes_of_the_others() {
    let folder = TempDir::new().unwrap();
    let review = |flags: &str| {
        feed(
            command(&format!("review backgammon --ai strong:nodes=1{flags} --file"))
                .arg(folder.path()),
            "",
        )
    };
    assert!(
        String::from_utf8_lossy(&review("").stderr)
            .contains("has no file that ends in .mat, .sgf, .json or .txt")
    );
    for (name, text) in [
        ("c.MAT", MATCH),
        ("a.mat", MATCH),
        ("b.mat", &MATCH.replace("Drops", "Beavers")),
        ("d.png", ""),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let output = review(" --json");
    let lines: Vec<Value> =
        String::from_utf8_lossy(&output.stdout).lines().map(|it| it.parse().unwrap()).collect();
    assert_eq!(Vec::from_iter(lines.iter().map(|it| &it["file"])), ["a.mat", "b.mat", "c.MAT"]);
    assert_eq!([&lines[0]["names"], &lines[0]["scores"]], [&json!(["Ann", "Bob"]), &json!([0, 1])]);
    assert!(lines[1]["error"].as_str().unwrap().contains("line 5: it has a beaver"));
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&review("").stdout).starts_with("a.mat  Ann 0: PR "));
}

#[test]
fn export_writes_the_form_of_the_name_and_loses_no_file() {
    let folder = TempDir::new().unwrap();
    let export = |name: &str, input: &str| {
        feed(command("export backgammon --file - --out").arg(folder.path().join(name)), input)
    };
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let position = object("show backgammon --json --file -", MATCH);
    for (name, start) in
        [("m.mat", " 3 point"), ("m.sgf", "(;FF"), ("m.txt", "# game"), ("m.json", "{")]
    {
        printed(export(name, MATCH));
        assert!(read(name).starts_with(start));
        assert_eq!(object("show backgammon --json --file -", &read(name)), position);
    }
    let first = read("m.mat");
    printed(export("m.mat", "roll 6-5; 24/18; 18/13"));
    assert_eq!(read("m.1.mat"), first);
    fs::write(folder.path().join("notes.mat"), "precious").unwrap();
    assert!(!export("notes.mat", MATCH).status.success() && read("notes.mat") == "precious");
}

#[test]
fn what_could_never_end_or_go_on_is_refused() {
    fails(
        "match backgammon --set points=0 --ai random random --games 2",
        "",
        1,
        "never ends by itself",
    );
    fails("play backgammon --set points=0 --seat random random", "", 1, "only a person can end");
    fails("play backgammon --seat human human --save match.mat", "", 1, "Save as .json");
}
