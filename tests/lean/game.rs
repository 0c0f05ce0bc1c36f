//! Lean and `ostro-check` accept right game certificates, and reject each kind of wrong one.

use crate::support::Run;
use crate::support::lean::{false_theorems, translate};
use ostro::certificate::game::Outcome::{Draw, Loss, Win};
use ostro::certificate::game::{GameCertificate, GameClaim, Outcome, Position, Turn};
use ostro::game::Game;

fn turn(moves: &[u32], outcome: Outcome, rank: Option<u32>, best: Option<u32>) -> Turn {
    Turn {
        moves: moves.to_vec(),
        outcome,
        rank,
        best,
    }
}

fn win(moves: &[u32], rank: u32, best: u32) -> Turn {
    turn(moves, Win, Some(rank), Some(best))
}

fn draw(moves: &[u32], best: u32) -> Turn {
    turn(moves, Draw, None, Some(best))
}

fn loss(moves: &[u32], rank: u32) -> Turn {
    turn(moves, Loss, Some(rank), None)
}

fn stuck() -> Turn {
    loss(&[], 0)
}

/// Claims the labels of the first position.
fn certificate(turns: impl IntoIterator<Item = (Turn, Turn)>) -> GameCertificate {
    let position = |(left, right)| Position {
        name: String::new(),
        left,
        right,
    };
    let positions: Vec<_> = turns.into_iter().map(position).collect();
    GameCertificate {
        format: "ostro-game".into(),
        version: 1,
        module: None,
        about: None,
        claim: GameClaim {
            position: 0,
            left: positions[0].left.outcome,
            right: positions[0].right.outcome,
        },
        positions,
    }
}

/// Both players have the same turns.
fn impartial(turns: impl IntoIterator<Item = Turn>) -> GameCertificate {
    certificate(turns.into_iter().map(|turn| (turn.clone(), turn)))
}

fn changed(
    mut game: GameCertificate,
    change: impl FnOnce(&mut GameCertificate),
) -> GameCertificate {
    change(&mut game);
    game
}

/// The same certificate for the negative of its game.
fn mirrored(game: &GameCertificate) -> GameCertificate {
    changed(game.clone(), |game| {
        std::mem::swap(&mut game.claim.left, &mut game.claim.right);
        for position in &mut game.positions {
            std::mem::swap(&mut position.left, &mut position.right);
        }
    })
}

/// A line of `length` positions, each with a move to the next.
fn chain(length: u32) -> GameCertificate {
    impartial((1..=length).map(|next| match length - next {
        0 => stuck(),
        rank if rank % 2 == 1 => win(&[next], rank, next),
        rank => loss(&[next], rank),
    }))
}

fn ostro_check(game: &GameCertificate, flags: &[&str]) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, serde_json::to_vec(game).unwrap()).unwrap();
    crate::support::ostro_check(&[flags, &[file.path().to_str().unwrap()]].concat())
}

fn body(game: &GameCertificate) -> ostro::Result<String> {
    Ok(translate(game)?.body)
}

/// For each text, the first by name of the theorems that Lean refuses. They share one run of Lean.
fn refused_declarations(texts: &[String]) -> Vec<Option<String>> {
    let header = translate(&impartial([stuck()])).unwrap().header;
    let found = false_theorems(&header, texts.iter().cloned());
    found
        .into_iter()
        .map(|mut names| names.pop_first())
        .collect()
}

fn both_accept(games: &[GameCertificate]) {
    for game in games {
        ostro_check(game, &[]).succeeds();
    }
    let texts: Vec<_> = games.iter().map(|game| body(game).unwrap()).collect();
    assert_eq!(refused_declarations(&texts), vec![None; games.len()]);
}

/// Each game and its mirror image fail Lean at `theorem`, and `ostro-check` for the given reason.
fn both_reject(theorem: &str, cases: &[(GameCertificate, &str)]) {
    let mut texts = Vec::new();
    for (game, reason) in cases {
        for game in [game, &mirrored(game)] {
            ostro_check(game, &[]).fails(1, reason);
            texts.push(body(game).unwrap());
        }
    }
    let expected = vec![Some(theorem.to_owned()); texts.len()];
    assert_eq!(refused_declarations(&texts), expected);
}

#[test]
fn right_certificates_are_accepted() {
    let mut games = vec![
        impartial([stuck()]),
        impartial([draw(&[1], 1), draw(&[0, 1, 1], 0)]),
        impartial([win(&[1], u32::MAX, 1), loss(&[], u32::MAX - 1)]),
        changed(chain(5), |game| {
            game.claim = GameClaim {
                position: 3,
                left: Win,
                right: Win,
            }
        }),
    ];
    let each_outcome = [win(&[2, 1], 1, 1), draw(&[3, 2], 2), loss(&[3], 2)];
    for left in &each_outcome {
        for right in &each_outcome {
            games.push(changed(
                impartial([stuck(), stuck(), draw(&[2], 2), win(&[1], 1, 1)]),
                |game| {
                    (game.claim.left, game.claim.right) = (left.outcome, right.outcome);
                    (game.positions[0].left, game.positions[0].right) =
                        (left.clone(), right.clone());
                },
            ));
        }
    }
    for notation in ["on+off", "over-1/2", "{0||0|off}", "upon+*3", "tis+tisn"] {
        games.push(Game::parse(notation).unwrap().certificate());
    }
    both_accept(&games);
}

