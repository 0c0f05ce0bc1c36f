//! The conventions of the command line, and what each command about a cell prints.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{Run, ostro};

#[test]
fn least_gives_one_line_for_each_multiplier_in_order() {
    let lines = ostro(&["least", "[0;2,3,2,(4)]", "2..5,3", "--json"])
        .succeeds()
        .json();
    let found: Vec<_> = lines
        .iter()
        .map(|line| {
            (
                line["multiplier"].as_str().unwrap(),
                line["lookahead"].as_u64().unwrap(),
            )
        })
        .collect();
    assert_eq!(found, [("2", 2), ("3", 3), ("4", 2), ("5", 3), ("3", 3)]);
    assert_eq!(
        (&lines[0]["preperiod"], &lines[0]["period"]),
        (&json!([2, 3, 2]), &json!([4]))
    );
    let many = ostro(&["least", "bronze", "1..20000", "--json"])
        .succeeds()
        .json();
    assert!(
        many.iter()
            .map(|line| line["multiplier"].as_str().unwrap().parse::<u32>().unwrap())
            .eq(1..=20000)
    );
}

#[test]
fn multiplying_by_one_needs_no_lookahead() {
    assert_eq!(
        ostro(&["least", "v2", "1", "--json"]).succeeds().json()[0]["lookahead"],
        0
    );
    assert_eq!(
        ostro(&["closure", "v2", "1", "--json"]).succeeds().json()[0]["inductive"],
        true
    );
}

#[test]
fn a_lookahead_that_is_too_small_names_its_dead_end() {
    let small = ["closure", "golden", "2", "--lookahead", "2"];
    ostro(&small).fails(1, "the pre-read 1 has no valid move");
    let run = ostro(&[&small[..], &["--start", "PIN", "--json"]].concat());
    assert_eq!((run.code, &run.json()[0]["inductive"]), (1, &json!(false)));
    assert_eq!(
        run.json()[0]["dead_end"],
        json!({"key": [3, 2, "reduced", 0], "reply": 0})
    );
    // Several cells exit with their worst result.
    assert_eq!(
        ostro(&["closure", "golden", "3,2", "--lookahead", "3"]).code,
        1
    );
}

#[test]
fn listed_keys_are_as_many_as_the_count() {
    let line = &ostro(&["closure", "v2", "9", "--keys", "--json"])
        .succeeds()
        .json()[0];
    assert_eq!(
        (&line["keys"], line["key_list"].as_array().unwrap().len()),
        (&json!(1400), 1400)
    );
}

#[test]
fn bad_cells_and_huge_jobs_exit_with_2_and_their_cause() {
    let cases: [(&[&str], &str); 11] = [
        (&["least", "golden", "0"], "must be positive"),
        (&["least", "golden", "-2"], "must be positive"),
        (&["least", "1,0", "2"], "quotient is 0"),
        (&["least", "", "2"], "period is empty"),
        (
            &["closure", "[0;2,(1)]", "2", "--start", "pin"],
            "purely periodic",
        ),
        (&["closure", "golden", "10^5"], "memory limit"),
        (&["closure", "golden", "10^100"], "hint: `ostro least`"),
        (
            &["closure", "golden", "2", "--lookahead", "1000000000"],
            "limit of 5000",
        ),
        (&["multiply", "golden", "2..3", "5"], "one multiplier"),
        (&["multiply", "golden", "2", "-5"], "negative"),
        (
            &["multiply", "golden", "2", "10^10000+1"],
            "limit of 10^10000",
        ),
    ];
    for (arguments, cause) in cases {
        let run = ostro(arguments);
        run.fails(2, cause);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn every_command_has_an_example_a_man_page_and_completions() {
    let help = ostro(&["--help"]).succeeds().stdout;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .collect();
    assert!(commands.len() >= 12, "{help}");
    let completions = ostro(&["completions", "bash"]).succeeds().stdout;
    for command in commands {
        let help = ostro(&[command, "--help"]).succeeds().stdout;
        assert!(
            help.split_once("Example")
                .is_some_and(|(_, rest)| rest.contains(&format!("ostro {command}"))),
            "{help}"
        );
        assert!(
            ostro(&["man", command])
                .succeeds()
                .stdout
                .contains(&format!(".TH ostro-{command} 1"))
        );
        assert!(completions.contains(command));
    }
}

#[test]
fn colour_is_for_terminals_and_yields_to_no_color() {
    let is_coloured = |variables: &[(&str, &str)]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ostro"));
        Run::of(
            command
                .args(["closure", "golden", "2"])
                .env_clear()
                .envs(variables.iter().copied()),
        )
        .stdout
        .contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_is_silent() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ostro"));
    let mut child = command
        .args(["closure", "golden", "300", "--keys"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.code, run.stderr.as_str()), (141, ""));
}

#[test]
fn explanations_fit_a_screen_at_any_size() {
    for (system, m) in [
        ("golden", "1"),
        ("v2", "4"),
        ("[0;1,1,1,(2)]", "2"),
        ("golden", "10^100"),
        ("1,2,3,4,5,6,7,8,9", "10^20"),
    ] {
        let text = ostro(&["explain", system, m]).succeeds().stdout;
        assert!(
            text.lines().count() <= 50 && text.lines().all(|line| line.chars().count() <= 160),
            "{text}"
        );
    }
    let full = ostro(&["explain", "golden", "10^100", "--full"])
        .succeeds()
        .stdout;
    assert!(full.contains(&format!("×1{}:", "0".repeat(100))));
}

#[test]
fn only_a_true_certificate_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cell.json");
    let json = ostro::certify(&"golden".parse().unwrap(), &2.into(), None)
        .unwrap()
        .to_json();
    std::fs::write(&file, &json).unwrap();
    let text = ostro(&["explain", file.to_str().unwrap()])
        .succeeds()
        .stdout;
    assert!(
        text.contains("5 pre-reads and 8 keys") && text.contains("1 for 2·7 = 14"),
        "{text}"
    );
    std::fs::write(
        &file,
        String::from_utf8(json)
            .unwrap()
            .replace("\"multiplier\":\"2\"", "\"multiplier\":\"3\""),
    )
    .unwrap();
    ostro(&["explain", file.to_str().unwrap()]).fails(1, "does not accept");
}
