//! `ostro game`, as users call it.
#![cfg(feature = "engine")]

use crate::support::{ostro, ostro_check, table};
use serde_json::json;

#[test]
fn classical_games_are_solved_certified_and_checked() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    let rows = table("loopy-games.tsv");
    assert_eq!(rows.len(), 16);
    for row in rows {
        let solved = ostro(&["game", "solve", &row["game"], "--json"])
            .succeeds()
            .json();
        let written = ostro(&["game", "certify", &row["game"], "--out", out, "--json"])
            .succeeds()
            .json();
        let checked = ostro_check(&[written[0]["certificate"].as_str().unwrap(), "--json"])
            .succeeds()
            .json();
        for line in [&solved[0], &written[0], &checked[0]] {
            assert_eq!(
                [&line["left"], &line["right"]],
                [&row["left_first"], &row["right_first"]],
                "{row:?}"
            );
        }
    }
}

#[test]
fn a_game_may_start_with_a_minus_sign() {
    let expected = json!({
        "position": "-1/2", "left": "loss", "right": "win", "left_move": "-1", "right_move": "0",
        "left_moves_to_end": 2, "right_moves_to_end": 1, "stopper": true, "play_ends": true,
        "loop_free": true, "comparison": "negative", "positions": 3,
        "outcome_class": "R", "simplified": false, "moves": 3,
    });
    assert_eq!(
        ostro(&["game", "solve", "--json", "-1/2"])
            .succeeds()
            .json(),
        [expected]
    );
    for game in ["-on", "-{0|pass}", "-^", "--v"] {
        assert_eq!(
            ostro(&["game", "solve", game, "--json"]).succeeds().json()[0]["left"],
            "loss"
        );
    }
}

#[test]
fn a_file_is_solved_from_the_position_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("moves.csv");
    std::fs::write(&path, "My game\na,L,-1\n-1,R,\u{1b}[2Jend\nA,L,a\n").unwrap();
    let solve = |more: &[&str]| {
        ostro(&[&["game", "solve", "--file", path.to_str().unwrap()], more].concat())
    };
    assert_eq!(solve(&["--json"]).succeeds().json()[0]["right"], "loss");
    let run = solve(&["--position", "-1"]).succeeds();
    assert!(
        run.stdout
            .contains("Right moving first: win in 1 move; best move to `\\u{1b}[2Jend`"),
        "{run:?}"
    );
    assert!(run.stderr.contains("line 1 is no move"), "{run:?}");
    assert!(
        run.stderr.contains("`a` and `A` are two positions"),
        "{run:?}"
    );
    solve(&["--position", "b"]).fails(2, "no position is named `b`");
}

#[test]
fn every_position_is_listed_with_its_class() {
    let classes = [
        ("1", "L"),
        ("-1", "R"),
        ("*", "N"),
        ("0", "P"),
        ("dud", "D"),
        ("{0|dud}", "NHat"),
        ("{dud|0}", "NCheck"),
        ("tis", "PHat"),
        ("tisn", "PCheck"),
    ];
    let game = format!("{{{}|}}", classes.map(|(game, _)| game).join(","));
    let answer = ostro(&["game", "solve", &game, "--all", "--json"])
        .succeeds()
        .json();
    let rows = answer[0]["outcomes"].as_array().unwrap();
    assert_eq!(rows.len(), 10);
    for (row, (name, class)) in rows[1..].iter().zip(classes) {
        assert_eq!([&row["position"], &row["outcome_class"]], [name, class]);
    }
}

#[test]
fn a_file_is_a_game_and_a_term_of_a_sum() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my moves.csv");
    std::fs::write(&path, "two,L,one\none,L,zero\n").unwrap();
    let path = path.display();
    for (game, comparison) in [
        (format!("{path}"), "positive"),
        (format!("file('{path}') - 2"), "zero"),
        (format!("file('{path}', one) - file('{path}')"), "negative"),
    ] {
        let answer = ostro(&["game", "solve", &game, "--json"]).succeeds().json();
        assert_eq!(answer[0]["comparison"], comparison, "{game}");
    }
    ostro(&["game", "solve", &format!("{path} - 2")]).fails(2, "is not part of the notation");
}

#[test]
fn a_simplified_sum_is_said_to_be_so() {
    let solve =
        |more: &[&str]| ostro(&[&["game", "solve", "100+100+100+100"], more].concat()).succeeds();
    assert!(
        solve(&[])
            .stdout
            .starts_with("`400` with its loop-free terms in canonical form")
    );
    assert_eq!(solve(&["--json"]).json()[0]["simplified"], true);
}

#[test]
fn bad_usage_is_refused() {
    ostro(&["game", "solve"]).fails(2, "required");
    ostro(&["game", "solve", "on", "--position", "a"]).fails(2, "cannot be used with");
    ostro(&["game", "solve", "--file", "absent.csv"]).fails(2, "absent.csv");
    ostro(&["game", "solve", "{0|"]).fails(2, "at character 4");
    ostro(&["game", "solve", "1000000000"]).fails(2, "limit of 2000000 positions");
}
