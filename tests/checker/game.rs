//! Each rule of game certificates, with a certificate broken in just that way.

use crate::support::certificates::{Certificate, Says, check, draw, game, loss, sha256, win};
use serde_json::{Value, json};

fn zero() -> [Value; 2] {
    [loss(&[], 0), loss(&[], 0)]
}

/// `{0|over}`.
fn over() -> Value {
    game(&[[win(&[1], 1, 1), loss(&[0], 2)], zero()])
}

/// The same game with the players swapped.
fn swapped(certificate: &Value) -> Value {
    let positions = certificate["positions"].as_array().unwrap().iter();
    game(
        &positions
            .map(|position| [position["right"].clone(), position["left"].clone()])
            .collect::<Vec<_>>(),
    )
}

/// Left's turn at position 0 breaks a rule, and so does Right's in the mirror image.
#[track_caller]
fn rejected(positions: &[[Value; 2]], reason: &str) {
    let certificate = game(positions);
    certificate.is_rejected(&format!("position 0, Left to move: {reason}"));
    swapped(&certificate).is_rejected(reason);
}

#[test]
fn sound_labels_are_accepted() {
    for (certificate, left, right) in [
        (game(&[zero()]), "loss", "loss"),
        (game(&[[draw(&[0], 0), draw(&[0], 0)]]), "draw", "draw"),
        (over(), "win", "loss"),
        (swapped(&over()), "loss", "win"),
        // Slack in the ranks, repeated moves, and a win that passes over a draw and a blunder.
        (
            game(&[
                [win(&[2, 1, 0, 1], 9, 1), win(&[1], 4, 1)],
                zero(),
                [draw(&[2], 2), draw(&[2, 0], 2)],
            ]),
            "win",
            "win",
        ),
    ] {
        let line = certificate.verifies();
        assert_eq!(
            (&line["left"], &line["right"]),
            (&json!(left), &json!(right))
        );
    }
}

#[test]
fn the_claim_is_what_the_labels_prove() {
    for (player, outcome) in [("left", "draw"), ("right", "win")] {
        over()
            .with(&format!("/claim/{player}"), json!(outcome))
            .is_rejected(
                "the claim differs from what is proved: a win for Left and a loss for Right",
            );
    }
    over()
        .with("/claim/position", json!(1))
        .is_rejected("a loss for Left and a loss for Right");
    over()
        .with("/claim/position", json!(2))
        .is_rejected("the claimed position 2 is not in the graph");
    over()
        .with("/positions", json!([]))
        .is_rejected("the claimed position 0 is not in the graph");
}

#[test]
fn each_outcome_has_its_own_evidence() {
    let reason = "a win has a `rank` and a `move`, a loss only a `rank`, and a draw only a `move`";
    for turn in [
        win(&[1], 1, 1).without("/rank"),
        win(&[1], 1, 1).without("/move"),
        loss(&[], 0).without("/rank"),
        loss(&[0], 2).with("/move", json!(0)),
        draw(&[0], 0).without("/move"),
        draw(&[0], 0).with("/rank", json!(0)),
    ] {
        game(&[[turn, loss(&[], 0)], zero()]).is_rejected(reason);
    }
    over()
        .without("/positions/1/right/rank")
        .is_rejected(&format!("position 1, Right to move: {reason}"));
    over()
        .with("/positions/1/left/move", Value::Null)
        .is_unreadable("invalid type: null");
}

#[test]
fn moves_stay_in_the_graph_and_the_chosen_one_exists() {
    rejected(
        &[[win(&[1, 2], 1, 1), loss(&[], 0)], zero()],
        "the move to 2 leaves the graph",
    );
    rejected(
        &[[win(&[], 1, 1), loss(&[], 0)], zero()],
        "the chosen move to 1 is not among its moves",
    );
    rejected(
        &[[draw(&[], 0), draw(&[0], 0)]],
        "the chosen move to 0 is not among its moves",
    );
}

#[test]
fn a_win_moves_to_a_loss() {
    rejected(
        &[[win(&[0], 2, 0), win(&[1], 1, 1)], zero()],
        "it is marked as a win, but the move to 0 leads to a win",
    );
    rejected(
        &[
            [win(&[1], 1, 1), loss(&[], 0)],
            [draw(&[1], 1), draw(&[1], 1)],
        ],
        "it is marked as a win, but the move to 1 leads to a draw",
    );
}

#[test]
fn a_loss_ignores_no_exit() {
    rejected(
        &[[loss(&[0, 1], 2), win(&[1], 1, 1)], zero()],
        "it is marked as a loss, but the move to 1 leads to a loss",
    );
    rejected(
        &[
            [loss(&[1], 2), loss(&[], 0)],
            [draw(&[1], 1), draw(&[1], 1)],
        ],
        "it is marked as a loss, but the move to 1 leads to a draw",
    );
}

#[test]
fn a_draw_moves_to_a_draw_and_has_no_winning_move() {
    rejected(
        &[[draw(&[0, 1], 0), draw(&[0], 0)], zero()],
        "it is marked as a draw, but the move to 1 leads to a loss",
    );
    rejected(
        &[[draw(&[1], 1), loss(&[], 0)], zero()],
        "it is marked as a draw, but the move to 1 leads to a loss",
    );
    rejected(
        &[[draw(&[0], 0), win(&[1], 1, 1)], zero()],
        "it is marked as a draw, but the move to 0 leads to a win",
    );
}

#[test]
fn ranks_fall() {
    // Both would make a win of an endless play.
    for rank in [4, 5] {
        game(&[[win(&[0], rank, 0), loss(&[0], 5)]])
            .is_rejected("Left to move: the rank does not fall along the move to 0");
        game(&[[loss(&[0], rank), win(&[0], 5, 0)]])
            .is_rejected("Left to move: the rank does not fall along the move to 0");
    }
    game(&[[win(&[0], 6, 0), loss(&[0], 5)]]).is_rejected("Right to move: the rank does not fall");
}

#[test]
fn unreachable_positions_are_checked_too() {
    game(&[zero(), [loss(&[0], 1), loss(&[], 0)]]).is_rejected("position 1, Left to move");
}

#[test]
fn the_verdict_names_the_graph() {
    let certificate = game(&[zero(), [win(&[0, 1], 1, 0), loss(&[1], 2)]])
        .with(
            "/claim",
            json!({"position": 1, "left": "win", "right": "loss"}),
        )
        .with("/positions/1/name", json!("over"));
    let (line, digest) = (certificate.verifies(), &sha256("1\n|\n0,1|1\n")[..16]);
    assert_eq!(
        line["theorem"],
        format!("Certificates.Games.G{digest}.outcomes")
    );
    assert_eq!(
        line["claim"],
        format!(
            "In the graph {digest} of 2 positions and 3 moves, position 1 (named \"over\") \
             is a win for Left moving first and a loss for Right moving first."
        )
    );
    check(game(&[zero()]).to_string()).says("of 1 position and 0 moves");
}

#[test]
fn a_name_cannot_forge_a_verdict() {
    let name = format!("\u{1b}[2K\rx\") is a loss\n\u{202e}{}", "y".repeat(1000));
    let run = check(over().with("/positions/0/name", json!(name)).to_string()).succeeds();
    assert!(
        run.stdout
            .contains(r#"(named "\u{1b}[2K\rx\") is a loss\n\u{202e}yy"#),
        "{run:?}"
    );
    assert!(
        run.stdout.contains("yy…\") is a win") && run.stdout.len() < 400,
        "{run:?}"
    );
}
