//! `ostro verify` with a stand-in for `lake`, for all that does not need Lean itself.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{Run, ostro};

/// Logs its arguments, and writes the files of each library module that it is asked for and lacks.
const LAKE: &str = r#"
build=library/.lake/build
case "$*" in
  *--version) echo "Lean (version ${VERSION:-4.33.0}, commit ${COMMIT:-5da8a13c}, Release)" ;;
  build*) for target in "$@"; do
    stem=$(echo "${target#+}" | tr . /)
    if [ "$target" != "${target#+}" ] && [ ! -e "$build/lib/lean/$stem.olean" ]; then
      echo "built ${target#+}" >> "$LOG"
      mkdir -p "$build/lib/lean/${stem%/*}" "$build/ir/${stem%/*}"
      for file in "lib/lean/$stem.olean" "lib/lean/$stem.ilean" "lib/lean/$stem.trace" "ir/$stem.c"; do
        echo "$file" > "$build/$file"
      done
    fi
  done ;;
esac
"#;

/// A reviewer's machine: its tools, cache and scratch space, and the folder `received`.
pub struct Machine(tempfile::TempDir);

impl Machine {
    /// The folder holds golden ×2.
    pub fn new() -> Self {
        let machine = Self(tempfile::tempdir().unwrap());
        for folder in ["tools", "tmp"] {
            fs::create_dir(machine.path(folder)).unwrap();
        }
        machine.lake("nothing", "");
        machine.receive(&["certify", "golden", "2"]);
        machine
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Adds to the folder, by a command of `ostro`.
    pub fn receive(&self, arguments: &[&str]) -> Run {
        let folder = self.path("received");
        ostro(&[arguments, &["--out", folder.to_str().unwrap()]].concat()).succeeds()
    }

    /// Has `lake` first run `action` when its arguments match the shell pattern `when`.
    pub fn lake(&self, when: &str, action: &str) {
        let log = self.path("log");
        let text = format!(
            "LOG={log:?}\necho \"$*\" >> \"$LOG\"\ncase \"$*\" in {when}) {action};; esac{LAKE}"
        );
        script(&self.path("tools/lake"), &text);
    }

    pub fn command(&self) -> Command {
        self.command_of(Path::new(env!("CARGO_BIN_EXE_ostro")))
    }

    pub fn command_of(&self, ostro: &Path) -> Command {
        let mut command = Command::new(ostro);
        command
            .args(["verify", "received"])
            .current_dir(self.0.path())
            .env("PATH", "tools")
            .env("TMPDIR", self.path("tmp"))
            .env("OSTRO_CACHE_DIR", self.path("cache"));
        command
    }

    pub fn verify(&self, options: &[&str]) -> Run {
        Run::of(self.command().args(options))
    }

    /// What `lake` was asked, and which modules it built, since the last call.
    pub fn log(&self) -> String {
        let log = fs::read_to_string(self.path("log")).unwrap();
        fs::remove_file(self.path("log")).unwrap();
        log
    }
}

/// Writes a shell script through another process, so that no other test's child holds it open.
pub fn script(path: &Path, text: &str) {
    let text = format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{text}");
    let mut write = Command::new("sh");
    Run::of(
        write
            .args(["-c", r#"printf %s "$0" > "$1""#, &text])
            .arg(path),
    )
    .succeeds();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}
