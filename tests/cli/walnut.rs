//! The export to Walnut, read back and run here as Walnut would run it.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use crate::support::{Run, ostro};
use ostro::System;
use ostro::multiply::Reader;
use ostro::numeration::{spell, value};
use serde_json::Value;

const CELLS: [(&str, u64); 12] = [
    ("golden", 1),
    ("golden", 2),
    ("golden", 9),
    ("silver", 1),
    ("silver", 2),
    ("bronze", 2),
    ("sqrt3", 2),
    ("v2", 2),
    ("3,1", 3),
    ("[0;1,1,1,(2)]", 2),
    ("[0;1,(3)]", 2),
    ("[0;3,1,(1,2)]", 2),
];

fn export(system: &str, multiplier: &str, folder: &Path) -> Run {
    let folder = folder.to_str().unwrap();
    ostro(&[
        "export", "walnut", system, multiplier, "--out", folder, "--json",
    ])
}

fn files(line: &Value) -> Vec<&str> {
    let files = line["files"].as_array().unwrap();
    files.iter().map(|file| file.as_str().unwrap()).collect()
}

/// A digit for each track, or `None` for `*`.
type Pattern = Vec<Option<u64>>;

struct Automaton {
    header: String,
    accepting: Vec<bool>,
    transitions: Vec<Vec<(Pattern, usize)>>,
}

impl Automaton {
    fn read(path: &str) -> Self {
        let text = fs::read_to_string(path).unwrap();
        let mut blocks = text.split("\n\n");
        let header = blocks.next().unwrap().to_owned();
        let (mut accepting, mut transitions) = (Vec::new(), Vec::new());
        for (state, block) in blocks.enumerate() {
            let mut lines = block.lines();
            let (number, output) = lines.next().unwrap().split_once(' ').unwrap();
            assert_eq!(number, state.to_string());
            accepting.push(output == "1");
            let transition = |line: &str| {
                let (letter, next) = line.split_once(" -> ").unwrap();
                let pattern = letter.split(' ').map(|digit| digit.parse().ok());
                (pattern.collect(), next.parse().unwrap())
            };
            transitions.push(lines.map(transition).collect());
        }
        Self {
            header,
            accepting,
            transitions,
        }
    }

    fn accepts(&self, tracks: &[&[u64]]) -> bool {
        let step = |state: usize, place: usize| {
            let fits = |(digit, track): (&Option<u64>, &&[u64])| {
                digit.is_none_or(|digit| digit == track[place])
            };
            let mut rows = self.transitions[state].iter();
            rows.find_map(|(pattern, next)| pattern.iter().zip(tracks).all(fits).then_some(*next))
        };
        (0..tracks[0].len())
            .try_fold(0, step)
            .is_some_and(|state| self.accepting[state])
    }

    /// Every accepted word with this first track, as its other three tracks.
    fn outputs(&self, input: &[u64]) -> Vec<[Vec<u64>; 3]> {
        let mut runs = vec![(0, [const { Vec::new() }; 3])];
        for &digit in input {
            for (state, tracks) in std::mem::take(&mut runs) {
                for (letter, next) in &self.transitions[state] {
                    if letter[0] == Some(digit) {
                        let extend = |track: usize| {
                            [&tracks[track][..], &[letter[track + 1].unwrap()]].concat()
                        };
                        runs.push((*next, [0, 1, 2].map(extend)));
                    }
                }
            }
        }
        runs.retain(|(state, _)| self.accepting[*state]);
        runs.into_iter().map(|(_, tracks)| tracks).collect()
    }
}

/// The system that Walnut's `ost` makes: [0; 1, a, …] becomes [0; a + 1, …].
fn walnuts(system: &System) -> System {
    if system.quotient(0) > 1 {
        return system.clone();
    }
    let end = system.phases() + 2;
    let mut preperiod: Vec<u64> = (1..end).map(|place| system.quotient(place)).collect();
    preperiod[0] += 1;
    let period = (end..end + system.period().len()).map(|place| system.quotient(place));
    System::new(preperiod, period.collect()).unwrap()
}

fn padded(mut digits: Vec<u64>, length: usize) -> Vec<u64> {
    digits.resize(length, 0);
    digits
}

#[test]
fn the_automaton_accepts_just_the_readers_output_in_legal_tracks() {
    let folder = tempfile::tempdir().unwrap();
    for (name, multiplier) in CELLS {
        let line = &export(name, &multiplier.to_string(), folder.path())
            .succeeds()
            .json()[0];
        let [automaton, split] = [0, 1].map(|index| Automaton::read(files(line)[index]));
        assert_eq!(line["states"], automaton.accepting.len());
        let system: System = name.parse().unwrap();
        let (base, first) = (walnuts(&system), system.quotient(0));
        let reader = Reader::new(&system, &multiplier.into()).unwrap();
        for input in (0..300).chain((1..50).map(|step| step * 987_654_321)) {
            let length = spell(&base, &(multiplier * input).into()).len() + 2;
            let outputs = automaton.outputs(&padded(spell(&base, &input.into()), length));
            let [tracks] = &outputs[..] else {
                panic!("{name} ×{multiplier}: {input} has the outputs {outputs:?}");
            };
            let values = tracks.each_ref().map(|track| value(&base, track));
            for (track, value) in tracks.iter().zip(&values) {
                assert_eq!(*track, padded(spell(&base, value), length));
            }
            let [even, odd, flag] = values;
            assert_eq!(even + odd + first * flag, (multiplier * input).into());
            assert!(split.accepts(&tracks.each_ref().map(Vec::as_slice)));

            let mut digits: Vec<u64> = (0..length).map(|t| tracks[0][t] + tracks[1][t]).collect();
            if first == 1 {
                digits.insert(0, 0);
            }
            digits[0] += first * tracks[2][0];
            let written = reader.clone().run(&spell(&system, &input.into())).unwrap();
            assert_eq!(padded(written, digits.len()), digits);
        }
    }
}