#[test]
fn names_never_reach_lean() {
    let plain = impartial([stuck()]);
    for name in ["-/ axiom x : False /-", "\"\n#exit\n", "»\u{202e}\0"] {
        let named = changed(plain.clone(), |game| game.positions[0].name = name.into());
        assert_eq!(body(&named).unwrap(), body(&plain).unwrap());
        ostro_check(&named, &[]).succeeds();
    }
}

/// Each is longer than any recursion that Lean allows, and than one page of a table.
#[test]
fn long_chains_and_long_lists_of_moves_stay_within_default_limits() {
    let moves: Vec<_> = [0; 5_000].into_iter().chain([1]).collect();
    let won = certificate([(win(&moves, 1, 1), stuck()), (stuck(), stuck())]);
    let drawn = impartial([draw(&moves, 1), draw(&[1], 1)]);
    // The longest list that is summed, at the bottom of the longest sum of turns.
    let deepest = changed(chain(513), |game| {
        game.positions[0].left.moves = vec![1; 64]
    });
    both_accept(&[chain(2_100), won, drawn, deepest]);
}

#[test]
fn each_broken_rule_is_rejected() {
    let zero = || (stuck(), stuck());
    let star = || (win(&[1], 1, 1), win(&[1], 1, 1));
    let dud = |at| (draw(&[at], at), draw(&[at], at));
    // Position 1 is 0, 2 is star and 3 is dud.
    let left = |turn| certificate([(turn, stuck()), zero(), star(), dud(3)]);
    let cases = [
        // A draw where there is a self-loop, but also a winning move.
        (
            certificate([(draw(&[0, 1], 0), draw(&[0], 0)), zero()]),
            "marked as a draw, but the move to 1 leads to a loss",
        ),
        // Left's strategy stays on the cycle 0, 2, and ignores that Right can leave it.
        (
            certificate([
                (draw(&[2], 2), stuck()),
                zero(),
                (stuck(), draw(&[0, 1], 0)),
            ]),
            "marked as a draw, but the move to 1 leads to a loss",
        ),
        // The winner's strategy ignores that the loser can escape to a draw, or to a win.
        (left(loss(&[2, 3], 2)), "the move to 3 leads to a draw"),
        (left(loss(&[2, 1], 2)), "the move to 1 leads to a loss"),
        (left(win(&[1, 2], 9, 2)), "the move to 2 leads to a win"),
        (left(win(&[1, 3], 9, 3)), "the move to 3 leads to a draw"),
        (left(draw(&[2, 3], 2)), "the move to 2 leads to a win"),
        (left(draw(&[1], 1)), "the move to 1 leads to a loss"),
        // Ranks that do not fall, the last passing off dud as a win.
        (left(win(&[1], 0, 1)), "rank does not fall"),
        (left(loss(&[2], 1)), "rank does not fall"),
        (
            certificate([(win(&[0], 2, 0), loss(&[0], 1))]),
            "rank does not fall",
        ),
        (left(win(&[2], 1, 1)), "not among its moves"),
        (left(draw(&[2], 3)), "not among its moves"),
        (left(draw(&[], 3)), "not among its moves"),
        // Long lists take another loop.
        (
            left(loss(&[vec![2; 70], vec![3]].concat(), 2)),
            "the move to 3 leads to a draw",
        ),
        (
            left(draw(&[vec![1], vec![3; 70]].concat(), 3)),
            "the move to 1 leads to a loss",
        ),
        // Play cannot reach the fault.
        (
            certificate([zero(), (win(&[0], 0, 0), stuck())]),
            "rank does not fall",
        ),
    ];
    both_reject("checked1", &cases);
}

#[test]
fn a_move_that_leaves_the_graph_is_not_translated() {
    for turn in [win(&[0, 2], 1, 0), draw(&[2], 2), loss(&[u32::MAX], 2)] {
        let game = certificate([(stuck(), stuck()), (turn, stuck())]);
        for game in [&game, &mirrored(&game)] {
            ostro_check(game, &[]).fails(1, "leaves the graph");
            let error = body(game).unwrap_err().to_string();
            assert!(error.starts_with("position 1: the move to "), "{error}");
        }
    }
}

