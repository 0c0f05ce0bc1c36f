//! `ostro draw reader` and `ostro draw game`.

use std::collections::HashMap;
use std::fs;

use ostro::System;
use ostro::multiply::Reader;
use ostro::numeration::{spell, value};

use super::{body, draw, numbers, words};
use crate::support::table;

#[test]
fn following_the_arrows_of_a_reader_gives_the_readers_digits() {
    for (name, multiplier) in [
        ("golden", 1),
        ("golden", 5),
        ("bronze", 2),
        ("[0;1,1,1,(2)]", 2),
    ] {
        let dot = draw(&["reader", name, &multiplier.to_string(), "--format", "dot"]);
        let mut arrows = HashMap::new();
        for (from, rest) in dot
            .lines()
            .filter_map(|line| line.trim().split_once(" -> "))
        {
            let from = if from.starts_with("start") {
                "start"
            } else {
                from
            };
            for label in rest.split('"').nth(1).unwrap().split(", ") {
                let (read, written) = label.trim_start_matches("start ").split_once('/').unwrap();
                let step = (
                    written.parse::<u64>().unwrap(),
                    rest.split(' ').next().unwrap(),
                );
                assert_eq!(arrows.insert((from, read.to_owned()), step), None);
            }
        }
        let system: System = name.parse().unwrap();
        let reader = Reader::new(&system, &multiplier.into()).unwrap();
        for input in 0..500 {
            let mut digits = spell(&system, &input.into());
            let mut expected = reader.clone().run(&digits).unwrap();
            digits.resize(40, 0);
            let (first, rest) = digits.split_at(reader.lookahead() + 1);
            let reads = [value(&system, first).to_string()]
                .into_iter()
                .chain(rest.iter().map(u64::to_string));
            let (mut state, mut output) = ("start", Vec::new());
            for read in reads {
                let (written, next) = arrows[&(state, read)];
                output.push(written);
                state = next;
            }
            assert_eq!(value(&system, &output), (multiplier * input).into());
            expected.resize(output.len(), 0);
            assert_eq!(output, expected);
        }
    }
}

#[test]
fn no_box_or_label_of_a_graph_covers_another() {
    let pictures: [&[&str]; 5] = [
        &["reader", "golden", "2"],
        &["reader", "v2", "2"],
        &["game", "0"],
        &["game", "*9"],
        &["game", "dud + over + tis"],
    ];
    let styles: [&[&str]; 2] = [&[], &["--paper"]];
    for (arguments, style) in pictures
        .into_iter()
        .flat_map(|picture| styles.map(|style| (picture, style)))
    {
        let svg = draw(&[arguments, style].concat());
        let is_box = |line: &&str| {
            line.contains("Z\" fill=\"none\"")
                || line.contains("Z\" fill=\"#ffffff\" stroke=\"none\"")
        };
        let boxes: Vec<_> = body(&svg).filter(is_box).map(numbers).collect();
        let dot = draw(&[arguments, &["--format", "dot"]].concat());
        assert_eq!(boxes.len(), dot.matches(" [label=").count());
        for (index, a) in boxes.iter().enumerate() {
            for b in &boxes[..index] {
                assert!(
                    a[4] <= b[0] || b[4] <= a[0] || a[5] <= b[1] || b[5] <= a[1],
                    "{arguments:?}"
                );
            }
        }
    }
}

#[test]
fn a_games_start_shows_the_outcomes_of_the_table() {
    for row in table("loopy-games.tsv") {
        let dot = draw(&["game", &row["game"], "--format", "dot"]);
        let start = dot.lines().find(|line| line.starts_with("  n0 [")).unwrap();
        let outcomes = format!("L: {}   R: {}", row["left_first"], row["right_first"]);
        assert!(start.contains(&outcomes), "{start}");
    }
}

fn draw_file(moves: &str, more: &[&str]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, moves).unwrap();
    draw(&[&["game", "--file", file.path().to_str().unwrap()], more].concat())
}

#[test]
fn the_players_moves_are_told_apart_and_unreached_positions_are_counted() {
    let moves = "a,L,a\na,R,b\nb,B,b\nc,L,a\n";
    let dot = draw_file(moves, &["--format", "dot"]);
    let arrows: Vec<_> = dot.lines().filter(|line| line.contains(" -> ")).collect();
    assert_eq!(
        arrows,
        [
            r##"  n0 -> n0 [label="L", color="#0072b2", style=solid, penwidth=1.4]"##,
            r##"  n0 -> n1 [label="R", color="#d55e00", style=dashed, penwidth=1.4]"##,
            r##"  n1 -> n1 [label="L, R", color="#1a1a1a", style=solid, penwidth=2.2]"##,
        ]
    );
    assert!(words(&draw_file(moves, &[])).contains("Left out: 1 position that no play reaches"));
    assert!(!draw_file(moves, &["--position", "c"]).contains("Left out"));
}

#[test]
fn names_stay_text() {
    let moves =
        "</svg><script>,L,\"a\"\"]; b \\N &lt;\\\"\n</svg><script>,R,x\u{1b}[2J\u{202e}\u{ffff}y\n";
    let svg = draw_file(moves, &[]);
    assert!(svg.matches("</svg>").count() == 1 && !svg.contains("<script"));
    for name in [
        "&lt;/svg&gt;&lt;script&gt;",
        r#"a"]; b \N &amp;lt;\"#,
        r"x\u{1b}[2J\u{202e}\u{ffff}y",
    ] {
        assert!(svg.contains(&format!(">{name}</text>")), "{name}");
    }
    let dot = draw_file(moves, &["--format", "dot"]);
    for name in [
        "</svg><script>",
        r#"a\"]; b \\N &amp;lt;\\"#,
        r"x\\u{1b}[2J\\u{202e}\\u{ffff}y",
    ] {
        assert!(dot.contains(&format!("[label=\"{name}\\nL: ")), "{name}");
    }
}
