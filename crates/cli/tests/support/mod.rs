use std::{
    io::Write,
    process::{Command, Stdio},
};

/// The exit code, standard output and standard error, and whether all the input was taken.
pub fn halma(arguments: &[&str], input: &[u8]) -> (i32, String, String, bool) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_halma"));
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let taken = child.stdin.take().unwrap().write_all(input).is_ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
        taken,
    )
}
