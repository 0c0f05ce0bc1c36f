//! `ostro draw`, with each picture read back.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use crate::support::{Run, ostro, table};
use ostro::System;
use ostro::multiply::Reader;
use ostro::numeration::{spell, value};

fn run(arguments: &[&str]) -> Run {
    ostro(&[&["draw"], arguments].concat())
}

fn draw(arguments: &[&str]) -> String {
    let picture = run(arguments).succeeds().stdout;
    assert!(!picture.contains("NaN") && !picture.contains("inf"));
    picture
}

fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    let (_, rest) = element.split_once(&format!(" {name}=\"")).unwrap();
    rest.split('"').next().unwrap()
}

/// The points in an element's path, as x, y, x, y, ….
fn numbers(element: &str) -> Vec<f64> {
    let parts =
        attribute(element, "d").split(|letter: char| letter == ',' || letter.is_alphabetic());
    parts.filter_map(|part| part.parse().ok()).collect()
}

/// The elements of the drawing, without the title and legend.
fn body(svg: &str) -> impl Iterator<Item = &str> {
    let lines = svg
        .lines()
        .skip_while(|line| !line.starts_with("<g "))
        .skip(1);
    lines.take_while(|line| *line != "</g>")
}

/// All the words of a picture.
fn words(svg: &str) -> String {
    let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>"));
    let texts: Vec<_> = texts.map(|text| text.split_once('>').unwrap().1).collect();
    texts.join(" ")
}

#[test]
fn the_commands_in_the_manual_give_the_committed_pictures() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_to_string(root.join("docs/pictures.md")).unwrap();
    let commands = manual
        .lines()
        .filter_map(|line| line.strip_prefix("ostro draw ")?.split_once(" --out "));
    let mut drawn = 0;
    for (arguments, file) in commands {
        let arguments: Vec<_> = arguments
            .split(' ')
            .map(|word| word.trim_matches('\''))
            .collect();
        let committed = fs::read_to_string(root.join("docs/images").join(file)).unwrap();
        assert!(draw(&arguments) == committed, "{file} is out of date");
        drawn += 1;
    }
    assert_eq!(
        drawn,
        fs::read_dir(root.join("docs/images")).unwrap().count()
    );
}

#[test]
fn keys_lie_in_their_ranges_and_dead_ends_outside() {
    let cells = [
        (
            "golden",
            "2",
            "key (3, 2), reduced, phase 0 has no valid move after reply 0",
        ),
        ("golden", "1", "the least lookahead is 0"),
        ("silver", "10", "there is a gap, but no play meets it"),
        ("v2", "2", "phase 3, reduced flag"),
        ("[0;2,3,2,(4)]", "3", "Lookahead 2 fails"),
        ("[0;1,1,1,(2)]", "2", "has no valid move, whatever its lift"),
        ("[0;5,1,(5)]", "2", "the range is empty"),
    ];
    for (system, multiplier, expected) in cells {
        let svg = draw(&["keys", system, multiplier, "--all-phases"]);
        assert!(words(&svg).contains(expected), "{}", words(&svg));
        let (mut range, mut dots, mut crosses) = (None, Vec::new(), Vec::new());
        for element in body(&svg) {
            if element.contains(">Lookahead ") {
                dots.push(0);
                crosses.push(0);
            } else if element.contains("the range is empty") {
                range = None;
            } else if element.contains("fill=\"#cfe6f5\"") {
                range = Some([numbers(element)[5], numbers(element)[1]]);
            } else if element.starts_with("<circle") {
                let (y, [top, bottom]) =
                    (attribute(element, "cy").parse().unwrap(), range.unwrap());
                assert!((top..=bottom).contains(&y), "{system}: {element}");
                *dots.last_mut().unwrap() += 1;
            } else if element.contains("stroke=\"#d55e00") && element.matches('M').count() == 2 {
                let y = numbers(element)[1].midpoint(numbers(element)[3]);
                assert!(range.is_none_or(|[top, bottom]| y < top + 0.1 || y > bottom - 0.1));
                *crosses.last_mut().unwrap() += 1;
            }
        }
        let closure = &ostro(&["closure", system, multiplier, "--json"]).json()[0];
        assert_eq!(closure["keys"], dots.pop().unwrap());
        assert_eq!(crosses.pop(), Some(0));
        assert_eq!(
            crosses.pop().is_some_and(|count| count >= 2),
            multiplier != "1"
        );
    }
}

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
fn a_staircase_marks_the_cells_below_the_bound_and_the_dips() {
    let svg = draw(&["staircase", "silver", "2..1000"]);
    assert!(words(&svg).contains("999 cells, 4 of them below the overlap bound, with 0 dips"));
    assert!(words(&svg).contains("lookahead c 2 10 58 338 "));
    assert_eq!(
        body(&svg)
            .filter(|line| line.contains("fill=\"#d55e00\""))
            .count(),
        4
    );
    // The lookaheads are 2, 3, 2, 3.
    let svg = draw(&["staircase", "[0;2,3,2,(4)]", "2..5"]);
    assert!(words(&svg).contains("with 1 dip."));
    let steps = numbers(body(&svg).find(|line| line.contains("#0072b2")).unwrap());
    let heights: Vec<_> = steps.chunks(4).map(|tread| tread[1]).collect();
    assert!(heights[1] < heights[0] && heights[..2] == heights[2..]);
    assert!(words(&draw(&["staircase", "golden", "10^30..10^30+9"])).contains("m − 10³⁰"));
    assert!(draw(&["staircase", "[0;1,1,1,(2)]", "1..20000"]).len() < 50_000);
}

