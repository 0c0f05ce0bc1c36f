//! `ostro reproduce`: the 48 cells, other cells, and findings that fail.
#![cfg(feature = "engine")]

use crate::support::{ostro, table};
use ostro::reproduce::{Row, Status, findings, published_cells};

#[test]
fn the_48_cells_have_their_figures_and_every_finding_holds() {
    let lines = ostro(&["reproduce", "--json"]).succeeds().json();
    let expected = table("seed-cells.tsv");
    assert_eq!(expected.len(), 48);
    for (line, cell) in lines.iter().zip(&expected) {
        assert_eq!(line["period"].to_string(), format!("[{}]", cell["period"]));
        assert_eq!(line["multiplier"], cell["m"]);
        for field in ["c_inf", "c_pin", "c_pre", "c_inf_pre"] {
            assert_eq!(
                line[field].to_string(),
                cell["lookahead"],
                "{field} of {cell:?}"
            );
        }
        for field in [
            "s_pin",
            "s_pre",
            "top_g",
            "lattice_30",
            "lattice_300",
            "planted",
        ] {
            assert_eq!(line[field].to_string(), cell[field], "{field} of {cell:?}");
        }
    }
    let (summary, findings) = lines[48..].split_last().unwrap();
    assert_eq!(summary["reproduced"], true);
    assert_eq!(findings.len(), 19);
    assert!(findings.iter().all(|finding| finding["status"] == "holds"));
}

#[test]
fn each_finding_can_fail() {
    let cells = published_cells();
    let rows: Vec<Row> = cells
        .iter()
        .map(|cell| Row::new(cell.system(), cell.multiplier()).unwrap())
        .collect();
    let (golden_2, golden_3, silver_2) = (0, 1, 8);
    type Spoil = fn(&mut Row);
    let faults: [(&str, usize, Spoil); 23] = [
        ("c_inf = c_pin", golden_3, |row| row.c_pin += 1),
        ("c_inf = c_pin", golden_3, |row| row.c_pre -= 1),
        ("the game from pre-reads", golden_3, |row| {
            (row.c_inf_pre, row.c_doubled[1]) = (9, 9)
        }),
        ("doubling", golden_3, |row| row.c_doubled[0] -= 1),
        ("doubling", golden_3, |row| row.changed_by_doubling = 1),
        ("a key that the game reaches", golden_3, |row| {
            row.misjudged = 1
        }),
        ("the game reaches and wins", golden_3, |row| {
            row.s_not_winning = 1
        }),
        ("at c_inf − 1", golden_3, |row| row.witnesses_lose = false),
        ("G ≥ 0", golden_3, |row| row.bottom_g = -1),
        ("(a)", golden_3, |row| row.map_wrong = 1),
        ("(a)", golden_3, |row| row.map_compared = 0),
        ("(d)", golden_3, |row| row.past_carry_bound = 1),
        ("|S_PRE|", golden_2, |row| row.s_pre += 1),
        ("top carry", golden_3, |row| row.top_g = 4000),
        ("TWIN, S_PRE adds", golden_3, |row| row.twins = 0),
        ("TWIN, S_PRE adds", golden_3, |row| row.twins = 2),
        ("TWIN, the closures differ", golden_3, |row| row.strays = 1),
        ("(b) the carry removed", golden_3, |row| row.lattice_30 = 1),
        ("(b) the carry removed", silver_2, |row| row.lattice_300 = 0),
        ("(b) at golden", golden_2, |row| row.lattice_30 += 1),
        ("(c)", golden_3, |row| row.planted += 1),
        ("the witness at golden", golden_2, |row| row.witness = None),
        ("the witness at silver", silver_2, |row| row.witness = None),
    ];
    for (name, cell, spoil) in faults {
        let mut rows = rows.clone();
        spoil(&mut rows[cell]);
        let mut failed = findings(&rows);
        failed.retain(|finding| finding.status == Status::Fails);
        assert!(
            failed.len() == 1 && failed[0].finding.starts_with(name),
            "{name}: {failed:?}"
        );
    }
}

#[test]
fn other_cells_agree_with_the_least_lookahead() {
    for (system, multipliers) in [
        ("1,3", "1..5"),
        ("2,1", "2..4"),
        ("5", "2,5"),
        ("silver", "10"),
        ("1,1,2", "3"),
    ] {
        let lines = ostro(&["reproduce", system, multipliers, "--json"])
            .succeeds()
            .json();
        for (line, least) in lines.iter().zip(
            ostro(&["least", system, multipliers, "--json"])
                .succeeds()
                .json(),
        ) {
            assert_eq!(line["c_inf"], least["lookahead"], "{line}");
        }
        let plant = lines.iter().find(|line| {
            line["finding"]
                .as_str()
                .is_some_and(|name| name.starts_with("(c)"))
        });
        assert_eq!(plant.unwrap()["status"], "reported");
    }
}

#[test]
fn a_table_for_other_programs_is_alone_on_standard_output() {
    assert_eq!(
        ostro(&["reproduce", "golden", "2", "--format", "csv"])
            .succeeds()
            .stdout,
        "system,m,c_inf,c_pin,c_pre,s_pin,s_pre,top_g,lattice_30,lattice_300,planted,witness at c_inf - 1\n\
         golden,2,3,3,3,7,8,9,6,66,0,\"key (3, 2), reduced, phase 0 has no valid move after reply 0\"\n"
    );
}

#[test]
fn unsuitable_cells_are_refused() {
    ostro(&["reproduce", "[0;3,(1)]", "2"]).fails(2, "has a preperiod");
    ostro(&["reproduce", "golden"]).fails(2, "<M>");
    for (system, multipliers) in [
        ("golden", "2..100000"),
        ("golden", "2..200"),
        ("golden", "10^100"),
        ("1000000", "2"),
    ] {
        ostro(&["reproduce", system, multipliers]).fails(2, "too large for `reproduce`");
    }
    ostro(&["reproduce", &("1,".repeat(100) + "2"), "2"]).fails(2, "at most 100 quotients");
}

#[test]
fn a_table_for_a_paper_names_its_system_once() {
    let table = ostro(&["reproduce", "golden", "2..3", "--format", "latex"])
        .succeeds()
        .stdout;
    let rows = "golden, $\\alpha = [0; \\overline{1}]$} \\\\\n\
        2 & 3 & 3 & 3 & 7 & 8 & 9 & 6 & 66 & 0 & (3, 2), red., 0; 0 \\\\\n\
        3 & 5 & 5 & 5 & 31 & 32 & 38 & 0 & 0 & 1 & (3, 2), full, 0; 0 \\\\\n\\hline\n\\end{tabular}}\n";
    assert!(table.ends_with(rows) && !table.contains('_'), "{table}");
}