/// Lean does not rely on that refusal. Here a graph loses all but its first position, and keeps
/// its labels. The move then leads to a position without moves, whatever the tables hold there.
#[test]
fn labels_past_the_last_position_count_for_nothing() {
    let game = certificate([
        (loss(&[1], 2), stuck()),
        (stuck(), win(&[2], 1, 2)),
        (stuck(), stuck()),
    ]);
    let whole = body(&game).unwrap();
    let cut = whole
        .replace("size := 3", "size := 1")
        .replace("labels 3", "labels 1")
        .replace("i < 3", "i < 1");
    assert_eq!(
        refused_declarations(&[whole, cut]),
        [None, Some("checked1".to_owned())]
    );
}

#[test]
fn a_fault_at_either_end_of_a_span_or_a_page_is_rejected() {
    let broken = |at: usize| {
        let game = changed(chain(700), |game| game.positions[at].left.rank = Some(0));
        (game, "rank does not fall")
    };
    // The first span has 667 positions, and a page 512.
    both_reject("checked1", &[511, 512, 666].map(broken));
    let last = changed(chain(700), |game| game.positions[699].left.moves.push(699));
    both_reject("checked2", &[broken(667), (last, "position 699")]);
}

#[test]
fn a_changed_claim_is_rejected() {
    let zero = || impartial([stuck()]);
    let cases = [
        (changed(zero(), |game| game.claim.left = Win), "claim"),
        (changed(zero(), |game| game.claim.left = Draw), "claim"),
        (changed(chain(2), |game| game.claim.position = 1), "claim"),
        (changed(zero(), |game| game.claim.position = 1024), "1024"),
        (changed(zero(), |game| game.positions.clear()), "position"),
    ];
    both_reject("outcomes", &cases);
}

#[test]
fn other_positions_have_their_own_outcomes_only() {
    let asked = |position, outcome| {
        format!(
            "theorem other : LGame.outcomeFor .right (Case0.graph.game {position}) = .{outcome} := \
             Case0.outcomeAt (by decide +kernel)\n"
        )
    };
    let texts = [
        body(&chain(600)).unwrap(),
        asked(598, Win),
        asked(599, Loss),
        asked(598, Loss),
        asked(598, Draw),
        asked(600, Loss),
    ];
    let refused: Vec<_> = refused_declarations(&texts)
        .iter()
        .map(Option::is_some)
        .collect();
    assert_eq!(refused, [false, false, false, true, true, true]);
}

#[test]
fn evidence_of_the_wrong_kind_is_not_translated() {
    for (outcome, rank, best, rule) in [
        (Win, None, Some(0), "a win must have a rank and a move"),
        (Win, Some(1), None, "a win must have a rank and a move"),
        (Draw, None, None, "a draw must have a move and no rank"),
        (
            Draw,
            Some(0),
            Some(0),
            "a draw must have a move and no rank",
        ),
        (Loss, None, None, "a loss must have a rank and no move"),
        (
            Loss,
            Some(0),
            Some(0),
            "a loss must have a rank and no move",
        ),
    ] {
        let game = certificate([(stuck(), turn(&[0], outcome, rank, best))]);
        let error = body(&game).unwrap_err().to_string();
        assert_eq!(error, format!("position 0, Right to move: {rule}"));
        assert_eq!(ostro_check(&game, &[]).code, 1);
    }
}

#[test]
fn a_claim_carries_over_to_the_same_graph_only() {
    let many: Vec<_> = (0..301).map(|index| index % 41).collect();
    let game = changed(chain(41), |game| {
        game.positions[39].left.moves.extend(&many);
    });
    let rows = |game: &GameCertificate| -> Vec<String> {
        let row = |at: &Position| format!("⟨{:?}, {:?}⟩", at.left.moves, at.right.moves);
        game.positions.iter().map(row).collect()
    };
    let challenge = |rows: Vec<String>| {
        let (front, back) = (rows[..7].join(", "), rows[7..].join(", "));
        format!(
            "noncomputable def graph : GameGraph := ⟨[[{front}], [], positions% [{back}]]⟩\n\
             theorem claim : LGame.outcomeFor .left (graph.game 0) = .loss ∧ \
             LGame.outcomeFor .right (graph.game 0) = .loss := \
             GameGraph.restate Case0.outcomes (by decide +kernel)\n"
        )
    };
    let changes: [fn(&mut GameCertificate); 5] = [
        |game| game.positions[39].left.moves[301] += 1,
        |game| game.positions[3].right.moves.clear(),
        |game| game.positions[40].left.moves.push(0),
        |game| game.positions.truncate(40),
        |game| game.positions.push(game.positions[40].clone()),
    ];
    let mut texts = vec![body(&game).unwrap(), challenge(rows(&game))];
    texts.extend(changes.map(|change| challenge(rows(&changed(game.clone(), change)))));
    let mut expected = vec![None, None];
    expected.resize(texts.len(), Some("claim".to_owned()));
    assert_eq!(refused_declarations(&texts), expected);
}