#[test]
fn dips_that_lie_close_together_share_a_mark_and_are_counted() {
    let svg = draw(&["staircase", "[0;2,3,2,(4)]", "1..20000"]);
    let is_mark = |line: &&str| line.contains("fill=\"#f0e442") || line.contains("fill=\"#d55e00");
    let marks: Vec<_> = body(&svg).filter(is_mark).map(numbers).collect();
    for (index, a) in marks.iter().enumerate() {
        let is_apart = |b: &Vec<f64>| (a[0] - b[0]).abs() > 10.0 || (a[1] - b[1]).abs() > 10.0;
        assert!(marks[..index].iter().all(is_apart));
    }
    let count = |line: &str| {
        line.strip_suffix(")</text>")?
            .split_once(">(")?
            .1
            .parse::<usize>()
            .ok()
    };
    let hidden: usize = body(&svg).filter_map(count).map(|cells| cells - 1).sum();
    let cells = ostro(&["least", "[0;2,3,2,(4)]", "1..20000", "--json"]).stdout;
    assert!(hidden > 0);
    assert_eq!(
        marks.len() + hidden,
        cells.matches("\"below_overlap_bound\":true").count()
    );
}

#[test]
fn a_staircase_takes_several_systems_and_periodic_ranges_of_any_length() {
    let svg = draw(&["staircase", "golden", "silver", "2..10^100"]);
    // Silver is below its bound at 2, 10, 58, 338, …, and 131 of those are below 10^100.
    let silver = "silver, for every m from 2 to 10¹⁰⁰: 10¹⁰⁰ − 1 cells, 131 of them below";
    assert!(words(&svg).contains(silver), "{}", words(&svg));
    let treads = |colour: &str| {
        let pen = format!("fill=\"none\" stroke=\"{colour}\"");
        numbers(body(&svg).find(|line| line.contains(&pen)).unwrap()).len() / 4
    };
    // Golden needs 3, and then 5 to 481. Silver needs 2 to 263.
    assert_eq!([treads("#0072b2"), treads("#d55e00")], [478, 262]);
    assert!(words(&draw(&["staircase", "v1", "10^400..3*10^400"])).contains("m / 10⁴⁰⁰"));
}

#[test]
fn an_undecided_cell_is_named_and_the_staircase_is_still_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("stairs.svg");
    let out = file.to_str().unwrap();
    run(&[
        "staircase",
        "1/(20002-sqrt(2))",
        "228480..228495",
        "--out",
        out,
    ])
    .fails(
        2,
        "×228486 is undecided: its least lookahead is from 16 to 17",
    );
    let svg = fs::read_to_string(&file).unwrap();
    assert!(words(&svg).contains("1 undecided: m = 228486 needs from 16 to 17."));
    let line = body(&svg).find(|line| line.contains("#0072b2")).unwrap();
    assert_eq!(line.matches('M').count(), 2, "the line has one break");
}

#[test]
fn keys_show_the_phases_with_dead_ends_unless_asked_for_all() {
    let deciding = words(&draw(&["keys", "[0;2,3,2,(4)]", "4"]));
    assert!(deciding.contains("phase 1, reduced flag") && deciding.contains("Shown: 4 of the 8"));
    assert!(!deciding.contains("phase 2") && !deciding.contains(" 0 keys"));
    let all = words(&draw(&["keys", "[0;2,3,2,(4)]", "4", "--all-phases"]));
    assert_eq!(all.matches(" flag").count(), 16);
    assert!(words(&draw(&["keys", "silver", "10"])).contains("gap ≈ 0.000867"));
}

