//! The checks that `cargo xtask test` leaves out for want of a tool.

use std::fmt;

use anyhow::Result;
use xshell::Shell;

pub struct Skipped {
    /// In CI a missing tool is an error.
    forbidden: bool,
    /// What is skipped and how to add it.
    lines: Vec<String>,
}

impl Skipped {
    pub fn new(sh: &Shell) -> Skipped {
        let forbidden = sh
            .var("CI")
            .is_ok_and(|value| !matches!(value.as_str(), "" | "0" | "false"));
        Skipped {
            forbidden,
            lines: Vec::new(),
        }
    }

    pub fn is_forbidden(&self) -> bool {
        self.forbidden
    }

    /// Gives the tool, or notes that `checks` are skipped. The tool's error says how to add it.
    pub fn unless<T>(&mut self, checks: &str, tool: Result<T>) -> Result<Option<T>> {
        match tool {
            Ok(tool) => Ok(Some(tool)),
            Err(error) if self.forbidden => Err(error.context(format!("CI may not skip {checks}"))),
            Err(error) => {
                self.lines.push(format!("{checks}: {error:#}"));
                Ok(None)
            }
        }
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.lines.is_empty() {
            writeln!(f, "\n==> Skipped")?;
        }
        self.lines
            .iter()
            .try_for_each(|line| writeln!(f, "- {line}"))
    }
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;

    use super::*;

    fn with_ci(value: &str) -> Skipped {
        let sh = Shell::new().unwrap();
        sh.set_var("CI", value);
        Skipped::new(&sh)
    }

    #[test]
    fn a_missing_tool_is_listed_with_its_command() {
        let mut skipped = with_ci("");
        assert_eq!(skipped.unless("lints", Ok(1)).unwrap(), Some(1));
        assert_eq!(skipped.to_string(), "");
        assert_eq!(
            skipped
                .unless::<()>("WebKit", Err(anyhow!("run `add webkit`")))
                .unwrap(),
            None
        );
        assert_eq!(
            skipped.to_string(),
            "\n==> Skipped\n- WebKit: run `add webkit`\n"
        );
    }

    #[test]
    fn in_ci_a_missing_tool_is_an_error() {
        let error = with_ci("true")
            .unless::<()>("WebKit", Err(anyhow!("run `add webkit`")))
            .unwrap_err();
        assert_eq!(
            format!("{error:#}"),
            "CI may not skip WebKit: run `add webkit`"
        );
    }
}
