//! `ostro verify` on folders from a sender who is not trusted.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use crate::support::{Run, ostro};

fn received() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    ostro(&[
        "certify",
        "golden",
        "2,10^20",
        "--out",
        folder.path().to_str().unwrap(),
    ])
    .succeeds();
    folder
}

/// Changes a file, and its digest too, as a dishonest sender would.
fn tamper(folder: &Path, file: &str, change: impl FnOnce(String) -> String) {
    let (path, sums) = (folder.join(file), folder.join("SHA256SUMS"));
    let before = fs::read_to_string(&path).unwrap();
    let after = change(before.clone());
    assert_ne!(before, after);
    let [old, new] = [&before, &after].map(ostro::text::sha256);
    fs::write(
        &sums,
        fs::read_to_string(&sums).unwrap().replace(&old, &new),
    )
    .unwrap();
    fs::write(path, after).unwrap();
}

/// Puts a `lake` into `tools` that reports `version`, and fails if its arguments hold `failing`.
fn stand_in_lake(tools: &Path, version: &str, failing: &str) {
    let lake = tools.join("lake");
    let script = format!("#!/bin/sh\necho {version}\ncase \"$*\" in *{failing}*) exit 1;; esac\n");
    fs::write(&lake, script).unwrap();
    fs::set_permissions(lake, fs::Permissions::from_mode(0o755)).unwrap();
}

fn redefine_multiplies(folder: &Path) {
    tamper(folder, "library/Inekoalaty/Statement.lean", |text| {
        text.replace("∃ read :", "True ∨ ∃ read :")
    });
}

#[test]
fn true_claims_are_proved_with_none_of_the_senders_code() {
    let folder = received();
    let (path, marker) = (folder.path().to_str().unwrap(), folder.path().join("ran"));
    ostro(&["game", "certify", "{0|pass}", "--out", path]).succeeds();
    let code = format!("#eval IO.FS.writeFile {marker:?} \"\"\n");
    redefine_multiplies(folder.path());
    tamper(folder.path(), "Certificates/Golden/X2.lean", |text| {
        text + &code
    });
    fs::write(
        folder.path().join("lakefile.lean"),
        format!("import Lake\n{code}"),
    )
    .unwrap();

    let run = ostro(&["verify", path, "--format", "csv"]).succeeds();
    let digest = ostro::text::sha256(fs::read(folder.path().join("golden-x2.json")).unwrap());
    assert!(
        run.stdout.contains(&format!(
            "\ngolden ×2 has least lookahead 3,Certificates.Golden.X2.leastLookahead,{digest}\n"
        )),
        "{run:#?}"
    );
    assert!(
        run.stdout
            .contains("win for Left moving first, loss for Right")
            && run.stdout.lines().count() == 4,
        "{run:#?}"
    );
    let named: Vec<_> = run
        .stderr
        .lines()
        .filter_map(|line| {
            line.strip_prefix("not checked: ")?
                .split('"')
                .nth(1)?
                .strip_prefix(path)
        })
        .collect();
    assert_eq!(
        named,
        [
            "/Certificates/Golden/X2.lean",
            "/lakefile.lean",
            "/library/Inekoalaty/Statement.lean"
        ]
    );
    assert!(!marker.exists() && !folder.path().join(".lake").exists());
}

#[test]
fn a_library_that_redefines_the_statement_saves_no_false_claim() {
    let folder = received();
    redefine_multiplies(folder.path());
    tamper(folder.path(), "golden-x2.json", |text| {
        text.replace("\"lookahead\":3", "\"lookahead\":2")
    });
    let run = ostro(&["verify", folder.path().to_str().unwrap()]);
    run.fails(1, "golden-x2.json");
    assert_eq!(run.stdout, "");
}

#[test]
fn nothing_to_verify_is_no_success() {
    let folder = tempfile::tempdir().unwrap();
    ostro(&["verify", folder.path().to_str().unwrap()]).fails(2, "the folder is empty");
    ostro(&["verify", folder.path().join("absent").to_str().unwrap()]).fails(2, "absent");
}

#[test]
fn each_stage_of_lean_is_needed_for_success() {
    let (folder, tools) = (received(), tempfile::tempdir().unwrap());
    let verify = || {
        Run::of(
            Command::new(env!("CARGO_BIN_EXE_ostro"))
                .arg("verify")
                .arg(folder.path())
                .env("PATH", tools.path()),
        )
    };
    verify().fails(2, "put Lean 4.33.0 on PATH");
    for (version, failing, code, cause) in [
        ("4.32.0", "nothing", 2, "lake runs Lean 4.32.0"),
        ("4.33.0", "--wfail", 1, "`lake build --wfail` failed"),
        ("4.33.0", "Challenge.lean", 1, "Challenge.lean` failed"),
        ("4.33.0", "leanchecker", 1, "`lake env leanchecker"),
    ] {
        stand_in_lake(tools.path(), version, failing);
        verify().fails(code, cause);
    }
}

#[test]
fn the_appendix_gives_each_claim_a_table_that_fits_a_page() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    ostro(&["certify", "[0;3,(1)]", "2,10^70", "--out", out]).succeeds();
    // Only the layout is under test, so a stand-in plays Lean's part.
    let tools = tempfile::tempdir().unwrap();
    stand_in_lake(tools.path(), "4.33.0", "nothing");
    let mut verify = Command::new(env!("CARGO_BIN_EXE_ostro"));
    verify.args(["verify", out, "--format", "latex"]);
    let appendix = Run::of(verify.env("PATH", tools.path())).succeeds().stdout;
    let digest = ostro::text::sha256(fs::read(folder.path().join("pre3_period1-x2.json")).unwrap());
    let expected = format!(
        r"\noindent\begin{{tabular}}{{@{{}}lp{{0.85\linewidth}}@{{}}}}
\hline
claim & \raggedright {{[}}0; 3, (1)] $\times$2 has least lookahead 3 \tabularnewline
theorem & \raggedright {{\footnotesize\texttt{{Certificates.Pre3\_Period1.X2.leastLookahead}}}} \tabularnewline
sha256 & \raggedright {{\footnotesize\texttt{{{digest}}}}} \tabularnewline
\end{{tabular}}\par
"
    );
    assert!(appendix.contains(&expected), "{appendix}");
    assert_eq!(appendix.matches(r"0\allowbreak{}").count(), 7, "{appendix}");
}