#[test]
fn a_picture_for_a_paper_has_no_sentences_and_fits_a_page() {
    let pictures: [&[&str]; 4] = [
        &["keys", "[0;2,3,2,(4)]", "4"],
        &["reader", "golden", "2"],
        &["staircase", "golden", "silver", "1..10^6"],
        &["game", "a{1||a|0}+tis"],
    ];
    for arguments in pictures {
        let svg = draw(&[arguments, &["--paper"]].concat());
        let size = |name| attribute(&svg, name).parse::<f64>().unwrap();
        assert!(size("width") <= 40.0 * size("font-size") && size("height") <= 1.4 * size("width"));
        assert_eq!(svg.matches("font-size").count(), 1);
        assert!(!words(&svg).contains(". ") && words(&draw(arguments)).contains(". "));
    }
    assert!(draw(&["game", "on", "--paper", "--format", "dot"]).contains("label=\"\"]"));
}

#[test]
fn the_ends_of_a_gap_are_told_apart_in_an_explanation() {
    let explain = |arguments: &[&str]| ostro(&[&["explain"], arguments].concat()).succeeds().stdout;
    assert!(explain(&["silver", "58"]).contains("the gap is −0.121338 < y < −0.121313,"));
    // The 40th multiplier at which silver is below its bound.
    let (mut before, mut multiplier) = (2u128, 2);
    for _ in 1..40 {
        (before, multiplier) = (multiplier, 6 * multiplier - before);
    }
    let multiplier = multiplier.to_string();
    assert!(explain(&["silver", &multiplier]).contains("·10⁻⁶² < y < lo,"));
    let full = explain(&["silver", &multiplier, "--full"]);
    let (_, gap) = full.split_once("the gap is ").unwrap();
    let ends: Vec<_> = gap.split([' ', ',']).collect();
    assert!(ends[0] != ends[4] && ends[0][..55] == ends[4][..55]);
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

#[test]
fn out_replaces_only_an_unedited_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for (name, format) in [("a.svg", "svg"), ("new/b.GV", "dot"), ("c.dot", "dot")] {
        let file = path(name);
        run(&["game", "1", "--out", &file]).succeeds();
        let line = &run(&["game", "on", "--out", &file, "--json"])
            .succeeds()
            .json()[0];
        assert_eq!(line["file"], file);
        let picture = fs::read_to_string(&file).unwrap();
        assert_eq!(picture, draw(&["game", "on", "--format", format]));
        for mine in [
            picture.replace("Helvetica", "Times"),
            "notes".into(),
            String::new(),
        ] {
            fs::write(&file, &mine).unwrap();
            run(&["game", "1", "--out", &file]).fails(2, "is in the way");
            assert_eq!(fs::read_to_string(&file).unwrap(), mine);
        }
    }
    assert_eq!(draw(&["game", "1", "--out", "-"]), draw(&["game", "1"]));
    run(&["game", "1", "--out", &path("new")]).fails(2, "is in the way");
    run(&["game", "1", "--out", &path("d.png")]).fails(2, "does not write `png` files");
    run(&["game", "1", "--out", &path("d.svg"), "--format", "dot"]).fails(2, "different formats");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn what_cannot_be_drawn_is_refused_with_the_cause() {
    let refusals: [(&[&str], &str); 14] = [
        (&["keys", "golden", "10^1000"], "about 20000 keys"),
        (&["keys", "golden", "200"], "about 20000 keys"),
        (&["keys", "1000000", "2"], "200000 replies and pre-reads"),
        (
            &["keys", "1,1,1,1,1,1,1,1,1,1,1,1,2", "2", "--all-phases"],
            "limit of 12",
        ),
        (&["keys", "golden", "2", "--format", "dot"], "no DOT form"),
        (&["keys", "golden", "2", "--json"], "no JSON form"),
        (
            &["reader", "golden", "9"],
            "100 states and 400 moves for SVG",
        ),
        (
            &["reader", "golden", "5000", "--format", "dot"],
            "10000 states",
        ),
        (&["game", "100"], "100 positions and 400 moves for SVG"),
        (&["game", "*400", "--format", "dot"], "100000 moves for DOT"),
        (
            &["staircase", "[0;2,(1)]", "1..1000001"],
            "limit of 1000000 cells",
        ),
        (
            &["staircase", "golden", "[0;2,(1)]", "10^99..10^99+10^5"],
            "limit of 100000 cells",
        ),
        (&["staircase", "golden", "2,5,7"], "one range"),
        (&["staircase", "golden", "1000"], "one range"),
    ];
    for (arguments, cause) in refusals {
        let refused = run(arguments);
        refused.fails(2, cause);
        assert_eq!(refused.stdout, "");
    }
    assert!(draw(&["game", "99"]).contains("100 positions"));
}
