//! Comparisons of equal sums, beside another program's test of `≤`.

use std::time::Instant;

use ostro::game::comparison::{Relation, compare};
use ostro::game::{Game, Player};

use crate::measure::{Bench, duration, fastest};
use crate::{head, setting};

/// Each has one or two million pairs of positions. Among the stoppers, and again among the rest, the
/// first has the same terms in another order, and the others have different terms.
const EQUAL_SUMS: [[&str; 2]; 8] = [
    ["over+*9+9+^3", "^3+9+*9+over"],
    ["over+over+{2|-1}+9+3/8", "over+*+{2|-1}+9+3/8"],
    ["^+^+*+1/4+1/4+{2|0}", "{0|^}+1/2+{3|1}+{0|-2}+{2|0}-1"],
    ["30+30", "29+31"],
    ["*31+*31", "*30+*30"],
    ["tis+over+under+7+^3+*2", "*2+^3+7+under+over+tis"],
    ["over+under+^+*+5+{2|-1}", "under+{7|4}+over+*3+v+*2"],
    ["tis+upon+{3|1}+^6+3/4", "tisn+upon+{4|2}+^6+3/4"],
];

pub fn comparisons(bench: &Bench) {
    head(
        "G | H | stoppers | pairs | command | memory | bytes a pair | `compare` alone | peer | time ratio",
    );
    // The commands go first, as a child's peak memory starts from that of this process.
    let commands = EQUAL_SUMS.map(|[g, h]| bench.time(&format!("ostro game compare '{g}' '{h}'")));
    for (texts, command) in EQUAL_SUMS.into_iter().zip(commands) {
        let [g, h] = texts.map(|text| Game::parse(text).unwrap());
        let (ours, relation) = fastest(|| {
            let began = Instant::now();
            let relation = compare(&g, &h).unwrap().relation();
            (began.elapsed().as_secs_f64(), relation)
        });
        assert_eq!(relation, Ok(Relation::Equal));
        let peer = setting("LEQ").map_or("|".into(), |peer| {
            std::fs::write(bench.path("g.csv"), moves(&g)).unwrap();
            std::fs::write(bench.path("h.csv"), moves(&h)).unwrap();
            let cost = bench.time(&format!("{peer} g.csv h.csv"));
            let answer: serde_json::Value = serde_json::from_str(&cost.last_line).unwrap();
            assert!(
                answer["leq"] == true && answer["geq"] == true,
                "the peer says {answer}"
            );
            format!(
                "{} | {:.1}",
                duration(cost.field("seconds")),
                cost.field("seconds") / ours
            )
        });
        let pairs = f64::from(g.graph().positions()) * f64::from(h.graph().positions());
        let stoppers = [&g, &h]
            .iter()
            .all(|game| game.graph().is_stopper(game.start()));
        let [g, h] = texts.map(|text| text.replace('|', "\\|"));
        println!(
            "| `{g}` | `{h}` | {} | {pairs} | {command} | {:.1} | {} | {peer} |",
            if stoppers { "yes" } else { "no" },
            command.megabytes * 1e6 / pairs,
            duration(ours),
        );
    }
}

/// Lines `from,player,to`, with positions numbered from 0 for the start.
fn moves(game: &Game) -> String {
    let mut text = String::new();
    for from in 0..game.graph().positions() {
        for (player, letter) in Player::BOTH.into_iter().zip(['L', 'R']) {
            for to in game.graph().moves(from, player) {
                text += &format!("{from},{letter},{to}\n");
            }
        }
    }
    text
}