#[test]
fn a_word_is_accepted_only_once_its_output_is_whole() {
    let folder = tempfile::tempdir().unwrap();
    let line = &export("silver", "2", folder.path()).succeeds().json()[0];
    let automaton = Automaton::read(files(line)[0]);
    assert_eq!(automaton.outputs(&[]).len(), 1);
    // Twice 4 is 8, and two digits reach only 6.
    assert!(automaton.outputs(&[0, 2]).is_empty());
    for length in 3..10 {
        assert_eq!(automaton.outputs(&padded(vec![0, 2], length)).len(), 1);
    }
}

#[test]
fn the_helper_automata_accept_what_their_claims_need() {
    let folder = tempfile::tempdir().unwrap();
    for (multiplier, sights) in [("1", [1, 0]), ("2", [4, 3])] {
        let line = &export("golden", multiplier, folder.path())
            .succeeds()
            .json()[0];
        let unit = |place: usize| (0..8).map(|t| u64::from(t == place)).collect::<Vec<_>>();
        let zero = unit(8);
        for (file, sight) in files(line)[2..4].iter().zip(sights) {
            let early = Automaton::read(file);
            for (output, input) in
                (0..3).flat_map(|output| (0..8).map(move |input| (output, input)))
            {
                let accepted = early.accepts(&[&zero, &unit(input), &zero, &unit(output)]);
                assert_eq!(accepted, input >= output + sight, "{file}");
                assert!(!early.accepts(&[&zero, &unit(input), &unit(output), &unit(output)]));
            }
        }
        let split = Automaton::read(files(line)[1]);
        for (track, place) in (0..3).flat_map(|track| (0..4).map(move |place| (track, place))) {
            let mut tracks = [&zero[..]; 3];
            let digits = unit(place);
            tracks[track] = &digits;
            // Walnut's first place is our second, which is odd.
            let expected = [place % 2 == 1, place % 2 == 0, place == 0][track];
            assert_eq!(split.accepts(&tracks), expected);
        }
    }
}

#[test]
fn the_commands_define_the_system_that_every_track_names() {
    let folder = tempfile::tempdir().unwrap();
    let line = &export("[0;3,1,(1,2)]", "2", folder.path())
        .succeeds()
        .json()[0];
    assert_eq!(line["command"], "load ostro_31p12_x2.txt;");
    assert_eq!(line["lookahead"], 3);
    let files = files(line);
    let (commands, automata) = files.split_last().unwrap();
    assert!(commands.ends_with("Command Files/ostro_31p12_x2.txt"));
    let commands = fs::read_to_string(commands).unwrap();
    assert!(commands.starts_with("ost ostro_31p12 [0 3 1] [1 2];\n"));
    assert!(
        commands.contains("\"?lsd_ostro_31p12 An,e,o,f $ostro_31p12_x2(n,e,o,f) => e+o+3*f=2*n\";")
    );
    let claims = commands
        .lines()
        .skip(1)
        .map(|line| line.split(' ').nth(1).unwrap());
    assert_eq!(line["claims"], Value::from_iter(claims));
    let arities: HashMap<_, _> = (automata.iter())
        .map(|file| {
            let header = Automaton::read(file).header;
            assert!(header.split(' ').all(|track| track == "lsd_ostro_31p12"));
            (
                Path::new(file).file_stem().unwrap().to_str().unwrap(),
                header.split(' ').count(),
            )
        })
        .collect();
    for call in commands.split('$').skip(1) {
        let (name, arguments) = call.split(')').next().unwrap().split_once('(').unwrap();
        assert_eq!(arities[name], arguments.split(',').count());
    }
}

#[test]
fn a_rerun_changes_nothing_and_a_foreign_file_stops_everything() {
    let folder = tempfile::tempdir().unwrap();
    let first = export("golden", "2", folder.path()).succeeds();
    assert_eq!(
        export("golden", "2", folder.path()).succeeds().stdout,
        first.stdout
    );
    let entries = || {
        fs::read_dir(folder.path().join("Automata Library"))
            .unwrap()
            .count()
    };
    assert_eq!(entries(), 4);
    let mine = folder.path().join("Command Files/ostro_silver_x2.txt");
    fs::write(&mine, "mine").unwrap();
    export("silver", "2", folder.path()).fails(2, "ostro_silver_x2.txt is in the way");
    assert_eq!(
        (fs::read_to_string(mine).unwrap().as_str(), entries()),
        ("mine", 4)
    );
}

#[test]
fn a_cell_past_the_limits_is_refused_and_leaves_no_folder() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("out");
    for multiplier in ["25", "100", "5000", "10^1000"] {
        export("golden", multiplier, &folder).fails(2, "limit of 100000 states");
    }
    export("10", "2", &folder).fails(2, "each at most 9");
    export("golden", "2..3", &folder).fails(2, "one multiplier");
    assert!(!folder.exists());
}
